"""Telling the operator of a fault: in one line, and not again for a minute."""

import logging
import time

_QUIET_SECONDS = 60
_quiet_until: dict[str, float] = {}


def tell(line: str) -> None:
    if time.monotonic() >= _quiet_until.get(line, 0):
        _quiet_until[line] = time.monotonic() + _QUIET_SECONDS
        logging.getLogger(__name__).error(line)
