"""Where a command asks a front end to begin, and how each such place is reached."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING

from msgspec import Struct

from lanplay.games.catalog import title_of
from lanplay.net.network import Endpoint
from lanplay.runtime.guest.reclaiming import Reclaiming
from lanplay.runtime.laptop import Laptop, Name
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.journal import SavedTable
from lanplay.store.profile import PICTURES, Profile, ProfileFile
from lanplay.table.state import SharedState
from lanplay_protocol.from_guest import Habits
from lanplay_protocol.handshake import Listing
from lanplay_protocol.room_code import RoomCode

if TYPE_CHECKING:  # the first screen shows sooner without these
    from lanplay.client.playback import Playback
    from lanplay.net.nearby import Nearby
    from lanplay.runtime.guest.session import Session
    from lanplay.store.backups import Backup
    from lanplay.table.actions import Caution

GIVING_UP = (
    "Give up the table?",
    "Its scores and any unfinished round are kept for a week, and then deleted.",
    "Yes, give it up",
)


def about_table(state: SharedState, saved_at: float) -> str:
    round = f"round {state.round} · " if state.round else ""
    return f"{title_of(state.setup.game)} · {round}{datetime.fromtimestamp(saved_at):%d %b %H:%M}"


def about_listing(listing: Listing) -> str:
    seats = f"{listing.players} of {listing.seats} seats"
    return f"{title_of(listing.game)} · {seats}{' · open' if listing.code else ''}"


class Home(Struct, frozen=True):
    pass


class Hosting(Struct, frozen=True):
    choices: TableChoices
    chosen: bool = True
    """False when no game was named, so a front end that can ask for one should."""


class Solo(Struct, frozen=True):
    choices: TableChoices


@dataclass(frozen=True)
class Joining:
    """With neither a code nor an address, the player picks from the nearby tables."""

    code: RoomCode | None = None
    address: Endpoint | None = None
    watch: bool = False
    nearby: "Nearby | None" = None
    """A table that was picked from the list."""
    name: str | None = None
    """For this table alone, where the usual one is taken."""


class Resuming(Struct, frozen=True):
    """Of a table that its host sat at."""

    saved: SavedTable
    port: int | None = None
    web: bool | None = None


class CarryingOn(Struct, frozen=True):
    """A new table, with the scores that this laptop kept as a guest."""

    backup: "Backup"
    port: int | None = None
    web: bool | None = None

    @property
    def caution(self) -> "Caution":
        from lanplay.runtime.migration.last_contact import before_taking_over

        age = max(0, time.time() - self.backup.saved_at)
        return before_taking_over(age, self.backup.state.scored, alone=True)


class Replaying(Struct, frozen=True):
    playbacks: "list[Playback]"


class Seated(Struct, frozen=True):
    """A seat that another front end has let go of."""

    session: "Session"


class SeatMoved(Exception):
    """Ends the full screen or the browser's page, for the other to take up this session."""

    def __init__(self, session: "Session") -> None:
        self.session = session


OwnTable = Hosting | Solo | Resuming | CarryingOn | Seated
Destination = Home | OwnTable | Joining | Replaying


@dataclass(frozen=True)
class LocalUser:
    """Whoever is at the keyboard. A front end is handed one, and uses no globals."""

    laptop: Laptop
    profile_file: ProfileFile
    given_name: str | None = None
    reclaiming: Reclaiming = field(default_factory=Reclaiming)

    @property
    def profile(self) -> Profile:
        return self.profile_file.profile

    @property
    def name(self) -> Name:
        return Name(self.given_name or self.profile_file.name, exact=self.given_name is not None)

    def asked_by(
        self, ask: Callable[[str, str], Awaitable[bool]] | None, tell: Callable[[str], None]
    ) -> "LocalUser":
        """The same person, with a front end's way to ask whether a seat is theirs."""
        return replace(self, reclaiming=replace(self.reclaiming, ask=ask, tell=tell))

    async def sit(self, place: OwnTable | Joining) -> "Session":
        """Raises a `LanplayError` that says what to do. The caller must close the session."""
        session = await self._sit(place)
        self.keep_habits_of(session)
        return session

    def keep_habits_of(self, session: "Session") -> None:
        def take_up() -> None:
            it = self.profile
            picture = it.picture if it.picture in PICTURES[1:] else ""
            session.take_up(Habits(it.remind, it.take_back, False, it.extra_help, picture))

        self.profile_file.on_change = take_up
        take_up()

    async def _sit(self, place: OwnTable | Joining) -> "Session":
        if isinstance(place, Seated):
            place.session.tell_afresh()
            return place.session
        if isinstance(place, Joining):
            return await self._join(place)
        from lanplay.runtime import own_table  # a guest starts sooner without the host's code
        from lanplay.runtime.hosting import opening

        laptop, name = self.laptop, self.name.text
        if isinstance(place, Solo):
            return await own_table.play_solo(laptop, place.choices, name)
        if isinstance(place, CarryingOn):
            return await own_table.host_from_backup(laptop, place.backup, place.port, place.web)
        if isinstance(place, Hosting):
            host = await opening.open_new(laptop, place.choices, f"{name}'s table", people=1)
            return await own_table.sit_at(laptop, host, name, is_new=True)
        host = await opening.reopen(laptop, place.saved, place.port, place.web)
        owner = place.saved.state and place.saved.state.owner_name
        return await own_table.sit_at(laptop, host, owner or "Host")

    async def _join(self, place: Joining) -> "Session":
        from lanplay.runtime.guest.joining import Guest

        name = Name(place.name, exact=True) if place.name else self.name
        guest = Guest(self.laptop, name, place.watch, self.reclaiming)
        if place.nearby:
            return await guest.join_at(place.nearby.endpoints, place.code, place.nearby.table)
        if place.address:
            return await guest.join_by_address(place.address, place.code)
        return await (guest.join_by_code(place.code) if place.code else guest.join_only_table())
