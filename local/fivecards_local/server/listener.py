"""The HTTP server in front of the local gateway."""

import socket
import string
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server


class _Handler(WSGIRequestHandler):
    def parse_request(self) -> bool:
        # curl sends suit symbols in a URL as they are typed, which http.server would garble.
        self.raw_requestline: bytes = quote(self.raw_requestline, safe=string.printable).encode()
        return super().parse_request()

    def log(self, *_: object) -> None:
        """Print no request lines, since one could hold a stray token."""


def serve_on(listener: socket.socket, app: WSGIApplication) -> BaseWSGIServer:
    host, port, *_ = listener.getsockname()
    return make_server(host, port, app, threaded=True, request_handler=_Handler, fd=listener.fileno())
