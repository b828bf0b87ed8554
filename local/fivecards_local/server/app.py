"""The gateway as an ASGI application."""

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from fivecards_local.server import gateway
from fivecards_local.server.lanes import Lanes

_LARGEST_PAYLOAD = 6 * 1024 * 1024  # Lambda's. A body cut off here is still far over every route's limit.


class App:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await _read_body(Request(scope, receive))
        except ClientDisconnect:
            return
        path, query = scope["raw_path"].decode(), scope["query_string"].decode()
        call = gateway.route(gateway.Request(scope["method"], path, query, scope["headers"], body))
        answer = gateway.answer_of(await self._lanes.invoke(*call)) if call else gateway.NOT_FOUND
        await Response(answer.body, answer.status, answer.headers)(scope, receive, send)


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk[: _LARGEST_PAYLOAD - len(body)]
    return bytes(body)
