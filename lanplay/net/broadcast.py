"""Finding tables by subnet broadcast, for routers that drop multicast."""

import socket
from asyncio import DatagramTransport, get_running_loop
from collections.abc import Callable
from functools import partial

from lanplay.net import advert
from lanplay.net.advert import QUESTION, Sighting
from lanplay.net.datagrams import Receiver, Sender, Sockets
from lanplay.net.network import DEFAULT_PORT, IP, LocalAddress, bare


async def answer(sockets: Sockets, table: bytes, tcp_port: int) -> None:
    def hear(address: LocalAddress, data: bytes, asker: Sender) -> None:
        if data.startswith(QUESTION) and address in senders:
            senders[address].sendto(advert.broadcast_answer(table, tcp_port), asker)

    senders: dict[LocalAddress, DatagramTransport] = {}
    for address, receiver in _receivers(sockets, hear):
        # Windows hears broadcasts on the adapter's own address, and refuses the subnet's.
        # The others hear them only on the subnet's, from which macOS will not send.
        if own := await _bind(sockets, address.ip, DEFAULT_PORT, receiver):
            senders[address] = own
            await _bind(sockets, address.subnet.broadcast_address, DEFAULT_PORT, receiver)


async def asker(sockets: Sockets, found: Callable[[Sighting], None]) -> Callable[[], None]:
    def hear(address: LocalAddress, data: bytes, sender: Sender) -> None:
        if sighting := advert.read_broadcast_answer(data, bare(sender[0]), [address]):
            found(sighting)

    def ask() -> None:
        for address, transport in senders.items():
            if transport:
                transport.sendto(QUESTION, (str(address.subnet.broadcast_address), DEFAULT_PORT))

    senders = {a: await _bind(sockets, a.ip, 0, to) for a, to in _receivers(sockets, hear)}
    return ask


def _receivers(
    sockets: Sockets, hear: Callable[[LocalAddress, bytes, Sender], None]
) -> list[tuple[LocalAddress, Receiver]]:
    able = (a for a in sockets.addresses if a.ip.version == 4 and a.subnet.prefixlen < 31)
    return [(address, Receiver(sockets, [address], partial(hear, address))) for address in able]


async def _bind(sockets: Sockets, ip: IP, port: int, to: Receiver) -> DatagramTransport | None:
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
    transport, _ = await get_running_loop().create_datagram_endpoint(lambda: to, sock=sock)
    sockets.callback(transport.abort)
    return transport
