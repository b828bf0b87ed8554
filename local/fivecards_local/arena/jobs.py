"""Share a contest's games among processes, and hand them back in order."""

import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import NamedTuple, cast

from fivecards_local.arena.contest import NOT_BEGUN, BotFailure, Contest, Place, Played, Terms

_PROCESSES = multiprocessing.get_context("spawn")  # a fork would copy the threads' locks, and the bots' state


class Jobs(NamedTuple):
    results: Iterator[Played]
    places: list[Place]  # where each job has got to


@contextmanager
def start_jobs(contest: Contest, games: int, jobs: int) -> Iterator[Jobs]:
    """One job runs in this process. More are each a process that loads the bots for itself."""
    numbers = range(1, games + 1)
    jobs = min(jobs, games)
    if jobs == 1:
        yield Jobs(map(contest.play, numbers), [contest.place])
        return
    with ExitStack() as running:
        workers = [running.enter_context(_worker(contest.terms, numbers[job::jobs])) for job in range(jobs)]
        results = (_receive(contest.terms, *worker) for _, worker in zip(numbers, cycle(workers)))
        yield Jobs(results, [place for _, place in workers])


@contextmanager
def _worker(terms: Terms, numbers: range) -> Iterator[tuple[Connection, Place]]:
    place = cast(Place, _PROCESSES.RawArray("q", NOT_BEGUN))
    receiver, sender = _PROCESSES.Pipe(duplex=False)
    process = _PROCESSES.Process(target=_work, args=(terms, numbers, place, sender))
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited: Ctrl-C is for this process
    try:
        with sender:
            process.start()
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield receiver, place
    finally:
        process.kill()
        process.join()
        receiver.close()


def _work(terms: Terms, numbers: range, place: Place, sender: Connection) -> None:
    with redirect_stdout(sys.stderr), suppress(BrokenPipeError):
        try:
            contest = Contest.load(terms)
            contest.place = place
            for number in numbers:
                sender.send(contest.play(number))
        except BotFailure as failure:
            sender.send(failure)


def _receive(terms: Terms, receiver: Connection, place: Place) -> Played:
    try:
        played: Played | BotFailure = receiver.recv()
    except EOFError:
        raise BotFailure(f"With seed {terms.seed}, a job's process died {terms.describe(place)}.") from None
    if isinstance(played, BotFailure):
        raise played
    return played
