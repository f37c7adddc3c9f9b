"""What a table needs done. They are performed in order, and a `Save` always comes first."""

from msgspec import Struct

from lanplay.engine.bots import Level
from lanplay.engine.events import Event
from lanplay.engine.game import AnyGame
from lanplay.engine.view import View
from lanplay.scoring.record import Record
from lanplay.table.state import SavedMove, TableState
from lanplay_protocol.from_host import HostMessage, Notice, Room, Sheet
from lanplay_protocol.succession import TableName


class Save(Struct, frozen=True):
    """Commit these together. If that fails, perform nothing that follows."""

    state: TableState | None
    move: SavedMove | None


class Deliver(Struct, frozen=True):
    link: int
    message: HostMessage


class Hangup(Struct, frozen=True):
    link: int


class Report(Struct, frozen=True):
    """For whoever watches over the table without sitting at it."""

    news: Room | Sheet | Notice


class AskBot(Struct, frozen=True):
    """Answer with `Table.bot_moved`. It holds nothing that the seat may not see."""

    seq: int
    level: Level
    game: AnyGame
    view: View
    history: list[Event]


class KeepRound(Struct, frozen=True):
    """A round that nobody at this laptop sat in, and so that no client here will record."""

    record: Record


class ReadRecord(Struct, frozen=True):
    """Send this link a `FamilyRecord` of these people."""

    link: int
    asker: str
    names: list[str]


class Ended(Struct, frozen=True):
    """The table is over, so its journal is to be put away."""


class Departed(Struct, frozen=True):
    """The table goes on at another laptop, so this one's journal is to be put away."""

    successor: TableName
    handed_over: bool = False
    """Then it is deleted, since it holds the key and the hands of a table that is still open."""


Effect = Save | Deliver | Hangup | Report | AskBot | KeepRound | ReadRecord | Ended | Departed
