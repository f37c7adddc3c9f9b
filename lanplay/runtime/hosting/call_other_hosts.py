"""Calling on tables of one family, to hear where each came from."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from lanplay.net import dial
from lanplay.net.advert import Sighting
from lanplay.net.connection import Link, patience
from lanplay.net.network import Endpoint, Network
from lanplay.net.tasks import stop
from lanplay_protocol.codec import Message
from lanplay_protocol.handshake import Rejected, VersionMismatch
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import MAX_GUEST_PARCEL, Assembler, Part, Standing
from lanplay_protocol.succession import TableName, same_family

MAX_CALLS = 32

Unanswered = (*dial.Unreachable, Rejected, VersionMismatch)


class Call:
    """A link to a table that has proved its key, by someone who has not joined it."""

    def __init__(self, greeted: dial.Greeted, link: Link) -> None:
        self.table = TableName(greeted.greeting.table, greeted.greeting.key)
        self.link = link
        self._patience = patience(greeted.round_trip)
        self._parcels = Assembler(MAX_GUEST_PARCEL)
        self._standings: asyncio.Queue[Standing | None] = asyncio.Queue()
        link.start(self._receive, lambda: self._standings.put_nowait(None))

    async def ask(self, *question: Message) -> Standing:
        self.link.send(*question)
        async with asyncio.timeout(self._patience):
            return await self.next_standing()

    async def next_standing(self) -> Standing:
        if standing := await self._standings.get():
            return standing
        raise ConnectionResetError("the other end hung up")

    def _receive(self, message: Any) -> None:
        if isinstance(message, Part) and isinstance(parcel := self._parcels.add(message), Standing):
            self._standings.put_nowait(parcel)


@contextlib.asynccontextmanager
async def calling(network: Network, endpoint: Endpoint, caller: Identity) -> AsyncIterator[Call]:
    """Raises any of `Unanswered`."""
    greeted = await dial.greet(network, endpoint)
    link = await greeted.enter(caller)
    try:
        yield Call(greeted, link)
    finally:
        link.abort()


class Visits:
    """Visits each address that a table of the family is sighted at, one call at a time."""

    def __init__(self, table: bytes, visit: Callable[[Endpoint], Awaitable[None]]) -> None:
        self._table, self._visit = table, visit
        self._under_way: dict[Endpoint, asyncio.Task[None]] = {}

    def sighted(self, sighting: Sighting) -> None:
        for endpoint in sighting.endpoints if same_family(sighting.table, self._table) else ():
            if endpoint not in self._under_way and len(self._under_way) < MAX_CALLS:
                self._under_way[endpoint] = asyncio.create_task(self._pay(endpoint))

    async def close(self) -> None:
        await stop(*self._under_way.values())

    async def _pay(self, endpoint: Endpoint) -> None:
        with contextlib.suppress(*Unanswered):
            await self._visit(endpoint)
        await asyncio.sleep(0.2)  # however often it is advertised
        del self._under_way[endpoint]
