"""The interface that every game fits: a `Game` is the rules, and a `Round` is one deal of it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

import msgspec
from msgspec import Meta, Struct

from lanplay.errors import LanplayError
from lanplay.games.cards import DECK, Card, Seat, code
from lanplay.games.events import Event, WentOut
from lanplay.games.moves import Move

Shuffle = Callable[[list[Card]], None]
"""Reorders cards in place. It is a round's only source of chance."""

Options = dict[str, Any]
"""House rules, with the keys and values of a clean house-rules file."""

Pile = Annotated[int, Meta(ge=0, le=4 * 52)]
"""How many cards lie in one place."""


class IllegalMove(LanplayError):
    """A move breaks the rule that the message names. Cards in it are in notation."""


class BadRules(LanplayError):
    """House rules that no round can be played by."""


class BadPosition(LanplayError):
    """Cards laid out in a way that the game does not allow."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key
        """The part of a position that is at fault, if one is: `hands` or `stock`."""


def unshuffled(cards: list[Card]) -> None:
    """The `Shuffle` of a position, where every card stays as it lies."""


class Outcome(Struct, frozen=True, array_like=True):
    winners: tuple[Seat, ...]
    losers: tuple[Seat, ...] = ()
    order: tuple[Seat, ...] = ()
    """The finishing order, as far as the game has one."""


class View(Struct, frozen=True, array_like=True, gc=False):
    """All that one seat may see. A watcher has no seat and no hand."""

    seat: Seat | None
    turn: Seat | None
    hand: tuple[Card, ...]
    counts: tuple[Pile, ...]
    outcome: Outcome | None

    @property
    def my_turn(self) -> bool:
        return self.turn is not None and self.turn == self.seat

    def facts(self) -> dict[str, object]:
        """The game's public facts as scripts read them: cards in notation, seats from 1."""
        return {}

    def fits(self, seats: int) -> bool:
        """Whether a view from elsewhere makes sense at a table of this size."""
        named = [self.seat, self.turn]
        if self.outcome:
            named += [*self.outcome.winners, *self.outcome.losers, *self.outcome.order]
        return (
            len(self.counts) == seats
            and (self.turn is None) != (self.outcome is None)
            and all(seat is None or seat < seats for seat in named)
        )


V = TypeVar("V", bound=View)
S = TypeVar("S", bound=Struct)


class Game(ABC, Generic[V]):
    """A game and its house rules. It never changes, and holds no cards."""

    id: str
    title: str
    blurb: str
    """One line that tells this game from the others."""
    view_type: type[V]
    revision = 1
    """Raise this when a fix changes how a round plays out, so that old rounds are not blamed."""
    min_seats = 2
    max_seats: int
    solo_seats = 4

    house_name = ""
    options: Options = {}  # noqa: RUF012 (replaced, never changed)

    @property
    def full_title(self) -> str:
        if not (self.house_name or self.options):
            return self.title
        return f"{self.title} ({self.house_name or 'house rules'})"

    @property
    def players(self) -> str:
        """How many can play: `2 to 8 players`."""
        low, high = self.min_seats, self.max_seats
        return f"{low} players" if low == high else f"{low} to {high} players"

    def with_rules(self, options: Options, name: str = "") -> Self:
        """This standard game, played by house rules."""
        game = self._configured(options)
        game.options, game.house_name = options, name
        return game

    def _configured(self, options: Options) -> Self:
        if options:
            raise BadRules(f"{self.title} has no house rules. Leave the options out.")
        return type(self)()

    def deck(self, seats: int) -> list[Card]:
        """Every card that may be in a round."""
        return list(DECK)

    @abstractmethod
    def deal(self, seats: int, first: Seat, shuffle: Shuffle) -> "Round[V]":
        """Begin a round. The seat before `first` is the dealer."""

    def position(self, hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> "Round[V]":
        """Begin a round from cards laid out by hand, the stock's top card first."""
        if not self.min_seats <= len(hands) <= self.max_seats:
            raise BadPosition(
                f"{self.title} is for {self.players}, so give that many hands, not {len(hands)}.",
                "hands",
            )
        held = Counter(self.deck(len(hands)))
        for card, used in Counter(card for cards in (*hands, stock) for card in cards).items():
            if used > held[card]:
                raise BadPosition(
                    f"{code(card)} appears {'once' if used == 1 else f'{used} times'}, but"
                    f" {self.title} has {held[card] or 'none'}. Take out the extra card.",
                    "stock" if card in stock else "hands",
                )
        return self._begin([list(hand) for hand in hands], list(stock), 0, unshuffled)

    @abstractmethod
    def _begin(
        self, hands: list[list[Card]], stock: list[Card], first: Seat, shuffle: Shuffle
    ) -> "Round[V]": ...

    def _deal_from(
        self, cards: list[Card], each: int, seats: int, first: Seat, shuffle: Shuffle
    ) -> "Round[V]":
        shuffle(cards)
        hands = [cards[seat * each : (seat + 1) * each] for seat in range(seats)]
        return self._begin(hands, cards[seats * each :], first, shuffle)

    def moves(self, view: V) -> list[Move]:
        """Every legal move that lays at most one card, without the call "last"."""
        return self._moves(view) if view.my_turn else []

    def check(self, view: V, move: Move) -> None:
        """Raise `IllegalMove` unless the seat with this view may make this move."""
        if view.turn is None:
            raise IllegalMove("The round is over, so there is no move to make.")
        if view.seat is None:
            raise IllegalMove("You are watching this round, so you have no move.")
        if view.turn != view.seat:
            raise IllegalMove("It is not your turn. Wait until it is.")
        self._check(view, move)

    @abstractmethod
    def _moves(self, view: V) -> list[Move]: ...

    @abstractmethod
    def _check(self, view: V, move: Move) -> None: ...

    def _no_such_move(self, move: Move, instead: str) -> IllegalMove:
        return IllegalMove(f'There is no "{move}" in {self.title}. {instead}')


class Round(ABC, Generic[V]):
    """The whole truth about one deal. Only the host, the audit and a replay hold one."""

    def __init__(
        self, game: Game[V], hands: list[list[Card]], stock: list[Card], first: Seat
    ) -> None:
        self.game = game
        self.hands = hands
        self.stock = stock[::-1]
        """The top card is last."""
        self.turn: Seat | None = first
        self.outcome: Outcome | None = None
        self.out: list[Seat] = []
        self.events: list[Event] = []
        """What the deal, or else the latest move, made happen."""

    @abstractmethod
    def view(self, seat: Seat | None) -> V: ...

    def apply(self, seat: Seat, move: Move) -> list[Event]:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self.game.check(self.view(seat), move)
        self.events = []
        self._apply(seat, move)
        return self.events

    @abstractmethod
    def _apply(self, seat: Seat, move: Move) -> None:
        """Carry out a move that is known to be legal."""

    def _common(
        self, seat: Seat | None
    ) -> tuple[Seat | None, Seat | None, tuple[Card, ...], tuple[int, ...], Outcome | None]:
        """The fields that every view begins with."""
        hand = () if seat is None else tuple(self.hands[seat])
        return seat, self.turn, hand, tuple(map(len, self.hands)), self.outcome

    def _after(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.hands)

    def _note_out(self, *seats: Seat) -> None:
        """Record those of `seats` whose hands have just emptied, in the order given."""
        for seat in seats:
            if not self.hands[seat] and seat not in self.out:
                self.out.append(seat)
                self.events.append(WentOut(seat))

    def _end(
        self, winners: Sequence[Seat], losers: Sequence[Seat] = (), order: Sequence[Seat] = ()
    ) -> None:
        self.turn = None
        self.outcome = Outcome(tuple(winners), tuple(losers), tuple(order or (*self.out, *losers)))


AnyGame = Game[Any]
AnyRound = Round[Any]


def amended(standard: S, options: Options) -> S:
    """`standard` with `options` in place of its own, each checked against its declared range."""
    try:
        return msgspec.convert(msgspec.structs.asdict(standard) | options, type(standard))
    except msgspec.ValidationError as error:
        raise BadRules(f"These house rules cannot be used: {error}.") from None
