"""This laptop's addresses, and which of them lanplay may use."""

import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple

import ifaddr

from lanplay.engine.text.spelling import plain_forms
from lanplay.errors import LanplayError

DEFAULT_PORT = 47474

IP = IPv4Address | IPv6Address

_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|wg|zt|utun|ipsec|awdl|llw|anpi|lo\d*$)"
    r"|vpn|tailscale|(?<!wi-fi direct )virtual",  # Wi-Fi Direct is Windows' own hotspot
    re.IGNORECASE,
)
_T2_CHIP_LINK = ip_address("fe80::aede:48ff:fe00:1122")
"""On an Intel Mac, the address of the adapter that leads to its security chip."""


class NetworkError(LanplayError):
    pass


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        """As it is typed after `--address`."""
        if self.port == DEFAULT_PORT:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_endpoint(text: str) -> Endpoint:
    """`HOST`, `HOST:PORT` or `[IPV6]:PORT`."""
    host = plain_forms(text).strip()
    port = str(DEFAULT_PORT)
    if host.startswith("["):
        host, _, rest = host[1:].partition("]")
        port = rest.removeprefix(":") or port
    elif host.count(":") == 1:
        host, port = host.split(":")
    try:
        host = _read_host(host)
    except ValueError:
        raise NetworkError(
            f"{text[:60]!r} is not an address. It looks like 192.168.1.20:"
            " four numbers, none above 255."
        ) from None
    if not (port.isdecimal() and len(port) < 6 and 0 < int(port) < 65536):
        raise NetworkError(f"{port[:20]!r} is not a port. Give a number from 1 to 65535.")
    return Endpoint(host, int(port))


def _read_host(host: str) -> str:
    """A name, an IPv6 address, or four decimal numbers.

    The resolver would take `10.77.0.012` as octal, `10.77.12` as 10.77.0.12, and `0x` as hex.
    """
    if not (host.isprintable() and 0 < len(host) < 256 and " " not in host):
        raise ValueError(host)
    parts = host.removesuffix(".").split(".")
    if ":" in host or not re.fullmatch(r"\d+|0[xX][0-9a-fA-F]*", parts[-1]):
        return host
    if not all(part.isdecimal() for part in parts):
        raise ValueError(host)
    return str(IPv4Address(".".join(str(int(part)) for part in parts)))


def bare(host: str) -> IP:
    """An address without its IPv6 scope, and as IPv4 if it is that in disguise."""
    ip = ip_address(host.partition("%")[0])
    return getattr(ip, "ipv4_mapped", None) or ip


@dataclass(frozen=True)
class LocalAddress:
    ip: IP
    subnet: IPv4Network | IPv6Network
    adapter: str
    index: int

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET if self.ip.version == 4 else socket.AF_INET6

    def socket_address(self) -> tuple[str, int] | tuple[str, int, int, int]:
        if self.ip.version == 4:
            return str(self.ip), 0
        return str(self.ip), 0, 0, self.index if self.ip.is_link_local else 0

    def scoped(self, ip: IP) -> str:
        """A neighbour's address, as a socket needs it from here."""
        return f"{ip}%{self.index}" if ip.version == 6 and ip.is_link_local else str(ip)

    def usable(self) -> bool:
        """A new IPv6 address is listed a second or two before it can be used."""
        try:
            with socket.socket(self.family, socket.SOCK_DGRAM) as probe:
                probe.bind(self.socket_address())
        except OSError:
            return False
        return True


def all_addresses() -> list[LocalAddress]:
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            ip = bare(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            # Windows gives 255 for a prefix that it does not know.
            subnet = ip_network((ip, min(entry.network_prefix, ip.max_prefixlen)), strict=False)
            found.append(LocalAddress(ip, subnet, adapter.nice_name, adapter.index or 0))
    return found


class Network:
    """Every address of this laptop or, when `confined`, only those."""

    def __init__(self, confined: Iterable[str] = ()) -> None:
        self.confined = tuple(confined)
        try:
            self._allowed = {bare(text) for text in self.confined}
        except ValueError as error:
            raise NetworkError(
                f"The interface {error}. Give one of this laptop's own, such as 192.168.1.20."
            ) from None

    def addresses(self) -> list[LocalAddress]:
        """Those that can be used right now, the likeliest for a guest first."""
        usable = [
            address
            for address in all_addresses()
            if (address.ip in self._allowed if self.confined else not _leads_nowhere(address))
            and address.usable()
        ]
        return sorted(usable, key=_unlikeliness)

    def offline(self) -> bool:
        """Whether no other laptop can reach this one, and not because it was confined so."""
        return not self.confined and all(address.ip.is_loopback for address in self.addresses())

    def check(self) -> None:
        missing = self._allowed - {address.ip for address in all_addresses()}
        if missing:
            have = ", ".join(str(a.ip) for a in all_addresses() if a.ip.version == 4) or "none"
            raise NetworkError(
                f"This laptop has no address {missing.pop()}."
                f" Give --interface or LANPLAY_INTERFACE one that it has: {have}."
            )


def neighbours(addresses: Iterable[LocalAddress], ip: IP) -> list[LocalAddress]:
    """Those of `addresses` that share a subnet with `ip`."""
    return [address for address in addresses if ip in address.subnet]


def worth_sharing(addresses: list[LocalAddress]) -> list[LocalAddress]:
    """Loopback is of use only to a laptop with no IPv4 network."""
    networked = any(a.ip.version == 4 and not a.ip.is_loopback for a in addresses)
    return [a for a in addresses if not (networked and a.ip.is_loopback)]


def is_virtual(address: LocalAddress) -> bool:
    """Whether the adapter's name suggests a VPN, a container, or one of the system's own."""
    return bool(_VIRTUAL_ADAPTER.search(address.adapter))


def connected(addresses: list[LocalAddress]) -> bool:
    """Whether any of them looks like that of a Wi-Fi or a cable."""
    return any(not (a.ip.is_loopback or is_virtual(a)) for a in addresses)


def _leads_nowhere(address: LocalAddress) -> bool:
    """A Mac has several such addresses even with its Wi-Fi off, such as fe80::1 on loopback."""
    link_local = address.ip.version == 6 and address.ip.is_link_local
    return link_local and (is_virtual(address) or address.ip == _T2_CHIP_LINK)


def _unlikeliness(address: LocalAddress) -> tuple[bool, bool, int, bool]:
    return address.ip.is_loopback, is_virtual(address), address.ip.version, address.ip.is_link_local
