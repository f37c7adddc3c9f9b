"""Finding tables by subnet broadcast, for routers that drop multicast."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial

from lanplay.net import advert
from lanplay.net.advert import QUESTION, Sighting
from lanplay.net.datagrams import Receiver, Sender
from lanplay.net.network import DEFAULT_PORT, IP, LocalAddress, bare


class _Sockets:
    """A socket to send from for each of the laptop's addresses, and any more that only listen."""

    def __init__(self) -> None:
        self._senders: dict[LocalAddress, asyncio.DatagramTransport] = {}
        self._opened: list[asyncio.DatagramTransport] = []

    async def _bind(
        self, ip: IP, port: int, receiver: Receiver
    ) -> asyncio.DatagramTransport | None:
        sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            if port:  # every table on this laptop hears each question
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                if reuse_port := getattr(socket, "SO_REUSEPORT", None):
                    sock.setsockopt(socket.SOL_SOCKET, reuse_port, 1)
            sock.bind((str(ip), port))
        except OSError:
            sock.close()
            return None
        loop = asyncio.get_running_loop()
        transport, _ = await loop.create_datagram_endpoint(lambda: receiver, sock=sock)
        self._opened.append(transport)
        return transport

    def close(self) -> None:
        for transport in self._opened:
            transport.abort()


def _with_broadcast(addresses: list[LocalAddress]) -> list[LocalAddress]:
    return [a for a in addresses if a.ip.version == 4 and a.subnet.prefixlen < 31]


class Responder(_Sockets):
    async def open(
        self, addresses: list[LocalAddress], table: bytes, tcp_port: int, deaf: asyncio.Event
    ) -> None:
        def answer(address: LocalAddress, data: bytes, asker: Sender) -> None:
            if data.startswith(QUESTION) and address in self._senders:
                self._senders[address].sendto(advert.broadcast_answer(table, tcp_port), asker)

        for address in _with_broadcast(addresses):
            receiver = Receiver([address], partial(answer, address), deaf)
            # Windows hears broadcasts on the adapter's own address, and refuses the subnet's.
            # The others hear them only on the subnet's, from which macOS will not send.
            if own := await self._bind(address.ip, DEFAULT_PORT, receiver):
                self._senders[address] = own
                await self._bind(address.subnet.broadcast_address, DEFAULT_PORT, receiver)


class Caller(_Sockets):
    async def open(
        self, addresses: list[LocalAddress], found: Callable[[Sighting], None], deaf: asyncio.Event
    ) -> None:
        def hear(address: LocalAddress, data: bytes, sender: Sender) -> None:
            if sighting := advert.read_broadcast_answer(data, bare(sender[0]), [address]):
                found(sighting)

        for address in _with_broadcast(addresses):
            receiver = Receiver([address], partial(hear, address), deaf)
            if own := await self._bind(address.ip, 0, receiver):
                self._senders[address] = own

    def ask(self) -> None:
        for address, transport in self._senders.items():
            transport.sendto(QUESTION, (str(address.subnet.broadcast_address), DEFAULT_PORT))
