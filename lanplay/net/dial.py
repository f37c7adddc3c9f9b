"""A guest's way to a table: connect, be greeted, and prove the code or a key."""

import asyncio
import concurrent.futures
import contextlib
import socket
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass

from lanplay.net.connection import Connection, SealedLink, patience
from lanplay.net.network import Endpoint, Network, NetworkError, bare, neighbours
from lanplay.net.tasks import Race
from lanplay_protocol import from_host
from lanplay_protocol.codec import Fault
from lanplay_protocol.frames import MAX_HOST_FRAME
from lanplay_protocol.handshake import Greeting, GuestHandshake
from lanplay_protocol.identity import Identity

CONNECT_SECONDS = 6.0
"""Enough for two round trips of 2 s: one to find the laptop on the network, and one to connect."""
_ATTEMPT_SECONDS = 3.0

Unreachable = (OSError, Fault)
"""What dialling raises when the other end is no table, or none that works. Timeouts included."""


@dataclass
class Greeted:
    """A connection to a table that has said which one it is."""

    endpoint: Endpoint
    greeting: Greeting
    _connection: Connection
    _handshake: GuestHandshake
    code_risked: bool = False
    """Whether it has been sent something against which a false table could test one guess."""

    @property
    def round_trip(self) -> float:
        return self._connection.round_trip

    async def enter(self, proof: str | Identity) -> SealedLink:
        """Finish the handshake with a code's secret digits, or a returning player's key."""
        connection, handshake = self._connection, self._handshake
        seconds = patience(self.round_trip)
        try:
            if isinstance(proof, str):
                challenge = await _exchange(connection, handshake.knock(proof), seconds)
                last = handshake.confirm(challenge)
                self.code_risked = True
            else:
                last = handshake.come_back(proof)
            channel = handshake.finish(await _exchange(connection, last, seconds))
        except BaseException:
            self.close()
            raise
        return SealedLink(connection, channel, from_host.READER, MAX_HOST_FRAME)

    def close(self) -> None:
        self._connection.transport.close()


async def greet(network: Network, endpoint: Endpoint, retry_every: float = 1.0) -> Greeted:
    """Connect to one numeric address, and hear which table is there."""
    began = time.monotonic()
    sock = await _connect(network, endpoint, retry_every)
    seconds = patience(time.monotonic() - began)
    _, connection = await asyncio.get_running_loop().create_connection(Connection, sock=sock)
    handshake = GuestHandshake()
    try:
        greeting = handshake.read_greeting(await _exchange(connection, handshake.hello(), seconds))
    except BaseException:
        connection.abort()
        raise
    return Greeted(endpoint, greeting, connection, handshake)


async def race(
    network: Network, endpoints: Iterable[Endpoint], table: bytes | None, wait: float | None = None
) -> Greeted | None:
    """Try every address at once, since a VPN's or Docker's may hang, and keep the first to fit."""

    async def attempt(endpoint: Endpoint) -> Greeted | None:
        with contextlib.suppress(*Unreachable):
            greeted = await greet(network, endpoint)
            if table in (None, greeted.greeting.table):
                return greeted
            greeted.close()
        return None

    with Race(Greeted.close) as attempts:
        for endpoint in endpoints:
            attempts.start(attempt(endpoint))
        return await attempts.winner(wait)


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
        hosts = await _ask_resolver(endpoint.host)
    except (OSError, UnicodeError):
        raise NetworkError(f"No laptop called {endpoint.host} was found. {advice}") from None
    return [Endpoint(host, endpoint.port) for host in hosts]


async def _ask_resolver(name: str) -> list[str]:
    """A look-up cannot be interrupted, and a program waits for asyncio's threads before exiting."""
    answer: concurrent.futures.Future[list[str]] = concurrent.futures.Future()
    answer.set_running_or_notify_cancel()

    def ask() -> None:
        try:
            found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
            answer.set_result([str(entry[4][0]) for entry in found])
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    return await asyncio.wrap_future(answer)


async def _connect(network: Network, endpoint: Endpoint, retry_every: float) -> socket.socket:
    """Attempts overlap: a slow link needs one to last, and a lossy one needs another soon."""
    began = time.monotonic()

    async def attempt() -> socket.socket | None:
        try:
            return await _connect_once(network, endpoint)
        except OSError as error:
            # "No route to host" is final when it comes at once. Later, it may mean lost packets.
            if isinstance(error, ConnectionRefusedError) or time.monotonic() < began + retry_every:
                raise
            await asyncio.sleep(retry_every)
            return None

    async with asyncio.timeout(CONNECT_SECONDS):
        with Race[socket.socket](socket.socket.close) as attempts:
            while True:
                attempts.start(attempt())
                if sock := await attempts.winner(retry_every):
                    return sock


async def _connect_once(network: Network, endpoint: Endpoint) -> socket.socket:
    family, _, _, _, address = socket.getaddrinfo(
        *endpoint, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST
    )[0]
    sock = socket.socket(family, socket.SOCK_STREAM)
    try:
        sock.setblocking(False)
        if network.confined:
            if not (sources := neighbours(network.addresses(), bare(endpoint.host))):
                raise OSError(f"{endpoint.host} is outside the allowed interfaces")
            sock.bind(sources[0].socket_address())
        async with asyncio.timeout(_ATTEMPT_SECONDS):
            await asyncio.get_running_loop().sock_connect(sock, address)
    except BaseException:
        sock.close()
        raise
    return sock


async def _exchange(connection: Connection, body: bytes, seconds: float) -> bytes:
    connection.ask(body)
    async with asyncio.timeout(seconds):
        return await connection.read()
