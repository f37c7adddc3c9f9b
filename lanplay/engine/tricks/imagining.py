"""Tricks played out quickly, for bots.

Here a card is one bit and a hand is an integer. Each suit has 13 bits in a row with the ace on
top, so that of two cards of a suit the greater number wins.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any

from lanplay.engine.cards import DECK, Card, Seat, suit_of
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event, Handed, Parted, Played
from lanplay.engine.moves import Move, Play
from lanplay.engine.search.bits import OF_SUIT
from lanplay.engine.search.hidden import ANYTHING, MEMORY, deal_hidden
from lanplay.engine.search.playouts import Budget, Trial, search
from lanplay.engine.tricks.rules import ACES_HIGH, TookTrick, TrickGame, TrickView

BIT = tuple(1 << 13 * suit_of(card) + ACES_HIGH[card] for card in DECK)
CARD = {bit: card for card, bit in enumerate(BIT)}
SUIT_BITS = tuple(0x1FFF << 13 * suit for suit in range(4))
SUIT_OF = {bit: SUIT_BITS[suit_of(card)] for bit, card in CARD.items()}
HEIGHT = {bit: ACES_HIGH[card] for bit, card in CARD.items()}

Policy = Callable[["Imagined", Seat, int], int]
"""Which of the legal cards a seat plays. Of the hands, it may look only at that seat's."""


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def top(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def bottom(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    """By rank, whatever the suit."""
    return max([top(cards & suit) for suit in SUIT_BITS if cards & suit], key=HEIGHT.__getitem__)


def lowest(cards: int) -> int:
    return min([bottom(cards & suit) for suit in SUIT_BITS if cards & suit], key=HEIGHT.__getitem__)


class Imagined:
    """A round from one seat's view on. Only that seat has cards, until `hands` is filled in."""

    def __init__(self, game: TrickGame[Any], view: TrickView, unplayed: int) -> None:
        assert view.seat is not None
        seats, trick = len(view.counts), view.open_trick
        self.hands = [bits(view.hand) if seat == view.seat else 0 for seat in range(seats)]
        self.unplayed = unplayed
        self.trumps = 0 if game.trump is None else SUIT_BITS[game.trump]
        self.unbroken = 0 if view.broken else SUIT_BITS[game.guarded]
        self.tricks, self.taken = list(view.tricks), [0] * seats
        self.trick, self.to_come = bits(trick), seats - len(trick) - 1
        """`to_come` is how many play to the trick after the seat that plays next."""
        self.led = SUIT_OF[BIT[trick[0]]] if trick else 0
        self.taker, best = view.plays[game.best(trick)] if trick else (0, 0)
        self.best = BIT[best] if trick else 0

    def winning(self, cards: int) -> int:
        """Those of the legal `cards` that would be the best of the trick so far."""
        suit = SUIT_OF[self.best]
        return cards & (suit & -self.best | self.trumps & ~suit)

    def play_out(self, seat: Seat, card: int, policy: Policy) -> None:
        hands, seats = self.hands, len(self.hands)
        while True:
            hands[seat] ^= card
            self.unplayed &= ~card
            self.trick |= card
            if card & self.unbroken:
                self.unbroken = 0
            if not self.led:
                self.led, self.best, self.taker = SUIT_OF[card], card, seat
            elif self.winning(card):
                self.best, self.taker = card, seat
            if self.to_come:
                seat, self.to_come = (seat + 1) % seats, self.to_come - 1
                legal = hands[seat] & self.led or hands[seat]
            else:
                seat = self.taker
                self.tricks[seat] += 1
                self.taken[seat] |= self.trick
                self.trick, self.led, self.to_come = 0, 0, seats - 1
                legal = hands[seat] & ~self.unbroken or hands[seat]
            if not legal:
                return
            card = policy(self, seat, legal) if legal & legal - 1 else legal


class Knowledge:
    """What one seat can tell of the other hands."""

    def __init__(self, game: TrickGame[Any], view: TrickView, history: Sequence[Event]) -> None:
        self.game, self.view = game, view
        seats = len(view.counts)
        self.unplayed = bits(game.deck(seats)) & ~bits(view.trick)
        self.could_hold = [ANYTHING] * seats
        given: list[tuple[Seat, Card]] = []
        given_to, led = 0, None
        for event in history[-MEMORY:]:
            if isinstance(event, Handed):
                given_to = event.seat
            elif isinstance(event, Parted):
                given += ((given_to, card) for card in event.cards)
            elif isinstance(event, TookTrick):
                led = None
            elif isinstance(event, Played):
                suit = suit_of(event.cards[0])
                self.unplayed &= ~BIT[event.cards[0]]
                led = suit if led is None else led
                if suit != led:
                    self.could_hold[event.seat] &= ~OF_SUIT[led]
        self.given = [(seat, card) for seat, card in given if BIT[card] & self.unplayed]

    def imagined(self) -> Imagined:
        return Imagined(self.game, self.view, self.unplayed)

    def deal(self, dice: Dice, budget: Budget) -> list[int]:
        """Hands that agree with all that it has seen."""
        view = self.view
        known = [[card for to, card in self.given if to == s] for s in range(len(view.counts))]
        known[view.seat or 0] = list(view.hand)
        hidden = self.unplayed & ~bits({card for cards in known for card in cards})
        places = [
            [could] * (count - len(cards))
            for could, count, cards in zip(self.could_hold, view.counts, known, strict=True)
        ]
        dealt, _ = deal_hidden([c for c in DECK if BIT[c] & hidden], places, dice, budget)
        return [bits(cards) | bits(more) for cards, more in zip(known, dealt, strict=True)]

    def usual_play(self, policy: Policy) -> Play:
        legal = bits(self.game.playable(self.view))
        return Play((CARD[policy(self.imagined(), self.view.seat or 0, legal)],))

    def best_play(self, policy: Policy, worth: Callable[[Imagined], int], dice: Dice) -> Move:
        """The card that does best when everyone plays the rest of the round by `policy`."""
        view, budget, usual = self.view, Budget(), self.usual_play(policy)
        start = self.imagined()

        def imagine() -> Trial:
            hands = self.deal(dice, budget)

            def trial(move: Move) -> int:
                assert isinstance(move, Play)
                round = copy(start)
                round.hands, round.tricks = list(hands), list(start.tricks)
                round.taken = list(start.taken)
                round.play_out(view.seat or 0, BIT[move.cards[0]], policy)
                budget.left -= 8 + 2 * sum(view.counts)
                return worth(round)

            return trial

        legal = bits(self.game.playable(view))
        held = [legal & suit for suit in SUIT_BITS if legal & suit]
        likely = [*map(bottom, held), *map(top, held), *(bit for bit in BIT if bit & legal)]
        # Two cards with none of the others' between them play alike.
        others = self.unplayed & ~bits(view.hand) | start.trick
        kinds = {(SUIT_OF[bit], others & SUIT_OF[bit] & -bit): bit for bit in reversed(likely)}
        distinct = [bit for bit in dict.fromkeys(likely) if bit in kinds.values()]
        moves = dict.fromkeys([usual, *(Play((CARD[bit],)) for bit in distinct)])
        return search(list(moves), imagine, budget)
