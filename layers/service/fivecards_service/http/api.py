"""The resolver that every function uses. Here, and only here, an exception becomes an answer."""

import re
from collections.abc import Mapping
from traceback import format_tb
from typing import Any

import msgspec
from aws_lambda_powertools import Logger
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.utilities.typing import LambdaContext

from fivecards.errors import Refusal
from fivecards_service.errors import STATUS, Internal, NotFound

GAME_ID = re.compile("[0-9a-f]{32}")
HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}

logger = Logger(service="fivecards")


class Api(APIGatewayHttpResolver):
    def __init__(self) -> None:
        super().__init__(debug=False)  # whatever the environment says: debug mode prints tokens
        self.exception_handler(Refusal)(_refuse)
        self.exception_handler(Exception)(_report_defect)
        self.not_found(lambda _: _refuse(NotFound("There is nothing here. See /docs for the routes.")))

    def resolve(self, event: Mapping[str, Any], context: LambdaContext) -> dict[str, Any]:
        game_id = (event.get("pathParameters") or {}).get("id", "")
        logger.append_keys(
            request_id=event["requestContext"].get("requestId"),
            function_request_id=context.aws_request_id,
            route=event.get("routeKey"),
            game_id=game_id if GAME_ID.fullmatch(game_id) else None,  # anything else might be a token
        )
        return super().resolve(event, context)


def respond(
    body: str, content_type: str, status: int = 200, headers: Mapping[str, str] = {}
) -> Response[str]:
    return Response(status, content_type, body, {"X-Content-Type-Options": "nosniff", **headers})


def respond_json(value: object, status: int = 200, headers: Mapping[str, str] = {}) -> Response[str]:
    return respond(msgspec.json.encode(value).decode(), "application/json", status, headers)


def _refuse(refusal: Refusal) -> Response[str]:
    status = STATUS[type(refusal)]
    logger.info("Refused", error=refusal.code)  # not the message, which may name the caller's cards
    return respond_json(refusal.as_json(), status, HEADERS_BY_STATUS.get(status, {}))


def _report_defect(defect: Exception) -> Response[str]:
    # Where it happened, but not the exception's text, which could hold a hand or a seed.
    logger.error("Defect", exception_name=type(defect).__name__, frames=format_tb(defect.__traceback__))
    return _refuse(Internal("Something went wrong on our side. The fault has been logged."))
