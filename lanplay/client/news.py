"""What a client tells its front end. All text in it is safe to show."""

from dataclasses import dataclass
from typing import Literal

from lanplay.client.seen_round import SeenRound
from lanplay.client.verdict import Verdict
from lanplay.games.base import View
from lanplay.games.cards import Seat
from lanplay.games.events import Event
from lanplay_protocol.from_host import MadeBy, Room

Status = Literal["connected", "reconnecting", "closed"]


@dataclass(frozen=True, slots=True)
class StatusChanged:
    status: Status


@dataclass(frozen=True, slots=True)
class Seated:
    """This player has joined, or their seat has changed. A watcher has none."""

    seat: Seat | None


@dataclass(frozen=True, slots=True)
class RoomChanged:
    room: Room
    before: Room | None


@dataclass(frozen=True, slots=True)
class Shown:
    """A new view of the round."""

    cause: Literal["deal", "move", "return"]
    round: SeenRound
    seq: int
    view: View
    events: list[Event]
    mover: Seat | None = None
    by: MadeBy = ""


@dataclass(frozen=True, slots=True)
class Chatted:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Noticed:
    """Something that the table or this program wants said."""

    text: str


@dataclass(frozen=True, slots=True)
class Audited:
    round: int
    verdict: Verdict
    redeals: int


News = StatusChanged | Seated | RoomChanged | Shown | Chatted | Noticed | Audited
