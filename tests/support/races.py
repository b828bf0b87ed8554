"""Run calls in every possible order of their storage calls."""

import threading
from itertools import permutations


class Racer(threading.Thread):
    """One call, which stops wherever `pause` is called until it is told to go on."""

    def __init__(self, number, call):
        super().__init__(name=f"racer {number}", daemon=True)
        self._call, self._go, self._stopped = call, threading.Semaphore(0), threading.Semaphore(0)
        self.answer = None
        self.start()
        self._stopped.acquire()

    def run(self):
        try:
            self.answer = self._call()
        finally:
            self.answer = self.answer or "crashed"
            self._stopped.release()

    def wait_for_its_step(self):
        self._stopped.release()
        self._go.acquire()

    def step(self):
        self._go.release()
        self._stopped.acquire()


def pause():
    """Call this before each storage call."""
    if isinstance(racer := threading.current_thread(), Racer):
        racer.wait_for_its_step()


def one_after_another(begin, count):
    for order in permutations(range(count)):
        racers = begin()
        for number in order:
            while not racers[number].answer:
                racers[number].step()
        yield racers


def in_every_interleaving(begin):
    to_try = [[]]
    while to_try:
        racers, order = begin(), to_try.pop()
        for number in order:
            racers[number].step()
        while running := [number for number, racer in enumerate(racers) if not racer.answer]:
            to_try += [[*order, number] for number in running[1:]]
            order.append(running[0])
            racers[running[0]].step()
        yield racers
