"""The one way in: a level, a view and the public events, and out comes a move."""

from collections.abc import Sequence
from typing import Literal, get_args

from lanplay.bots.dice import Dice
from lanplay.bots.easy import any_move
from lanplay.games.base import AnyGame, View
from lanplay.games.events import Event
from lanplay.games.moves import STICK, TAKE, Move, Play
from lanplay.games.twenty_one import TwentyOneView, total

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose_move(
    level: Level, game: AnyGame, view: View, history: Sequence[Event], seed: int
) -> Move:
    """A legal move for the seat whose turn it is. The same arguments give the same move.

    `history` is the round's public events so far. Its start may be missing.
    """
    dice = Dice(seed, len(history))
    if level == "easy":
        return any_move(game, view, dice)
    if isinstance(view, TwentyOneView):
        return TAKE if total(view.hand) < 17 and TAKE in game.moves(view) else STICK
    moves = [any_move(game, view, dice) for _ in range(4)]
    return dice.best(moves, [len(move.cards) if isinstance(move, Play) else 0 for move in moves])


def is_slow(level: Level, game: AnyGame) -> bool:
    """Whether `choose_move` may think for long enough to belong in a worker process."""
    return level == "hard" and game.id != "old-maid"
