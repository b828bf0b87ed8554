"""Generate the OpenAPI document from the types that the handlers read and return.

`make generate` writes it, the site function serves the written file, and a test checks it for drift.
"""

import json
from http import HTTPStatus
from importlib.metadata import metadata
from pathlib import Path
from typing import Any

from msgspec.json import schema_components

from fivecards.errors import Refusal
from fivecards_service.errors import STATUS, Internal, InvalidToken, TokenRequired
from fivecards_service.http.api import HEADERS_BY_STATUS
from tools.operations import OPERATIONS, PARAMETERS, Error, NewSeat, Operation

PATH = Path(__file__).parents[1] / "functions/site/fivecards_site/openapi.json"

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_TEXT = {"schema": {"type": "string"}}
_GATEWAY_ERROR = {"type": "object", "properties": {"message": {"type": "string"}}, "maxProperties": 1}


def document() -> str:
    shapes = [shape for each in OPERATIONS for shape in (*each.answers, each.body) if isinstance(shape, type)]
    _, schemas = schema_components([*shapes, Error], ref_template=_REFERENCE)
    batch = schemas["Batch"]["properties"]["results"]  # msgspec cannot express a union of two objects
    batch["items"] = {"anyOf": [batch["items"], _schema(Error)]}
    schemas["TurnBody"]["anyOf"] = [{"required": ["drop", "draw"]}, {"required": ["declare"]}]
    paths: Json = {}
    for operation in OPERATIONS:
        method, path = operation.route.split()
        paths.setdefault(path, {})[method.lower()] = _operation(operation)
    package = metadata("fivecards")
    openapi = {
        "openapi": "3.1.0",
        "info": {"title": package["Name"], "version": package["Version"], "description": package["Summary"]},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
    return json.dumps(openapi, indent=1) + "\n"


def _operation(operation: Operation) -> Json:
    described: Json = {"operationId": operation.name, "summary": operation.summary}
    if InvalidToken in operation.refusals:
        described["security"] = (
            [{"token": []}] if TokenRequired in operation.refusals else [{"token": []}, {}]
        )
    if operation.parameters:
        described["parameters"] = [{"name": name, **PARAMETERS[name]} for name in operation.parameters]
    if operation.body:
        body = {"schema": _schema(operation.body), "example": operation.example}
        described["requestBody"] = {"content": {"application/json": body}}
    responses = _successes(operation) | _refusals(operation)
    return described | {"responses": {str(status): responses[status] for status in sorted(responses)}}


def _successes(operation: Operation) -> dict[int, Json]:
    content: Json = {answer: _TEXT for answer in operation.answers if isinstance(answer, str)}
    if shapes := [_schema(answer) for answer in operation.answers if isinstance(answer, type)]:
        content = {"application/json": {"schema": _any_of(shapes)}} | content
    status = HTTPStatus.CREATED if NewSeat in operation.answers else HTTPStatus.OK
    successes: dict[int, Json] = {status.value: {"description": status.phrase, "content": content}}
    if "If-None-Match" in operation.parameters:
        successes[304] = {"description": "The view has not changed"}
    return successes


def _refusals(operation: Operation) -> dict[int, Json]:
    codes: dict[int, list[str]] = {}
    refusals: list[type[Refusal]] = [*operation.refusals, Internal]
    for refusal in refusals:
        codes.setdefault(STATUS[refusal], []).append(refusal.code)
    responses = {429: _json_response("API Gateway's throttle. Retry with back-off", [_GATEWAY_ERROR])}
    for status, names in codes.items():
        ours = _schema(Error) | {"properties": {"error": {"enum": names}}}
        responses[status] = _json_response(
            ", ".join(names), [ours, _GATEWAY_ERROR] if status == 404 else [ours]
        )
        if headers := HEADERS_BY_STATUS.get(status):
            responses[status]["headers"] = dict.fromkeys(headers, _TEXT)
    return responses


def _json_response(description: str, schemas: list[Json]) -> Json:
    return {"description": description, "content": {"application/json": {"schema": _any_of(schemas)}}}


def _any_of(schemas: list[Json]) -> Json:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _schema(shape: type) -> Json:
    return schema_components([shape], ref_template=_REFERENCE)[0][0]


if __name__ == "__main__":
    PATH.write_text(document())
