"""How soon a move reaches another player's socket on `fivecards serve`, and what open sockets cost."""

import json
import selectors
import socket
import tempfile
import time
from pathlib import Path
from statistics import median

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.benchmarks.report import compare, state
from tests.benchmarks.serve import Table
from tests.support.client import any_play
from tests.support.memory import watch_message
from tests.support.server import serving

MOVES, SOCKETS = 150, 500


class Watcher:
    """A socket with no thread of its own, so that one clock can time it and the mover's answer alike."""

    def __init__(self, url, game_id, token=None):
        uri = parse_uri(url.replace("http", "ws") + "/live")
        self.socket, self._protocol = socket.create_connection((uri.host, uri.port)), ClientProtocol(uri)
        self._protocol.send_request(self._protocol.connect())
        self.receive()
        self._protocol.send_text(watch_message(game_id, token).encode())
        self.receive()

    def receive(self):
        self.socket.sendall(b"".join(self._protocol.data_to_send()))
        while not (events := self._protocol.events_received()):
            self._protocol.receive_data(self.socket.recv(1 << 16))
        return events[-1]


def delays(url):
    """The median times from sending a move to its whole arrival on the other's socket, and to its answer."""
    table = Table(url)
    watchers = [Watcher(url, seat.game_id, seat.token) for seat in table.seats]
    pushed, answered = [], []
    for turn in range(MOVES):
        mover, (own, other) = table.seats[turn % 2], (watchers[turn % 2], watchers[1 - turn % 2])
        move = any_play(table.call(mover))
        with selectors.DefaultSelector() as waiting:
            waiting.register(
                other.socket, selectors.EVENT_READ, (lambda o=other: json.loads(o.receive().data), pushed)
            )
            waiting.register(table.http.sock, selectors.EVENT_READ, (table.answer, answered))
            start = time.perf_counter()
            table.send(mover, "/turns", move)
            while waiting.get_map():
                for key, _ in waiting.select():
                    read, times = waiting.unregister(key.fileobj).data
                    read()
                    times.append(time.perf_counter() - start)
        own.receive()
    return median(pushed), median(answered)


def resident_bytes(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * 4096


def run():
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        pushed, answered = delays(server.url)
        compare("A move reaches the other's socket", pushed, "the mover's answer", answered)
        seats = [seat for _ in range(SOCKETS // 2) for seat in Table(server.url).seats]
        before = resident_bytes(server)
        crowd = [Watcher(server.url, seat.game_id, seat.token) for seat in seats]
        each = (resident_bytes(server) - before) / len(crowd)
        pushed, answered = delays(server.url)
        compare(f"The same, with {SOCKETS} more sockets open", pushed, "the mover's answer", answered)
        state(
            "The server's memory with them",
            f"{resident_bytes(server) / 1e6:.0f} MB, {each / 1e3:.0f} KB a socket",
        )
