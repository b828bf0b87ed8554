"""A function in a process of its own, so that its long calls hold no other function up."""

import subprocess
import sys
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection

from fivecards_local.server import gateway
from fivecards_local.server.gateway import Json
from fivecards_local.server.template import Function

_CRASHED = {
    "statusCode": 500,
    "headers": {"Content-Type": "application/json"},
    "body": '{"message":"Internal Server Error"}',
}


class Worker:
    """Starts at its first call, and again after a crash. Call it from one thread at a time.

    The process ends when its pipe closes, so it cannot outlive the server, however that ends.
    """

    def __init__(self) -> None:
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None

    def invoke(self, function: Function, event: Json) -> Json:
        _, pipe = self._running = self._running or _start()
        try:
            pipe.send((function, event))
            result: Json = pipe.recv()
        except (EOFError, OSError):
            self.close()
            return _CRASHED
        return result

    def close(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            pipe.close()
            process.wait()


def _start() -> tuple[subprocess.Popen[bytes], Connection]:
    ours, theirs = Pipe()
    with theirs:
        command = [sys.executable, "-P", "-m", __name__, str(theirs.fileno())]
        # In a session of its own, so that Ctrl-C reaches only the server.
        return subprocess.Popen(command, pass_fds=[theirs.fileno()], start_new_session=True), ours


if __name__ == "__main__":
    with Connection(int(sys.argv[1])) as server, suppress(EOFError, OSError):
        while True:
            server.send(gateway.invoke(*server.recv()))
