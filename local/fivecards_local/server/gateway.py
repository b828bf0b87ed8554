"""A stand-in for API Gateway and Lambda: requests become events for the handlers that the template names."""

import re
import secrets
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote

from fivecards_local.server import template
from fivecards_local.server.template import Function
from fivecards_service import clock
from fivecards_service.backend import Backend

Json = dict[str, Any]


class Request(NamedTuple):
    method: str
    path: str  # still percent-encoded, like the query
    query: str
    headers: Iterable[tuple[bytes, bytes]]
    body: bytes


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


NOT_FOUND = Answer(404, {"Content-Type": "application/json"}, b'{"message":"Not Found"}')

_ROUTES = [
    (re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(route))), route, function)
    for function in template.functions()
    for route in function.routes
]
_imported = cache(resolve_name)


class LambdaContext:
    def __init__(self, timeout: int, backend: Backend | None = None) -> None:
        self.aws_request_id = secrets.token_hex(16)
        self.backend = backend
        self._ends = time.monotonic() + timeout

    def get_remaining_time_in_millis(self) -> int:
        return int((self._ends - time.monotonic()) * 1000)


def route(request: Request) -> tuple[Function, Json] | None:
    """The function that serves a request, and the event for it, stamped with the present time."""
    wanted = f"{request.method} {unquote(request.path)}"
    for pattern, route_key, function in _ROUTES:
        if found := pattern.fullmatch(wanted):
            return function, _event(request, route_key, found.groupdict())
    return None


def route_message(connection: str, text: str) -> tuple[Function, Json]:
    """The same for a message on the WebSocket."""
    context = {"routeKey": "$default", "connectionId": connection, "requestId": secrets.token_hex(16)}
    return template.socket_function(), {"requestContext": context, "body": text, "isBase64Encoded": False}


def invoke(function: Function, event: Json, backend: Backend | None = None) -> Json:
    """Run one at a time in a process: Powertools keeps the current event on a shared class."""
    result: Json = _imported(function.handler)(event, LambdaContext(function.timeout, backend))
    return result


def answer_of(result: Json) -> Answer:
    body = b64decode(result["body"]) if result.get("isBase64Encoded") else result["body"].encode()
    return Answer(result["statusCode"], result["headers"], body)


def _event(request: Request, route_key: str, path_parameters: dict[str, str]) -> Json:
    """The request in payload format 2.0, which joins the values of a repeated name with commas."""
    headers: dict[str, list[str]] = {}
    for name, value in request.headers:
        headers.setdefault(name.decode("latin-1").lower(), []).append(value.decode("latin-1"))
    return {
        "version": "2.0",
        "routeKey": route_key,
        "rawPath": request.path,
        "rawQueryString": request.query,
        "headers": _joined(headers),
        "queryStringParameters": _joined(parse_qs(request.query, keep_blank_values=True)),
        "pathParameters": path_parameters,
        "requestContext": {
            "http": {"method": request.method, "path": request.path},
            "requestId": secrets.token_hex(16),
            "stage": "$default",
            "timeEpoch": clock.now(),
        },
        "body": b64encode(request.body).decode(),
        "isBase64Encoded": True,
    }


def _joined(fields: dict[str, list[str]]) -> dict[str, str]:
    return {name: ",".join(values) for name, values in fields.items()}
