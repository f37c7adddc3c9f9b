"""The table for President: the play to beat, and who has passed or is out."""

from collections.abc import Sequence

from lanplay.engine.cards import Card, Seat, rank_of
from lanplay.engine.events import Event
from lanplay.engine.moves import PASS
from lanplay.engine.picks import picked
from lanplay.engine.showing.scene import Caption, Offer, Part, Pile
from lanplay.engine.showing.staging import Staging
from lanplay.games.president.rules import STRENGTH, TWOS, PassedOver, President, PresidentView

_PLACES = ("president", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class PresidentStaging(Staging[President, PresidentView]):
    hand_order = "dealt"
    any_order = True

    @property
    def verb(self) -> str:
        return "Play" if self.view.owed is None else "Give"

    @property
    def one_card_only(self) -> bool:
        return self.view.owed is not None or len(self.view.to_beat) == 1

    @staticmethod
    def arranged(hand: Sequence[Card]) -> Sequence[Card]:
        return sorted(sorted(hand), key=STRENGTH.__getitem__)

    def middle(self) -> list[Part]:
        pile = Pile(self.view.to_beat, 4, spread=True)
        return [pile, Caption(self.game.words.orders(self.view, self.voice))]

    def prompt(self) -> str:
        view = self.view
        if view.owed is not None:
            return f"You are president. Choose a card to give to {self.voice.whom(view.owed)}."
        if not view.to_beat:
            return "Lead one card, or several of one rank."
        if not self.game.playable(view):
            return "You can't beat that, so pass."
        return f"{self.game.words.demand(view, self.voice)}."

    def preview(self) -> str:
        cards, view = picked(self.picks, "card"), self.view
        if view.owed is not None:
            return ""
        if len(cards) == len(view.hand):
            return "You would be out."
        if self.game.rules.twos_clear and STRENGTH[cards[0]] == TWOS:
            return "The pile would be cleared."
        equal = view.to_beat and rank_of(cards[0]) == rank_of(view.to_beat[0])
        return "The next player would be skipped." if equal else ""

    def calls(self) -> list[Offer]:
        return [Offer(PASS.call(), "Pass", "p")]

    def aim(self) -> Seat | None:
        return self.view.owed

    def shout(self, event: Event) -> str:
        return "SKIP" if isinstance(event, PassedOver) else super().shout(event)

    def ranking(self) -> str:
        return "Each scores a point for every player who finished after them."

    def note(self, seat: Seat) -> str:
        view = self.view
        if seat in view.out:
            return _PLACES[min(view.out.index(seat), len(_PLACES) - 1)]
        return "passed" if seat in view.passed else "on top" if seat == view.played_by else ""

    def ending(self, seat: Seat) -> tuple[str, Sequence[Card]]:
        return ("president", ()) if (seat,) == self.view.out[:1] else super().ending(seat)
