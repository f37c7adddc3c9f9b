"""Teaching Matchup."""

from collections.abc import Iterator, Sequence

from lanplay.engine.cards import DECK, SUIT_WORDS, Card, suit_of
from lanplay.engine.events import Event, Passed, Played
from lanplay.engine.moves import Move, Play
from lanplay.engine.showing.coaching import (
    SUIT_AND_RANK,
    Coach,
    because,
    how_it_matches,
    nothing_went,
    some_of,
    told,
)
from lanplay.engine.text.spelling import counted
from lanplay.games.matchup.rules import Leads, Matchup, MatchupView, matches


class MatchupCoach(Coach[Matchup, MatchupView]):
    def reason(self, move: Move) -> str:
        if isinstance(move, Play):
            return because(self._merits(move.cards[0]))
        return f"None of your cards goes on {self.voice.the(self.view.pile[-1])}."

    def _merits(self, card: Card) -> Iterator[str]:
        view, suit = self.view, suit_of(card)
        if len(view.hand) == 1:
            yield "is your last card, so you win"
            return
        if len(self.game.playable(view)) == 1:
            yield "is the only card that you can play"
        theirs = set(DECK) - {*view.hand, *view.pile, *view.aside}
        if replies := sum(matches(other, card) for other in theirs):
            yield f"can be matched by {replies} of the {counted(len(theirs))} that others hold"
        else:
            yield "can't be matched by anyone else, so you will lead again"
        if more := sum(suit_of(other) == suit for other in view.hand) - 1:
            yield f"leaves you {counted(more, SUIT_WORDS[suit][:-1])}"

    def opening(self) -> list[str]:
        return [
            "Be the first to get rid of your cards.",
            SUIT_AND_RANK,
            "Take turns to put one card on the pile. It must have the same suit or the same rank as"
            " the card on top. The first player leads, which means that any card will do.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        stuck = self.view.my_turn and not self.game.playable(self.view)
        if stuck or any(isinstance(event, Passed) for event in events):
            yield "A player with no card that matches must pass. Nobody ever draws in this game."
        if any(isinstance(event, Leads) for event in events):
            yield "When all the others pass, whoever played the top card may lead any card."
        if self.view.my_turn and len(self.view.pile) >= 6:
            yield "A tip: play a suit that is nearly all gone, and the others may have to pass."

    def explain(self, before: MatchupView, events: Sequence[Event]) -> str:
        event, voice, top = events[0], self.voice, before.top
        if top is None or before.leading:
            why = "Whoever leads may play any card."
        elif isinstance(event, Played):
            why = how_it_matches(event.cards[0], top, suit_of(top), voice)
        else:
            assert isinstance(event, Passed)
            why = nothing_went(event.seat, top, voice)
        return told(events, voice, why)

    def turn(self) -> str:
        view, cards = self.view, sorted(self.game.playable(self.view))
        if view.leading:
            return "You lead, so play any card that you like."
        can = f"can play {some_of(cards, self.voice)}" if cards else "have no such card, so pass"
        return f"{self.game.words.demand(view, self.voice)}. You {can}."
