"""The port by which this laptop's browser reaches the program, and who is let in by it.

A link works once, and gives the page a pass. That is kept in the page's own storage and not in a
cookie, which a browser would also send to any other user's server on this laptop.
"""

import asyncio
import base64
import hmac
import os
import re
import secrets
import socket
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from lanplay.net.connection import Connection, accept_from, stop_accepting
from lanplay.net.network import NetworkError
from lanplay.net.web.http import HttpConnection, HttpError, HttpRequest, Response
from lanplay.net.web.page import BUILT, FILES
from lanplay.net.web.site import Server, check_method
from lanplay.ui.browser.messages import READER, Command
from lanplay_protocol.codec import Fault, Message, encode
from lanplay_protocol.from_guest import Request

_FILES = {path: file for path, file in FILES.items() if path != "/app.js"} | {
    "/": ("home.html", FILES["/"][1]),
    "/home.js": ("home.js", FILES["/app.js"][1]),
    "/home.css": ("home.css", FILES["/app.css"][1]),
}
_UNUSED_LINKS = 8
_AGAIN = "Start lanplay again, and it will open its page."


class Tab:
    """One page's stream of messages, a line each."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def send(self, *messages: Message) -> None:
        self._connection.write(b"".join(base64.b64encode(encode(m)) + b"\n" for m in messages))

    def close(self) -> None:
        self._connection.transport.close()


class Indoors(Protocol):
    def tab_opened(self, tab: Tab) -> None: ...

    def tab_closed(self, tab: Tab) -> None: ...

    def hear(self, message: Command | Request) -> None: ...

    def stands_for(self, name: str, has_command: bool) -> bool:
        """Whether a lanplay that has just been started should show this one's page instead."""


class Door(Server):
    def __init__(self, indoors: Indoors) -> None:
        super().__init__()
        self._indoors = indoors
        # All at once, so that an upgrade under a running program cannot mix two editions.
        self._files = {path: (BUILT / name).read_bytes() for path, (name, _) in _FILES.items()}
        self._links: deque[str] = deque(maxlen=_UNUSED_LINKS)
        self.key = secrets.token_urlsafe(24)
        try:
            self._socket = socket.create_server(("127.0.0.1", 0))
        except OSError as error:
            raise NetworkError(
                f"Could not listen on this laptop's own address, 127.0.0.1: {error.strerror}."
                " Leave out --browser, to play in the terminal."
            ) from None
        self.port: int = self._socket.getsockname()[1]
        self._accepting = asyncio.create_task(accept_from(self._socket, self.accept))

    def new_link(self) -> str:
        self._links.append(secret := secrets.token_urlsafe(24))
        return f"http://127.0.0.1:{self.port}/open/{secret}"

    def close(self) -> None:
        stop_accepting(self._socket, self._accepting)
        for http in self._open:
            http.connection.transport.close()

    def _handle(self, http: HttpConnection, request: HttpRequest) -> None:
        here, path = f"127.0.0.1:{self.port}", request.path
        caller = http.connection.transport.get_extra_info("peername") or (0, 0)
        if path.startswith("/open/") and _is_another_users(caller[1], self.port):
            raise HttpError(403, "This lanplay is another user's. Start your own.")
        if request.headers.get("host") != here:  # as when a site points its own name here
            raise HttpError(421, f"lanplay does not go by that name. {_AGAIN}")
        if request.headers.get("origin", f"http://{here}") != f"http://{here}":
            raise HttpError(403, "Only lanplay's own page may call it.")
        if path in _FILES or path.startswith("/open/"):
            check_method(request, "GET")
            http.respond(self._file(path))
            return
        if not _same(request.headers.get("authorization", ""), f"Bearer {self.key}"):
            raise HttpError(
                403, f"This page was not opened by the lanplay that is running. {_AGAIN}"
            )
        check_method(request, "POST")
        if path == "/news":
            tab = Tab(http.connection)
            http.stream("application/octet-stream", lambda: self._indoors.tab_closed(tab))
            self._indoors.tab_opened(tab)
        elif path == "/ask":
            try:
                message = READER.read(bytes(request.body))
            except Fault as fault:
                raise HttpError(400, f"lanplay could not read that: {fault}.") from None
            http.respond(Response(204))
            self._indoors.hear(message)
        elif path == "/again":
            name = request.body.decode(errors="replace")
            wanted = self._indoors.stands_for(name, has_command=bool(request.query))
            http.respond(Response(200, self.new_link().encode() if wanted else b""))
        else:
            raise HttpError(404, f"There is no such page. {_AGAIN}")

    def _file(self, path: str) -> Response:
        if path in _FILES:
            return Response(200, self._files[path], _FILES[path][1])
        given = path.removeprefix("/open/")
        if not any(_same(given, secret) for secret in self._links):
            raise HttpError(403, f"That link works once, and has been used. {_AGAIN}")
        self._links.remove(given)
        return Response(
            200, self._files["/"].replace(b"@@pass@@", self.key.encode()), _FILES["/"][1]
        )


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _is_another_users(their_port: int, our_port: int) -> bool:
    """On Linux anyone can read a link from the browser's command line, and might use it first.

    Root is let in: it can read the key anyway, and it is who passes on a browser outside WSL.
    """
    if sys.platform == "linux":
        row = rf":{their_port:04X} \w+:{our_port:04X}(?: +\S+){{4}} +(\d+) "
        for table in ("tcp", "tcp6"):
            with suppress(OSError):
                owners = map(int, re.findall(row, Path("/proc/net", table).read_text()))
                if set(owners) - {os.getuid(), 0}:
                    return True
    return False
