"""A browser's stream of bytes, carried by HTTP requests, in the shape of a TCP transport."""

import asyncio
import base64
from collections.abc import Callable
from typing import Any

from lanplay.net.connection import Connection
from lanplay.net.web.http import HttpConnection, HttpError


def ended() -> HttpError:
    return HttpError(410, "That connection to the table has ended. Reload the page.")


class Tunnel(asyncio.Transport):
    """Posts bring bytes up, and one stream of server-sent events takes them down.

    It has no timer: a silent `Connection` is aborted, whatever carries it.
    """

    def __init__(self, opener: Connection, connection: Connection, on_end: Callable[[], None]):
        addresses: dict[str, Any] = {"peername": (opener.peer,), "sockname": (opener.dialled,)}
        super().__init__(addresses)
        self.connection, self._on_end = connection, on_end
        self._waiting = bytearray()
        self._stream: Connection | None = None
        self._finished_writing = self._closing = self._aborted = False
        self._loop = asyncio.get_running_loop()

    def feed(self, data: bytes) -> None:
        if data and not self._closing:
            self.connection.receive(data)

    def stream_to(self, http: HttpConnection) -> None:
        if self._stream:
            raise HttpError(409, "That connection is being read already. Ask once at a time.")
        http.stream("text/event-stream", self.abort)
        self._stream = http.connection
        self.write(b"")

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self._waiting += data
        if self._stream and self._waiting:
            self._stream.write(b"data:%b\n\n" % base64.b64encode(self._waiting))
            self._waiting.clear()
        if self._stream and self._finished_writing:
            self._stream.finish_writing()  # the browser hangs up once it has read it all

    def get_write_buffer_size(self) -> int:
        return len(self._waiting)

    def resume_reading(self) -> None:
        """It is never paused: the host handles each frame as it comes."""

    def write_eof(self) -> None:
        self._finished_writing = True
        self.write(b"")

    def close(self) -> None:
        self._closing = True
        self.write_eof()

    def is_closing(self) -> bool:
        return self._closing

    def abort(self) -> None:
        if not self._aborted:
            self._aborted = self._closing = True
            self._loop.call_soon(self._end)

    def _end(self) -> None:
        if self._stream:
            self._stream.abort()
        self._on_end()
        self.connection.connection_lost(None)
