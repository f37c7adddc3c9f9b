"""Each game's own part of the table. A new game is added to `_BOARDS`."""

from lanplay.games.base import AnyGame
from lanplay.games.go_fish import GoFish
from lanplay.games.matchup import Matchup
from lanplay.games.old_maid import OldMaid
from lanplay.games.shedding.game import Shedding
from lanplay.games.twenty_one import TwentyOne
from lanplay.ui.screen.boards.board import AnyBoard
from lanplay.ui.screen.boards.go_fish import GoFishBoard
from lanplay.ui.screen.boards.matchup import MatchupBoard
from lanplay.ui.screen.boards.old_maid import OldMaidBoard
from lanplay.ui.screen.boards.shedding import SheddingBoard
from lanplay.ui.screen.boards.twenty_one import TwentyOneBoard

_BOARDS: dict[type[AnyGame], type[AnyBoard]] = {
    Shedding: SheddingBoard,
    Matchup: MatchupBoard,
    TwentyOne: TwentyOneBoard,
    OldMaid: OldMaidBoard,
    GoFish: GoFishBoard,
}


def board_type(game: AnyGame) -> type[AnyBoard]:
    return _BOARDS[type(game)]
