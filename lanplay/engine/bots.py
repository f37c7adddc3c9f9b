"""The one way to a bot: a level, a view and what the seat remembers in, and out comes a move."""

from collections.abc import Sequence
from typing import Literal, get_args

from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.engine.picks import Picks
from lanplay.engine.view import View

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose_move(
    level: Level, game: AnyGame, view: View, history: Sequence[Event], seed: int
) -> Move:
    """A legal move for a seat that is awaited. The same arguments give the same move.

    `history` is what `Game.remembered` keeps of the round so far. Its start may be missing.
    """
    # The history's length keeps choices varied for a caller who has one seed for a whole round.
    dice = Dice(seed, len(history))
    bot = game.bots.get(level)
    return bot(game, view, history, dice) if bot else _any_move(game, view, dice)


def choose_interruption(
    level: Level, game: AnyGame, view: View, history: Sequence[Event], seed: int
) -> Move | None:
    """A move that nobody waits for, if the seat has one and wants to make it. It is never slow."""
    bot = game.interrupters.get(level)
    if bot is None or view.seat not in view.may_interrupt:
        return None
    return bot(game, view, history, Dice(seed, len(history)))


def is_slow(level: Level, game: AnyGame) -> bool:
    """Whether `choose_move` may think for long enough to belong in a worker process."""
    return level == "hard" and level in game.bots


def _any_move(game: AnyGame, view: View, dice: Dice) -> Move:
    """One pick after another at random, except that a call that is due is never forgotten."""
    picks: Picks = ()
    while offered := game.next_picks(view, picks):
        picks += (dice.pick([pick for pick in offered if pick in game.free_calls] or offered),)
    move = game.move_from(picks, view)
    assert move is not None, "picks that nothing can follow are a move"
    return move
