"""A guest's way to a table: connect, be greeted, and prove the code or a key."""

import asyncio
import socket
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from lanplay.net.connection import Connection, SealedLink
from lanplay.net.network import Endpoint, LocalAddress, Network, NetworkError, bare, neighbours
from lanplay_protocol import from_host
from lanplay_protocol.codec import Fault
from lanplay_protocol.frames import MAX_HOST_FRAME, frame
from lanplay_protocol.handshake import Greeting, GuestHandshake
from lanplay_protocol.identity import Identity

HANDSHAKE_SECONDS = 5.0

Unreachable = (OSError, Fault)
"""What dialling raises when the other end is no table, or none that works. Timeouts included."""


@dataclass
class Greeted:
    """A connection to a table that has said which one it is. No guess has been spent yet."""

    endpoint: Endpoint
    greeting: Greeting
    _connection: Connection
    _handshake: GuestHandshake

    async def enter(self, proof: str | Identity) -> SealedLink:
        """Finish the handshake with a code's secret digits, or a returning player's key."""
        handshake = self._handshake
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                if isinstance(proof, str):
                    challenge = await _exchange(self._connection, handshake.knock(proof))
                    last = handshake.confirm(challenge)
                else:
                    last = handshake.come_back(proof)
                channel = handshake.finish(await _exchange(self._connection, last))
        except BaseException:
            self.close()
            raise
        return SealedLink(self._connection, channel, from_host.READER, MAX_HOST_FRAME)

    def close(self) -> None:
        self._connection.transport.close()


async def greet(network: Network, endpoint: Endpoint) -> Greeted:
    """Connect to one numeric address."""
    family, _, _, _, address = socket.getaddrinfo(
        *endpoint, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST
    )[0]
    loop = asyncio.get_running_loop()
    sock = socket.socket(family, socket.SOCK_STREAM)
    try:
        sock.setblocking(False)
        if network.confined:
            sock.bind(_source(network, endpoint).socket_address())
        await loop.sock_connect(sock, address)
        _, connection = await loop.create_connection(Connection, sock=sock)
    except BaseException:
        sock.close()
        raise
    handshake = GuestHandshake()
    try:
        greeting = handshake.read_greeting(await _exchange(connection, handshake.hello()))
    except BaseException:
        connection.transport.abort()
        raise
    return Greeted(endpoint, greeting, connection, handshake)


async def race(
    network: Network,
    endpoints: Iterable[Endpoint],
    wanted: Callable[[Greeting], bool],
    seconds: float,
) -> Greeted | None:
    """Try every address at once, since a VPN's or Docker's may hang, and keep the first to fit."""
    attempts = [asyncio.create_task(greet(network, endpoint)) for endpoint in endpoints]
    winner = None
    try:
        for attempt in asyncio.as_completed(attempts, timeout=seconds):
            try:
                greeted = await attempt
            except Unreachable:
                continue
            if wanted(greeted.greeting):
                winner = greeted
                break
        return winner
    finally:
        for task in attempts:
            if task.cancel() or task.cancelled() or task.exception():
                continue
            if task.result() is not winner:
                task.result().close()


async def resolve(network: Network, endpoint: Endpoint) -> list[Endpoint]:
    """The numeric addresses behind one that a person typed."""
    host = "127.0.0.1" if endpoint.host.lower() == "localhost" else endpoint.host
    try:
        ip = bare(host)
    except ValueError:
        return await _look_up(network, endpoint)
    local = neighbours(network.addresses(), ip)
    if network.confined and not local:
        raise NetworkError(
            f"{ip} is not on the network of {', '.join(network.confined)}, to which lanplay is"
            " confined. Change --interface or LANPLAY_INTERFACE."
        )
    # A link-local address does not say which adapter leads to it, so try each.
    hosts = [host] if "%" in host or not local else [address.scoped(ip) for address in local]
    return [Endpoint(scoped, endpoint.port) for scoped in dict.fromkeys(hosts)]


async def _look_up(network: Network, endpoint: Endpoint) -> list[Endpoint]:
    advice = "Use the address on the host's screen, which looks like 192.168.1.20."
    if network.confined:
        raise NetworkError(
            f"Names such as {endpoint.host} are not looked up under --interface. {advice}"
        )
    try:
        loop = asyncio.get_running_loop()
        found = await loop.getaddrinfo(*endpoint, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise NetworkError(f"No laptop called {endpoint.host} was found. {advice}") from None
    return [Endpoint(str(entry[4][0]), endpoint.port) for entry in found]


def _source(network: Network, endpoint: Endpoint) -> LocalAddress:
    for address in neighbours(network.addresses(), bare(endpoint.host)):
        return address
    raise OSError(f"{endpoint.host} is outside the allowed interfaces")


async def _exchange(connection: Connection, body: bytes) -> bytes:
    connection.write(frame(body))
    return await connection.read()
