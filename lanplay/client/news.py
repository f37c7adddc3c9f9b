"""What a client tells its front end. All text in it is safe to show."""

from typing import Literal

from msgspec import Struct

from lanplay.client.seen_round import Happening, SeenRound
from lanplay.client.verdict import Verdict
from lanplay.engine.cards import Seat
from lanplay.engine.events import Event
from lanplay.engine.view import View
from lanplay_protocol.from_host import MadeBy, Member, Room, Sheet

Status = Literal["connected", "reconnecting", "closed"]
Cause = Literal["deal", "move", "return"]


class StatusChanged(Struct, frozen=True):
    status: Status


class Seated(Struct, frozen=True):
    """This player has joined, or their seat or name has changed. A watcher has none."""

    seat: Seat | None


class RoomChanged(Struct, frozen=True):
    room: Room
    before: Room | None
    sheet: Sheet


class Shown(Struct, frozen=True):
    """A new view of the round."""

    cause: Cause
    round: SeenRound
    seq: int
    view: View
    events: list[Event]
    mover: Seat | None = None
    by: MadeBy = ""
    missed: tuple[Happening, ...] = ()
    """What came before `events`, and has not been shown by this run of the program."""

    @property
    def happenings(self) -> list[Happening]:
        """All that is new, oldest first."""
        if self.cause == "return":
            return list(self.missed)
        return [*self.missed, Happening(self.events, self.mover, self.by)]


class Scored(Struct, frozen=True):
    sheet: Sheet
    why: Literal["changed", "match", "final"]
    """For `match`, the table has one, and has set it, scored a round, or let this player in."""


class Chatted(Struct, frozen=True):
    name: str
    text: str


class Noticed(Struct, frozen=True):
    """Something that the table or this program wants said."""

    text: str
    about: Literal["", "went_back", "unchecked", "two_hosts", "offer", "host_lost", "stalled"] = ""
    """An `offer` of the table awaits `AnswerOffer`. A takeover short of laptops is `stalled`."""
    leave: bool = False
    """Of two hosts, the other is the one to keep."""


class Recorded(Struct, frozen=True):
    """The family record, which this player asked for."""

    lines: list[str]


class SeatClaimed(Struct, frozen=True):
    """Another device wants this member's seat, and it is for this player to allow or deny."""

    member: Member


class Relocated(Struct, frozen=True):
    """The table has come to this laptop or left it, or has a new seal."""

    resealed: bool


class Audited(Struct, frozen=True):
    round: int
    verdict: Verdict
    redeals: int


News = (
    StatusChanged
    | Seated
    | RoomChanged
    | Shown
    | Scored
    | Chatted
    | Noticed
    | Recorded
    | SeatClaimed
    | Relocated
    | Audited
)
