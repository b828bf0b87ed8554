"""Lines of input, read in the background so that a game can be polled while somebody types."""

from collections.abc import Iterable
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread


class Keyboard:
    """Give it an unbuffered stream: a buffer's lock, held by the reader, would stop Python from exiting."""

    def __init__(self, stream: Iterable[bytes], is_terminal: bool) -> None:
        self.is_terminal = is_terminal
        self._lines: Queue[str | None] = Queue(maxsize=1)  # None ends the input
        self._put_back: str | None = None
        Thread(target=self._listen, args=[stream], daemon=True).start()

    def read(self, timeout: float | None = None) -> str | None:
        """The next line, or None if there is none in time. Raises `EOFError` at the end of input."""
        line, self._put_back = self._put_back, None
        try:
            line = self._lines.get(timeout=timeout) if line is None else line
        except Empty:
            return None
        if line is None:
            raise EOFError
        return line

    def put_back(self, line: str) -> None:
        self._put_back = line

    def _listen(self, stream: Iterable[bytes]) -> None:
        with suppress(OSError):  # a terminal that has gone away is the end of input too
            for line in stream:
                self._lines.put(line.decode(errors="replace").strip())
        self._lines.put(None)
