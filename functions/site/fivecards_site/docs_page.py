"""The OpenAPI document as a page, with a curl line for each route."""

import json
import re
from html import escape
from shlex import quote
from typing import Any
from urllib.parse import urlencode

Json = dict[str, Any]

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>fivecards API</title>
<link rel="icon" href="static/favicon.svg">
<link rel="stylesheet" href="static/docs.css">
<main>
<h1>fivecards API</h1>
<p>{description}
<a href="./">Play in the browser</a>, or get <a href="openapi.json">the OpenAPI document</a>.</p>
<p>Cards are written <code>2H</code>, <code>10H</code>, <code>JD</code>, <code>AS</code>, <code>JOKER</code>.
Below, <code>$URL</code> is this server's address, and <code>$ID</code> and <code>$TOKEN</code> come from
creating or joining a game. Bodies are read the same whatever their Content-Type.</p>
<nav aria-label="Routes"><ul>{contents}</ul></nav>
<h2>Routes</h2>
{routes}
<h2>Shapes</h2>
{shapes}
</main>
</html>
"""


def render(openapi: Json) -> str:
    routes = [
        (method.upper(), path, operation)
        for path, operations in openapi["paths"].items()
        for method, operation in operations.items()
    ]
    return _PAGE.format(
        description=_prose(openapi["info"]["description"]),
        contents="".join(
            f'<li><a href="#{operation["operationId"]}">{method} {path}</a></li>'
            for method, path, operation in routes
        ),
        routes="\n".join(_route(*route) for route in routes),
        shapes="\n".join(_shape(*shape) for shape in openapi["components"]["schemas"].items()),
    )


def _route(method: str, path: str, operation: Json) -> str:
    rows = [
        (f"{parameter['name']} ({parameter['in']})", _prose(parameter["description"]))
        for parameter in operation.get("parameters", ())
    ]
    if body := operation.get("requestBody"):
        rows.append(("body", _content(body)))
    for status, response in operation["responses"].items():
        rows.append((status, _content(response) if status < "300" else _prose(response["description"])))
    return (
        f'<h3 id="{operation["operationId"]}">{method} {path}</h3><p>{_prose(operation["summary"])}.</p>'
        f"<pre>{escape(_curl(method, path, operation), quote=False)}</pre>{_list(rows)}"
    )


def _curl(method: str, path: str, operation: Json) -> str:
    examples = {each["name"]: each for each in operation.get("parameters", ()) if each["required"]}
    query = urlencode({name: each["example"] for name, each in examples.items() if each["in"] == "query"})
    path = re.sub(r"{(\w+)}", lambda name: "$ID" if name[1] == "id" else examples[name[1]]["example"], path)
    line = f'curl "$URL{path}{"?" if query else ""}{query}"'
    if "security" in operation:
        line += ' -H "Authorization: Bearer $TOKEN"'
    if body := operation.get("requestBody"):
        return f"{line} -d {quote(json.dumps(body['content']['application/json']['example']))}"
    return line if method == "GET" else f"{line} -X {method}"


def _shape(name: str, schema: Json) -> str:
    rows = [(field, _type(field_schema)) for field, field_schema in schema["properties"].items()]
    return f'<h3 id="{name}">{name}</h3><p>{_prose(schema["description"])}</p>{_list(rows)}'


def _content(message: Json) -> str:
    return " or ".join(
        _type(media["schema"]) if media_type == "application/json" else media_type
        for media_type, media in message["content"].items()
    )


def _type(schema: Json) -> str:
    if "description" in schema:
        return _prose(schema["description"])
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f'<a href="#{name}">{name}</a>'
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "enum" in schema:
        return " or ".join(_prose(f"`{value}`") for value in schema["enum"])
    return f"list of {_type(schema['items'])}" if "items" in schema else str(schema["type"])


def _list(rows: list[tuple[str, str]]) -> str:
    return "<dl>" + "".join(f"<dt>{escape(term)}</dt><dd>{html}</dd>" for term, html in rows) + "</dl>"


def _prose(text: str) -> str:
    return re.sub("`(.+?)`", r"<code>\1</code>", escape(text))
