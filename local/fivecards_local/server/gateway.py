"""A WSGI stand-in for API Gateway and Lambda, which runs the handlers that template.yaml names."""

import threading
import time
import uuid
from base64 import b64encode
from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Request, Response
from werkzeug.exceptions import ClientDisconnected, HTTPException
from werkzeug.routing import Map, Rule

from fivecards_local.server import template

_LARGEST_PAYLOAD = 6 * 1024 * 1024  # Lambda's. A body cut off here is still far over every route's limit.


class LambdaContext:
    def __init__(self, timeout: int) -> None:
        self.aws_request_id = str(uuid.uuid4())
        self._ends = time.monotonic() + timeout

    def get_remaining_time_in_millis(self) -> int:
        return int((self._ends - time.monotonic()) * 1000)


class Gateway:
    """Create it inside `sandbox.mock_table`, since it imports the handlers."""

    def __init__(self) -> None:
        functions = template.functions()
        self._handlers = {function.name: resolve_name(function.handler) for function in functions}
        self._functions = {route: function for function in functions for route in function.routes}
        self._routes = Map(map(_rule, self._functions), merge_slashes=False)
        # Lambda gives each invocation a process. Powertools relies on that: it keeps the current event on
        # a class that all resolvers share. And moto's conditional writes are not atomic between threads.
        self._one_at_a_time = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self._answer(Request(environ))(environ, start_response)

    def invoke(self, event: dict[str, Any]) -> dict[str, Any]:
        function = self._functions[event["routeKey"]]
        with self._one_at_a_time:
            answer: dict[str, Any] = self._handlers[function.name](event, LambdaContext(function.timeout))
        return answer

    def close(self) -> None:
        """Let the running call end, and start no other."""
        self._one_at_a_time.acquire()

    def _answer(self, request: Request) -> Response:
        try:
            route, parameters = self._routes.bind("").match(request.path, request.method)
            event = _event(request, route, dict(parameters))
        except (ClientDisconnected, OSError):  # a body that ends early, or broken chunks
            return Response('{"message":"Bad Request"}', 400, content_type="application/json")
        except HTTPException:
            return Response('{"message":"Not Found"}', 404, content_type="application/json")
        answer = self.invoke(event)
        return Response(answer["body"], answer["statusCode"], answer["headers"])


def _rule(route: str) -> Rule:
    method, path = route.split()
    rule = Rule(path.replace("{", "<").replace("}", ">"), endpoint=route)
    rule.methods = {method}  # given to the constructor, GET would bring HEAD with it
    return rule


def _event(request: Request, route: str, path_parameters: dict[str, str]) -> dict[str, Any]:
    """The request in payload format 2.0."""
    path = request.environ.get("RAW_URI", request.path).partition("?")[0]
    return {
        "version": "2.0",
        "routeKey": route,
        "rawPath": path,
        "rawQueryString": request.query_string.decode("latin-1"),
        "headers": {name.lower(): value for name, value in request.headers},
        "queryStringParameters": {name: ",".join(values) for name, values in request.args.lists()},
        "pathParameters": path_parameters,
        "requestContext": {
            "http": {"method": request.method, "path": path},
            "requestId": str(uuid.uuid4()),
            "stage": "$default",
        },
        "body": b64encode(_read_body(request)).decode(),
        "isBase64Encoded": True,
    }


def _read_body(request: Request) -> bytes:
    body = bytearray()
    while len(body) < _LARGEST_PAYLOAD and (chunk := request.stream.read(64 * 1024)):
        body += chunk
    return bytes(body)
