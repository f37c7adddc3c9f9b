"""Advertising and asking by multicast DNS, on exactly the given addresses."""

import asyncio
import contextlib
import itertools
import secrets
import socket
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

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
from lanplay.net.datagrams import Receiver, Sockets
from lanplay.net.network import LocalAddress, bare, worth_sharing
from lanplay_protocol.handshake import Listing

_PTR, _IN = 12, 1
_MAX_NAMES = 64

Trouble = (OSError, RuntimeError, Error)
"""What zeroconf raises when the network is not as it expects."""


async def _open(sockets: Sockets, *unicast: bool) -> list[AsyncZeroconf]:
    """One for each family of addresses: macOS lets no IPv6 socket join an IPv4 group."""
    opened: list[AsyncZeroconf] = []
    sockets.push_async_callback(lambda: asyncio.gather(*(mdns.async_close() for mdns in opened)))
    ipv4 = [a for a in sockets.addresses if a.ip.version == 4]
    ipv6 = [a for a in sockets.addresses if a.ip.version == 6 and not a.ip.is_loopback]
    for own_port, family in itertools.product(unicast, filter(None, (ipv4, ipv6))):
        try:
            mdns = AsyncZeroconf([str(address.ip) for address in family], unicast=own_port)
        except Trouble:  # as when another program owns the port; the other ways remain
            continue
        opened.append(mdns)
        await mdns.zeroconf.async_wait_for_start()
        # zeroconf listens on every adapter, and would answer on ones that we must stay off.
        for reader in mdns.zeroconf.engine.readers:
            own = cast(asyncio.DatagramProtocol, reader.transport.get_protocol())
            reader.transport.set_protocol(Receiver(sockets, family, own.datagram_received))
        for sender in mdns.zeroconf.engine.senders:
            if own_port and not sender.is_ipv6:  # zeroconf leaves this one to the routing table
                source = socket.inet_aton(sender.sock_name[0])
                sender.sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, source)
    return opened


async def announce(
    sockets: Sockets, table: bytes, port: int, listing: Callable[[], Listing]
) -> Callable[[], Awaitable[None]]:
    """Returns what announces the listing, if it is new."""
    # A fresh random name needs no probing for clashes, which would take over a second.
    name, announced = f"lanplay-{secrets.token_hex(6)}", None
    opened = await _open(sockets, False)
    repeats = sockets.enter_context(contextlib.ExitStack())

    async def update() -> None:
        nonlocal announced
        before, announced = announced, listing()
        if announced == before:
            return
        repeats.close()
        for mdns in opened:
            info = ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                port=port,
                properties=advert.properties(table, announced),
                server=f"{name}.local.",
                parsed_addresses=[str(address.ip) for address in worth_sharing(sockets.addresses)],
            )
            register = partial(mdns.async_register_service, cooperating_responders=True)
            sending = await (mdns.async_update_service(info) if before else register(info))
            repeats.callback(asyncio.ensure_future(sending).cancel)

    return update


class Browser(RecordUpdateListener):
    """Hears announcements on the shared port, and asks from a port of its own.

    With several programs on the shared port, answers sent to it can reach the wrong one.
    """

    def __init__(self, addresses: list[LocalAddress], found: Callable[[Sighting], None]) -> None:
        self._addresses, self._found = addresses, found
        self._heard: dict[tuple[Zeroconf, str], None] = {}

    async def open(self, sockets: Sockets) -> None:
        self._opened = await _open(sockets, True, False)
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
            wanted = record.key == SERVICE and not record.is_expired(now)
            if isinstance(record, DNSPointer) and wanted and len(self._heard) < _MAX_NAMES:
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
