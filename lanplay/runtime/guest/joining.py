"""Getting a seat at someone else's table: by code, from the list, or by address."""

import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lanplay.errors import LanplayError
from lanplay.net import dial
from lanplay.net.network import Endpoint
from lanplay.runtime.guest.outbox import Refusal
from lanplay.runtime.guest.reclaiming import Reclaiming
from lanplay.runtime.guest.session import Session
from lanplay.runtime.laptop import Laptop, Name
from lanplay.runtime.migration.find_successor import inherit_seat
from lanplay.runtime.migration.table_location import TableLocation
from lanplay.store.seats import SavedSeat, SeatFile, family_seats, other_names, saved_seats
from lanplay_protocol.handshake import Rejected, VersionMismatch
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.succession import FAMILY_BYTES
from lanplay_protocol.text import MAX_NAME

if TYPE_CHECKING:
    from lanplay.net.nearby import Finder, Nearby

MAX_TABLES_TRIED = 3
"""Each table that a code is tried on could be an impostor, getting one guess at it."""
_TWIN_SECONDS = 1.2
"""How long it takes to hear of every table, on a quick network."""
_TRIES = 3
"""A saved seat may be one that the table has forgotten, and a link may drop while joining."""
_LONGEST_LOCKOUT = 600

NO_TABLES = (
    "No table is nearby. Check that someone is hosting and that you are on their Wi-Fi;"
    " `lanplay doctor` can help."
)


class JoinError(LanplayError):
    def __init__(self, sentence: str, reason: str = "", refusal: Refusal | None = None) -> None:
        super().__init__(sentence)
        self.reason = reason
        self.refusal = refusal
        """From a table that has proved the code, or its key. Any other could be an impostor."""


def read_code(text: str, number: str = "") -> RoomCode:
    try:
        return RoomCode.typed(text, number)
    except ValueError as error:
        raise JoinError(str(error), "bad-code") from None


@dataclass(frozen=True)
class Guest:
    laptop: Laptop
    name: Name
    watch: bool = False
    reclaiming: Reclaiming = field(default_factory=Reclaiming)

    async def join_by_code(self, code: RoomCode) -> Session:
        from lanplay.net.nearby import Finder  # joining by address has no need of zeroconf

        failures = []
        async with (
            Finder(self.laptop.network) as finder,
            contextlib.aclosing(self._candidates(finder, code)) as candidates,
        ):
            async for table in candidates:
                try:
                    return await self.join_at(table.endpoints, code, table.table)
                except JoinError as error:
                    if error.refusal:
                        raise
                    failures.append(error)
        if len(failures) == 1:
            raise failures[0]
        if failures:  # there is no telling which was the real one, so each is reported
            answers = " ".join(dict.fromkeys(map(str, failures)))
            raise JoinError(
                f"{len(failures)} tables numbered {code.number} were tried. {answers}"
                " Or join by the address on the host's screen.",
                "wrong-code" if any(each.reason == "wrong-code" for each in failures) else "",
            )
        raise JoinError(
            f"No table numbered {code.number} is nearby. Check that you are on the host's Wi-Fi,"
            " or join by the address on the host's screen:\n"
            f"lanplay join {code} --address 192.168.1.20",
            "not-found",
        )

    async def _candidates(self, finder: "Finder", code: RoomCode) -> AsyncGenerator["Nearby", None]:
        """The few tables that a code may be tried on, as they are found."""
        tried: set[bytes] = set()
        searching = True
        while len(tried) < MAX_TABLES_TRIED:
            numbered = [table for table in finder.tables if table.listing.number == code.number]
            likely = (t for t in numbered if not searching or not self._goes_last(t, code))
            if table := next((table for table in likely if table.table not in tried), None):
                tried.add(table.table)
                yield table
            elif not searching:
                return
            else:
                searching = await finder.look_further()

    def _goes_last(self, table: "Nearby", code: RoomCode | None) -> bool:
        """A saved seat opens its table whatever is typed, though another may be the one meant."""
        seats = saved_seats(self.laptop.home, table.table).values()
        codes = {seat.code for seat in seats if seat.code and code}
        return any(s.second_choice for s in seats) or (bool(codes) and str(code) not in codes)

    async def join_only_table(self) -> Session:
        """For a script with no code: the one nearby table that is open, or has a saved seat."""
        from lanplay.net.nearby import Finder

        async with Finder(self.laptop.network) as finder:
            while await finder.look_further(_TWIN_SECONDS):
                pass
            tables = finder.tables
        if not tables:
            raise JoinError(NO_TABLES, "not-found")
        ours = [t for t in tables if saved_seats(self.laptop.home, t.table[:FAMILY_BYTES])]
        ours = [table for table in ours if not self._goes_last(table, None)] or ours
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
        unused: list[dial.Greeted] = []

        async def greet() -> dial.Greeted:
            if unused:
                return unused.pop()
            if greeted := await dial.race(self.laptop.network, endpoints, table):
                return greeted
            raise JoinError(
                f"No table answers at {endpoints[0]}. Check the address on the host's screen,"
                " and that the host's firewall lets lanplay in; `lanplay doctor` can help.",
                "not-found",
            )

        unused.append(first := await greet())
        endpoints, table = [first.endpoint], first.greeting.table

        if not self.name.exact:
            others = other_names(self.laptop.home, table, self.name.text)
            if len(others) == 1 and not self.reclaiming.ask:
                return await self._join_as(others[0], greet, code)
            for name in others if self.reclaiming.ask else ():
                if unused:
                    unused.pop().close()  # a table does not wait while a person thinks
                if await self.reclaiming.owns_saved_seat(name):
                    return await self._join_as(name, greet, code)
        numbered = (f"{self.name.text[: MAX_NAME - 3].rstrip()} {n}" for n in range(2, 33))
        for name in (self.name.text, *numbered):
            try:
                return await self._join_as(name, greet, code)
            except JoinError as error:
                absent = error.refusal.absent if error.refusal else ""
                if absent and not self.watch and await self.reclaiming.wants_seat_of(absent):
                    return await self._join_as(absent, greet, code, claiming=True)
                if error.reason != "name-taken" or self.name.exact:
                    raise
        raise JoinError("That name is taken many times over. Choose another.", "name-taken")

    async def _join_as(
        self,
        name: str,
        greet: Callable[[], Awaitable[dial.Greeted]],
        code: RoomCode | None,
        claiming: bool = False,
    ) -> Session:
        forgotten = False
        for tries_left in reversed(range(_TRIES)):
            greeted = await greet()
            family = family_seats(self.laptop.home, greeted.greeting.table, name)
            if claiming or greeted.greeting.table in family:
                family = {}
            if family:
                greeted.close()
                await inherit_seat(self.laptop, greeted.endpoint, list(family), name)
                greeted = await greet()
            try:
                # Only at first: a claim whose answer was lost may have been allowed.
                afresh = claiming and tries_left == _TRIES - 1
                related = next(iter(family.values()), None)
                return await self._sit(greeted, name, code, related, forgotten, claiming, afresh)
            except JoinError as error:
                if not (tries_left and error.reason in ("unknown", "known", "offline")):
                    raise
                forgotten = error.reason == "unknown"
        raise AssertionError("the last try returns or raises")

    async def _sit(
        self,
        greeted: dial.Greeted,
        name: str,
        code: RoomCode | None,
        related: SavedSeat | None,
        forgotten: bool,
        claiming: bool,
        afresh: bool,
    ) -> Session:
        """A seat that the table has `forgotten` keeps its key: this may be an older copy of it.

        A `related` seat is at another host of this table. Once the code has shown this one to be
        no impostor, that seat's key is offered, and the table says if it is `known`.
        """
        greeting = greeted.greeting
        with contextlib.ExitStack() as undo:
            undo.callback(greeted.close)
            seat = SeatFile.claim(self.laptop.home, greeting.table, name)
            if seat is None:
                raise JoinError(
                    f"{name} is already at this table, in another window. Choose another name.",
                    "name-taken",
                )

            undo.callback(seat.release)
            if seat.saved and seat.saved.host_key != greeting.key:
                raise JoinError(
                    "This table's seal is not the one that you sat at before, so something may be"
                    " posing as the host. Compare seals with the host's screen."
                )
            if afresh:  # old notes would make the other device's moves look forged
                seat.forget_round()
            if related and related.code and not code:
                code = RoomCode.read(related.code)
            had_seat = seat.saved is not None
            returning = had_seat and not forgotten
            with _explained(greeted):
                link = None if returning else await greeted.enter(_secret(greeted, code))
                proved = "" if returning else str(code or greeting.listing.code)
                key = related.player_key if related else b""
                client = seat.client(greeting.table, greeting.key, name, proved, key)
                link = link or await greeted.enter(client.identity)
            location = TableLocation(self.laptop, client, seat, greeted.endpoint)
            session = Session(client, seat, location)
            refusal = await session.enter(
                link, self.watch, self.reclaiming.waiting_for if claiming else None
            )
            # A table can end, or drop the connection, the moment that it has seated someone.
            if refusal and not (client.room and refusal.reason in ("closed", "offline")):
                may_be_known = had_seat or refusal.reason in ("offline", "silent", "known")
                if refusal.reason == "seat-moved" or not may_be_known:
                    seat.forget()
                raise session.failure or _turned_away(refusal)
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
            f"This table says that its code starts with {listing.number}, not {code.number}."
            " Check it against the host's screen.",
            "wrong-code",
        )
    return code.secret


def _turned_away(refusal: Refusal) -> JoinError:
    sentence = {
        "full": f"{refusal.text} You can watch, with --watch.",
        "offline": "The connection kept dropping while you were being seated. Move nearer to the"
        " Wi-Fi, and try again.",
    }.get(refusal.reason, refusal.text)
    if refusal.absent:
        sentence += f" If you are {refusal.absent}, join with --reclaim to ask for your seat."
    return JoinError(sentence, refusal.reason, refusal)


def _hearsay(rejected: Rejected) -> JoinError:
    """A rejection is unproven, so its own word never becomes a reason that callers act on."""
    if rejected.reason == "wrong-code":
        return JoinError(
            "That room code is wrong, the table says. Check it against the host's screen.",
            "wrong-code",
        )
    if rejected.reason == "too-many-guesses":
        wait = f"{rejected.wait} seconds" if 0 < rejected.wait <= _LONGEST_LOCKOUT else "a while"
        return JoinError(
            "Too many wrong codes have been tried, the table says."
            f" Wait {wait}, or ask the host to reset the count.",
            "too-many-guesses",
        )
    return JoinError("The table says that it is too busy. Try again in a moment.", "busy")


@contextlib.contextmanager
def _explained(greeted: dial.Greeted) -> Iterator[None]:
    """Turns each way that a handshake can fail into advice."""
    try:
        yield
    except Rejected as rejected:
        raise _hearsay(rejected) from None
    except VersionMismatch as mismatch:
        older = "this laptop" if mismatch.host_is_newer else "the host's laptop"
        raise JoinError(
            f"By what the table says, the lanplay on {older} is too old for the other."
            " Update it there, and join again. Meanwhile, the link on the host's screen opens in"
            " any browser.",
            "version",
        ) from None
    except dial.Unreachable as error:
        raise JoinError(
            f"The table at {greeted.endpoint} broke off while letting you in"
            f" ({str(error)[:80] or 'it went silent'}). Try again.",
            # A lossy link deserves another try, but only while that gives away no second guess.
            "offline" if isinstance(error, ConnectionError) and not greeted.code_risked else "",
        ) from None
