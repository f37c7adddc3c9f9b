"""What a client tells its front end. All text in it is safe to show."""

from typing import Literal

from msgspec import Struct

from lanplay.client.seen_round import SeenRound
from lanplay.client.verdict import Verdict
from lanplay.games.base import View
from lanplay.games.cards import Seat
from lanplay.games.events import Event
from lanplay_protocol.from_host import MadeBy, Room

Status = Literal["connected", "reconnecting", "closed"]


class StatusChanged(Struct, frozen=True):
    status: Status


class Seated(Struct, frozen=True):
    """This player has joined, or their seat has changed. A watcher has none."""

    seat: Seat | None


class RoomChanged(Struct, frozen=True):
    room: Room
    before: Room | None


class Shown(Struct, frozen=True):
    """A new view of the round."""

    cause: Literal["deal", "move", "return"]
    round: SeenRound
    seq: int
    view: View
    events: list[Event]
    mover: Seat | None = None
    by: MadeBy = ""


class Chatted(Struct, frozen=True):
    name: str
    text: str


class Noticed(Struct, frozen=True):
    """Something that the table or this program wants said."""

    text: str


class Audited(Struct, frozen=True):
    round: int
    verdict: Verdict
    redeals: int


News = StatusChanged | Seated | RoomChanged | Shown | Chatted | Noticed | Audited
