"""Twenty-One's table: your total, and two calls."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat
from lanplay.engine.moves import TAKE
from lanplay.engine.scene import Caption, Offer, Part, Stock, Total
from lanplay.engine.staging import Staging
from lanplay.games.twenty_one.rules import STICK, TARGET, TwentyOne, TwentyOneView, total


class TwentyOneStaging(Staging[TwentyOne, TwentyOneView]):
    hand_order = "dealt"
    hand_picks = None

    def middle(self) -> list[Part]:
        stock, points = Stock(self.view.stock, TAKE.call()), total(self.view.hand)
        if not self.view.hand:
            return [stock, Caption(self.game.words.demand(self.view, self.voice))]
        return [
            stock,
            Total(points, f"Your total is {points}{': bust' if points > TARGET else ''}"),
        ]

    def prompt(self) -> str:
        if TAKE not in self.game.moves(self.view):
            return "You can take no more, so stick."
        return f"Take another card, or stick on {total(self.view.hand)}. Over {TARGET} is bust."

    def calls(self) -> list[Offer]:
        return [Offer(TAKE.call(), "Take", "d"), Offer(STICK.call(), "Stick", "s")]

    def note(self, seat: Seat) -> str:
        return "bust" if seat in self.view.bust else "stuck" if seat in self.view.stuck else ""

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        points = total(self.view.shown[seat])
        return f"{points} bust" if points > TARGET else str(points), self.view.shown[seat]
