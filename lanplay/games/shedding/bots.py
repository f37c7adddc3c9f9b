"""The `normal` and `hard` levels of the shedding games."""

from collections.abc import Sequence
from operator import itemgetter

from lanplay.engine.cards import Card
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.game import Layout
from lanplay.engine.moves import DRAW, Move, Play
from lanplay.engine.search.bits import pack
from lanplay.engine.search.playouts import Budget, Trial, play_out, search, share
from lanplay.games.shedding.clues import Clues
from lanplay.games.shedding.events import NameSuit
from lanplay.games.shedding.round import ShedRound
from lanplay.games.shedding.rules import Shedding
from lanplay.games.shedding.tactics import GOING_OUT, PER_CARD_OF_SUIT, Rated, tactics_for
from lanplay.games.shedding.view import ShedView

_CARE, _PLAYOUT_CARE = 300, 16
_HORIZON = 16


def normal(game: Shedding, view: ShedView, history: Sequence[Event], dice: Dice) -> Move:
    return _candidates(game, view, dice, Budget())[0]


def hard(game: Shedding, view: ShedView, history: Sequence[Event], dice: Dice) -> Move:
    budget = Budget()
    moves = _candidates(game, view, dice, budget)
    if len(moves) == 1:
        return moves[0]
    tactics, clues = tactics_for(game.rules, game.powers), Clues(game, view, history)
    # The same hand meets the same top card again and again, above all our own.
    remembered: dict[object, Move] = {}

    def policy(view: ShedView) -> Move:
        key = view.hand, view.top, view.suit, view.penalty
        if key in remembered:
            return remembered[key]
        if not (plays := tactics.plays(view, _PLAYOUT_CARE, budget)):
            return DRAW if view.penalty else game.moves(view)[0]
        move = remembered[key] = tactics.as_move(max(plays))
        return move

    def imagine() -> Trial:
        hands, stock, pile = clues.deal(dice, budget)

        def trial(move: Move) -> int:
            copies = [hand[:] for hand in hands]
            round = game.supposing(view, Layout(copies, stock, 0, shuffle), pile[:])
            worth = play_out(round, move, policy, _HORIZON, budget)
            return _standing(round, view) if worth is None else worth

        return trial

    def shuffle(cards: list[Card]) -> None:
        budget.left -= len(cards) // 6
        dice.shuffle(cards)

    return search(moves, imagine, budget)


def _candidates(game: Shedding, view: ShedView, dice: Dice, budget: Budget) -> list[Move]:
    """The moves worth a thought, best first: one play for each card that could be left on top."""
    tactics = tactics_for(game.rules, game.powers)
    if view.suit is None:
        lengths = tactics.suit_lengths(pack(view.hand))
        return [NameSuit(suit) for suit in sorted(range(4), key=lambda suit: -lengths[suit])]
    plays = tactics.plays(view, _CARE, budget)
    dice.shuffle(plays)
    plays.sort(key=itemgetter(0), reverse=True)
    by_top: dict[Card, Rated] = {}
    for play in plays:
        by_top.setdefault(play[1][-1], play)
    rated: list[tuple[int, Move]] = []
    for top, play in by_top.items():
        rating, _, rest = play
        if rating > GOING_OUT // 2:
            return [tactics.as_move(play)]
        if tactics.names_suit[top]:
            lengths = tactics.suit_lengths(rest)
            rated += [
                (rating - PER_CARD_OF_SUIT * (max(lengths) - length), tactics.as_move(play, suit))
                for suit, length in enumerate(lengths)
            ]
        else:
            rated.append((rating, tactics.as_move(play)))
    rated.sort(key=itemgetter(0), reverse=True)
    others = [move for move in game.moves(view) if not isinstance(move, Play)]
    return [move for _, move in rated] + others


def _standing(round: ShedRound, view: ShedView) -> int:
    """What an unfinished round is worth to the seat with this view."""
    assert view.seat is not None and round.turn is not None
    to_go = {seat: len(hand) + 1 for seat, hand in enumerate(round.hands) if hand}
    to_go[round.turn] += round.penalty
    mine = to_go.pop(view.seat)
    if round.out:  # the win has gone, so all that is left is not to be last
        return share(mine, max(to_go.values())) // 2
    return share(mine, min(to_go.values()))
