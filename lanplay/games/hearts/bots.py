"""Bots for Hearts: duck under the trick, and throw the dangerous cards when a suit runs out."""

from collections.abc import Sequence
from functools import partial

from lanplay.engine.cards import BY_CODE, Card, Seat
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.moves import Give, Move
from lanplay.engine.tricks.imagining import (
    BIT,
    HEIGHT,
    SUIT_BITS,
    SUIT_OF,
    Imagined,
    Knowledge,
    Policy,
    bits,
    bottom,
    highest,
    top,
)
from lanplay.games.hearts.rules import JACK, PASSED, QUEEN, Hearts, HeartsView, final_scores

_HEARTS, _SPADES = SUIT_BITS[2:]
_QUEEN, _JACK = BIT[QUEEN], BIT[JACK]
_OVER_QUEEN = _SPADES & -_QUEEN ^ _QUEEN
_HIGH_HEART = BIT[BY_CODE["8H"]]


def normal(game: Hearts, view: HeartsView, history: Sequence[Event], dice: Dice) -> Move:
    if view.to_pass:
        return _pass(game, view.hand)
    return Knowledge(game, view, history).usual_play(_policy(game))


def hard(game: Hearts, view: HeartsView, history: Sequence[Event], dice: Dice) -> Move:
    if view.to_pass:
        return _pass(game, view.hand)

    def worth(round: Imagined) -> int:
        taken, jack = list(view.taken), view.jack
        for seat, cards in enumerate(round.taken):
            taken[seat] += (cards & _HEARTS).bit_count() + 13 * bool(cards & _QUEEN)
            jack = seat if cards & _JACK and game.rules.jack_of_diamonds else jack
        scores = final_scores(taken, jack)
        return sum(scores) - len(scores) * scores[view.seat or 0]

    return Knowledge(game, view, history).best_play(_policy(game), worth, dice)


def _pass(game: Hearts, hand: Sequence[Card]) -> Give:
    held = bits(hand)

    def danger(card: Card) -> int:
        bit = BIT[card]
        suit = SUIT_OF[bit]
        length, guards = (held & suit).bit_count(), (held & suit & bit - 1).bit_count()
        if suit == _SPADES:
            return 40 + (card == QUEEN) if bit >= _QUEEN and guards < 4 else -20
        if card == JACK and game.rules.jack_of_diamonds:
            return -20
        return 2 * HEIGHT[bit] - 2 * length - guards + 3 * (suit == _HEARTS)

    return Give(tuple(sorted(sorted(sorted(hand), key=danger)[-PASSED:])))


def _policy(game: Hearts) -> Policy:
    return partial(_play, _JACK if game.rules.jack_of_diamonds else 0)


def _play(prize: int, round: Imagined, seat: Seat, legal: int) -> int:
    others = round.unplayed & ~round.hands[seat]
    if not round.led:
        return _lead(round.hands[seat], legal, others)
    over = round.winning(legal)
    under, safe = legal ^ over, legal & ~_QUEEN or legal
    if under & _QUEEN:
        return _QUEEN
    if over and (round.trick & prize or (over & prize and not round.to_come)):
        return top(over) if round.trick & prize else prize
    under = under & ~prize or under
    if not legal & round.led:
        if others & _QUEEN and legal & _OVER_QUEEN:
            return top(legal & _OVER_QUEEN)
        return top(legal & _HEARTS) if legal & _HEARTS & -_HIGH_HEART else highest(under)
    if not round.trick & (_HEARTS | _QUEEN):
        if not round.to_come:
            return top(safe)
        if round.led != _SPADES and (others & round.led).bit_count() > 5 + round.to_come:
            return top(safe)
    if under:
        return top(under)
    if others & _QUEEN and round.led == _SPADES and round.to_come:
        return top(safe & ~_OVER_QUEEN or safe)
    return bottom(safe) if round.to_come else top(safe)


def _lead(hand: int, legal: int, others: int) -> int:
    choice, least = 0, 1000
    for suit in SUIT_BITS:
        if mine := legal & suit:
            card, out = bottom(mine), others & suit
            below, left = (out & card - 1).bit_count(), out.bit_count()
            risk = 100 if below == left else 60 * below // left + mine.bit_count()
            if suit == _SPADES and (hand | others) & _QUEEN:
                risk += 200 if card >= _QUEEN else 25 if hand & _SPADES & -_QUEEN else -25
            if risk < least:
                choice, least = card, risk
    return choice
