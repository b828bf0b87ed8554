"""Check an answer against the committed OpenAPI document."""

import json
import re

import jsonschema_rs

from tools.openapi import PATH

OPENAPI = json.loads(PATH.read_text())
_PATTERNS = {re.compile(re.sub(r"{\w+}", "[^/]+", path)): item for path, item in OPENAPI["paths"].items()}
_validators = {}


def check_against_openapi(answer):
    answer.read()
    path, method = answer.request.url.path, answer.request.method.lower().replace("head", "get")
    operations = next((item for pattern, item in _PATTERNS.items() if pattern.fullmatch(path)), {})
    if method not in operations:
        assert (answer.status_code, answer.json()) == (404, {"message": "Not Found"})
        return
    described = operations[method]["responses"][str(answer.status_code)]
    if answer.status_code == 304 or answer.request.method == "HEAD":
        return
    media_type = answer.headers["Content-Type"].partition(";")[0]
    schema = described["content"][media_type]["schema"]
    if media_type == "application/json":
        if id(schema) not in _validators:
            _validators[id(schema)] = jsonschema_rs.validator_for(
                schema | {"components": OPENAPI["components"]}
            )
        _validators[id(schema)].validate(answer.json())
