"""Teaching Twenty-One."""

from collections.abc import Iterator, Sequence

from lanplay.engine.cards import ACE, DECK, Card, rank_of
from lanplay.engine.events import Event, Received
from lanplay.engine.moves import TAKE, Move
from lanplay.engine.points import face_value
from lanplay.engine.showing.coaching import Coach
from lanplay.games.twenty_one.rules import (
    TARGET,
    TRICK_CARDS,
    Bust,
    Stuck,
    TwentyOne,
    TwentyOneView,
    total,
)


class TwentyOneCoach(Coach[TwentyOne, TwentyOneView]):
    def reason(self, move: Move) -> str:
        points = total(self.view.hand)
        if move != TAKE:
            if TAKE not in self.game.moves(self.view):
                return f"You have {points}, and can take no more."
            return f"Your {points} has a fair chance of winning. {self._risk()}"
        if self.game.rules.five_card_trick and len(self.view.hand) == TRICK_CARDS - 1:
            return f"One more card could make a five-card trick. {self._risk()}"
        return f"Your {points} is not likely to win. {self._risk()}"

    def _risk(self) -> str:
        busting = [card for card in DECK if total([*self.view.hand, card]) > TARGET]
        if not busting:
            return "No card can make you bust."
        return f"A card worth {min(map(face_value, busting))} or more would make you bust."

    def opening(self) -> list[str]:
        return [
            f"Add up your cards. Whoever gets nearest to {TARGET} wins. Go over {TARGET} and you"
            " are bust, which means that you lose.",
            "A number card is worth its number. A jack (J), queen (Q) or king (K) is worth 10.",
            "On your turn, take as many cards as you dare, one at a time. When you want no more,"
            " stick.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view = self.view
        if any(rank_of(card) == ACE for card in view.hand):
            yield "An ace (A) is worth 11. If that would make you bust, it is worth just 1."
        if any(isinstance(event, Stuck) for event in events) and not view.outcome:
            yield "Hands stay secret until everyone has had their turn. Then they are all shown."
        if self.game.rules.five_card_trick and len(view.hand) >= TRICK_CARDS - 2:
            yield f"Five cards that are not bust beat every hand but {TARGET} in two cards."

    def explain(self, before: TwentyOneView, events: Sequence[Event]) -> str:
        voice, seat = self.voice, before.turn
        assert seat is not None
        bust = any(isinstance(event, Bust) and event.seat == seat for event in events)
        if isinstance(events[0], Stuck):
            return f"{voice.name(seat)} stuck, and will take no more cards."
        if taken := next((event.cards for event in events if isinstance(event, Received)), ()):
            over = f" That is over {TARGET}, so you are bust." if bust else ""
            return f"You took {voice.the(*taken)}, which makes {total(self.view.hand)}.{over}"
        if bust:
            return f"{voice.name(seat)} took a card and went over {TARGET}, and so is bust."
        return f"{voice.name(seat)} took a card, to get nearer to {TARGET}."

    def turn(self) -> str:
        said = f"Your cards make {_sum(self.view.hand)}."
        if TAKE not in self.game.moves(self.view):
            return f"{said} You can take no more, so stick."
        return f"{said} {self._risk()} Take one, or stick."


def _sum(hand: Sequence[Card]) -> str:
    """`11 + 5 = 16`."""
    values = [face_value(card) for card in hand]
    if sum(values) < total(hand):
        values[values.index(1)] = 11
    return f"{' + '.join(map(str, values))} = {total(hand)}"
