"""The `easy` level of every game: any legal move."""

from lanplay.bots.dice import Dice
from lanplay.games.base import AnyGame, View
from lanplay.games.moves import Move, Play
from lanplay.games.shedding.game import Shedding
from lanplay.games.shedding.view import ShedView


def any_move(game: AnyGame, view: View, dice: Dice) -> Move:
    if isinstance(game, Shedding) and isinstance(view, ShedView):
        return _any_shedding_move(game, view, dice)
    return dice.pick(game.moves(view))


def _any_shedding_move(game: Shedding, view: ShedView, dice: Dice) -> Move:
    # Picking among moves would make a card that names a suit four times as likely as another.
    others = [move for move in game.moves(view) if not isinstance(move, Play)]
    first = dice.pick([*game.next_cards(view), *others])
    if not isinstance(first, int):
        return first
    laid = [first]
    while (card := dice.pick([*game.next_cards(view, laid), None])) is not None:
        laid.append(card)
    suit = dice.below(4) if game.powers[laid[-1]].names_suit else None
    return Play(tuple(laid), suit, last=len(view.hand) - len(laid) == 1)
