"""Tricks: follow suit if you can, and the highest trump, or card of the suit led, takes them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from lanplay.engine.cards import DECK, RANKS, SUIT_WORDS, Card, Seat, Suit, code, rank_of, suit_of
from lanplay.engine.errors import BadPosition, IllegalMove
from lanplay.engine.events import CardsMoved, Event, Played
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.moves import Move, Play
from lanplay.engine.points import LeftOver, Points, say_points
from lanplay.engine.referee import check_bare, check_held
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import PileSize, View

ACES_HIGH = tuple((rank_of(card) - 1) % len(RANKS) for card in DECK)
"""By card, from 0 for a two to 12 for an ace."""
_PLAYS = tuple(Play((card,)) for card in DECK)


class TookTrick(CardsMoved, frozen=True, tag="trick"):
    points: int = 0

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        worth = f", with {say_points(self.points)}" if self.points else ""
        return f"{voice.name(self.seat)} took the trick{worth}"


class Broke(Event, frozen=True, tag="broke"):
    """The suit that could not be led now can."""

    suit: Suit

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{SUIT_WORDS[self.suit].title()} are broken{voice.either('', ', and may be led')}"


class TrickView(View, frozen=True):
    leader: Seat
    trick: tuple[Card, ...]
    """In the order played. Once it is whole it has been taken, and stays until the next lead."""
    tricks: tuple[PileSize, ...]
    """How many each seat has taken."""
    broken: bool

    @property
    def open_trick(self) -> tuple[Card, ...]:
        return self.trick if len(self.trick) < len(self.counts) else ()

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        seats = len(self.counts)
        return tuple((seat % seats, card) for seat, card in enumerate(self.trick, self.leader))

    def facts(self) -> dict[str, object]:
        plays = [{"seat": seat + 1, "card": code(card)} for seat, card in self.plays]
        return {
            "trick": plays if self.open_trick else [],
            "last_trick": [] if self.open_trick else plays,
            "tricks": list(self.tricks),
            "broken": self.broken,
        }

    def fits(self, seats: int) -> bool:
        sized = len(self.trick) <= seats == len(self.tricks)
        return super().fits(seats) and sized and self.leader < seats


T = TypeVar("T", bound=TrickView)


class TrickGame(Game[T]):
    trump: ClassVar[Suit | None] = None
    guarded: ClassVar[Suit]
    """The suit that may not be led until it is broken."""
    has_points = True
    shows_left_over = False
    deals_all = True

    def position(self, hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Round[T]:
        if len(set(map(len, hands))) > 1:
            raise BadPosition(f"Give every player of {self.title} as many cards.", "hands")
        return super().position(hands, stock)

    def best(self, trick: Sequence[Card]) -> int:
        """The place of the card that takes it."""
        best = 0
        for place, card in enumerate(trick):
            if suit_of(card) == suit_of(trick[best]):
                best = place if ACES_HIGH[card] > ACES_HIGH[trick[best]] else best
            elif suit_of(card) == self.trump:
                best = place
        return best

    def playable(self, view: T) -> Sequence[Card]:
        hand = view.hand
        if trick := view.open_trick:
            led = suit_of(trick[0])
            return [card for card in hand if suit_of(card) == led] or hand
        if view.broken:
            return hand
        return [card for card in hand if suit_of(card) != self.guarded] or hand

    @abstractmethod
    def scores(self, view: T) -> tuple[int, ...]:
        """By seat, once the last trick is taken."""

    def points(self, view: T, left: LeftOver | None) -> Points | None:
        return Points(self.scores(view)) if view.outcome else None

    def _moves(self, view: T) -> list[Move]:
        return [_PLAYS[card] for card in self.playable(view)]

    def _check(self, view: T, move: Move) -> None:
        if not isinstance(move, Play):
            raise IllegalMove(f'It is time to play to the trick, as in "{self._moves(view)[0]}".')
        check_bare(move, self.title)
        if len(move.cards) > 1:
            raise IllegalMove("Play just one card to a trick.")
        if move.cards[0] not in self.playable(view):
            check_held(view.hand, move.cards)
            raise IllegalMove(self._why_not(view, move.cards[0]))

    def _why_not(self, view: T, card: Card) -> str:
        if view.open_trick:
            suit = SUIT_WORDS[suit_of(view.trick[0])]
            return f"You must follow suit: {suit} were led, and you hold one."
        suit = SUIT_WORDS[self.guarded]
        return f"{suit.title()} can't be led until one has been played. Lead another suit."


class TrickRound(Round[T]):
    game: TrickGame[T]

    def __init__(self, game: TrickGame[T], layout: Layout) -> None:
        super().__init__(game, layout)
        self.first = self.leader = layout.first
        self.trick: tuple[Card, ...] = ()
        self.tricks = [0] * len(self.hands)
        self.played: list[Card] = []
        self.broken = False

    def cards_on_table(self) -> list[Card]:
        return list(self.played)

    def _trick_fields(self) -> tuple[Seat, tuple[Card, ...], tuple[int, ...], bool]:
        return self.leader, self.trick, tuple(self.tricks), self.broken

    def _play(self, seat: Seat, card: Card) -> None:
        seats = len(self.hands)
        if len(self.trick) in (0, seats):
            self.leader, self.trick = seat, ()
        self.hands[seat].remove(card)
        self.played.append(card)
        self.trick += (card,)
        self.events.append(Played(seat, (card,)))
        if not self.broken and self._breaks(card):
            self.broken = True
            self.events.append(Broke(self.game.guarded))
        if len(self.trick) < seats:
            self.turn = self._after(seat)
            return
        self.turn = taker = (self.leader + self.game.best(self.trick)) % seats
        self.tricks[taker] += 1
        self.events.append(TookTrick(taker, self.trick, self._collect(taker)))
        if not self.hands[taker]:
            self._finish(self.game.scores(self.view(None)))

    def _breaks(self, card: Card) -> bool:
        return suit_of(card) == self.game.guarded

    def _collect(self, taker: Seat) -> int:
        """Returns the points that the trick's own cards are worth."""
        return 0

    def _finish(self, scores: Sequence[int]) -> None:
        way = 1 if self.game.match_rules.lowest_wins else -1
        order = sorted(range(len(scores)), key=lambda seat: way * scores[seat])
        best, worst = scores[order[0]], scores[order[-1]]
        winners = [seat for seat in order if scores[seat] == best]
        self._end(winners, [seat for seat in order if scores[seat] == worst != best], order)
