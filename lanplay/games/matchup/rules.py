"""Matchup: the whole deck is dealt, and each card must match the last by suit or rank."""

from collections.abc import Sequence
from typing import Self

from lanplay.engine import events
from lanplay.engine.cards import Card, Count, Seat, code, codes, rank_of, suit_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Event
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.moves import PASS, Move, Pass, Play
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View


class Leads(Event, frozen=True, tag="leads"):
    """All the others passed, so any card may be laid."""

    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        why = voice.either("", ", as all the others passed")
        return f"{voice.name(self.seat)} may lead any card{why}"


class MatchupView(View, frozen=True):
    pile: tuple[Card, ...]
    """Every card played, the top one last."""
    aside: tuple[Card, ...]
    passes: Count
    """Passes in a row since the top card was laid."""

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def leading(self) -> bool:
        """Whether the player to move may lay any card."""
        return not self.pile or self.passes >= len(self.counts) - 1

    def facts(self) -> dict[str, object]:
        return {
            "top": None if self.top is None else code(self.top),
            "lead": self.leading,
            "pile": codes(self.pile),
            "aside": codes(self.aside),
        }


def matches(card: Card, top: Card) -> bool:
    return rank_of(card) == rank_of(top) or suit_of(card) == suit_of(top)


class Matchup(Game[MatchupView]):
    view_type = MatchupView
    move_types = (Play, Pass)
    event_types = (Leads,)
    has_points = True
    max_seats = 8
    solo_seats = 2

    def _begin(self, layout: Layout) -> "MatchupRound":
        return MatchupRound(self, layout)

    def playable(self, view: MatchupView) -> list[Card]:
        if view.leading:
            return list(view.hand)
        return [card for card in view.hand if matches(card, view.pile[-1])]

    def _moves(self, view: MatchupView) -> list[Move]:
        plays: list[Move] = [Play((card,)) for card in self.playable(view)]
        return plays or [PASS]

    def _check(self, view: MatchupView, move: Move) -> None:
        if isinstance(move, Pass):
            if self.playable(view):
                raise IllegalMove("You have a card that can be played, so you must play, not pass.")
            return
        if not isinstance(move, Play):
            raise self._no_such_move(move, "Play a card, or pass if none matches.")
        card = move.cards[0]
        if len(move.cards) > 1:
            raise IllegalMove("In Matchup only one card may be played at a time.")
        if move.suit is not None or move.last:
            raise IllegalMove(
                'Matchup has no naming of suits and no "Last Card". Just play a card.'
            )
        if card not in view.hand:
            raise IllegalMove(f"{code(card)} is not in your hand.")
        if not (view.leading or matches(card, view.pile[-1])):
            raise IllegalMove(f"{code(card)} does not match {code(view.pile[-1])} by suit or rank.")


class MatchupRound(Round[MatchupView]):
    def __init__(self, game: Matchup, layout: Layout) -> None:
        super().__init__(game, layout._replace(stock=[]))
        self.aside = tuple(layout.stock)
        self.pile: tuple[Card, ...] = ()
        self.passes = 0
        self._end_if_out(*range(len(self.hands)))

    @classmethod
    def supposing(cls, game: Matchup, view: MatchupView, hands: list[list[Card]]) -> Self:
        """The round that `view` would be of, if the hands were these."""
        round = cls(game, Layout(hands, list(view.aside)))
        round.turn, round.pile, round.passes = view.turn, view.pile, view.passes
        return round

    def view(self, seat: Seat | None) -> MatchupView:
        return MatchupView(*self._common(seat), self.pile, self.aside, self.passes)

    def cards_on_table(self) -> list[Card]:
        return [*self.pile, *self.aside]

    def _apply(self, seat: Seat, move: Move) -> None:
        self.turn = self._after(seat)
        if isinstance(move, Play):
            self.hands[seat].remove(move.cards[0])
            self.pile += move.cards
            self.passes = 0
            self.events.append(events.Played(seat, move.cards))
            self._end_if_out(seat)
        else:
            self.passes += 1
            self.events.append(events.Passed(seat))
            if self.passes == len(self.hands) - 1:
                self.events.append(Leads(self.turn))
