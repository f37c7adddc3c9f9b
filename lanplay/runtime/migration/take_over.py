"""Runs a gathering: lets the other laptops find it and sign, and then opens the table."""

import asyncio
from collections.abc import Callable
from typing import Any

from lanplay.engine.text.spelling import listed
from lanplay.net.connection import Link
from lanplay.net.discovery import advertise
from lanplay.net.listener import Listener
from lanplay.net.network import DEFAULT_PORT
from lanplay.net.tasks import Changes, stop
from lanplay.runtime.hosting.opening import open_here
from lanplay.runtime.hosting.running import Host
from lanplay.runtime.laptop import Laptop
from lanplay.table.migration.in_transit import UnusableTable
from lanplay.table.migration.take_over import Gathering
from lanplay_protocol.from_guest import Inquire
from lanplay_protocol.handshake import Door, HostHandshake
from lanplay_protocol.parcels import MAX_GUEST_PARCEL, Assembler, Charter, Part, parts_of
from lanplay_protocol.succession import Pledge
from lanplay_protocol.text import MAX_NAME, clean

STRAGGLER_SECONDS = 1.0
"""The wait for the rest, once enough have signed. One of them may have later scores."""
_QUIET_SECONDS = 1.5
_STRANGER_SECONDS = 2.0
"""The wait for laptops that an old copy does not list, and that may have later scores."""


class TakingOver:
    def __init__(self, laptop: Laptop, gathering: Gathering, patient: bool, alone: bool) -> None:
        """`patient` is for a copy that may be old. `alone` needs no majority."""
        self._laptop, self._gathering, self.table = laptop, gathering, gathering.name
        self._patient, self._alone = patient, alone
        self._links: list[Link] = []
        self._changed = Changes()
        self._failure: UnusableTable | None = None

    def go_on_alone(self) -> None:
        self._alone = True
        self._changed.set()

    async def run(
        self,
        stalled: Callable[[str], None],
        opened: Callable[[Host], None],
        port: int | None = None,
        web: bool | None = None,
    ) -> None:
        """Raises a `LanplayError`. Cancelled before `opened` is called, it leaves nothing."""
        gathering, network = self._gathering, self._laptop.network
        listener = Listener(
            lambda _: HostHandshake(gathering.name.id, gathering.identity, Door(gathering.listing)),
            lambda link, _, joined, __: self._admit(link, joined),
        )
        await listener.open(network, DEFAULT_PORT if port is None else port, insist=bool(port))
        advert = advertise(network, gathering.name.id, listener.port, gathering.listing)
        advertising = asyncio.create_task(advert)
        try:
            await self._collect(stalled)
            listener.close()
            carried = parts_of(gathering.standing(gathering=False))
            state, signers = gathering.successor(self._alone)
            if web is not None:
                state.shared.settings.web = web
            expected = None if self._alone else signers
            opened(await open_here(self._laptop, state, (), expected, listener.port))
            for link in self._links:
                link.send(*carried)
        finally:
            listener.close()
            for link in self._links:
                link.close()
            await stop(advertising)

    async def _collect(self, stalled: Callable[[str], None]) -> None:
        gathering, said = self._gathering, ""
        if self._patient:
            await self._until(lambda: False, _STRANGER_SECONDS)
        while True:
            await self._until(lambda: self._alone or gathering.carried, _QUIET_SECONDS)
            if gathering.carried:
                await self._until(lambda: not gathering.missing(), STRAGGLER_SECONDS)
            if self._alone or gathering.carried:
                return
            names = listed(clean(name, MAX_NAME) for name in gathering.missing())
            advice = (
                "To carry on here, more than half of the laptops must have lost the host too."
                f" Waiting for {names}, or for the host to come back."
            )
            if advice != said:
                stalled(said := advice)

    async def _until(self, condition: Callable[[], bool], seconds: float) -> None:
        await self._changed.until(lambda: self._failure or condition(), seconds)
        if self._failure:
            raise self._failure

    def _admit(self, link: Link, on_joined: Callable[[], None]) -> None:
        gathering = self._gathering
        parcels, answered = Assembler(MAX_GUEST_PARCEL), False

        def receive(message: Any) -> None:
            nonlocal answered
            match message:
                case Inquire() if not answered:
                    answered = True
                    link.send(*parts_of(gathering.standing()))
                case Part() if isinstance(charter := parcels.add(message), Charter):
                    try:
                        gathering.take_charter(charter)
                    except UnusableTable as error:
                        self._failure = error
                case Pledge() if gathering.take_pledge(link, message):
                    on_joined()
                case Pledge():
                    link.abort()
            self._changed.set()

        def lose() -> None:
            on_joined()
            self._links.remove(link)
            gathering.lose(link)

        self._links.append(link)
        link.start(receive, lose)
