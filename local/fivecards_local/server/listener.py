"""The HTTP server in front of the local gateway."""

import uvicorn
from starlette.types import ASGIApp

from fivecards_local.server.connection import Connection
from fivecards_local.server.sockets import LARGEST_FRAME


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=Connection,
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # like API Gateway, and it would multiply a socket's memory
        lifespan="off",
        access_log=False,  # a request line could hold a stray token
        log_level="error",
        server_header=False,
        timeout_keep_alive=75,  # longer than clients keep a connection, so that they are the ones to close it
        timeout_graceful_shutdown=30,
    )
    return uvicorn.Server(config)
