"""A guest's search for whatever has succeeded their table, which may turn out to be their own."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from lanplay.client.client import Client
from lanplay.client.news import Noticed
from lanplay.client.table_copy import Follower
from lanplay.errors import LanplayError
from lanplay.net.advert import Sighting
from lanplay.net.network import Endpoint
from lanplay.runtime.hosting.call_other_hosts import Call, Unanswered, Visits, calling
from lanplay.runtime.laptop import Laptop
from lanplay.store.seats import SeatFile
from lanplay_protocol.from_guest import Inquire
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import parts_of
from lanplay_protocol.succession import Succession, TableName

if TYPE_CHECKING:
    from lanplay.runtime.hosting.running import Host
    from lanplay.runtime.migration.take_over import TakingOver

JOINING_PATIENCE = 30.0
"""Seconds that `join` waits at a table which is still collecting pledges."""
_STILL_OPEN_SECONDS = 5.0
"""A table that was called on this lately is taken to be there still."""

Advise = Callable[[Noticed], None]


class Elsewhere(NamedTuple):
    table: TableName
    endpoint: Endpoint


class SuccessorSearch:
    def __init__(self, laptop: Laptop, client: Client, follower: Follower, advise: Advise) -> None:
        self._laptop, self._client, self._follower, self._advise = laptop, client, follower, advise
        self.found: asyncio.Future[Elsewhere | Host] = asyncio.Future()
        self._visits = Visits(follower.table.id, self._visit)
        self._gatherings: list[asyncio.Task[None]] = []
        self._started_alone: tuple[Elsewhere, float] | None = None
        """A table that a fellow guest opened without a majority, and when it was last there."""
        self._own: TakingOver | None = None
        """While this laptop is collecting pledges."""
        self._pledged = False
        """To one heir at a time, so that two cannot both have a majority."""

    @property
    def under_way(self) -> bool:
        """Whether this laptop is taking over, or has signed for one that is."""
        return self._pledged or self._own is not None

    def sighted(self, sighting: Sighting) -> None:
        ours = self._follower.table.id, self._own and self._own.table.id
        if sighting.table not in ours and not self.found.done():
            self._visits.sighted(sighting)

    def take_over(self, patient: bool, alone: bool) -> None:
        """Raises a `LanplayError`. It does nothing if someone else is already taking over."""
        # Few guests need the host's code.
        from lanplay.runtime.migration.take_over import TakingOver
        from lanplay.table.migration.take_over import Gathering

        follower = self._follower
        if self._own and alone:
            self._own.go_on_alone()
        if (open := self._started_alone) and time.monotonic() < open[1] + _STILL_OPEN_SECONDS:
            self._follow(open[0])
        if self.under_way or self.found.done():
            return
        assert follower.charter is not None
        gathering = Gathering(
            follower.charter, self._client.player, follower.identity, follower.seq
        )

        async def gather() -> None:
            try:
                await own.run(
                    lambda why: self._advise(Noticed(why, "stalled")), self.found.set_result
                )
            except LanplayError as error:
                self._own = None
                self._advise(Noticed(f"The table could not be carried on here. {error}"))

        own = self._own = TakingOver(self._laptop, gathering, patient, alone)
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
        if self._own and not (opened and not isinstance(self.found.result(), Elsewhere)):
            self._gatherings[-1].cancel()
        self._own = None

    def _follow(self, successor: Elsewhere) -> None:
        if not self.found.done():
            self._stop_gathering()
            self.found.set_result(successor)

    def _name_of(self, player: int) -> str:
        member = self._client.member(player)
        return member.name if member else "Someone"

    async def _visit(self, endpoint: Endpoint) -> None:
        async with calling(self._laptop.network, endpoint, self._follower.identity) as call:
            standing, there = await call.ask(Inquire()), Elsewhere(call.table, endpoint)
            step = self._follower.trace(call.table, standing)
            if not step and (alone := self._follower.started_alone(call.table, standing)):
                # Too few vouch for it, so it is followed only when this player says so.
                if self._own:
                    self._follow(there)
                elif not self._started_alone:
                    said = f"{self._name_of(alone.heir)} has started a new table with these scores."
                    self._advise(Noticed(f"{said} Choosing to take over will join it."))
                self._started_alone = there, time.monotonic()
            if step and standing.gathering:
                # Of two who take over together, the one who joined the table first goes ahead.
                if self._pledged or (self._own and step.heir >= self._client.player):
                    return
                self._stop_gathering()
                self._pledged = True
                self._advise(Noticed(f"{self._name_of(step.heir)} is taking over the table."))
                try:
                    step = await _pledge(call, self._follower, step)
                finally:
                    self._pledged = False
            if step:
                self._follow(there)


async def inherit_seat(laptop: Laptop, endpoint: Endpoint, earlier: list[bytes], name: str) -> None:
    """Copy the seat that `name` has at an `earlier` table, if the one at `endpoint` succeeded it.

    The old seat stays, since its table may still be open.
    """
    for table in earlier:
        with contextlib.suppress(LanplayError, *Unanswered), contextlib.ExitStack() as held:
            if seat := SeatFile.claim(laptop.home, table, name):
                held.callback(seat.release)
            if not (seat and seat.saved):
                continue
            known, identity = TableName(table, seat.saved.host_key), Identity(seat.saved.player_key)
            follower = Follower(known, identity, seat.charter(), 0, counts_afresh=False)
            async with (
                asyncio.timeout(JOINING_PATIENCE),
                calling(laptop.network, endpoint, identity) as call,
            ):
                standing = await call.ask(Inquire())
                if (step := follower.trace(call.table, standing)) and standing.gathering:
                    step = await _pledge(call, follower, step)
            if step:
                if copy := seat.copy_to(call.table):
                    copy.release()
                return


async def _pledge(call: Call, follower: Follower, step: Succession) -> Succession | None:
    """Sign, and wait until enough others have."""
    charter, pledge = follower.answer(step)
    call.link.send(*(parts_of(charter) if charter else ()), *([pledge] if pledge else ()))
    standing = await call.next_standing()
    return None if standing.gathering else follower.trace(call.table, standing)
