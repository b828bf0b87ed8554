"""Serve the browser client and the API's documentation."""

import json
from pathlib import Path

from aws_lambda_powertools.event_handler import Response

from fivecards_service.errors import NotFound
from fivecards_service.http.api import Api, respond
from fivecards_site.docs_page import render

_FOLDER = Path(__file__).parent
_OPENAPI = _FOLDER / "openapi.json"
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC = {path.name: path for path in (_FOLDER / "static").iterdir() if path.suffix in _TYPES}
_HEADERS = {
    "Cache-Control": "max-age=300",  # each file costs a call
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
}

app = Api()
lambda_handler = app.resolve


@app.get("/")
def client() -> Response[str]:
    return static_file("index.html")


@app.get("/static/<name>")
def static_file(name: str) -> Response[str]:
    if name not in _STATIC:
        raise NotFound("There is no such file. The browser client is at /.")
    path = _STATIC[name]
    return respond(path.read_text("utf-8"), f"{_TYPES[path.suffix]}; charset=utf-8", headers=_HEADERS)


@app.get("/openapi.json")
def openapi() -> Response[str]:
    return respond(_OPENAPI.read_text("utf-8"), "application/json", headers=_HEADERS)


@app.get("/docs")
def docs() -> Response[str]:
    return respond(render(json.loads(_OPENAPI.read_bytes())), "text/html; charset=utf-8", headers=_HEADERS)
