"""Twenty-One: players take cards in turn, against each other, with no bank."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from lanplay.engine.cards import ACE, DECK, MAX_SEATS, Card, Seat, codes, rank_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Event
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.moves import TAKE, Move, Take
from lanplay.engine.points import face_value
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import PileSize, View
from lanplay.games.twenty_one.options import OPTION_WORDS, TwentyOneOptions

TARGET, TRICK_CARDS = 21, 5


class Group(IntEnum):
    """Any hand of a higher group beats any of a lower. Only the five-card trick makes three."""

    ORDINARY = 0
    TRICK = 1
    PONTOON = 2


class Strength(NamedTuple):
    """Of two hands that are not bust, the greater wins."""

    group: Group
    total: int
    cards: int


class Stick(Move, frozen=True, tag="stick"):
    spellings = "stick|stand|stay"


STICK = Stick()


class Stuck(Event, frozen=True, tag="stuck"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} stuck"


class Bust(Event, frozen=True, tag="bust"):
    seat: Seat

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} went bust"


def total(hand: Sequence[Card]) -> int:
    """A hand's best total: one Ace counts 11 if that does not bust it."""
    ranks = [rank_of(card) for card in hand]
    low = sum(map(face_value, hand))
    return low + 10 if ACE in ranks and low + 10 <= TARGET else low


class TwentyOneView(View, frozen=True):
    stock: PileSize
    stuck: tuple[Seat, ...]
    bust: tuple[Seat, ...]
    shown: tuple[tuple[Card, ...], ...]
    """Every hand, once all have played."""

    def facts(self) -> dict[str, object]:
        return {
            "stock": self.stock,
            "total": total(self.hand),
            "stuck": [seat + 1 for seat in self.stuck],
            "bust": [seat + 1 for seat in self.bust],
            "shown": [codes(hand) for hand in self.shown],
        }

    def fits(self, seats: int) -> bool:
        return (
            super().fits(seats)
            and len(self.shown) == (seats if self.outcome else 0)
            and all(seat < seats for seat in self.stuck + self.bust)
        )


class TwentyOne(Game[TwentyOneView]):
    view_type = TwentyOneView
    move_types = (Take, Stick)
    event_types = (Stuck, Bust)
    option_words = OPTION_WORDS
    max_seats = MAX_SEATS
    rules: TwentyOneOptions

    def strength(self, points: int, cards: int) -> Strength:
        group = Group.ORDINARY
        if self.rules.five_card_trick and points <= TARGET:
            if (points, cards) == (TARGET, 2):
                group = Group.PONTOON
            elif cards >= TRICK_CARDS:
                group = Group.TRICK
        return Strength(group, points, cards)

    def strength_of(self, hand: Sequence[Card]) -> Strength:
        return self.strength(total(hand), len(hand))

    def deck(self, seats: int) -> list[Card]:
        return list(DECK) * 2

    def hand_size(self, seats: int) -> int:
        return 2

    def _begin(self, layout: Layout) -> "TwentyOneRound":
        return TwentyOneRound(self, layout)

    def _moves(self, view: TwentyOneView) -> list[Move]:
        return [STICK] if self._why_not_take(view) else [TAKE, STICK]

    def _check(self, view: TwentyOneView, move: Move) -> None:
        if move not in (TAKE, STICK):
            raise self._no_such_move(move, "Take a card, or stick.")
        if move == TAKE and (reason := self._why_not_take(view)):
            raise IllegalMove(reason)

    def _why_not_take(self, view: TwentyOneView) -> str | None:
        if total(view.hand) >= TARGET:
            return "At 21 you may not take another card, so stick."
        return None if view.stock else "There is no card left to take, so stick."


class TwentyOneRound(Round[TwentyOneView]):
    game: TwentyOne

    def __init__(self, game: TwentyOne, layout: Layout) -> None:
        super().__init__(game, layout)
        self.stuck: list[Seat] = []
        self.bust: list[Seat] = []
        self._offer_turn(layout.first)

    def view(self, seat: Seat | None) -> TwentyOneView:
        shown = tuple(map(tuple, self.hands)) if self.outcome else ()
        return TwentyOneView(
            *self._common(seat), len(self.stock), tuple(self.stuck), tuple(self.bust), shown
        )

    def _apply(self, seat: Seat, move: Move) -> None:
        if move == STICK:
            self.stuck.append(seat)
            self.events.append(Stuck(seat))
            self._offer_turn(self._after(seat))
        else:
            self._draw_one(seat, "turn")
            self._offer_turn(seat)

    def _offer_turn(self, seat: Seat) -> None:
        if len(self.stuck) + len(self.bust) == len(self.hands):
            self._show_hands()
        elif total(self.hands[seat]) > TARGET:
            self.bust.append(seat)
            self.events.append(Bust(seat))
            self._offer_turn(self._after(seat))
        else:
            self.turn = seat

    def _show_hands(self) -> None:
        strength = {s: self.game.strength_of(self.hands[s]) for s in sorted(self.stuck)}
        ranked = sorted(strength, key=strength.__getitem__, reverse=True)
        winners = [seat for seat in ranked if strength[seat] == strength[ranked[0]]]
        self._end(winners, sorted(self.bust), ranked + sorted(self.bust))
