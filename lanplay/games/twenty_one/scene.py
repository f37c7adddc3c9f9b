"""Twenty-One's table: your total, and two calls."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat
from lanplay.engine.events import Event
from lanplay.engine.moves import TAKE
from lanplay.engine.showing.scene import Caption, Offer, Part, Stock, Total
from lanplay.engine.showing.staging import Staging
from lanplay.games.twenty_one.rules import (
    STICK,
    TARGET,
    TRICK_CARDS,
    Bust,
    TwentyOne,
    TwentyOneView,
    total,
)
from lanplay.games.twenty_one.words import GROUP_WORDS, worth


class TwentyOneStaging(Staging[TwentyOne, TwentyOneView]):
    hand_order = "dealt"
    hand_picks = None

    def middle(self) -> list[Part]:
        stock, points = Stock(self.view.stock, TAKE.call()), total(self.view.hand)
        if not self.view.hand:
            return [stock, Caption(self.game.words.orders(self.view, self.voice))]
        return [
            stock,
            Total(points, f"Your total is {points}{': bust' if points > TARGET else ''}"),
        ]

    def prompt(self) -> str:
        if TAKE not in self.game.moves(self.view):
            return "You can take no more, so stick."
        hand = self.view.hand
        if self.game.rules.five_card_trick and len(hand) == TRICK_CARDS - 1:
            return f"Take a card for a five-card trick, or stick on {total(hand)}."
        return f"Take another card, or stick on {worth(self.game, hand)}. Over {TARGET} is bust."

    def calls(self) -> list[Offer]:
        return [Offer(TAKE.call(), "Take", "d"), Offer(STICK.call(), "Stick", "s")]

    def shout(self, event: Event) -> str:
        return "BUST" if isinstance(event, Bust) else ""

    def ranking(self) -> str:
        if self.game.rules.five_card_trick:
            return f"{TARGET} in two cards comes first, then five-card tricks, then the best total."
        return f"Nearest to {TARGET} comes first and, of equal totals, the most cards."

    def note(self, seat: Seat) -> str:
        return "bust" if seat in self.view.bust else "stuck" if seat in self.view.stuck else ""

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        hand = self.view.shown[seat]
        group, points, _ = self.game.strength_of(hand)
        kind = "bust" if points > TARGET else GROUP_WORDS.get(group, "")
        return f"{points} {kind}".rstrip(), hand
