"""The host's listening sockets, and each connection's way from there to a seat."""

import asyncio
import contextlib
import errno
import os
import socket
from collections import Counter
from collections.abc import Callable

from lanplay.net.connection import Connection, SealedLink
from lanplay.net.network import Network, NetworkError
from lanplay_protocol import from_guest
from lanplay_protocol.frames import MAX_GUEST_FRAME, frame
from lanplay_protocol.handshake import HostHandshake

MAX_UNSEATED = 64
SECONDS_TO_JOIN = 5.0

Admit = Callable[[SealedLink, bytes | None, Callable[[], None]], None]
"""Takes a new link, the player's key if it proved one, and what to call once it has joined."""


class Listener:
    def __init__(self, handshake: Callable[[str], HostHandshake], admit: Admit) -> None:
        self._handshake, self._admit = handshake, admit
        self._servers: list[asyncio.Server] = []
        self._unseated: dict[Connection, asyncio.TimerHandle] = {}
        self.port = 0

    async def open(self, network: Network, port: int, insist: bool) -> None:
        """Listen on `port` or, when it is taken and we need not `insist`, on any free one."""
        try:
            try:
                sockets = _bind_all(network, port)
            except OSError:
                if insist:
                    raise
                sockets = _bind_all(network, 0)
        except OSError as error:
            cause = os.strerror(error.errno or errno.EINVAL).lower()
            raise NetworkError(
                f"Could not listen on port {port}: {cause}. Choose another with --port,"
                " or leave --port out."
            ) from None
        self.port = sockets[0].getsockname()[1]
        loop = asyncio.get_running_loop()
        for sock in sockets:
            self._servers.append(
                await loop.create_server(lambda: Connection(self._greet), sock=sock)
            )

    def close(self) -> None:
        for server in self._servers:
            server.close()
        for connection in list(self._unseated):
            self._drop(connection)

    def _greet(self, connection: Connection) -> None:
        if len(self._unseated) >= MAX_UNSEATED:
            # The busiest address pays, so that a flood cannot keep a returning player out.
            counts = Counter(waiting.peer for waiting in self._unseated)
            self._drop(max(self._unseated, key=lambda waiting: counts[waiting.peer]))
        loop = asyncio.get_running_loop()
        self._unseated[connection] = loop.call_later(SECONDS_TO_JOIN, self._drop, connection)
        handshake = self._handshake(connection.peer)
        connection.on_frame = lambda body: self._shake(connection, handshake, body)
        connection.on_lost = lambda: self._release(connection)

    def _shake(self, connection: Connection, handshake: HostHandshake, body: bytes) -> None:
        connection.write(frame(handshake.reply(body)))
        if handshake.channel:
            link = SealedLink(connection, handshake.channel, from_guest.READER, MAX_GUEST_FRAME)
            self._admit(link, handshake.player_key, lambda: self._release(connection))
        elif handshake.failed:
            connection.transport.close()

    def _release(self, connection: Connection) -> None:
        if timer := self._unseated.pop(connection, None):
            timer.cancel()

    def _drop(self, connection: Connection) -> None:
        self._release(connection)
        connection.transport.abort()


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
