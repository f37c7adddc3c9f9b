"""The host's listening sockets, and each connection's way from there to a seat."""

import asyncio
import contextlib
import errno
import socket
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from lanplay.net.connection import Connection, SealedLink, accept_from, patience, stop_accepting
from lanplay.net.network import Network, NetworkError, bare
from lanplay.net.web.invitation import pages_at
from lanplay_protocol import from_guest
from lanplay_protocol.frames import MAX_GUEST_FRAME
from lanplay_protocol.from_host import WebPage
from lanplay_protocol.handshake import HostHandshake

if TYPE_CHECKING:
    from lanplay.net.web.site import Site

MAX_UNSEATED = 64
STEP_SECONDS = 5.0
"""The least time allowed for each message of the handshake, and then for the request to join.

A slow link needs a round trip for each of them, so the whole cannot be timed as tightly.
"""

Admit = Callable[[SealedLink, bytes | None, Callable[[], None], WebPage | None], None]
"""Takes a new link, the player's key if it proved one, what to call once it has joined, and
where its guest can open the page."""


class Listener:
    def __init__(self, handshake: Callable[[str], HostHandshake], admit: Admit) -> None:
        self._handshake, self._admit = handshake, admit
        self._accepting: dict[socket.socket, asyncio.Task[None]] = {}
        self._unseated: dict[Connection, asyncio.TimerHandle] = {}
        self._site: Site | None = None
        self._web: Network | None = None
        """Where browsers are served, if they are."""
        self.port = 0

    @property
    def browser_has_called(self) -> bool:
        return self._site is not None

    def pages(self) -> list[WebPage]:
        """Where a browser can open the table, the likeliest first."""
        return pages_at(self._web.addresses(), self.port) if self._web else []

    async def open(self, network: Network, port: int, insist: bool, web: bool = False) -> None:
        """Listen on `port` or, when it is taken and we need not `insist`, on any free one."""
        try:
            try:
                sockets = _bind_all(network, port)
            except OSError:
                if insist:
                    raise
                sockets = _bind_all(network, 0)
        except OSError as error:
            raise NetworkError(f"Could not listen on port {port}: {_explain(error)}") from None
        self.port = sockets[0].getsockname()[1]
        self._web = network if web else None
        for sock in sockets:
            self._accepting[sock] = asyncio.create_task(accept_from(sock, self._answer))

    def close(self) -> None:
        while self._accepting:
            stop_accepting(*self._accepting.popitem())
        for connection in list(self._unseated):
            self._drop(connection)
        if self._site:
            self._site.close()

    def _answer(self, connection: Connection) -> None:
        self._greet(connection)
        if self._web:
            connection.on_bytes = lambda first: self._tell_apart(connection, first)

    def _tell_apart(self, connection: Connection, first: memoryview) -> None:
        """A request begins with a capital letter, and TLS with 22. No handshake's length does."""
        connection.on_bytes = None
        if first[0] not in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ\x16":
            connection.receive(first)
            return
        if self._site is None:
            from lanplay.net.web.site import Site  # a table of laptops starts sooner without it

            self._site = Site(self._greet)
        self._release(connection)
        self._site.accept(connection, first)

    def _greet(self, connection: Connection) -> None:
        if len(self._unseated) >= MAX_UNSEATED:
            # The busiest address pays, so that a flood cannot keep a returning player out.
            counts = Counter(waiting.peer for waiting in self._unseated)
            self._drop(max(self._unseated, key=lambda waiting: counts[waiting.peer]))
        self._time_next_step(connection)
        handshake = self._handshake(connection.peer)
        connection.on_frame = lambda body: self._shake(connection, handshake, body)
        connection.on_lost = lambda: self._release(connection)

    def _shake(self, connection: Connection, handshake: HostHandshake, body: bytes) -> None:
        connection.ask(handshake.reply(body))
        if handshake.failed:
            connection.transport.close()
            return
        self._time_next_step(connection)
        if handshake.channel:
            link = SealedLink(connection, handshake.channel, from_guest.READER, MAX_GUEST_FRAME)
            if page := self._page_for(connection):
                link.send(page)
            self._admit(link, handshake.player_key, lambda: self._release(connection), page)

    def _page_for(self, connection: Connection) -> WebPage | None:
        """The address that reached this guest will reach a phone beside them, if it suits one."""
        dialled = bare(connection.dialled)
        if self._web and dialled.version == 4 and not dialled.is_loopback:
            return WebPage(dialled.packed, self.port)
        return next(iter(self.pages()), None)

    def _time_next_step(self, connection: Connection) -> None:
        if timer := self._unseated.get(connection):
            timer.cancel()
        loop = asyncio.get_running_loop()
        seconds = patience(connection.round_trip, STEP_SECONDS)
        self._unseated[connection] = loop.call_later(seconds, self._drop, connection)

    def _release(self, connection: Connection) -> None:
        if timer := self._unseated.pop(connection, None):
            timer.cancel()

    def _drop(self, connection: Connection) -> None:
        self._release(connection)
        connection.abort()


def _explain(error: OSError) -> str:
    """The cause and a next step. Windows has no words of its own for a socket's error number."""
    another = "Choose another with --port, or leave --port out."
    match error.errno:
        case errno.EADDRINUSE:
            return f"another program is already using it. {another}"
        case errno.EACCES:
            return f"the system has reserved it, or keeps it for administrators. {another}"
        case errno.EADDRNOTAVAIL:
            return (
                "the address given as --interface or LANPLAY_INTERFACE is not in use just now."
                " Connect to its network, or give another."
            )
        case _:
            return f"{error.strerror}. {another}"


def _bind_all(network: Network, port: int) -> list[socket.socket]:
    """Sockets that share one port: on the confined addresses, or else on every address to come."""
    with contextlib.ExitStack() as opened:
        sockets: list[socket.socket] = []

        def bind(family: socket.AddressFamily, host: str, *scope: int) -> None:
            shared = sockets[0].getsockname()[1] if sockets else port
            sockets.append(socket.create_server((host, shared, *scope), family=family))
            opened.callback(sockets[-1].close)

        if network.confined:
            for address in network.addresses():
                host, _, *scope = address.socket_address()
                bind(address.family, host, *scope)
            if not sockets:
                raise OSError(errno.EADDRNOTAVAIL, "no address")
        else:
            bind(socket.AF_INET, "")
            with contextlib.suppress(OSError):  # IPv6 may be turned off
                bind(socket.AF_INET6, "")
        opened.pop_all()
        return sockets
