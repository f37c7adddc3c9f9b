"""Where a player's table is, which can change: on this laptop, on another, or lost."""

import asyncio
import contextlib
from collections.abc import Coroutine
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any

from lanplay.client.client import Client
from lanplay.client.news import Noticed, Relocated
from lanplay.client.table_copy import TableCopy
from lanplay.errors import LanplayError
from lanplay.net.advert import endpoints_nearby
from lanplay.net.connection import Link
from lanplay.net.local import local_pair
from lanplay.net.network import Endpoint, bare, neighbours
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.migration.find_successor import Advise, Elsewhere, SuccessorSearch
from lanplay.runtime.migration.last_contact import LastContact
from lanplay.runtime.migration.redial import Redial
from lanplay.scoring.copies import say_rounds
from lanplay.store.backups import give_up_older_journals
from lanplay.store.journal import SavedTable, journal_path
from lanplay.store.seats import SeatFile
from lanplay.table.peers import Credentials
from lanplay_protocol.from_guest import TableMissing, TableTaken
from lanplay_protocol.from_host import HostMessage, Moved, Room, Welcome
from lanplay_protocol.parcels import Part, WholeTable
from lanplay_protocol.succession import TableName
from lanplay_protocol.text import MAX_CHAT

if TYPE_CHECKING:
    from lanplay.runtime.hosting.running import Host

LOOKING = "The connection dropped. Looking for the table; your seat is safe."
HOST_LOST_SECONDS = 10.0


class TableLocation:
    def __init__(
        self, laptop: Laptop, client: Client, seat: SeatFile, place: "Host | Endpoint"
    ) -> None:
        self._laptop, self._client, self._seat = laptop, client, seat
        self.host = None if isinstance(place, Endpoint) else place
        """The table, while it runs on this laptop."""
        self.table_copy = TableCopy(client, seat.charter())
        self.contact = LastContact()
        self.moving = False
        """Whether the table is known to be on its way to another laptop."""
        self._redial = self._redial_at([place] if isinstance(place, Endpoint) else [])
        self._search: SuccessorSearch | None = None
        self._wants_to_take_over = False
        self._receiving: asyncio.Task[None] | None = None
        self._tidying: set[asyncio.Task[None]] = set()
        self._announced = self.host, client.table_name
        self._settled: tuple[TableName, int] | None = None

    @property
    def why_lost(self) -> str:
        return "The table is moving to another laptop." if self.moving else LOOKING

    @property
    def can_take_over(self) -> bool:
        """Whether the host has left this laptop enough to carry on from."""
        return self.table_copy.follower().charter is not None

    @property
    def being_taken_over(self) -> bool:
        return self._search is not None and self._search.under_way

    def local_link(self) -> Link:
        assert self.host is not None
        tables_end, players_end = local_pair()
        self.host.admit(tables_end, Credentials(owner=True))
        return players_end

    def relocation(self) -> Relocated | None:
        """Whether the table has come here or gone, or has a new seal, since this was last asked."""
        before, self._announced = self._announced, (self.host, self._client.table_name)
        if before == self._announced:
            return None
        return Relocated(resealed=before[1] != self._client.table_name)

    def receive(self, link: Link, message: HostMessage) -> Noticed | None:
        """After the client has had it. Raises `Fault`."""
        self.contact.heard()
        before = self.table_copy.charter
        match message:
            case Part() if charter := self.table_copy.receive(message):
                if self._settled != (place := (charter.roll.table, charter.roll.handovers)):
                    self._settled = place
                    give_up_older_journals(self._laptop.home, charter)
                if lacking := self._seat.keep_charter(charter, before):
                    return Noticed(
                        f"This laptop keeps a copy with {say_rounds(lacking)}, which this table"
                        " lacks. `lanplay resume --as-host` starts a table from the fuller one."
                    )
            case Welcome():
                self.contact.joined()
                self.moving = self._wants_to_take_over = False
            case Room(given=handover, heir=heir) if handover and heir == self._client.player:
                if not self.host and (self._receiving is None or self._receiving.done()):
                    taking = self._take_table(link, handover, self.table_copy.take_table())
                    self._receiving = asyncio.create_task(taking)
            case Moved(ips, port):
                there = [ip_address(ip) for ip in ips if len(ip) in (4, 16)]
                here = self._laptop.network.addresses()
                self._redial.try_first(endpoints_nearby(there, port, here))
                self.moving = True
        return None

    def link_lost(self) -> None:
        self.table_copy.link_lost()
        host = self.host
        if host and host.finished.is_set():
            self.host = None
            self._tidy(host.close())
            self.moving = host.successor is not None
            self._belong_to(host.successor or self._client.table_name)

    async def find(self, advise: Advise) -> Link:
        """Goes on until it has a link to the table, or to its successor."""
        if self._receiving:
            await asyncio.shield(self._receiving)
        while not self.host:
            if link := await self._look(advise):
                return link
        return self.local_link()

    def take_over(self, alone: bool) -> None:
        """Raises a `LanplayError`."""
        if self._search:
            self._search.take_over(self.contact.age > HOST_LOST_SECONDS, alone)
        else:
            self._wants_to_take_over = True
            if self.host:
                self.host.withdraw()

    async def close(self) -> None:
        """Once nothing is being looked for, and any table here has been closed."""
        await asyncio.gather(*self._tidying, *filter(None, [self._receiving]))
        if self.host and not self.host.finished.is_set():  # it arrived at the last moment
            await self.host.close()

    async def _look(self, advise: Advise) -> Link | None:
        """None if a successor has been found, on this laptop or another."""
        follower = self.table_copy.follower()
        search = self._search = SuccessorSearch(self._laptop, self._client, follower, advise)
        redialling = asyncio.create_task(
            self._redial(lambda text: advise(Noticed(text)), search.sighted)
        )
        try:
            if self._wants_to_take_over and follower.charter:
                with contextlib.suppress(LanplayError):
                    self.take_over(alone=False)
            either: list[asyncio.Future[Any]] = [redialling, search.found]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._search, self._wants_to_take_over = None, False
            found = search.found.result() if search.found.done() else None
            if found and not isinstance(found, Elsewhere):
                self.host = found
                self._belong_to(TableName(found.table_id, found.public_key))
            search.give_up()
            self._tidy(search.close())
            if found or not redialling.done():
                self._tidy(_hang_up(redialling))
        if isinstance(found, Elsewhere):
            self._belong_to(found.table)
            self._redial.try_first([found.endpoint])
        return None if found else redialling.result()

    def _belong_to(self, table: TableName) -> None:
        self._seat.move_to(table)
        if table != self._client.table_name:
            self._client.follow(table)
            self._redial = self._redial_at([])

    def _redial_at(self, endpoints: list[Endpoint]) -> Redial:
        client = self._client
        return Redial(self._laptop.network, client.table_name, client.identity, endpoints)

    async def _take_table(self, link: Link, handover: int, parcel: WholeTable | None) -> None:
        """Open a table that has been given to this laptop, and tell its host what came of it."""
        from lanplay.runtime.hosting import opening  # few guests need the host's code
        from lanplay.table.migration.in_transit import unpack

        client, laptop = self._client, self._laptop
        path = journal_path(laptop.home, client.table, handover)
        if path.exists():
            with contextlib.suppress(LanplayError):  # whatever is wrong, `resume` will say so
                self.host = await opening.reopen(laptop, SavedTable(path, 0, None))
        elif not self.table_copy.has_seen(handover):
            try:
                if parcel is None:
                    raise LanplayError("Try again.")
                sent = unpack(parcel, client.table_name, client.player, handover)
                self.host = await opening.open_here(laptop, sent.state(), sent.moves, sent.present)
            except LanplayError as error:
                link.send(TableMissing(handover, str(error)[:MAX_CHAT]))
                return
        self.moving = True
        link.send(self._receipt(handover))
        link.close()

    def _receipt(self, handover: int) -> TableTaken:
        if self.host is None:
            return TableTaken(handover)
        # Phones try only the first, so that should be one on the old host's network.
        local = self._laptop.network.addresses()
        near = {a.ip for e in self._redial.last_good for a in neighbours(local, bare(e.host))}
        ips = [bare(endpoint.host) for endpoint in self.host.addresses()]
        ips.sort(key=lambda ip: (ip.version, ip not in near))
        packed = tuple(ip.packed for ip in ips[:8])
        return TableTaken(handover, packed, self.host.port, self.host.web)

    def _tidy(self, work: Coroutine[Any, Any, None]) -> None:
        """Withdrawing an advert takes a third of a second, which nobody should wait for."""

        def done(task: asyncio.Task[None]) -> None:
            if task.cancelled() or not task.exception():  # or else `close` raises it
                self._tidying.discard(task)

        self._tidying.add(task := asyncio.create_task(work))
        task.add_done_callback(done)


async def _hang_up(redialling: asyncio.Task[Link]) -> None:
    redialling.cancel()
    await asyncio.wait([redialling])
    if not redialling.cancelled():
        redialling.result().abort()
