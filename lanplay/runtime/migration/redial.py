"""Finds a lost table again, at its old address or a new one."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable

from lanplay.net import dial
from lanplay.net.advert import Sighting
from lanplay.net.connection import Link, SealedLink
from lanplay.net.network import Endpoint, Network
from lanplay.net.tasks import Race, stop
from lanplay_protocol.handshake import Rejected, VersionMismatch
from lanplay_protocol.identity import Identity
from lanplay_protocol.succession import TableName

_TRY_EVERY = 0.4
LONG_WAIT = 30.0
"""Seconds without a sign of the table, after which the player is told what that may mean."""

_MAY_HAVE_ENDED = (
    "Still looking for the table. Check your Wi-Fi, and ask the host: they may need to run"
    " `lanplay resume`, or may have ended it. If it has ended, quit."
)
_UPDATE_HERE = (
    "The table seems to be back, on a newer lanplay. If the host has updated, quit, update this"
    " laptop and join again. Your seat is kept."
)
_UPDATE_HOST = (
    "The table seems to be back, on an older lanplay. Ask the host to update it and run"
    " `lanplay resume`. Still looking; your seat is kept."
)


class Redial:
    def __init__(
        self, network: Network, table: TableName, player: Identity, known: Iterable[Endpoint]
    ) -> None:
        self._network, self._player = network, player
        self._table, self._host_key = table
        self.last_good = tuple(known)
        self._advertised: list[Endpoint] = []
        self._mismatch: VersionMismatch | None = None
        self._last_sign = self._head_start = 0.0

    def try_first(self, endpoints: Iterable[Endpoint]) -> None:
        """The table is said to be there now, so the search can wait a moment."""
        self.last_good = tuple(endpoints)
        self._head_start = _TRY_EVERY if self.last_good else 0

    async def __call__(
        self, advise: Callable[[str], None], sighted: Callable[[Sighting], None] = lambda _: None
    ) -> Link:
        """Goes on until it succeeds. Meanwhile, `advise` is told anything that might help, once.

        `sighted` hears of every other table that turns up.
        """
        head_start, self._head_start = self._head_start, 0

        async def search() -> None:
            await asyncio.sleep(head_start)
            from lanplay.net.discovery import scout  # joining by address has no need of zeroconf

            await scout(self._network, sort)

        def sort(sighting: Sighting) -> None:
            if sighting.table == self._table:
                self._advertised = sighting.ahead_of(self._advertised)
            else:
                sighted(sighting)

        self._mismatch, self._last_sign = None, time.monotonic()
        given: set[str] = set()
        trying: set[Endpoint] = set()
        scouting = asyncio.create_task(search())
        try:
            # Each address has its own attempts, so that a false table cannot hold up the real one.
            with Race(SealedLink.abort) as attempts:
                while True:
                    for endpoint in self._endpoints() - trying:
                        attempts.start(self._keep_trying(endpoint, trying))
                    if link := await attempts.winner(_TRY_EVERY):
                        return link
                    if not trying:  # a successor has no address until it is sighted
                        await asyncio.sleep(_TRY_EVERY / 8)
                    if (advice := self._advice()) and advice not in given:
                        given.add(advice)
                        advise(advice)
        finally:
            await stop(scouting)

    def _endpoints(self) -> set[Endpoint]:
        return {*self.last_good, *self._advertised}

    def _advice(self) -> str | None:
        if time.monotonic() - self._last_sign > LONG_WAIT:
            return _MAY_HAVE_ENDED
        if self._mismatch:
            return _UPDATE_HERE if self._mismatch.host_is_newer else _UPDATE_HOST
        return None

    async def _keep_trying(self, endpoint: Endpoint, trying: set[Endpoint]) -> SealedLink | None:
        trying.add(endpoint)
        while endpoint in self._endpoints():
            with contextlib.suppress(*dial.Unreachable, Rejected):
                if link := await self._enter(endpoint):
                    self.last_good = (endpoint,)
                    return link
            await asyncio.sleep(_TRY_EVERY)
        trying.remove(endpoint)
        return None

    async def _enter(self, endpoint: Endpoint) -> SealedLink | None:
        greeted = await dial.greet(self._network, endpoint, _TRY_EVERY)
        if (greeted.greeting.table, greeted.greeting.key) != (self._table, self._host_key):
            greeted.close()
            return None
        try:
            return await greeted.enter(self._player)
        except VersionMismatch as mismatch:  # anyone could claim this, so the search goes on
            self._mismatch, self._last_sign = mismatch, time.monotonic()
            return None
