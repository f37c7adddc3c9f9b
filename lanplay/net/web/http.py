"""One browser's HTTP connection: whole requests in, one response to each, within limits."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus

import h11

from lanplay.net.connection import Connection, end_for_bug

MAX_HEAD = 16 * 1024
MAX_BODY = 16 * 1024
MAX_UNREAD = 64 * 1024
"""Bytes of earlier responses that may still be unsent when another request comes."""
REQUEST_SECONDS = 10.0
"""From a request's first byte to its last."""
IDLE_SECONDS = 30.0

_TLS_HANDSHAKE = b"\x16"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ON_EVERY_RESPONSE = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # under no-referrer, the page's own Origin would be null
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class HttpRequest:
    method: str
    path: str
    query: str
    headers: dict[str, str]
    """By name in lower case. The values of a repeated header are joined with commas."""
    body: bytearray = field(default_factory=bytearray)


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes = b""
    content_type: str = "text/plain; charset=utf-8"
    headers: dict[str, str] = field(default_factory=dict)


class HttpError(Exception):
    """A request that is turned down, with a sentence fit to show."""

    def __init__(self, status: int, sentence: str, **headers: str) -> None:
        super().__init__(sentence)
        self.response = Response(status, sentence.encode(), headers=headers)


_MALFORMED = 400, "That request is malformed. Open the link on the host's screen."
_HEAD_TOO_LARGE = (
    431,
    f"That request's address and headers are over {MAX_HEAD // 1024} KiB."
    " Clear this browser's cookies for this address, or use a private tab.",
)
_BODY_TOO_LARGE = 413, f"That request is over {MAX_BODY // 1024} KiB. Send it in parts."


class HttpConnection:
    """`handle` must call `respond` or `stream`, or else raise `HttpError`."""

    def __init__(
        self, connection: Connection, handle: Callable[["HttpConnection", HttpRequest], None]
    ) -> None:
        self.connection, self._handle = connection, handle
        self.on_abandoned: Callable[[], None] | None = None
        """Set while a response is being streamed."""
        self._parser = h11.Connection(h11.SERVER, max_incomplete_event_size=MAX_HEAD)
        self._request: HttpRequest | None = None
        self._received = 0
        self._loop = asyncio.get_running_loop()
        self.active_at = self._loop.time()
        self._timer = self._loop.call_later(IDLE_SECONDS, connection.abort)

    def receive(self, data: bytes | memoryview) -> None:
        unread = self.connection.transport.get_write_buffer_size()
        if self.on_abandoned or unread > MAX_UNREAD:  # no browser asks before it has its answer
            self.connection.abort()
            return
        try:
            self._read(bytes(data))
        except HttpError as error:
            self.respond(error.response)
        except Exception as bug:
            end_for_bug(self.connection, bug)

    def respond(self, response: Response) -> None:
        parser, request = self._parser, self._request
        self._request, self._received = None, 0
        last = parser.their_state is not h11.DONE or bool(parser.trailing_data[0])
        headers = _ON_EVERY_RESPONSE | response.headers
        if response.status != HTTPStatus.NO_CONTENT:
            headers["Content-Type"] = response.content_type
            headers["Content-Length"] = str(len(response.body))
        if last:
            headers["Connection"] = "close"
        head = h11.Response(
            status_code=response.status,
            reason=HTTPStatus(response.status).phrase,
            headers=list(headers.items()),
        )
        body = b"" if request and request.method == "HEAD" else response.body
        events = (head, h11.Data(body), h11.EndOfMessage())
        self.connection.write(b"".join(parser.send(event) or b"" for event in events))
        if parser.our_state is h11.DONE:
            parser.start_next_cycle()
            self._allow(IDLE_SECONDS, self.connection.abort)
        else:
            # Closing outright, with their bytes unread, would reset it and lose the response.
            self.connection.on_bytes = lambda data: None
            self.connection.finish_writing()
            self._allow(REQUEST_SECONDS, self.connection.abort)

    def stream(self, content_type: str, on_abandoned: Callable[[], None]) -> None:
        """The response's body is whatever is written to the connection, until that ends."""
        self._timer.cancel()
        self.on_abandoned = on_abandoned
        headers = _ON_EVERY_RESPONSE | {"Content-Type": content_type, "Connection": "close"}
        lines = ["HTTP/1.1 200 OK", *(f"{name}: {value}" for name, value in headers.items())]
        self.connection.write("\r\n".join([*lines, "", ""]).encode())

    def lost(self) -> None:
        self._timer.cancel()
        on_abandoned, self.on_abandoned = self.on_abandoned, None
        if on_abandoned:
            on_abandoned()

    def _read(self, data: bytes) -> None:
        if not self._received:
            if data.startswith(_TLS_HANDSHAKE):
                raise HttpError(400, "A table has no https. Begin the address with http://.")
            self._allow(REQUEST_SECONDS, self._time_out)
        self._received += len(data)
        self._parser.receive_data(data)
        while (event := self._next_event()) is not h11.NEED_DATA:
            if isinstance(event, h11.Request):
                self._begin(event)
            elif isinstance(event, h11.Data):
                assert self._request
                self._request.body += event.data
                if len(self._request.body) > MAX_BODY:
                    raise HttpError(*_BODY_TOO_LARGE)
            else:
                assert self._request
                self._allow(IDLE_SECONDS, self.connection.abort)
                self._handle(self, self._request)
                return
        if self._received > MAX_HEAD + 2 * MAX_BODY:  # the marks between chunks count for something
            raise HttpError(*_BODY_TOO_LARGE)

    def _next_event(self) -> object:
        try:
            return self._parser.next_event()
        except h11.RemoteProtocolError as error:
            why = _HEAD_TOO_LARGE if error.error_status_hint == 431 else _MALFORMED
            raise HttpError(*why) from None

    def _begin(self, head: h11.Request) -> None:
        headers: dict[str, str] = {}
        for raw_name, raw_value in head.headers:
            name, value = raw_name.decode(), raw_value.decode("latin-1")
            headers[name] = f"{headers[name]}, {value}" if name in headers else value
        path, _, query = head.target.decode().partition("?")
        self._request = HttpRequest(head.method.decode(), path, query, headers)
        if self._received - len(self._parser.trailing_data[0]) > MAX_HEAD:
            raise HttpError(*_HEAD_TOO_LARGE)
        if self._request.method == "CONNECT":
            raise HttpError(*_MALFORMED)
        if int(headers.get("content-length", 0)) > MAX_BODY:
            raise HttpError(*_BODY_TOO_LARGE)

    def _time_out(self) -> None:
        sentence = f"That request took over {REQUEST_SECONDS:g} seconds to arrive. Try again."
        self.respond(HttpError(408, sentence).response)

    def _allow(self, seconds: float, then: Callable[[], None]) -> None:
        self.active_at = self._loop.time()
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, then)
