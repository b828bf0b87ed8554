"""`fivecards serve` under load, on loopback."""

import json
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import quantiles
from timeit import timeit

from fivecards_local.server.sqlite import Database
from tests.benchmarks.report import best_of, compare, duration, state
from tests.support.client import any_play, connect, ok
from tests.support.server import ROOT, serving

TABLES, MOVES, KEPT = 50, 40, 100_000


def timed_move(client, seats):
    """Each seat moves on the view that it reads just before, as a polling client does."""
    view = client.view(seats[0])
    seats.reverse()
    return timeit(lambda: ok(client.post(seats[1], "turns", any_play(view))), number=1)


def in_turn_order(client):
    seats = client.table()
    return seats if client.view(seats[0])["to_move"] == 0 else seats[::-1]


def fifty_tables(folder):
    def play(url):
        statuses = []
        with connect(
            url, event_hooks={"response": [lambda answer: statuses.append(answer.status_code)]}
        ) as client:
            seats = in_turn_order(client)
            return [timed_move(client, seats) for _ in range(MOVES)], sum(
                status >= 400 for status in statuses
            )

    with serving(folder) as server, ThreadPoolExecutor(TABLES) as pool:
        start = time.perf_counter()
        latencies, errors = zip(*pool.map(play, [server.url] * TABLES), strict=True)
        rate = TABLES * MOVES / (time.perf_counter() - start)
    p99 = quantiles([each for table in latencies for each in table], n=100)[-1]
    state(
        f"`serve`, {TABLES} tables at once",
        f"{rate:.0f} moves a second, p99 {duration(p99)}, {sum(errors)} errors",
    )


def many_games_kept(full, empty):
    item = json.loads((ROOT / "tests/fixtures/format-1/declared.json").read_text())["item"]
    Database(full).close()
    with closing(sqlite3.connect(full / "games.sqlite3")) as sqlite, sqlite:
        rows = ((f"{number:032x}", 2**40, json.dumps(item)) for number in range(KEPT))
        sqlite.executemany("INSERT INTO items VALUES (?, ?, ?)", rows)
    with serving(full) as one, serving(empty) as other, connect(one.url) as many, connect(other.url) as none:
        slow, fast = best_of(
            101, *(partial(timed_move, client, in_turn_order(client)) for client in (many, none))
        )
    compare(f"`serve`, a move with {KEPT:,} games kept", slow, "one game kept", fast)


def run():
    with tempfile.TemporaryDirectory() as scratch:
        fifty_tables(Path(scratch, "load"))
        many_games_kept(Path(scratch, "full"), Path(scratch, "empty"))
