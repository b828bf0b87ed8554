"""Find the bot that a command line names: a built-in level, or a function in somebody's file."""

import sys
from itertools import count
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import cast

from fivecards.bots import LEVELS, Bot

_module_numbers = count()


def load_bot(spec: str) -> Bot:
    """The bot for a level or for `path/to/file.py:function`. A `ValueError` says why there is none."""
    if level := LEVELS.get(spec.lower()):
        return level
    file, _, name = spec.rpartition(":")
    if not file or not name.isidentifier():
        raise ValueError(
            f"{spec!r} is not a bot. Give a level ({', '.join(LEVELS)}) or path/to/file.py:function."
        )
    bot = getattr(_run(Path(file)), name, None)
    if not callable(bot):
        raise ValueError(f"{file} has no function named {name!r}.")
    return cast(Bot, bot)


def describe_crash(error: BaseException) -> str:
    """An exception on one line, with the last place in a bot's file that it passed through."""
    places = [
        f" at {frame.f_code.co_filename}, line {line}"
        for frame, line in walk_tb(error.__traceback__)
        if isinstance(sys.modules.get(frame.f_globals.get("__name__", "")), _BotFile)
    ]
    return type(error).__name__ + (places[-1] if places else "") + (f": {error}" if str(error) else "")


class _BotFile(ModuleType):
    """A module that was run from a bot's file."""


def _run(path: Path) -> ModuleType:
    """Run a file as a module of its own, so that two bots from one file share nothing."""
    try:
        source = path.expanduser().read_bytes()
    except (OSError, RuntimeError) as error:  # RuntimeError: the home folder of an unknown user
        raise ValueError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error
    module = _BotFile(f"fivecards_bot_{next(_module_numbers)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pickle look a module up by name
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise ValueError(f"Cannot load {path}: {describe_crash(error)}") from error
    return module
