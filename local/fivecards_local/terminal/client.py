"""The game routes of the HTTP API. Every call here is safe to repeat, and is repeated when it may help."""

import json
import time
from collections.abc import Mapping
from typing import Literal, TypedDict, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from fivecards.game.views import View
from fivecards_local.terminal import Problem

FIRST_PATIENCE = 3  # seconds of retries for an address that has never answered, and may well be mistyped
PATIENCE = 30

_BUSY = {429, 502, 503, 504}
_MOVED_ON = {"stale_turn", "game_over"}

T = TypeVar("T")


class Refused(Problem):
    """An error of the API, with its status and its `error` code."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


class _Error(TypedDict):
    error: str
    message: str


class _NewSeat(TypedDict):
    token: str
    game: View


class Client:
    """Calls as the holder of `token`, or as a spectator while that is None."""

    def __init__(self, http: httpx.Client) -> None:
        self.url = str(http.base_url).rstrip("/")
        self.token: str | None = None
        self._http = http
        self._patience = FIRST_PATIENCE
        self._latest: tuple[str, View] | None = None  # with its ETag

    def sit(self, game_id: str | None, body: Mapping[str, object], key: str) -> View:
        """Join a game, or create one if there is no id, and keep the seat's token."""
        path = f"{_path(game_id)}/players" if game_id else "/games"
        response = self._send("POST", path, {"Idempotency-Key": key}, body)
        seat = self._read(response, _NewSeat)
        self.token = seat["token"]
        return self._keep(response, seat["game"])

    def view(self, game_id: str) -> View:
        etag, known = self._latest if self._latest and self._latest[1]["id"] == game_id else ("", None)
        response = self._send("GET", _path(game_id), {"If-None-Match": etag} if etag else {})
        if known and response.status_code == 304:
            return known
        return self._keep(response, self._read(response, View))

    def move(self, view: View, body: Mapping[str, object]) -> View:
        """Make the move chosen on `view`. If the game has moved on, just read it again."""
        return self._post(view, "turns", {**body, "turn": view["turn"]})

    def ask(self, view: View, action: Literal["start", "resign", "rematch"]) -> View:
        return self._post(view, action, {})

    def _post(self, view: View, route: str, body: Mapping[str, object]) -> View:
        response = self._send("POST", f"{_path(view['id'])}/{route}", {}, body)
        try:
            return self._keep(response, self._read(response, View))
        except Refused as refusal:
            if refusal.code not in _MOVED_ON:
                raise
        return self.view(view["id"])

    def _keep(self, response: httpx.Response, view: View) -> View:
        self._latest = response.headers.get("ETag", ""), view
        return view

    def _send(
        self, method: str, path: str, headers: dict[str, str], body: Mapping[str, object] | None = None
    ) -> httpx.Response:
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if body is not None:
            headers["Content-Type"] = "application/json"
        content = None if body is None else json.dumps(body)
        began, pause = time.monotonic(), 0.25
        while True:
            try:
                response = self._http.request(method, path, headers=headers, content=content)
            except httpx.RequestError as error:
                trouble = f"Cannot reach {self.url} ({str(error) or type(error).__name__})."
            else:
                self._patience = PATIENCE
                if response.status_code not in _BUSY:
                    return response
                trouble = f"{self.url} is busy or unavailable (HTTP {response.status_code})."
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    pause = max(pause, float(asked))
            if time.monotonic() + pause > began + self._patience:
                raise Problem(f"{trouble} Run the same command again once it is up.")
            time.sleep(pause)
            pause = min(2 * pause, 4)

    def _read(self, response: httpx.Response, shape: type[T]) -> T:
        try:
            if response.is_success:
                return msgspec.json.decode(response.content, type=shape)
            error = msgspec.json.decode(response.content, type=_Error)
        except (msgspec.DecodeError, UnicodeError):
            raise Problem(
                f"{self.url} does not answer like a fivecards server (HTTP {response.status_code}). "
                "Check the address."
            ) from None
        raise Refused(response.status_code, error["error"], error["message"])


def _path(game_id: str) -> str:
    return f"/games/{quote(game_id, safe='')}"
