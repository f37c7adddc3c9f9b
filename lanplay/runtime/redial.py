"""Finds a lost table again, at its old address or a new one."""

import asyncio

from lanplay.net import dial
from lanplay.net.advert import Sighting
from lanplay.net.connection import Link
from lanplay.net.network import Endpoint, Network
from lanplay.net.tasks import stop
from lanplay_protocol.handshake import Greeting, Rejected, VersionMismatch
from lanplay_protocol.identity import Identity

_TRY_EVERY = 0.4
_TRY_FOR = 2.0


class Redial:
    def __init__(self, network: Network, greeted: dial.Greeted, player: Identity) -> None:
        self._network, self._player = network, player
        self._table, self._host_key = greeted.greeting.table, greeted.greeting.key
        self._last_good = greeted.endpoint
        self._advertised: list[Endpoint] = []

    async def __call__(self) -> Link:
        """Goes on until it succeeds."""
        from lanplay.net.discovery import scout

        scouting = asyncio.create_task(scout(self._network, self._sighted))
        # Attempts overlap, so that one stuck in the outage does not delay the next.
        attempts: set[asyncio.Task[dial.Greeted | None]] = set()
        try:
            while True:
                endpoints = dict.fromkeys([self._last_good, *self._advertised])
                race = dial.race(self._network, endpoints, self._is_ours, _TRY_FOR)
                attempts.add(asyncio.create_task(race))
                if link := await self._first_to_enter(attempts):
                    return link
        finally:
            await stop(scouting, *attempts)

    async def _first_to_enter(
        self, attempts: set[asyncio.Task[dial.Greeted | None]]
    ) -> Link | None:
        pause = asyncio.create_task(asyncio.sleep(_TRY_EVERY))
        try:
            while not pause.done():
                await asyncio.wait([pause, *attempts], return_when=asyncio.FIRST_COMPLETED)
                for attempt in [attempt for attempt in attempts if attempt.done()]:
                    attempts.remove(attempt)
                    if (greeted := attempt.result()) and (link := await self._enter(greeted)):
                        return link
        finally:
            pause.cancel()
        return None

    async def _enter(self, greeted: dial.Greeted) -> Link | None:
        try:
            link = await greeted.enter(self._player)
        except (*dial.Unreachable, Rejected, VersionMismatch):
            return None
        self._last_good = greeted.endpoint
        return link

    def _is_ours(self, greeting: Greeting) -> bool:
        return (greeting.table, greeting.key) == (self._table, self._host_key)

    def _sighted(self, sighting: Sighting) -> None:
        if sighting.table == self._table:
            self._advertised = sighting.ahead_of(self._advertised)
