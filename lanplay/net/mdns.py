"""Advertising and asking by multicast DNS, on exactly the given addresses."""

import asyncio
import secrets
import socket
from collections.abc import Callable
from typing import Any, cast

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
from lanplay.net.datagrams import Receiver
from lanplay.net.network import LocalAddress, bare, worth_sharing
from lanplay_protocol.handshake import Listing

_PTR, _IN = 12, 1
_MAX_NAMES = 64

Trouble = (OSError, RuntimeError, Error)
"""What zeroconf raises when the network is not as it expects."""


class _Zeroconfs:
    """One for each family of addresses: macOS lets no IPv6 socket join an IPv4 group."""

    def __init__(self, addresses: list[LocalAddress]) -> None:
        self._addresses = addresses
        self._opened: list[AsyncZeroconf] = []

    async def _open(self, unicast: bool, deaf: asyncio.Event) -> None:
        ipv4 = [a for a in self._addresses if a.ip.version == 4]
        ipv6 = [a for a in self._addresses if a.ip.version == 6 and not a.ip.is_loopback]
        for family in filter(None, (ipv4, ipv6)):
            try:
                mdns = AsyncZeroconf([str(address.ip) for address in family], unicast=unicast)
            except Trouble:  # as when another program owns the port; the other ways remain
                continue
            self._opened.append(mdns)
            await mdns.zeroconf.async_wait_for_start()
            # zeroconf listens on every adapter, and would answer on ones that we must stay off.
            for reader in mdns.zeroconf.engine.readers:
                own = cast(asyncio.DatagramProtocol, reader.transport.get_protocol())
                reader.transport.set_protocol(Receiver(family, own.datagram_received, deaf))
            for sender in mdns.zeroconf.engine.senders:
                if unicast and not sender.is_ipv6:  # zeroconf leaves this one to the routing table
                    source = socket.inet_aton(sender.sock_name[0])
                    sender.sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, source)

    async def close(self) -> None:
        await asyncio.gather(*(mdns.async_close() for mdns in self._opened))


class Announcer(_Zeroconfs):
    def __init__(self, addresses: list[LocalAddress], table: bytes, port: int) -> None:
        super().__init__(addresses)
        self._table, self._port = table, port
        # A fresh random name needs no probing for clashes, which would take over a second.
        self._name = f"lanplay-{secrets.token_hex(6)}"
        self._announcing: dict[AsyncZeroconf, Any] = {}

    async def open(self, deaf: asyncio.Event) -> None:
        await self._open(unicast=False, deaf=deaf)

    async def announce(self, listing: Listing) -> None:
        for mdns in self._opened:
            info = ServiceInfo(
                SERVICE,
                f"{self._name}.{SERVICE}",
                port=self._port,
                properties=advert.properties(self._table, listing),
                server=f"{self._name}.local.",
                parsed_addresses=[str(address.ip) for address in worth_sharing(self._addresses)],
            )
            if mdns in self._announcing:
                self._announcing[mdns].cancel()
                self._announcing[mdns] = await mdns.async_update_service(info)
            else:
                self._announcing[mdns] = await mdns.async_register_service(
                    info, cooperating_responders=True
                )

    async def close(self) -> None:
        for repeats in self._announcing.values():
            repeats.cancel()
        await super().close()


class Browser(_Zeroconfs, RecordUpdateListener):
    """Hears announcements on the shared port, and asks from a port of its own.

    With several programs on the shared port, answers sent to it can reach the wrong one.
    """

    def __init__(self, addresses: list[LocalAddress], found: Callable[[Sighting], None]) -> None:
        super().__init__(addresses)
        self._found = found
        self._heard: dict[tuple[Zeroconf, str], None] = {}

    async def open(self, deaf: asyncio.Event) -> None:
        for unicast in (True, False):
            await self._open(unicast, deaf)
        for mdns in self._opened:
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
