"""A guest's search for whatever has succeeded their table, which may turn out to be their own."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from lanplay.client.client import Client
from lanplay.client.custody import Follower
from lanplay.errors import LanplayError
from lanplay.net.advert import Sighting
from lanplay.net.network import Endpoint
from lanplay.runtime.kin import Call, Unanswered, Visits, calling
from lanplay.runtime.laptop import Laptop
from lanplay.store.seats import SeatFile
from lanplay_protocol.from_guest import Inquire
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import parts_of
from lanplay_protocol.succession import Succession, TableName

if TYPE_CHECKING:
    from lanplay.runtime.host import Host

JOINING_PATIENCE = 30.0
"""Seconds that `join` waits at a table which is still collecting pledges."""


class Elsewhere(NamedTuple):
    table: TableName
    endpoint: Endpoint


class SuccessorSearch:
    def __init__(
        self, laptop: Laptop, client: Client, follower: Follower, advise: Callable[[str], None]
    ) -> None:
        self._laptop, self._client, self._follower, self._advise = laptop, client, follower, advise
        self.found: asyncio.Future[Elsewhere | Host] = asyncio.Future()
        self._visits = Visits(follower.table.id, self._visit)
        self._gatherings: list[asyncio.Task[None]] = []
        self._own_table: TableName | None = None
        """While this laptop is collecting pledges."""
        self._pledged = False
        """To one heir at a time, so that two cannot both have a majority."""

    @property
    def under_way(self) -> bool:
        """Whether this laptop is taking over, or has signed for one that is."""
        return self._pledged or self._own_table is not None

    def sighted(self, sighting: Sighting) -> None:
        ours = self._follower.table.id, self._own_table and self._own_table.id
        if sighting.table not in ours and not self.found.done():
            self._visits.sighted(sighting)

    def take_over(self) -> None:
        """Raises a `LanplayError`. It does nothing if someone is already taking over."""
        from lanplay.runtime.taking_over import TakingOver  # few guests need the host's code
        from lanplay.table.gathering import Gathering

        follower = self._follower
        if self.under_way or self.found.done():
            return
        assert follower.charter is not None
        gathering = Gathering(
            follower.charter, self._client.player, follower.identity, follower.seq
        )

        async def gather() -> None:
            try:
                await TakingOver(self._laptop, gathering).run(self._advise, self.found.set_result)
            except LanplayError as error:
                self._own_table = None
                self._advise(f"The table could not be carried on here. {error}")

        self._own_table = gathering.name
        self._gatherings.append(asyncio.create_task(gather()))

    def give_up(self) -> None:
        """From now on nothing is found, and no table opens."""
        self.found.cancel()
        self._stop_gathering()

    async def close(self) -> None:
        await self._visits.close()
        for result in await asyncio.gather(*self._gatherings, return_exceptions=True):
            if isinstance(result, Exception):
                raise result

    def _stop_gathering(self) -> None:
        opened = self.found.done() and not self.found.cancelled()
        if self._own_table and not (opened and not isinstance(self.found.result(), Elsewhere)):
            self._gatherings[-1].cancel()
        self._own_table = None

    async def _visit(self, endpoint: Endpoint) -> None:
        async with calling(self._laptop.network, endpoint, self._follower.identity) as call:
            step, gathering = await _inquire(call, self._follower)
            if step and gathering:
                # Of two who take over together, the one who joined the table first goes ahead.
                if self._pledged or (self._own_table and step.heir >= self._client.player):
                    return
                self._stop_gathering()
                self._pledged = True
                heir = self._client.member(step.heir)
                self._advise(f"{heir.name if heir else 'Someone'} is taking over the table.")
                try:
                    step = await _pledge(call, self._follower, step)
                finally:
                    self._pledged = False
            if step and not self.found.done():
                self._stop_gathering()
                self.found.set_result(Elsewhere(call.table, endpoint))


async def inherit_seat(laptop: Laptop, endpoint: Endpoint, earlier: list[bytes], name: str) -> None:
    """Copy the seat that `name` has at an `earlier` table, if the one at `endpoint` succeeded it.

    The old seat stays, since its table may still be open.
    """
    for table in earlier:
        with contextlib.suppress(LanplayError, *Unanswered):
            if seat := SeatFile.claim(laptop.home, table, name):
                try:
                    if await _follow_with(seat, table, laptop, endpoint):
                        return
                finally:
                    seat.release()


async def _follow_with(seat: SeatFile, table: bytes, laptop: Laptop, endpoint: Endpoint) -> bool:
    if seat.saved is None:
        return False
    known, identity = TableName(table, seat.saved.host_key), Identity(seat.saved.player_key)
    follower = Follower(known, identity, seat.read_charter(), 0, counts_afresh=False)
    async with (
        asyncio.timeout(JOINING_PATIENCE),
        calling(laptop.network, endpoint, identity) as call,
    ):
        step, gathering = await _inquire(call, follower)
        if step and gathering:
            step = await _pledge(call, follower, step)
    if step and (copy := seat.copy_to(call.table)):
        copy.release()
    return step is not None


async def _inquire(call: Call, follower: Follower) -> tuple[Succession | None, bool]:
    """The succession that made the table, if it is sound, and whether it still needs pledges."""
    call.link.send(Inquire())
    standing = await call.answer()
    return follower.trace(call.table, standing), standing.gathering


async def _pledge(call: Call, follower: Follower, step: Succession) -> Succession | None:
    """Sign, and wait until enough others have."""
    charter, pledge = follower.answer(step)
    call.link.send(*(parts_of(charter) if charter else ()), *([pledge] if pledge else ()))
    standing = await call.next_standing()
    return None if standing.gathering else follower.trace(call.table, standing)
