"""A browser's stream of bytes, carried by HTTP requests, in the shape of a TCP transport."""

import asyncio
from collections.abc import Callable
from typing import Any

from lanplay.net.connection import Connection
from lanplay.net.web.http import HttpConnection, HttpError, Response


def ended() -> HttpError:
    return HttpError(410, "That connection to the table has ended. Reload the page.")


class Tunnel(asyncio.Transport):
    """It has no timer: a silent `Connection` is aborted, whatever carries it."""

    def __init__(self, opener: Connection, connection: Connection, on_end: Callable[[], None]):
        addresses: dict[str, Any] = {"peername": (opener.peer,), "sockname": (opener.dialled,)}
        super().__init__(addresses)
        self.connection, self._on_end = connection, on_end
        self._waiting = bytearray()
        self._poll: HttpConnection | None = None
        self._finished_writing = self._closing = self._aborted = False
        self._loop = asyncio.get_running_loop()

    def feed(self, data: bytes) -> None:
        if data and not self._closing:
            self.connection.receive(data)

    def poll(self, http: HttpConnection) -> None:
        if self._poll:
            raise HttpError(409, "That connection is being read already. Ask once at a time.")
        self._poll, http.on_abandoned = http, self._lose_poll
        self._answer_poll()

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self._waiting += data
        self._loop.call_soon(self._answer_poll)  # what is written together travels together

    def get_write_buffer_size(self) -> int:
        return len(self._waiting)

    def resume_reading(self) -> None:
        """It is never paused: the host handles each frame as it comes."""

    def write_eof(self) -> None:
        self._finished_writing = True
        self._loop.call_soon(self._answer_poll)

    def close(self) -> None:
        self._closing = True
        self.write_eof()

    def is_closing(self) -> bool:
        return self._closing

    def abort(self) -> None:
        if not self._aborted:
            self._aborted = self._closing = True
            self._loop.call_soon(self._end)

    def _answer_poll(self) -> None:
        if self._poll and self._waiting:
            poll, self._poll = self._poll, None
            poll.respond(Response(200, bytes(self._waiting), "application/octet-stream"))
            self._waiting.clear()
        elif self._poll and self._finished_writing:
            self.abort()  # only now is it sure that the last bytes were read

    def _lose_poll(self) -> None:
        self._poll = None
        self.abort()

    def _end(self) -> None:
        poll, self._poll = self._poll, None
        if poll:
            poll.respond(ended().response)
        self._on_end()
        self.connection.connection_lost(None)
