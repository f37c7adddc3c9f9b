"""What a table needs done. They are performed in order, and a `Save` always comes first."""

from dataclasses import dataclass

from lanplay.games.base import AnyGame, View
from lanplay.games.events import Event
from lanplay.table.state import SavedMove, TableState
from lanplay_protocol.from_host import HostMessage


@dataclass(frozen=True, slots=True)
class Save:
    """Commit these together. If that fails, perform nothing that follows."""

    state: TableState | None
    move: SavedMove | None


@dataclass(frozen=True, slots=True)
class Send:
    link: int
    message: HostMessage


@dataclass(frozen=True, slots=True)
class Hangup:
    link: int


@dataclass(frozen=True, slots=True)
class AskBot:
    """Answer with `Table.bot_moved`. It holds nothing that the seat may not see."""

    seq: int
    level: str
    game: AnyGame
    view: View
    history: list[Event]


@dataclass(frozen=True, slots=True)
class Ended:
    """The table is over for good."""


Effect = Save | Send | Hangup | AskBot | Ended
