"""A stand-in for API Gateway's WebSocket API: the open connections, with its limits."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

LARGEST_FRAME = 32 * 1024
IDLE_SECONDS = 10 * 60.0
LIFE_SECONDS = 2 * 60 * 60.0
BACKLOG = 64  # messages that a connection may have unsent before it is dropped

_GOING_AWAY, _UNSUPPORTED_DATA = 1001, 1003


class _Connection(NamedTuple):
    url: str | None
    post: Callable[[bytes], object]  # from any thread


class Sockets:
    """The handlers' `Sender`. A post only queues its message, so no watcher can hold a move up."""

    def __init__(self) -> None:
        self._open: dict[str, _Connection] = {}

    def url_of(self, connection: str) -> str | None:
        return found.url if (found := self._open.get(connection)) else None

    def post(self, messages: Mapping[str, bytes]) -> set[str]:
        closed = set()
        for connection, message in messages.items():
            if found := self._open.get(connection):
                found.post(message)
            else:
                closed.add(connection)
        return closed

    async def serve(
        self, socket: WebSocket, url: str | None, on_message: Callable[[str, str], Awaitable[object]]
    ) -> None:
        """Run a connection until it ends. `on_message` is given its id and each text that it sends."""
        await socket.accept()
        connection, loop, link = secrets.token_urlsafe(12), asyncio.get_running_loop(), _Link(socket)
        self._open[connection] = _Connection(
            url, lambda message: loop.call_soon_threadsafe(link.queue, message)
        )
        try:
            await link.run(partial(on_message, connection))
        finally:
            del self._open[connection]


class _Link:
    """One connection's traffic, in both directions."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue(BACKLOG)
        self._sending = asyncio.create_task(self._send())
        self._last_traffic = monotonic()

    def queue(self, message: bytes) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull:
            self._sending.cancel()

    async def run(self, on_message: Callable[[str], Awaitable[object]]) -> None:
        receiving, expiring = (
            asyncio.create_task(self._receive(on_message)),
            asyncio.create_task(self._expire()),
        )
        tasks = [self._sending, receiving, expiring]
        try:
            await asyncio.wait(tasks, timeout=LIFE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # the other side has gone, or stalled
            code = receiving.result() if receiving.done() else _GOING_AWAY
            await asyncio.wait_for(self._socket.close(code), 1)

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._socket.send_text((await self._outbox.get()).decode())
                self._last_traffic = monotonic()

    async def _receive(self, on_message: Callable[[str], Awaitable[object]]) -> int:
        """Returns the code to close with."""
        while (text := (frame := await self._socket.receive()).get("text")) is not None:
            self._last_traffic = monotonic()
            await on_message(text)
        return _UNSUPPORTED_DATA if frame["type"] == "websocket.receive" else _GOING_AWAY

    async def _expire(self) -> None:
        while (left := self._last_traffic + IDLE_SECONDS - monotonic()) > 0:
            await asyncio.sleep(left)
