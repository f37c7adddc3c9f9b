"""Advertising and asking by multicast DNS, on exactly the given addresses."""

import asyncio
import secrets
import socket
from collections.abc import Callable
from typing import Any, Self

from zeroconf import (
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    Error,
    IPVersion,
    RecordUpdate,
    RecordUpdateListener,
    ServiceInfo,
    Zeroconf,
)
from zeroconf.asyncio import AsyncZeroconf

from lanplay.net import advert
from lanplay.net.advert import SERVICE, Sighting
from lanplay.net.network import LocalAddress, bare, neighbours, worth_sharing
from lanplay_protocol.handshake import Listing

_PTR, _IN = 12, 1
_MAX_NAMES = 64

Trouble = (OSError, RuntimeError, Error)
"""What zeroconf raises when the network is not as it expects."""


class _NeighboursOnly(asyncio.DatagramProtocol):
    """zeroconf listens on every adapter, and would answer on ones that we must stay off."""

    def __init__(self, inner: Any, addresses: list[LocalAddress]) -> None:
        self._inner, self._addresses = inner, addresses

    def datagram_received(self, data: bytes, addr: tuple[Any, ...]) -> None:
        if neighbours(self._addresses, bare(addr[0])):
            self._inner.datagram_received(data, addr)


async def _open(addresses: list[LocalAddress], unicast: bool) -> AsyncZeroconf | None:
    """None where multicast DNS cannot be had, as when another program owns its port."""
    usable = [a for a in addresses if a.ip.version == 4 or not a.ip.is_loopback]
    if not usable:
        return None
    try:
        mdns = AsyncZeroconf([str(address.ip) for address in usable], unicast=unicast)
        await mdns.zeroconf.async_wait_for_start()
    except Trouble:
        return None
    for reader in mdns.zeroconf.engine.readers:
        reader.transport.set_protocol(_NeighboursOnly(reader.transport.get_protocol(), usable))
    for sender in mdns.zeroconf.engine.senders:
        if unicast and not sender.is_ipv6:  # zeroconf leaves this one to the routing table
            own = socket.inet_aton(sender.sock_name[0])
            sender.sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, own)
    return mdns


class Announcer:
    def __init__(self, mdns: AsyncZeroconf, table: bytes, port: int, ips: list[str]) -> None:
        self._mdns, self._table, self._port, self._ips = mdns, table, port, ips
        # A fresh random name needs no probing for clashes, which would take over a second.
        self._name = f"lanplay-{secrets.token_hex(6)}"
        self._announcing: Any = None

    @classmethod
    async def open(cls, addresses: list[LocalAddress], table: bytes, port: int) -> Self | None:
        mdns = await _open(addresses, unicast=False)
        ips = [str(address.ip) for address in worth_sharing(addresses)]
        return cls(mdns, table, port, ips) if mdns else None

    async def announce(self, listing: Listing) -> None:
        info = ServiceInfo(
            SERVICE,
            f"{self._name}.{SERVICE}",
            port=self._port,
            properties=advert.properties(self._table, listing),
            server=f"{self._name}.local.",
            parsed_addresses=self._ips,
        )
        if self._announcing:
            self._announcing.cancel()
            self._announcing = await self._mdns.async_update_service(info)
        else:
            self._announcing = await self._mdns.async_register_service(
                info, cooperating_responders=True
            )

    async def close(self) -> None:
        if self._announcing:
            self._announcing.cancel()
        await self._mdns.async_close()


class Browser(RecordUpdateListener):
    """Hears announcements on the shared port, and asks from a port of its own.

    With several programs on the shared port, answers sent to it can reach the wrong one.
    """

    def __init__(self, addresses: list[LocalAddress], found: Callable[[Sighting], None]) -> None:
        self._addresses, self._found = addresses, found
        self._opened: list[AsyncZeroconf] = []
        self._heard: dict[tuple[Zeroconf, str], None] = {}

    async def open(self) -> None:
        for unicast in (True, False):
            if mdns := await _open(self._addresses, unicast):
                self._opened.append(mdns)
                mdns.zeroconf.async_add_listener(self, None)

    def ask(self) -> None:
        for mdns in self._opened:
            if mdns.zeroconf.unicast:
                query = DNSOutgoing(0, multicast=False, id_=secrets.randbelow(2**16))
                query.add_question(DNSQuestion(SERVICE, _PTR, _IN))
                mdns.zeroconf.async_send(query)

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        for update in records:
            record = update.new
            wanted = isinstance(record, DNSPointer) and record.key == SERVICE
            if wanted and not record.is_expired(now) and len(self._heard) < _MAX_NAMES:
                assert isinstance(record, DNSPointer)
                self._heard[zc, record.alias] = None

    def async_update_records_complete(self) -> None:
        heard, self._heard = self._heard, {}
        for zeroconf, name in heard:
            try:
                info = ServiceInfo(SERVICE, name)
            except Error:  # a name with control characters in it
                continue
            info.load_from_cache(zeroconf)
            ips = map(bare, info.parsed_addresses(IPVersion.All))
            if sighting := advert.read_service(info.properties, ips, info.port, self._addresses):
                self._found(sighting)

    async def close(self) -> None:
        for mdns in self._opened:
            await mdns.async_close()
