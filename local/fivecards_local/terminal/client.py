"""The game routes of the HTTP API. Every call here is safe to repeat, and is repeated when it may help."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from threading import Lock
from typing import Any, Literal, TypedDict, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from fivecards.game.views import LiveView
from fivecards_local.terminal import Problem
from fivecards_local.terminal.views import own_player, read_view

FIRST_PATIENCE = 3  # seconds of retries for an address that has never answered, and may well be mistyped
PATIENCE = 30

_BUSY = {429, 502, 503, 504}
_MOVED_ON = {"stale_turn", "game_over", "not_enough_players", "invalid_token"}  # a fresh view says how
_SEAT_GONE = {"game_not_found", "invalid_token"}

T = TypeVar("T")


class Refused(Problem):
    """An error of the API, with its status and its `error` code."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code
        self.seat_is_gone = code in _SEAT_GONE


class _Error(TypedDict):
    error: str
    message: str


class _GatewayError(msgspec.Struct, forbid_unknown_fields=True):
    message: str


class _NewSeat(TypedDict):
    token: str
    game: Any


class Client:
    """Calls as the holder of `token`, or as a spectator while that is None. Threads may share it."""

    def __init__(self, http: httpx.Client, one_call_at_a_time: bool = False) -> None:
        self.url = str(http.base_url).rstrip("/")
        self.token: str | None = None
        self._http = http
        self._turnstile = Lock() if one_call_at_a_time else nullcontext()
        self._patience = FIRST_PATIENCE
        self._latest: tuple[str, LiveView] | None = None  # with its ETag

    def sit(self, game_id: str | None, body: Mapping[str, object], key: str) -> LiveView:
        """Join a game, or create one if there is no id, and keep the seat's token."""
        path = f"{_path(game_id)}/players" if game_id else "/games"
        self.token, view = self._read(self._send("POST", path, {"Idempotency-Key": key}, body), _read_seat)
        return view

    def view(self, game_id: str) -> LiveView:
        latest = self._latest
        etag, known = latest if latest and latest[1]["id"] == game_id else ("", None)
        response = self._send("GET", _path(game_id), {"If-None-Match": etag} if etag else {})
        return known if known and response.status_code == 304 else self._keep(response)

    def move(self, view: LiveView, body: Mapping[str, object]) -> LiveView:
        """Make the move chosen on `view`. If the game has moved on, just read it again."""
        return self._post(view, "turns", {**body, "turn": view["turn"]})

    def ask(self, view: LiveView, action: Literal["start", "resign", "rematch"]) -> LiveView:
        return self._post(view, action, {})

    def call_clock(self, view: LiveView) -> LiveView:
        return self._post(view, "clock", {"turn": view["turn"]})

    def remove(self, game_id: str, player_id: str) -> LiveView:
        return self._keep(self._send("DELETE", f"{_path(game_id)}/players/{quote(player_id, safe='')}", {}))

    def leave(self, view: LiveView) -> None:
        """Leave this game, and any later one that was dealt before the server heard of it."""
        game_id: str | None = view["id"]
        try:
            while game_id:
                game_id = self.remove(game_id, own_player(view)["id"])["next_game"]
        except Refused as refusal:
            if refusal.status != 404:  # the table went with its last person
                raise

    def _post(self, view: LiveView, route: str, body: Mapping[str, object]) -> LiveView:
        try:
            return self._keep(self._send("POST", f"{_path(view['id'])}/{route}", {}, body))
        except Refused as refusal:
            if refusal.code not in _MOVED_ON:
                raise
        return self.view(view["id"])

    def _keep(self, response: httpx.Response) -> LiveView:
        view = self._read(response, read_view)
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
                with self._turnstile:
                    response = self._http.request(method, path, headers=headers, content=content)
            except httpx.RequestError as error:
                trouble = f"Cannot reach {self.url} ({str(error) or type(error).__name__})."
            else:
                self._patience = PATIENCE
                if not _is_busy(response):
                    return response
                trouble = f"{self.url} is busy or unavailable (HTTP {response.status_code})."
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    pause = max(pause, float(asked))
            if time.monotonic() + pause > began + self._patience:
                raise Problem(f"{trouble} Run the same command again once it is up.")
            time.sleep(pause)
            pause = min(2 * pause, 4)

    def _read(self, response: httpx.Response, read: Callable[[Any], T]) -> T:
        try:
            if response.is_success:
                return read(msgspec.json.decode(response.content))
            error = msgspec.json.decode(response.content, type=_Error)
        except ValueError:
            raise Problem(
                f"{self.url} does not answer like a fivecards server (HTTP {response.status_code}). "
                "Check the address."
            ) from None
        raise Refused(response.status_code, error["error"], error["message"])


def _read_seat(sent: Any) -> tuple[str, LiveView]:
    seat = msgspec.convert(sent, _NewSeat)
    return seat["token"], read_view(seat["game"])


def _is_busy(response: httpx.Response) -> bool:
    """The gateway's own 500 may pass. The service's, which has an `error` code, is a defect."""
    if response.status_code != 500:
        return response.status_code in _BUSY
    try:
        msgspec.json.decode(response.content, type=_GatewayError)
    except ValueError:
        return False
    return True


def _path(game_id: str) -> str:
    return f"/games/{quote(game_id, safe='')}"
