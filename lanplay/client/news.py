"""What a client tells its front end. All text in it is safe to show."""

from typing import Literal

from msgspec import Struct

from lanplay.client.seen_round import Happening, SeenRound
from lanplay.client.verdict import Verdict
from lanplay.engine.cards import Seat
from lanplay.engine.events import Event
from lanplay.engine.view import View
from lanplay.present.standings import Standings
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


class SheetChanged(Struct, frozen=True):
    sheet: Standings


class MatchStands(Struct, frozen=True):
    """The table has a match, and has set it, scored a round, or let this player in."""

    sheet: Sheet


class Finished(Struct, frozen=True):
    """The table has ended, with these final standings."""

    sheet: Standings


class Chatted(Struct, frozen=True):
    name: str
    text: str


class Noticed(Struct, frozen=True):
    """Something that the table or this program wants said."""

    text: str


class WentBack(Struct, frozen=True):
    """The table has taken back moves, rounds or scores."""

    text: str


class LeftUnfinished(Struct, frozen=True):
    """The visit is over, and deals that this player revealed a secret for were never checked."""

    text: str


class TwoHosts(Struct, frozen=True):
    """Another laptop is hosting the same table."""

    text: str
    leave: bool = False
    """That one is the one to keep."""


class AskedToHost(Struct, frozen=True):
    """Answer with `AnswerOffer`."""

    question: str


class SeatClaimed(Struct, frozen=True):
    """Another device wants this member's seat, and it is for this player to allow or deny."""

    member: Member


class HostLost(Struct, frozen=True):
    """The host has been gone long enough to suggest taking over."""

    about_the_copy: str


class TakeoverStalled(Struct, frozen=True):
    """Too few laptops have agreed, so the way on is to start a new table with these scores."""

    text: str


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
    | SheetChanged
    | MatchStands
    | Finished
    | Chatted
    | Noticed
    | WentBack
    | LeftUnfinished
    | TwoHosts
    | AskedToHost
    | SeatClaimed
    | HostLost
    | TakeoverStalled
    | Relocated
    | Audited
)
