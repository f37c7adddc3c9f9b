"""Getting a seat at someone else's table: by code, from the list, or by address."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lanplay.errors import LanplayError
from lanplay.net import dial
from lanplay.net.network import Endpoint
from lanplay.runtime.keeper import Keeper
from lanplay.runtime.laptop import Laptop, Name
from lanplay.runtime.redial import Redial
from lanplay.runtime.session import Session
from lanplay.store.seats import SeatFile, saved_codes
from lanplay_protocol.handshake import Rejected, VersionMismatch
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.text import MAX_NAME

if TYPE_CHECKING:
    from lanplay.net.nearby import Finder, Nearby

MAX_TABLES_TRIED = 3
"""Each table that a code is tried on could be an impostor, getting one guess at it."""
_SEARCH_SECONDS = 4.0
_TWIN_SECONDS = 1.2
"""How long it takes to hear of every table that shares a number."""

NO_TABLES = (
    "No table is nearby. Check that someone is hosting and that you are on their Wi-Fi;"
    " `lanplay doctor` can help."
)


class JoinError(LanplayError):
    def __init__(self, sentence: str, reason: str = "") -> None:
        super().__init__(sentence)
        self.reason = reason
        """`need-code`, `wrong-code`, `not-found`, `name-taken`, `full`, and others."""


def read_code(text: str) -> RoomCode:
    try:
        return RoomCode.read(text)
    except ValueError as error:
        raise JoinError(str(error), "bad-code") from None


@dataclass(frozen=True)
class Guest:
    laptop: Laptop
    name: Name
    watch: bool = False

    async def join_by_code(self, code: RoomCode) -> Session:
        from lanplay.net.nearby import Finder  # joining by address has no need of zeroconf

        failure = None
        async with (
            Finder(self.laptop.network) as finder,
            contextlib.aclosing(self._candidates(finder, code)) as candidates,
        ):
            async for table in candidates:
                try:
                    return await self.join_at(table.endpoints, code, table.table)
                except JoinError as error:
                    if error.reason in ("full", "locked", "crowded"):
                        raise  # the code was right, so this was the table
                    failure = failure or error
        raise failure or JoinError(
            f"No table numbered {code.number} is nearby. Check that you are on the host's Wi-Fi,"
            " or join by the address on the host's screen:\n"
            f"lanplay join {code} --address 192.168.1.20",
            "not-found",
        )

    async def _candidates(self, finder: "Finder", code: RoomCode) -> AsyncGenerator["Nearby", None]:
        """The few tables that a code may be tried on, as they are found."""
        began = asyncio.get_running_loop().time()
        tried: set[bytes] = set()
        searching = True
        while len(tried) < MAX_TABLES_TRIED:
            numbered = [table for table in finder.tables if table.listing.number == code.number]
            # A saved seat opens its table whatever is typed, so one with another code goes last.
            likely = (t for t in numbered if not searching or not self._has_other_code(t, code))
            if table := next((table for table in likely if table.table not in tried), None):
                tried.add(table.table)
                yield table
            elif not searching:
                return
            else:
                try:
                    patience = _TWIN_SECONDS if numbered else _SEARCH_SECONDS
                    async with asyncio.timeout_at(began + patience):
                        await finder.changed()
                except TimeoutError:
                    searching = False

    def _has_other_code(self, table: "Nearby", code: RoomCode) -> bool:
        codes = saved_codes(self.laptop.home, table.table)
        return bool(codes) and str(code) not in codes

    async def join_only_table(self) -> Session:
        """For a script with no code: the one nearby table that is open, or has a saved seat."""
        from lanplay.net.nearby import Finder

        async with Finder(self.laptop.network) as finder:
            await asyncio.sleep(_TWIN_SECONDS)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(finder.changed(), _SEARCH_SECONDS - _TWIN_SECONDS)
            tables = finder.tables
        if not tables:
            raise JoinError(NO_TABLES, "not-found")
        ours = [table for table in tables if saved_codes(self.laptop.home, table.table)]
        fits = ours or [table for table in tables if table.listing.code] or tables
        if len(fits) > 1:
            raise JoinError(
                f"There are {len(fits)} tables nearby. Say which, by its room code:"
                " lanplay join CODE",
                "need-code",
            )
        return await self.join_at(fits[0].endpoints, None, fits[0].table)

    async def join_by_address(self, address: Endpoint, code: RoomCode | None) -> Session:
        self.laptop.network.check()
        return await self.join_at(await dial.resolve(self.laptop.network, address), code)

    async def join_at(
        self, endpoints: Sequence[Endpoint], code: RoomCode | None, table: bytes | None = None
    ) -> Session:
        """With no `code`, this works for an open table or a saved seat; else `need-code`."""
        for name in self._names():
            # Twice, since a saved seat may turn out to be one that the table has forgotten.
            for _ in range(2):
                greeted = await self._greet(endpoints, table)
                table = greeted.greeting.table
                try:
                    return await self._sit(greeted, name, code)
                except JoinError as error:
                    if error.reason == "name-taken" and not self.name.exact:
                        break
                    if error.reason != "unknown":
                        raise
        raise JoinError("That name is taken many times over. Choose another.", "name-taken")

    def _names(self) -> Iterator[str]:
        yield self.name.text
        for number in range(2, 2 if self.name.exact else 33):
            yield f"{self.name.text[: MAX_NAME - 3].rstrip()} {number}"

    async def _greet(self, endpoints: Sequence[Endpoint], table: bytes | None) -> dial.Greeted:
        greeted = await dial.race(
            self.laptop.network, endpoints, lambda g: table in (None, g.table)
        )
        if greeted is None:
            raise JoinError(
                f"No table answers at {endpoints[0]}. Check the address on the host's screen,"
                " and that the host's firewall lets lanplay in; `lanplay doctor` can help.",
                "not-found",
            )
        return greeted

    async def _sit(self, greeted: dial.Greeted, name: str, code: RoomCode | None) -> Session:
        greeting = greeted.greeting
        with contextlib.ExitStack() as undo:
            undo.callback(greeted.close)
            seat = SeatFile.claim(self.laptop.home, greeting.table, name)
            if seat is None:
                raise JoinError(
                    f"{name} is already at this table, in another window. Choose another name.",
                    "name-taken",
                )
            keeper = Keeper(self.laptop.home, seat)
            undo.callback(keeper.release)
            if seat.saved and seat.saved.host_key != greeting.key:
                raise JoinError(
                    "This table's seal is not the one that you sat at before, so something may be"
                    " posing as the host. Compare seals with the host's screen."
                )
            returning = seat.saved is not None
            with _explained(greeted):
                link = None if returning else await greeted.enter(_secret(greeted, code))
                client = keeper.client(
                    greeting.table, greeting.key, name, str(code or greeting.listing.code)
                )
                link = link or await greeted.enter(client.identity)
            session = Session(client, keeper, Redial(self.laptop.network, greeted, client.identity))
            refusal = await session.enter(link, self.watch)
            # A table can end, or drop the connection, the moment that it has seated someone.
            if refusal and not (client.room and refusal.reason in ("closed", "offline")):
                if refusal.reason == "unknown" or not (returning or refusal.reason == "offline"):
                    keeper.forget_seat()
                advice = " You can watch, with --watch." if refusal.reason == "full" else ""
                raise session.failure or JoinError(refusal.text + advice, refusal.reason)
            undo.pop_all()
            return session


def _secret(greeted: dial.Greeted, code: RoomCode | None) -> str:
    listing = greeted.greeting.listing
    if code is None and listing.code is None:
        raise JoinError(
            "This table needs its room code, which is on the host's screen:"
            f" lanplay join {listing.number}-...-...",
            "need-code",
        )
    code = code or RoomCode.read(listing.code or "")
    if code.number != listing.number:
        raise JoinError(
            f"This table's code starts with {listing.number}, not {code.number}."
            " Check it against the host's screen.",
            "wrong-code",
        )
    return code.secret


@contextlib.contextmanager
def _explained(greeted: dial.Greeted) -> Iterator[None]:
    """Turns each way that a handshake can fail into advice."""
    try:
        yield
    except Rejected as rejected:
        advice = {
            "wrong-code": "That room code is wrong. Check it against the host's screen.",
            "too-many-guesses": "Too many wrong codes have been tried at this table."
            f" Wait {rejected.wait} seconds, or ask the host to reset the count.",
        }.get(rejected.reason, "The table is too busy to let anyone in. Try again in a moment.")
        raise JoinError(advice, rejected.reason) from None
    except VersionMismatch as mismatch:
        older = "this laptop" if mismatch.host_is_newer else "the host's laptop"
        raise JoinError(
            f"The lanplay on {older} is too old for the other. Update it there, and join again.",
            "version",
        ) from None
    except dial.Unreachable as error:
        raise JoinError(
            f"The table at {greeted.endpoint} broke off while letting you in"
            f" ({str(error)[:80] or 'it went silent'}). Try again."
        ) from None
