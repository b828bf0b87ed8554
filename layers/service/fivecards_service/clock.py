"""The service's time of day, in milliseconds since 1970."""

import time
from collections.abc import Mapping
from typing import Any

_LONGEST_QUEUE_MS = 600_000


def now() -> int:
    return int(time.time() * 1000)


def arrival(event: Mapping[str, Any]) -> int:
    """When a call reached the gateway, so that a queue or a cold start does not run down a player's clock.

    A stamp that cannot be that is passed over: `sam local` gives the second at which it started.
    """
    present = now()
    stamp: int = event["requestContext"].get("timeEpoch", present)
    return stamp if present - _LONGEST_QUEUE_MS < stamp < present else present
