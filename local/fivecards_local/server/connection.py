"""One HTTP connection: uvicorn's own, made to take what real clients send and to drop those that stall."""

import asyncio
import re
import socket
import string
from urllib.parse import quote

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

STALL_SECONDS = 30.0  # for a whole request to arrive, or for a caller to go on reading its answer

_LOOK_SECONDS = 0.1
_START_OF_ANSWER = b"HTTP/1.1 "
_LONGEST_HEAD = 64 * 1024
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_HTTP_2_OFFER = re.compile(rb"upgrade:\s*h2c", re.IGNORECASE)


class HttpConnection(HttpToolsProtocol):
    _head: bytes | None = b""  # what has come of a request's head; None from its end to the request's end
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # asyncio leaves this off for a socket that it did not make, and each answer's body then waits 40 ms.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._expect_progress()

    def data_received(self, data: bytes) -> None:
        self._expect_progress()
        if self._head is not None:
            self._unset_keepalive_if_required()
            self._head += data
            if not (end := _END_OF_HEAD.search(self._head, 0, _LONGEST_HEAD)):
                if len(self._head) > _LONGEST_HEAD:
                    self.send_400_response("The URL and headers are too long.")
                return
            data, self._head = _mended(self._head[: end.end()]) + self._head[end.end() :], None
        super().data_received(data)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head = None  # a pipelined request begins in the middle of some data

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._head = b""
        self._made_progress()

    def eof_received(self) -> bool:  # type: ignore[override]
        """A caller that has finished sending, as netcat does, still gets its answer."""
        if self._head != b"":
            self.send_400_response("The request ends early.")
        elif self.cycle and not self.cycle.response_complete:
            self.cycle.keep_alive = False
            if not (self.cycle.response_started or self.pipeline):
                self._find_out_if_gone()
            return True
        return False

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_progress()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._made_progress()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._made_progress()

    def shutdown(self) -> None:
        """The server waits for the calls that it has in hand, but not for one that is still arriving."""
        if self._head is None:
            self.transport.abort()
        super().shutdown()

    def _find_out_if_gone(self) -> None:
        """One that has hung up looks just the same, until something sent to it bounces.

        So it is sent the bytes that every answer begins with, which are then left off its answer.
        """

        def look() -> None:
            if not self.transport.is_closing():
                if self.transport.get_extra_info("socket").getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                    self.transport.abort()
                self.loop.call_later(_LOOK_SECONDS, look)

        def write_the_rest(data: bytes) -> None:
            del self.transport.write
            self.transport.write(data.removeprefix(_START_OF_ANSWER))

        self.transport.write(_START_OF_ANSWER)
        self.transport.write = write_the_rest  # type: ignore[method-assign,assignment]
        look()

    def _expect_progress(self) -> None:
        self._stall = self._stall or self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def _made_progress(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._stall = None


def _mended(head: bytes) -> bytes:
    """A request's head as the parser will take it.

    curl sends suit symbols in a URL as they are typed, which the parser refuses. Java offers HTTP/2 with
    each request, which makes the parser skip the body.
    """
    request_line, *fields = head.lstrip().splitlines() or [b""]
    kept = (field for field in fields if not _HTTP_2_OFFER.match(field))
    return b"\r\n".join([quote(request_line, safe=string.printable).encode(), *kept, b""])
