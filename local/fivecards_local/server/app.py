"""The gateway as an ASGI application: HTTP, and the WebSocket on the same port."""

import re
from collections.abc import Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from fivecards_local.server import gateway, template
from fivecards_local.server.lanes import Lanes
from fivecards_local.server.sockets import Sockets
from fivecards_service.backend import Backend
from fivecards_service.storage.store import Store

_LARGEST_PAYLOAD = 6 * 1024 * 1024  # Lambda's. A body cut off here is still far over every route's limit.
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
_SOCKET_PATH = f"/{template.SOCKET_STAGE}"


class App:
    def __init__(self, lanes: Lanes, store: Store) -> None:
        self._lanes, self._store, self._sockets = lanes, store, Sockets()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        backend = Backend(self._store, self._sockets, _live_url(HTTPConnection(scope)))
        if scope["type"] == "websocket":
            await self._serve_socket(WebSocket(scope, receive, send), backend)
            return
        try:
            body = await _read_body(Request(scope, receive))
        except ClientDisconnect:
            return
        path, query = scope["raw_path"].decode(), scope["query_string"].decode()
        call = gateway.route(gateway.Request(scope["method"], path, query, scope["headers"], body))
        answer = gateway.answer_of(await self._lanes.invoke(*call, backend)) if call else gateway.NOT_FOUND
        await Response(answer.body, answer.status, answer.headers)(scope, receive, send)

    async def _serve_socket(self, socket: WebSocket, backend: Backend) -> None:
        async def on_message(connection: str, text: str) -> None:
            await self._lanes.invoke(*gateway.route_message(connection, text), backend)

        if socket.scope["path"] == _SOCKET_PATH:
            await self._sockets.serve(socket, backend.live_url, on_message)
        else:
            await socket.close()


def allowing(origins: Sequence[str], app: ASGIApp) -> ASGIApp:
    """Let pages at these origins call the app, on the template's terms."""
    terms = template.cors_terms()
    return CORSMiddleware(
        app,
        allow_origins=origins,
        allow_methods=terms["AllowMethods"],
        allow_headers=terms["AllowHeaders"],
        expose_headers=terms["ExposeHeaders"],
        max_age=terms["MaxAge"],
    )


def _live_url(caller: HTTPConnection) -> str | None:
    """By the name under which this caller knows the server, since it may be on another machine."""
    host = caller.headers.get("host", "")
    scheme = "wss" if caller.scope["scheme"] in ("https", "wss") else "ws"
    return f"{scheme}://{host}{_SOCKET_PATH}" if _HOST.fullmatch(host) else None


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk[: _LARGEST_PAYLOAD - len(body)]
    return bytes(body)
