"""A table on a thread of its own, and callers that reach it as a browser does."""

import asyncio
import base64
import contextlib
import http.client
import socket
import threading
import time

from lanplay.games.catalog import GAMES
from lanplay.net.network import Network
from lanplay.net.web.page import BUILT
from lanplay.runtime.hosting.opening import open_new
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.table_choices import TableChoices
from lanplay_protocol.handshake import GuestHandshake
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.program import PATIENCE
from tests.support.lan.raw import RawGuest

EDITION = (BUILT / "edition").read_text("ascii").strip()


class ServedTable:
    def __init__(self, home):
        self.bugs = []
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, context: self.bugs.append(context))
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        laptop = Laptop(home, Network(["127.0.0.1"]))
        self.host = self.do(open_new(laptop, TableChoices(GAMES["matchup"], port=0), "A table", 0))
        self.port, self.code = self.host.port, self.host.code

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.do(self.host.close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(PATIENCE)
        self._loop.close()
        assert not self.bugs and not self.host.failure

    def begin(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def do(self, work):
        return self.begin(work).result(PATIENCE)

    def room(self):
        async def read():
            return self.host._table.board.room

        return self.do(read())


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Caller(http.client.HTTPConnection):
    def __init__(self, table, source="127.0.0.1"):
        super().__init__("127.0.0.1", table.port, PATIENCE, (source, 0))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def ask(self, method, path, body=None, **headers):
        self.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        return self.answer()

    def answer(self):
        response = self.getresponse()
        response.body = response.read()
        return response

    def open_wire(self):
        response = self.ask("POST", f"/wire?edition={EDITION}")
        assert response.status == 201, response.body
        return f"/wire/{response.body.decode()}"


def everything_said_to(table, request):
    """Sends bytes, and reads until the host hangs up."""
    said = b""
    with socket.create_connection(("127.0.0.1", table.port), PATIENCE) as sock:
        sock.sendall(request)
        with contextlib.suppress(ConnectionResetError):
            while more := sock.recv(65536):
                said += more
                assert len(said) < 1 << 22
    return said


def next_event(stream):
    """The bytes in the next server-sent event, or none once the stream has ended."""
    with contextlib.suppress(ConnectionError):
        return base64.b64decode((stream.readline() + stream.readline()).removeprefix(b"data:"))
    return b""


class Wire:
    """The wire over HTTP, as much like a socket as `RawGuest` needs."""

    def __init__(self, table, source="127.0.0.1"):
        self.caller = Caller(table, source)
        self.path = self.caller.open_wire()
        self._listener, self._stream = Caller(table, source), None
        self._unread = b""

    def sendall(self, data):
        assert self.caller.ask("POST", self.path, data).status == 204

    def recv(self, size):
        if not self._stream:
            self._listener.request("GET", self.path)
            self._stream = self._listener.getresponse()
            assert self._stream.status in (200, 410)
        if not self._unread and self._stream.status == 200:
            self._unread = next_event(self._stream)
            if not self._unread:
                self._stream.close()
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def close(self):
        if self._stream:
            self._stream.close()
        with self.caller, self._listener, contextlib.suppress(ConnectionError):
            self.caller.ask("POST", f"{self.path}/close")


class WebGuest(RawGuest):
    def __init__(self, table, source="127.0.0.1"):
        self.socket = Wire(table, source)
        self.handshake = GuestHandshake()
        self._secret = RoomCode.read(table.code).secret
