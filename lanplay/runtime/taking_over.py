"""Runs a gathering: lets the other laptops find it and sign, and then opens the table."""

import asyncio
import contextlib
import itertools
from collections.abc import Callable
from typing import Any

from lanplay.engine.spelling import listed
from lanplay.net.connection import Link
from lanplay.net.discovery import advertise
from lanplay.net.listener import Listener
from lanplay.net.network import DEFAULT_PORT
from lanplay.net.tasks import stop
from lanplay.runtime.adoption import adopt
from lanplay.runtime.host import Host
from lanplay.runtime.laptop import Laptop
from lanplay.table.consignment import UnusableTable
from lanplay.table.gathering import Gathering
from lanplay_protocol.from_guest import Inquire
from lanplay_protocol.handshake import HostHandshake, Reject
from lanplay_protocol.parcels import MAX_GUEST_PARCEL, Assembler, Charter, Part, parts_of
from lanplay_protocol.succession import Pledge
from lanplay_protocol.text import MAX_NAME, clean

STRAGGLER_SECONDS = 1.0
"""The wait for the rest, once enough have signed. One of them may have later scores."""
_QUIET_SECONDS = 1.5


class TakingOver:
    def __init__(self, laptop: Laptop, gathering: Gathering) -> None:
        self._laptop, self._gathering = laptop, gathering
        self._links: dict[int, Link] = {}
        self._link_ids = itertools.count(1)
        self._changed = asyncio.Event()
        self._failure: UnusableTable | None = None

    async def run(self, advise: Callable[[str], None], opened: Callable[[Host], None]) -> None:
        """Raises a `LanplayError`. Cancelled before `opened` is called, it leaves nothing."""
        gathering, network = self._gathering, self._laptop.network
        listener = Listener(self._handshake, lambda link, _, joined, __: self._admit(link, joined))
        await listener.open(network, DEFAULT_PORT, insist=False)
        advert = advertise(network, gathering.name.id, listener.port, gathering.listing)
        advertising = asyncio.create_task(advert)
        try:
            await self._collect(advise)
            listener.close()
            carried = parts_of(gathering.standing(gathering=False))
            state, signers = gathering.successor()
            opened(await adopt(self._laptop, state, (), signers, listener.port))
            for link in self._links.values():
                link.send(*carried)
        finally:
            listener.close()
            for link in self._links.values():
                link.close()
            await stop(advertising)

    async def _collect(self, advise: Callable[[str], None]) -> None:
        gathering, said = self._gathering, ""
        while True:
            await self._until(lambda: gathering.carried, _QUIET_SECONDS)
            if gathering.carried:
                await self._until(lambda: not gathering.missing(), STRAGGLER_SECONDS)
            if gathering.carried:
                return
            names = listed(clean(name, MAX_NAME) for name in gathering.missing())
            advice = (
                "To carry on here, more than half of the laptops must have lost the host too."
                f" Waiting for {names}, or for the host to come back."
            )
            if advice != said:
                advise(said := advice)

    async def _until(self, condition: Callable[[], bool], seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (self._failure or condition()):
                    self._changed.clear()
                    await self._changed.wait()
        if self._failure:
            raise self._failure

    def _handshake(self, address: str) -> HostHandshake:
        gathering = self._gathering
        return HostHandshake(gathering.name.id, gathering.identity, _ShutDoor(gathering))

    def _admit(self, link: Link, on_joined: Callable[[], None]) -> None:
        id, gathering = next(self._link_ids), self._gathering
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
                case Pledge() if gathering.take_pledge(id, message):
                    on_joined()
                case Pledge():
                    link.abort()
            self._changed.set()

        def lose() -> None:
            on_joined()
            del self._links[id]
            gathering.lose(id)

        self._links[id] = link
        link.start(receive, lose)


class _ShutDoor:
    """No code is tried until the table is open."""

    def __init__(self, gathering: Gathering) -> None:
        self.listing = gathering.listing

    def refuse_knock(self) -> Reject:
        return Reject("busy", 1)

    refuse_guess = refuse_knock

    def secret(self) -> str:
        raise AssertionError("every knock is refused")

    def charge_guess(self) -> None:
        raise AssertionError("every knock is refused")

    def note_other_version(self, newer: bool) -> None:
        """There is nobody to tell yet."""
