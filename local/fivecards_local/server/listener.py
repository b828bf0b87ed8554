"""The HTTP server in front of the local gateway."""

import uvicorn
from starlette.types import ASGIApp

from fivecards_local.server.connection import Connection


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=Connection,
        lifespan="off",
        access_log=False,  # a request line could hold a stray token
        log_level="error",
        server_header=False,
        timeout_keep_alive=75,  # longer than clients keep a connection, so that they are the ones to close it
        timeout_graceful_shutdown=30,
    )
    return uvicorn.Server(config)
