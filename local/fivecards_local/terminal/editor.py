"""A prompt with line editing and history, which steps aside for news and comes back as it was."""

import os
import textwrap
from collections.abc import Callable
from contextlib import ExitStack, suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.document import Document

_STYLE = "bold fg:ansidefault"  # without a colour, the prompt's last space would not be written
_ROOM_TO_TYPE = 8  # columns


class LineEditor:
    is_terminal = True

    def __init__(self) -> None:
        # Only menus need to ask where the cursor is, and a terminal that does not answer would cause a wait.
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self._session: PromptSession[str | None] = PromptSession(reserve_space_for_menu=0)
        self._unfinished = Document()
        self._give_way: Callable[[], bool] = lambda: False
        self._raw_mode = ExitStack()

    def read(self, question: str, give_way: Callable[[], bool]) -> str | None:
        session, self._give_way = self._session, give_way
        session.app.erase_when_done = False
        self._raw_mode.enter_context(session.input.raw_mode())  # so that no key is echoed into the news
        width = session.output.get_size().columns - _ROOM_TO_TYPE
        prompt = f"{textwrap.fill(question, max(width, 1))} > ".lstrip()
        line = session.prompt([(_STYLE, prompt)], default=self._unfinished, pre_run=self._step_aside)
        if line is None:
            return None
        self._unfinished = Document()
        self.close()
        return line.strip()

    def nudge(self) -> None:
        if loop := self._session.app.loop:
            with suppress(RuntimeError):  # the prompt has just ended
                loop.call_soon_threadsafe(self._step_aside)

    def close(self) -> None:
        self._raw_mode.close()

    def _step_aside(self) -> None:
        app = self._session.app
        if app.future and not app.is_done and self._give_way():
            self._unfinished, app.erase_when_done = self._session.default_buffer.document, True
            app.exit(result=None)
