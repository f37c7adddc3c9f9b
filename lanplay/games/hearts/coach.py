"""Teaching Hearts."""

from collections.abc import Iterator, Sequence

from lanplay.engine.events import Event
from lanplay.engine.moves import Give, Move, Play
from lanplay.engine.points import say_points
from lanplay.engine.showing.coaching import SUIT_AND_RANK
from lanplay.engine.text.spelling import counted
from lanplay.engine.tricks.showing import A_TRICK, TrickCoach
from lanplay.games.hearts.rules import MOON, PENALTY, QUEEN, Hearts, HeartsView


class HeartsCoach(TrickCoach[Hearts, HeartsView]):
    def reason(self, move: Move) -> str:
        if isinstance(move, Give):
            if QUEEN in move.cards:
                return (
                    "The queen of spades is 13 points, and you have few spades to hide it behind."
                )
            return "Of your cards, these are the likeliest to take tricks with points in them."
        assert isinstance(move, Play)
        card, view = move.cards[0], self.view
        if len(self.game.playable(view)) == 1:
            return "It is the only card that you can play."
        if not view.open_trick:
            if higher := self.higher_out(card):
                return f"The others hold {counted(higher)} that could take this trick from you."
            return "You have no safe card to lead, and this one risks the least."
        if not self.would_lead(card):
            if PENALTY[card]:
                return f"It gives {say_points(PENALTY[card])} to whoever takes this trick."
            return "It can't take this trick, so it is a safe time to get rid of it."
        if all(map(self.would_lead, self.game.playable(view))):
            return "All that you can play beats the cards so far, and this one risks the least."
        return "The trick has no points against you so far, so use up a high card now."

    def opening(self) -> list[str]:
        return [
            "Points are bad in this game. Each heart that you take is 1 point, and the queen of"
            " spades is 13. The fewest points win.",
            SUIT_AND_RANK,
            A_TRICK,
            "The highest card of the suit that was led takes the trick, with any points in it.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view = self.view
        if view.to_pass:
            yield "First, everyone gives three cards away. High cards are good ones to give."
        elif not any(view.tricks):
            yield "The player with the lowest club starts, by playing it."
            if view.my_turn and view.trick and not self.game.rules.points_on_first_trick:
                yield "On the first trick, keep hearts and the queen of spades back if you can."
        yield from super().lessons(events)
        if max(view.taken) == sum(view.taken) >= MOON - 8:
            yield "A player who takes all 26 points shoots the moon: everyone else gets 26 instead."
        if self.game.rules.jack_of_diamonds:
            yield "The jack of diamonds is good to take: it takes 10 off your score."

    def turn(self) -> str:
        view = self.view
        if view.to_pass:
            to = self.voice.whom(view.passes_to(view.seat or 0))
            return f"Choose three cards to give to {to}. You will get three from someone too."
        return super().turn() if view.trick else "You hold the lowest club, so play it to begin."
