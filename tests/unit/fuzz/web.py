"""The fuzz target for a table's HTTP."""

import asyncio
import re

from lanplay.net.connection import Connection
from lanplay.net.web.site import Site
from lanplay_protocol.frames import frame
from tests.support.lan.web import EDITION
from tests.support.protocol.ends import Ends

NEXT_READ = b"\xff\xfe"
STATUSES = {b"200", b"201", b"204", *b"400 403 404 405 409 410 413 421 431".split()}


class Recorder(asyncio.Transport):
    """In place of a socket."""

    def __init__(self, connection):
        super().__init__({"peername": ("127.0.0.1",), "sockname": ("127.0.0.1",)})
        self.written, self._connection = [], connection
        self.write, self.abort = self.written.append, lambda: connection.connection_lost(None)

    def is_closing(self):
        return self._connection.lost

    def get_write_buffer_size(self):
        return 0

    def write_eof(self):
        pass


def requests(data):
    """Whatever comes to a table's HTTP, in whatever pieces, it is answered and nothing breaks."""
    return asyncio.run(_answer(data))


async def _answer(data):
    bugs = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: bugs.append(context))

    def echo(guest):
        guest.on_frame = lambda body: guest.write(frame(body))

    connection = Connection()
    connection.connection_made(socket := Recorder(connection))
    Site(echo).accept(connection, _request(f"POST /wire?edition={EDITION}"))
    token = socket.written.pop().partition(b"\r\n\r\n")[2]
    for piece in filter(None, data.replace(b"TOKEN", token).split(NEXT_READ)):
        if connection.on_bytes:
            connection.on_bytes(piece)
        await asyncio.sleep(0)
    responses = (each for each in socket.written if not each.startswith(b"data:"))
    statuses = [re.match(rb"HTTP/1\.1 (\d+) ", response)[1] for response in responses]
    assert not bugs and set(statuses) <= STATUSES, (bugs, statuses)
    return list(map(int, statuses))


def _request(line, *headers, body=b""):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: 127.0.0.1:1", *headers, "", ""]).encode() + body


def request_samples():
    hello = frame(Ends().guest.hello())
    send = _request("POST /wire/TOKEN", f"Content-Length: {len(hello)}", body=hello)
    listen, close = _request("GET /wire/TOKEN"), _request("POST /wire/TOKEN/close")
    yield NEXT_READ.join([send, close, listen])
    chunks = b"%x\r\n%s\r\n0\r\nA: b\r\n\r\n" % (len(hello), hello)
    chunked = _request("POST /wire/TOKEN", "Transfer-Encoding: chunked", "Expect: 100-continue")
    yield NEXT_READ.join([chunked, chunks, listen, listen])
    page = _request("GET /?a=b", "Accept-Encoding: gzip;q=0.5", "Origin: http://127.0.0.1:1")
    yield NEXT_READ.join([page[:9], page[9:], _request("HEAD /app.js", "Upgrade: websocket")])
    yield NEXT_READ.join([_request("POST /wire?edition=%00"), b"HEAD / HTTP/1.0\r\n\r\n"])
    yield _request("HEAD /", "Content-Length: 1", body=b"a") + _request("CONNECT a:1")
