"""What every UDP socket shares: it hears only neighbours, and says when it may have gone deaf."""

import asyncio
import contextlib
import errno
from collections.abc import Callable
from typing import Any

from lanplay.net.network import LocalAddress, bare, neighbours

Sender = tuple[Any, ...]

_COULD_NOT_SEND = {
    errno.EACCES,
    errno.EADDRNOTAVAIL,
    errno.EHOSTDOWN,
    errno.EHOSTUNREACH,
    errno.ENETDOWN,
    errno.ENETUNREACH,
    errno.ENOBUFS,
    errno.EPERM,
}
"""Routine on an adapter that leads nowhere. They cost one packet, and a new socket is no cure."""


class Sockets(contextlib.AsyncExitStack):
    """All that is open on these addresses, to be closed together, and replaced if any is `deaf`.

    On Windows, an ICMP error about a packet that was sent fails the next read, and asyncio then
    never reads that socket again. The only cure is to open another.
    """

    def __init__(self, addresses: list[LocalAddress]) -> None:
        super().__init__()
        self.addresses, self.deaf = addresses, False


class Receiver(asyncio.DatagramProtocol):
    """Hands `hear` each packet from the subnets of `addresses`."""

    def __init__(
        self, sockets: Sockets, addresses: list[LocalAddress], hear: Callable[[bytes, Sender], None]
    ) -> None:
        self._sockets, self._addresses, self._hear = sockets, addresses, hear

    def datagram_received(self, data: bytes, addr: Sender) -> None:
        if neighbours(self._addresses, bare(addr[0])):
            self._hear(data, addr)

    def error_received(self, exc: Exception) -> None:
        if getattr(exc, "errno", None) not in _COULD_NOT_SEND:
            self._sockets.deaf = True
