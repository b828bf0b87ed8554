"""The HTTP server in front of the local gateway."""

import asyncio
import errno
import os
import resource
import socket
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from fivecards_local.server.connection import HttpConnection
from fivecards_local.server.notices import tell
from fivecards_local.server.sockets import LARGEST_FRAME

_SPARE_DESCRIPTORS = 16


class Listener(socket.socket):
    """Leaves the last file descriptors to those who are connected: a call may need an import or a worker."""

    def accept(self) -> tuple[socket.socket, Any]:
        lowest_free = os.dup(self.fileno())
        os.close(lowest_free)
        if lowest_free >= resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_DESCRIPTORS:
            raise OSError(errno.EMFILE, os.strerror(errno.EMFILE))
        return super().accept()


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop="asyncio",  # even where uvloop is installed, whose transports `HttpConnection` cannot adjust
        http=HttpConnection,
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
    return _Server(config)


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(_report)
        await super().startup(sockets)


def _report(loop: asyncio.AbstractEventLoop, fault: dict[str, Any]) -> None:
    """asyncio tries again each second by itself, but would log thousands of tracebacks each time."""
    if getattr(fault.get("exception"), "errno", None) in (errno.EMFILE, errno.ENFILE):
        tell("Out of file descriptors, so new callers wait until others go. Raise the limit with ulimit -n.")
    else:
        loop.default_exception_handler(fault)
