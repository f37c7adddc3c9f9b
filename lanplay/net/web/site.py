"""What a table answers over HTTP, to whom, and on how many connections."""

import re
import secrets
import socket
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import parse_qs

from lanplay.net.connection import Connection
from lanplay.net.web.http import HttpConnection, HttpError, HttpRequest, Response
from lanplay.net.web.page import FILES, PageFiles
from lanplay.net.web.tunnel import Tunnel, ended

MAX_CONNECTIONS = 128
MAX_PER_ADDRESS = 48
"""A browser needs two and may open six. Several may share an address, as behind a repeater."""

_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)\]|(?P<name>[^:]+?)\.?)(?::[0-9]{1,5})?")
_TUNNEL = re.compile(r"/wire/(?P<token>[^/]+)(?P<close>/close)?")


class Server(ABC):
    """Keeps HTTP connections, within limits, and hands their requests to `_handle`."""

    def __init__(self) -> None:
        self._open: list[HttpConnection] = []

    @abstractmethod
    def _handle(self, http: HttpConnection, request: HttpRequest) -> None: ...

    def accept(self, connection: Connection, first_bytes: bytes | memoryview = b"") -> None:
        http = HttpConnection(connection, self._handle)

        def lose() -> None:
            if http in self._open:
                self._open.remove(http)
            http.lost()

        connection.on_bytes, connection.on_lost = http.receive, lose
        if self._make_room(connection.peer):
            self._open.append(http)
            if first_bytes:
                http.receive(first_bytes)
        else:
            sentence = "This device has too many connections to the table. Close its other tabs."
            http.respond(HttpError(503, sentence).response)
            connection.transport.close()

    def _make_room(self, peer: str) -> bool:
        """The busiest address gives up its stalest connection, but never one with a stream."""
        counts = Counter(http.connection.peer for http in self._open)
        if counts[peer] >= MAX_PER_ADDRESS:
            rivals = [http for http in self._open if http.connection.peer == peer]
        elif len(self._open) >= MAX_CONNECTIONS:
            rivals = self._open
        else:
            return True
        spare = [http for http in rivals if not http.on_abandoned]
        if spare:
            loser = max(spare, key=lambda http: (counts[http.connection.peer], -http.active_at))
            self._open.remove(loser)
            loser.connection.abort()
        return bool(spare)


class Site(Server):
    """`greet` is given a `Connection` for each browser that comes to play."""

    def __init__(self, greet: Callable[[Connection], None]) -> None:
        super().__init__()
        self._greet = greet
        self._page = PageFiles()
        self._tunnels: dict[str, Tunnel] = {}
        self._closed = False

    def close(self) -> None:
        """The connections outlast the tunnels, which have goodbyes to deliver."""
        self._closed = True
        if not self._tunnels:
            for http in self._open:
                http.connection.abort()

    def _handle(self, http: HttpConnection, request: HttpRequest) -> None:
        _check_addressing(request)
        if request.path in FILES:
            check_method(request, "GET", "HEAD")
            encodings = request.headers.get("accept-encoding", "")
            http.respond(self._page.response(request.path, encodings))
        elif request.path == "/wire":
            check_method(request, "POST")
            http.respond(Response(201, self._open_tunnel(http.connection, request).encode()))
        elif route := _TUNNEL.fullmatch(request.path):
            check_method(request, *(["POST"] if route["close"] else ["GET", "POST"]))
            tunnel = self._tunnels.get(route["token"])
            # A token can be overheard, so it is good only from the address that it was given to.
            if not tunnel or tunnel.connection.peer != http.connection.peer:
                raise ended()
            if request.method == "GET":
                tunnel.stream_to(http)
                return
            if route["close"]:
                tunnel.abort()
            else:
                tunnel.feed(bytes(request.body))
            http.respond(Response(204))
        else:
            raise HttpError(404, "There is no such page. Open the link on the host's screen.")

    def _open_tunnel(self, opener: Connection, request: HttpRequest) -> str:
        if self._closed:
            raise HttpError(503, "This table has closed. Ask the host to open it again.")
        if parse_qs(request.query).get("edition") != [self._page.edition]:
            raise HttpError(409, "This page is from another release of lanplay. Reload it.")
        token, connection = secrets.token_urlsafe(16), Connection(self._greet)

        def forget() -> None:
            del self._tunnels[token]
            if self._closed:
                self.close()

        self._tunnels[token] = Tunnel(opener, connection, forget)
        connection.connection_made(self._tunnels[token])
        return token


def check_method(request: HttpRequest, *allowed: str) -> None:
    if request.method not in allowed:
        sentence = f"That address takes only {' or '.join(allowed)}."
        raise HttpError(405, sentence, Allow=", ".join(allowed))


def _check_addressing(request: HttpRequest) -> None:
    """Keep out other sites' scripts, since an open table's greeting holds its code."""
    host = request.headers.get("host", "").lower()
    if not _names_this_laptop(host):  # as when a site points its own name at this address
        raise HttpError(
            421, "This table does not go by that name. Open the link on the host's screen."
        )
    if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
        raise HttpError(
            403, "Only the table's own page may call it. Open the link on the host's screen."
        )


def _names_this_laptop(host: str) -> bool:
    if not (parts := _HOST.fullmatch(host)):
        return False
    try:
        ip_address(parts["ipv6"] or parts["name"])
    except ValueError:
        full = socket.gethostname().lower()
        short = full.partition(".")[0]
        return parts["name"] in ("localhost", full, short, f"{short}.local")
    return True
