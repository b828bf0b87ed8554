"""Lines of input, read in such a way that news of the game can come between."""

import io
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import Protocol

from fivecards_local.terminal.screen import Screen


class Keyboard(Protocol):
    is_terminal: bool

    def read(self, question: str, give_way: Callable[[], bool]) -> str | None:
        """The next line, or None once `give_way` holds. Raises `EOFError` at the end of input."""

    def nudge(self) -> None:
        """From any thread, have `give_way` looked at again."""

    def close(self) -> None:
        """Hand the terminal back until the next `read`, so that Ctrl-C interrupts whatever comes between."""


class PlainKeyboard:
    """For a pipe, a file, or a terminal that cannot move its cursor."""

    def __init__(self, stream: Iterable[bytes], is_terminal: bool, screen: Screen) -> None:
        """Give it an unbuffered stream: a buffer's lock, held by the reader, would stop Python's exit."""
        self.is_terminal, self._screen = is_terminal, screen
        self._lines: Queue[str | None] = Queue(maxsize=1)  # None ends the input
        self._stirred = Event()
        Thread(target=self._listen, args=[stream], daemon=True).start()

    def read(self, question: str, give_way: Callable[[], bool]) -> str | None:
        if question:
            self._screen.prompt(question)
        line = None
        try:
            line = self._next_line(give_way)
        finally:
            if question and (line is None or not self.is_terminal):  # nothing else ends the prompt's line
                self._screen.say(line or "")
        return line

    def nudge(self) -> None:
        self._stirred.set()

    def close(self) -> None:
        pass

    def _next_line(self, give_way: Callable[[], bool]) -> str | None:
        while not give_way():
            with suppress(Empty):
                if (line := self._lines.get_nowait()) is None:
                    raise EOFError
                return line
            self._stirred.wait()
            self._stirred.clear()
        return None

    def _listen(self, stream: Iterable[bytes]) -> None:
        with suppress(OSError):  # a terminal that has gone away is the end of input too
            for line in stream:
                self._lines.put(line.decode(errors="replace").strip())
                self.nudge()
        self._lines.put(None)
        self.nudge()


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def open_keyboard(screen: Screen) -> Keyboard:
    if at_terminal() and screen.can_redraw:
        from fivecards_local.terminal.editor import LineEditor  # slow to import, and no use to a script

        return LineEditor()
    stream: Iterable[bytes] = io.FileIO(sys.stdin.fileno(), closefd=False) if sys.stdin else []
    return PlainKeyboard(stream, at_terminal(), screen)
