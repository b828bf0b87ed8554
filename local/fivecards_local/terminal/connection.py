"""Requests to one server, each repeated for as long as an outage may last."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from threading import Lock
from typing import Any

import httpx
import msgspec

from fivecards_local.terminal import Problem
from fivecards_local.terminal.addresses import public_url

# In seconds.
SHORT_PATIENCE = 3  # for an address that has never answered, and may well be mistyped
PATIENCE = 10 * 60
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 4

_BUSY = {429, 502, 503, 504}


class Connection:
    """Threads may share it. `trouble` says what a request is waiting for, once that is more than a blip."""

    def __init__(self, http: httpx.Client, one_call_at_a_time: bool = False) -> None:
        self.url = self.url_for_friends = str(http.base_url).rstrip("/")
        self.trouble: str | None = None
        self.on_trouble: Callable[[], None] = lambda: None  # on the request's thread; also when it ends
        self._http = http
        self._turnstile = Lock() if one_call_at_a_time else nullcontext()
        self._has_answered = self._is_hurried = False

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """For a last word on the way out, which is not worth waiting for."""
        self._is_hurried = True
        try:
            yield
        finally:
            self._is_hurried = False

    def send(self, method: str, path: str, headers: dict[str, str], content: str | None) -> httpx.Response:
        began, pause, has_waited = time.monotonic(), FIRST_PAUSE, False
        while True:
            try:
                with self._turnstile:
                    response = self._http.request(method, path, headers=headers, content=content)
            except httpx.RequestError as error:
                trouble = f"Cannot reach {self.url} ({str(error) or type(error).__name__})."
            else:
                if not self._may_pass(response):
                    break
                trouble = f"{self.url} is busy or unavailable (HTTP {response.status_code})."
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    pause = max(pause, float(asked))
            waited = time.monotonic() + pause - began
            if waited > SHORT_PATIENCE:
                if waited > PATIENCE or self._is_hurried or not self._has_answered:
                    raise Problem(f"{trouble} Run the same command again once it is up.")
                self.trouble, has_waited = trouble, True
                self.on_trouble()
            time.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
        if has_waited:
            self.trouble = None
            self.on_trouble()
        self.url_for_friends = public_url(response) or self.url_for_friends
        return response

    def _may_pass(self, response: httpx.Response) -> bool:
        """The service and its gateway speak JSON. Anything else in their place is a proxy's or a portal's."""
        status = response.status_code
        if (body := _json_object(response)) is None:
            return status in _BUSY or (self._has_answered and status != 304)
        self._has_answered = True
        return status in _BUSY or (status == 500 and "error" not in body)  # with a code, it is a defect


def _json_object(response: httpx.Response) -> dict[str, Any] | None:
    try:
        return msgspec.json.decode(response.content, type=dict[str, Any])
    except ValueError:
        return None
