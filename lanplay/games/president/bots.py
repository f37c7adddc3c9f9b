"""Bots for President. They think of a hand as how many it has of each rank, from the threes up."""

from collections.abc import Sequence
from itertools import islice

from lanplay.engine.cards import DECK, Card
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event, Played
from lanplay.engine.moves import PASS, Give, Move, Play
from lanplay.engine.search.hidden import MEMORY
from lanplay.engine.search.playouts import Budget, Trial, search
from lanplay.engine.view import next_holder
from lanplay.games.president.rules import STRENGTH, TWOS, President, PresidentView

Hand = list[int]
Choice = tuple[int, int]
"""A strength and a number of cards. No cards is a pass."""

_PASS: Choice = (0, 0)
_KINGS = TWOS - 2


def normal(game: President, view: PresidentView, history: Sequence[Event], dice: Dice) -> Move:
    hand = _by_strength(view.hand)
    if view.owed is not None:
        weakest = min(sorted(view.hand), key=lambda c: STRENGTH[c] + 4 * (hand[STRENGTH[c]] > 1))
        return Give((weakest,))
    return _move(view, _choose(hand, game.weakest_allowed(view), len(view.to_beat)))


def hard(game: President, view: PresidentView, history: Sequence[Event], dice: Dice) -> Move:
    usual, me = normal(game, view, history, dice), view.seat or 0
    if view.owed is not None:
        return usual
    recent = history[-MEMORY:]
    gone = {card for event in recent if isinstance(event, Played) for card in event.cards}
    hidden = sorted(set(DECK) - gone - {*view.hand, *view.to_beat})
    choices = {usual: _PASS, PASS: _PASS} if view.to_beat else {usual: _PASS}
    for cards in game.playable(view):
        choice = STRENGTH[cards[0]], len(view.to_beat) or len(cards)
        choices[_move(view, choice)] = choice
    budget = Budget()

    def imagine() -> Trial:
        dice.shuffle(hidden)
        undealt = iter(hidden)
        hands = [
            _by_strength(view.hand if seat == me else list(islice(undealt, count)))
            for seat, count in enumerate(view.counts)
        ]
        budget.left -= 5 + len(hidden) // 2
        return lambda move: _play_out(game, view, list(map(list, hands)), choices[move], budget)

    return search(list(choices), imagine, budget)


def _by_strength(cards: Sequence[Card]) -> Hand:
    hand = [0] * (TWOS + 1)
    for card in cards:
        hand[STRENGTH[card]] += 1
    return hand


def _move(view: PresidentView, choice: Choice) -> Move:
    strength, count = choice
    cards = sorted(card for card in view.hand if STRENGTH[card] == strength)
    return Play(tuple(cards[:count])) if count else PASS


def _choose(hand: Hand, weakest: int, count: int) -> Choice:
    held = [strength for strength, cards in enumerate(hand) if cards]
    if not count:
        lead = held[-1] if len(held) == 2 and held[-1] == TWOS else held[0]
        return lead, hand[lead]
    for strength in held:
        if strength >= weakest and hand[strength] == count:
            return strength, count
    for strength in held:
        if strength >= weakest and hand[strength] > count and (strength >= _KINGS or len(held) < 3):
            return strength, count
    return _PASS


def _play_out(
    game: President, view: PresidentView, hands: list[Hand], choice: Choice, budget: Budget
) -> int:
    """How many finish after this seat, if it makes this choice and then all play as `normal`."""
    rules, seats = game.rules, len(hands)
    seat = me = view.seat or 0
    left, last, passed = list(view.counts), view.played_by or 0, set(view.passed)
    weakest, size = game.weakest_allowed(view), len(view.to_beat)
    while True:
        budget.left -= 3
        strength, count = choice
        waiting = [other for other in (*range(seat + 1, seats), *range(seat)) if left[other]]
        if count:
            hands[seat][strength] -= count
            left[seat] -= count
            if not left[seat] and (seat == me or len(waiting) == 1):
                return len(waiting) * (seat == me)
            passed = passed if rules.pass_is_final else set()
            if rules.equal_skips and size and strength == weakest:
                passed.add(waiting[0])
            if rules.twos_clear and strength == TWOS:
                passed.update(waiting)
            weakest, size, last = strength + (not rules.equal_skips), count, seat
        else:
            passed.add(seat)
        for seat in waiting:
            if seat != last and seat not in passed:
                break
        else:
            seat = last if left[last] else next_holder(left, last)
            weakest, size, passed = 0, 0, set()
        choice = _choose(hands[seat], weakest, size)
