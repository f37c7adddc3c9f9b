"""The `normal` and `hard` levels of Twenty-One."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat, rank_of
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.moves import TAKE, Move
from lanplay.engine.search.playouts import THINKING, Budget, Trial, play_out, search
from lanplay.games.twenty_one.rules import (
    STICK,
    TARGET,
    TwentyOne,
    TwentyOneRound,
    TwentyOneView,
    total,
)

_STICK_AT = ((10, 20), (6, 19), (4, 18), (1, 17), (0, 0))
"""From how much danger on, a total is good enough. Only the best hand wins, so crowds need more."""

_TRIES = 60
_HORIZON = 100


def normal(game: TwentyOne, view: TwentyOneView, history: Sequence[Event], dice: Dice) -> Move:
    return _usual_move(view)


def hard(game: TwentyOne, view: TwentyOneView, history: Sequence[Event], dice: Dice) -> Move:
    budget, usual = Budget(THINKING // 2), _usual_move(view)

    def policy(now: TwentyOneView) -> Move:
        budget.left -= 6
        return _usual_move(now)

    def imagine() -> Trial | None:
        if (dealt := deal_rivals(game, view, dice, budget)) is None:
            return None
        hands, stock = dealt

        def trial(move: Move) -> int:
            assert view.turn is not None
            round = TwentyOneRound(game, [hand[:] for hand in hands], stock, view.turn)
            round.stuck, round.bust = list(view.stuck), list(view.bust)
            budget.left -= 3 + 2 * len(hands)
            return play_out(round, move, policy, _HORIZON, budget) or 0

        return trial

    return search(sorted(game.moves(view), key=lambda move: move != usual), imagine, budget)


def _usual_move(view: TwentyOneView) -> Move:
    danger = _danger(len(view.counts), len(view.stuck), len(view.bust))
    return TAKE if view.stock and _wants_card(view.hand, danger) else STICK


def _danger(seats: int, stuck: int, bust: int) -> int:
    """A rival who has stuck counts for more than one who may yet go bust."""
    return 3 * stuck + 2 * (seats - 1 - stuck - bust)


def _wants_card(hand: Sequence[Card], danger: int) -> bool:
    enough = next(points for least, points in _STICK_AT if danger >= least)
    points = total(hand)
    if danger and points > sum(min(rank_of(card) + 1, 10) for card in hand):
        enough = min(enough + 2, 20)  # an Ace counts 11, so one more card cannot bust it
    return points < enough


def deal_rivals(
    game: TwentyOne, view: TwentyOneView, dice: Dice, budget: Budget
) -> tuple[list[list[Card]], list[Card]] | None:
    """Hands and a stock that fit who stuck, who went bust and on how many cards, if found."""
    unseen = game.deck(len(view.counts))
    for card in view.hand:
        unseen.remove(card)
    hands: list[list[Card]] = []
    for seat, count in enumerate(view.counts):
        hand = list(view.hand) if seat == view.seat else _guess(view, seat, unseen, dice, budget)
        if len(hand) != count:
            return None
        hands.append(hand)
    dice.shuffle(unseen)
    budget.left -= 20
    return hands, unseen[: view.stock]


def _guess(
    view: TwentyOneView, seat: Seat, unseen: list[Card], dice: Dice, budget: Budget
) -> list[Card]:
    """Take out of `unseen` a hand that `seat` could hold, and if possible one played sensibly."""
    count, danger = view.counts[seat], _danger(len(view.counts), 0, 0)
    possible: list[Card] = []
    for _ in range(_TRIES):
        hand = [unseen.pop(dice.below(len(unseen))) for _ in range(count)]
        budget.left -= 3 + count
        if seat not in view.stuck + view.bust:
            return hand
        unseen += hand
        took_fairly = count <= 2 or total(hand[:-1]) < TARGET
        if took_fairly and (total(hand) > TARGET) == (seat in view.bust):
            possible = hand
            budget.left -= 4
            if not _wants_card(hand, danger) and (count <= 2 or _wants_card(hand[:-1], danger)):
                break
    for card in possible:
        unseen.remove(card)
    return possible
