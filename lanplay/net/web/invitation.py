"""The link that opens a table in a browser, and its QR code."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import ip_address

from lanplay.net.network import LocalAddress, worth_sharing
from lanplay_protocol.from_host import WebPage
from lanplay_protocol.room_code import RoomCode

QrCode = tuple[str, ...]
"""Rows of "1" for dark and "0" for light, with no quiet zone."""


def browser_link(page: WebPage, code: str) -> str:
    """The code is in the fragment, which a browser never sends."""
    ip = ip_address(page.ip)
    host = ip if ip.version == 4 else f"[{ip}]"
    return f"http://{host}:{page.port}/#{''.join(RoomCode.read(code))}"


def pages_at(addresses: Iterable[LocalAddress], port: int) -> list[WebPage]:
    """IPv4 if there is any, since a browser takes no link-local IPv6 and some phones no IPv6."""
    ips = [address.ip for address in worth_sharing(list(addresses))]
    ipv4 = [WebPage(ip.packed, port) for ip in ips if ip.version == 4]
    return ipv4 or [WebPage(ip.packed, port) for ip in ips if not ip.is_link_local]


@lru_cache(maxsize=8)
def qr_code(link: str) -> QrCode:
    """With an IPv4 address it is always 29 modules square."""
    import segno  # slow to load, so not before a code is drawn

    return tuple("".join(map(str, row)) for row in segno.make_qr(link, error="M").matrix)
