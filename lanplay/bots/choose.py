"""The one way in: a level, a view and the public events, and out comes a move."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, get_args

from lanplay.bots import go_fish, matchup, twenty_one
from lanplay.bots.dice import Dice
from lanplay.bots.easy import any_move
from lanplay.bots.shedding import levels as shedding
from lanplay.games.base import AnyGame, View
from lanplay.games.events import Event
from lanplay.games.go_fish import GoFish
from lanplay.games.matchup import Matchup
from lanplay.games.moves import Move
from lanplay.games.shedding.game import Shedding
from lanplay.games.twenty_one import TwentyOne

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

_Bot = Callable[[Any, Any, Sequence[Event], Dice], Move]

# A level that is not here plays at random. In Old Maid, where no choice matters, they all do.
_BOTS: dict[tuple[type[AnyGame], Level], _Bot] = {
    (Shedding, "normal"): shedding.normal,
    (Shedding, "hard"): shedding.hard,
    (Matchup, "normal"): matchup.normal,
    (Matchup, "hard"): matchup.hard,
    (TwentyOne, "normal"): twenty_one.normal,
    (TwentyOne, "hard"): twenty_one.hard,
    (GoFish, "normal"): go_fish.normal,
    (GoFish, "hard"): go_fish.hard,
}


def choose_move(
    level: Level, game: AnyGame, view: View, history: Sequence[Event], seed: int
) -> Move:
    """A legal move for the seat whose turn it is. The same arguments give the same move.

    `history` is the round's public events so far. Its start may be missing.
    """
    # The history's length keeps choices varied for a caller who has one seed for a whole round.
    dice = Dice(seed, len(history))
    bot = _BOTS.get((type(game), level))
    return bot(game, view, history, dice) if bot else any_move(game, view, dice)


def is_slow(level: Level, game: AnyGame) -> bool:
    """Whether `choose_move` may think for long enough to belong in a worker process."""
    return level == "hard" and (type(game), level) in _BOTS
