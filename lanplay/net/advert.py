"""What a table says of itself to the network, and how such claims are read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from lanplay.net.network import IP, Endpoint, LocalAddress, neighbours
from lanplay_protocol.handshake import VERSIONS, Listing

SERVICE = "_lanplay._tcp.local."
MAX_ADDRESSES = 8

# As long as its answer, so that a forged sender gains nothing by it.
QUESTION = b"lanplay?".ljust(26, b"\0")
_ANSWER = b"lanplay!"


@dataclass(frozen=True)
class Sighting:
    """A claim that a table is at these addresses. Only its greeting is believed."""

    table: bytes
    endpoints: tuple[Endpoint, ...]
    via: Literal["multicast", "broadcast"]

    def ahead_of(self, known: Iterable[Endpoint]) -> list[Endpoint]:
        """These endpoints, and then as many earlier ones as are worth trying."""
        return list(dict.fromkeys([*self.endpoints, *known]))[: 2 * MAX_ADDRESSES]


def properties(table: bytes, listing: Listing) -> dict[str, str]:
    """The TXT record."""
    return {
        "v": ",".join(map(str, VERSIONS)),
        "id": table.hex(),
        "number": listing.number,
        "name": listing.title,
        "game": listing.game,
        "players": str(listing.players),
        "seats": str(listing.seats),
    } | ({"code": listing.code} if listing.code else {})


def read_service(
    txt: Mapping[bytes, bytes | None],
    ips: Iterable[IP],
    port: int | None,
    local: list[LocalAddress],
) -> Sighting | None:
    try:
        table = bytes.fromhex((txt.get(b"id") or b"").decode())
    except ValueError:
        return None
    return _sighting(table, ips, port, local, "multicast")


def broadcast_answer(table: bytes, port: int) -> bytes:
    return _ANSWER + table + port.to_bytes(2)


def read_broadcast_answer(data: bytes, sender: IP, local: list[LocalAddress]) -> Sighting | None:
    if len(data) < len(QUESTION) or not data.startswith(_ANSWER):
        return None
    return _sighting(data[8:24], [sender], int.from_bytes(data[24:26]), local, "broadcast")


def _sighting(
    table: bytes,
    ips: Iterable[IP],
    port: int | None,
    local: list[LocalAddress],
    via: Literal["multicast", "broadcast"],
) -> Sighting | None:
    endpoints = endpoints_nearby(ips, port, local)
    return Sighting(table, endpoints, via) if len(table) == 16 and endpoints else None


def endpoints_nearby(
    ips: Iterable[IP], port: int | None, local: list[LocalAddress]
) -> tuple[Endpoint, ...]:
    """Neighbours only: another laptop must not be able to send this one to the internet."""
    hosts = dict.fromkeys(near.scoped(ip) for ip in ips for near in neighbours(local, ip))
    return tuple(Endpoint(host, port) for host in hosts)[:MAX_ADDRESSES] if port else ()
