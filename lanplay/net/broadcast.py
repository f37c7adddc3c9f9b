"""Finding tables by subnet broadcast, for routers that drop multicast."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

from lanplay.net import advert
from lanplay.net.advert import QUESTION, Sighting
from lanplay.net.network import DEFAULT_PORT, LocalAddress, bare


class _Port(asyncio.DatagramProtocol):
    """A UDP socket that hears only its own subnet."""

    transport: asyncio.DatagramTransport

    def __init__(self, address: LocalAddress, hear: Callable[["_Port", bytes, Any], None]) -> None:
        self.address, self._hear = address, hear

    def datagram_received(self, data: bytes, addr: tuple[Any, ...]) -> None:
        if bare(addr[0]) in self.address.subnet:
            self._hear(self, data, addr)


class _Ports:
    def __init__(self) -> None:
        self._ports: list[_Port] = []

    async def _bind(self, port: _Port, host: object, number: int) -> bool:
        sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            if number:  # every table on this laptop hears each question
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                if reuse_port := getattr(socket, "SO_REUSEPORT", None):
                    sock.setsockopt(socket.SOL_SOCKET, reuse_port, 1)
            sock.bind((str(host), number))
        except OSError:
            sock.close()
            return False
        loop = asyncio.get_running_loop()
        port.transport, _ = await loop.create_datagram_endpoint(lambda: port, sock=sock)
        self._ports.append(port)
        return True

    def close(self) -> None:
        for port in self._ports:
            port.transport.close()


def _with_broadcast(addresses: list[LocalAddress]) -> list[LocalAddress]:
    return [a for a in addresses if a.ip.version == 4 and a.subnet.prefixlen < 31]


class Responder(_Ports):
    async def open(self, addresses: list[LocalAddress], table: bytes, tcp_port: int) -> None:
        def answer(port: _Port, data: bytes, sender: Any) -> None:
            if data.startswith(QUESTION):
                port.transport.sendto(advert.broadcast_answer(table, tcp_port), sender)

        for address in _with_broadcast(addresses):
            port = _Port(address, answer)
            # Windows hears broadcasts on the adapter's own address, and refuses this one.
            if not await self._bind(port, address.subnet.broadcast_address, DEFAULT_PORT):
                await self._bind(port, address.ip, DEFAULT_PORT)


class Caller(_Ports):
    async def open(self, addresses: list[LocalAddress], found: Callable[[Sighting], None]) -> None:
        def hear(port: _Port, data: bytes, sender: Any) -> None:
            if sighting := advert.read_broadcast_answer(data, bare(sender[0]), [port.address]):
                found(sighting)

        for address in _with_broadcast(addresses):
            await self._bind(_Port(address, hear), address.ip, 0)

    def ask(self) -> None:
        for port in self._ports:
            port.transport.sendto(
                QUESTION, (str(port.address.subnet.broadcast_address), DEFAULT_PORT)
            )
