"""`fivecards serve` under load on loopback, beside release 1.0.0."""

import json
import os
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import quantiles
from timeit import timeit

from fivecards_local.server.sqlite import SqliteStore
from tests.benchmarks.report import best_of, compare, duration, state
from tests.support.client import any_play, connect
from tests.support.released import released_program
from tests.support.server import FIVECARDS, ROOT, serving

TABLES, MOVES, KEPT = 50, 40, 100_000
POLLERS, CLOCK_SECONDS, EARLY_SECONDS, CLOCKED_MOVES = 200, 5, 1.5, 5


class Table:
    """Two players on one connection of http.client, which leaves more CPU to the server than httpx does."""

    def __init__(self, url, **settings):
        self.http = HTTPConnection(url.removeprefix("http://"), timeout=120)
        with connect(url) as client:
            self.seats = client.table(**settings)
            if client.watch(self.seats[0].game_id)["to_move"]:
                self.seats.reverse()

    def call(self, seat, action="", body=None):
        self.send(seat, action, body)
        return self.answer()

    def send(self, seat, action, body):
        headers = {"Authorization": f"Bearer {seat.token}"}
        method, content = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        self.http.request(method, f"/games/{seat.game_id}{action}", content, headers)

    def answer(self):
        return json.load(self.http.getresponse())

    def timed_move(self):
        """The seat to move reads its view, as a polling client does, and then moves."""
        move = any_play(self.call(self.seats[0]))
        self.seats.reverse()
        return timeit(lambda: self.call(self.seats[1], "/turns", move)["turn"], number=1)


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def fifty_tables(folder, program):
    """The server's CPU for a move, moves a second, and the 99th percentile of a move's time."""
    with serving(folder, program=program) as server, ThreadPoolExecutor(TABLES) as pool:
        tables = [Table(server.url) for _ in range(TABLES)]
        cpu, start = cpu_seconds(server), time.perf_counter()
        times = [
            t
            for each in pool.map(lambda table: [table.timed_move() for _ in range(MOVES)], tables)
            for t in each
        ]
        rate = len(times) / (time.perf_counter() - start)
        return (cpu_seconds(server) - cpu) / len(times), rate, quantiles(times, n=100)[-1]


def moves_timed_out(folder, program):
    """Of moves sent early while every client polls with no pause: how many were refused, and were sent."""

    def play(url):
        table, answers = Table(url, turn_seconds=CLOCK_SECONDS), []
        for _ in range(CLOCKED_MOVES):
            view = table.call(table.seats[0])
            if view["to_move"] != table.seats[0].number:
                break
            wait = datetime.fromisoformat(view["deadline"]).timestamp() - EARLY_SECONDS - time.time()
            if wait < 0:  # the view came too late to move in time
                break
            time.sleep(wait)
            answers.append(table.call(table.seats[0], "/turns", any_play(view)))
            table.seats.reverse()
        return answers

    def poll(table):
        while not all(game.done() for game in games):
            table.call(table.seats[0])

    with serving(folder, program=program) as server, ThreadPoolExecutor(POLLERS + TABLES) as pool:
        polled = [Table(server.url) for _ in range(POLLERS)]
        games = [pool.submit(play, server.url) for _ in range(10)]
        time.sleep(1)
        list(pool.map(poll, polled))
    answers = [answer for game in games for answer in game.result()]
    return f"{sum('error' in answer for answer in answers)} of {len(answers)}"


def many_games_kept(full, empty):
    item = json.loads((ROOT / "tests/fixtures/format-1/declared.json").read_text())["item"]
    SqliteStore(full).close()
    with closing(sqlite3.connect(full / "games.sqlite3")) as sqlite, sqlite:
        rows = ((f"{number:032x}", 2**40, json.dumps(item)) for number in range(KEPT))
        sqlite.executemany("INSERT INTO items VALUES (?, ?, ?)", rows)
    with serving(full) as many, serving(empty) as none:
        slow, fast = best_of(101, *(Table(server.url).timed_move for server in (many, none)))
    compare(f"`serve`, a move with {KEPT:,} games kept", slow, "one game kept", fast)


def run():
    programs = FIVECARDS, released_program()
    with tempfile.TemporaryDirectory() as scratch:
        folder = partial(tempfile.mkdtemp, dir=scratch)
        ours, theirs = (fifty_tables(folder(), program) for program in programs)
        compare(f"`serve` at {TABLES} tables, CPU for a move", ours[0], "1.0.0", theirs[0])
        ours, theirs = (f"{rate:.0f} moves a second, p99 {duration(p99)}" for _, rate, p99 in (ours, theirs))
        state(f"`serve` at {TABLES} tables", ours, "1.0.0", theirs)
        ours, theirs = (moves_timed_out(folder(), program) for program in programs)
        state(f"Early moves timed out, with {POLLERS} clients polling", ours, "1.0.0", theirs)
        many_games_kept(Path(folder()), Path(folder()))
