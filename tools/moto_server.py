"""moto's DynamoDB on a port, for functions that run in other processes or in containers."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ipaddress import ip_address, ip_network
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug.exceptions import Forbidden
from werkzeug.serving import make_server

from tools.sandbox import mock_table


@contextmanager
def moto_server(address: str = "127.0.0.1", callers: str = "127.0.0.0/8") -> Iterator[int]:
    """Serve the template's table on a free port of `address`, to the subnet `callers` alone."""
    one_at_a_time = threading.Lock()  # moto's conditional writes are not atomic between threads

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Linux accepts packets for any of its addresses on any interface, so binding is not enough.
        if ip_address(environ["REMOTE_ADDR"]) not in ip_network(callers):
            return Forbidden()(environ, start_response)
        with one_at_a_time:
            other = sockets if environ["PATH_INFO"].startswith("/@connections/") else sts
            return (dynamodb if "HTTP_X_AMZ_TARGET" in environ else other)(environ, start_response)

    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with mock_table():
        from moto.moto_server.werkzeug_app import create_backend_app  # only once the sandbox is up

        dynamodb, sts = create_backend_app("dynamodb"), create_backend_app("sts")  # SAM asks STS who it is
        sockets = create_backend_app("apigatewaymanagementapi")
        server = make_server(address, 0, guarded, threaded=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.port
        finally:
            server.shutdown()
