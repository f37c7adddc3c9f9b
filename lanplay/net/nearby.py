"""The live list of tables. Adverts outlive a killed host, so only one that answers is listed."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from msgspec.structs import replace

from lanplay.net import dial, discovery
from lanplay.net.advert import Sighting
from lanplay.net.connection import patience
from lanplay.net.network import Endpoint, Network
from lanplay.net.tasks import stop
from lanplay_protocol.handshake import Listing
from lanplay_protocol.text import MAX_TITLE, clean

MAX_TABLES = 64
PROBE_EVERY = 1.5
PROBE_SECONDS = 2.0
"""How long a listed table on a quick link has to answer again."""
SEARCH_SECONDS = 5.0
"""How long it can take to hear of a table: two round trips of 2 s, and a question lost."""
FORGET_AFTER = 10.0


@dataclass(frozen=True)
class Nearby:
    table: bytes
    listing: Listing
    """Its title is safe to show."""
    endpoints: tuple[Endpoint, ...]
    """The one that answered comes first."""


@dataclass
class Lead:
    """A table that has been advertised, whether or not it answers."""

    first_heard: float
    heard: float
    endpoints: list[Endpoint] = field(default_factory=list)
    via: set[str] = field(default_factory=set)
    nearby: Nearby | None = None
    probed: bool = False
    round_trip: float = 0.0


class Finder:
    """Use as `async with Finder(network) as finder`, and read `finder.tables`."""

    def __init__(self, network: Network, on_change: Callable[[], None] = lambda: None) -> None:
        self._network, self._on_change = network, on_change
        self.leads: dict[bytes, Lead] = {}
        self._probes: dict[bytes, asyncio.Task[None]] = {}
        self._changed = asyncio.Event()

    @property
    def tables(self) -> list[Nearby]:
        return [lead.nearby for lead in self.leads.values() if lead.nearby]

    async def changed(self) -> None:
        await self._changed.wait()
        self._changed.clear()

    async def look_further(self, enough: float | None = None) -> bool:
        """Wait for news of the tables, or return False because the search is over.

        It lasts `SEARCH_SECONDS`, or only `enough` once a table is listed, and then until each
        table heard of in that time has answered or failed to. So a slow link lengthens it.
        """
        last_call = self._began + SEARCH_SECONDS
        if any(not lead.probed and lead.first_heard < last_call for lead in self.leads.values()):
            await self.changed()
            return True
        until = self._began + enough if enough and self.tables else last_call
        if asyncio.get_running_loop().time() >= until:
            return False
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout_at(until):
                await self.changed()
        return True

    async def __aenter__(self) -> Self:
        self._network.check()
        self._began = asyncio.get_running_loop().time()
        self._scout = asyncio.create_task(discovery.scout(self._network, self._sighted))
        return self

    async def __aexit__(self, *_: object) -> None:
        await stop(self._scout, *self._probes.values())

    def _sighted(self, sighting: Sighting) -> None:
        now = asyncio.get_running_loop().time()
        if sighting.table not in self.leads:
            if len(self.leads) >= MAX_TABLES and not self._make_room():
                return
            self.leads[sighting.table] = Lead(now, now)
            self._probes[sighting.table] = asyncio.create_task(self._probe(sighting.table))
        lead = self.leads[sighting.table]
        lead.heard = now
        lead.via.add(sighting.via)
        lead.endpoints = sighting.ahead_of(lead.endpoints)

    def _make_room(self) -> bool:
        """Adverts for tables that do not answer must not crowd out one that does."""
        for table, lead in self.leads.items():
            if lead.probed and not lead.nearby:
                self._probes.pop(table).cancel()
                del self.leads[table]
                return True
        return False

    async def _probe(self, table: bytes) -> None:
        lead, loop = self.leads[table], asyncio.get_running_loop()
        while lead.nearby or loop.time() - lead.heard < FORGET_AFTER:
            before = lead.nearby
            lead.nearby, lead.probed = await self._ask(table, lead), True
            self._changed.set()
            if lead.nearby != before:
                self._on_change()
            await asyncio.sleep(PROBE_EVERY)
        del self.leads[table], self._probes[table]

    async def _ask(self, table: bytes, lead: Lead) -> Nearby | None:
        working = lead.nearby.endpoints[:1] if lead.nearby else ()
        endpoints = dict.fromkeys([*working, *lead.endpoints])
        seconds = patience(lead.round_trip, PROBE_SECONDS) if lead.nearby else None
        greeted = await dial.race(self._network, endpoints, table, seconds)
        if greeted is None:
            return None
        greeted.close()
        lead.round_trip = greeted.round_trip
        listing = greeted.greeting.listing
        listing = replace(listing, title=clean(listing.title, MAX_TITLE) or "A table")
        return Nearby(table, listing, tuple(dict.fromkeys([greeted.endpoint, *endpoints])))
