"""The interface that every game fits: a `Game` is the rules, and a `Round` is one deal of it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple

import msgspec

from lanplay.engine.cards import DECK, JOKER, Card, Seat, code
from lanplay.engine.dice import Dice
from lanplay.engine.errors import BadPosition, BadRules, IllegalMove
from lanplay.engine.events import COMMON_EVENTS, DrawReason, Drew, Event, Received, WentOut, seen_by
from lanplay.engine.matches import Carry, LastRound, MatchRules
from lanplay.engine.moves import Move
from lanplay.engine.points import LeftOver, Points, face_value
from lanplay.engine.referee import Referee
from lanplay.engine.showing.coaching import Coach
from lanplay.engine.showing.staging import Staging
from lanplay.engine.showing.wording import Wording
from lanplay.engine.text.spelling import listed
from lanplay.engine.variants.options import NoOptions, Option, Options, OptionWords, options_in
from lanplay.engine.variants.powers import PowerKinds, Powers, with_powers
from lanplay.engine.view import Outcome, V

LAST_USED = "Last used "
"""Begins the name under which house rules are saved when nobody names them."""

Shuffle = Callable[[list[Card]], None]
"""Reorders cards in place. It is a round's only source of chance."""

Bot = Callable[[Any, Any, Sequence[Event], Dice], Move]
"""From the game, the mover's view and the events that it remembers, a move."""

Interrupter = Callable[[Any, Any, Sequence[Event], Dice], Move | None]
"""The same, for a move that nobody waits for and that need not be made."""


def unshuffled(cards: list[Card]) -> None:
    """The `Shuffle` of a position, where every card stays as it lies."""


class Layout(NamedTuple):
    """How a round begins. The stock's top card is first."""

    hands: list[list[Card]]
    stock: list[Card]
    first: Seat = 0
    shuffle: Shuffle = unshuffled
    carry: Carry = ()


@dataclass(eq=False)
class Game(Referee[V]):
    """A game and its house rules. It never changes, and holds no cards.

    A game's folder subclasses this with the rules, and hands it the other parts.
    """

    id: str
    title: str
    blurb: str
    """One line that tells this game from the others."""
    wording: type[Wording[Any, V]]
    staging: type[Staging[Any, V]]
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """By level. One that is not here plays at random."""
    nicknames: tuple[str, ...] = ()
    rules: Any = field(default_factory=NoOptions)
    """A struct with the value of each option."""
    powers: Powers = ()
    house_name: str = ""
    options: Options = field(default_factory=dict)
    """How `rules` and `powers` differ from those of `varies`."""
    varies: "Game[V] | None" = None
    coach: type[Coach[Any, V]] = Coach
    interrupters: Mapping[str, Interrupter] = field(default_factory=dict)
    """By level. One that is not here never interrupts."""

    event_types: ClassVar[tuple[type[Event], ...]] = ()
    """Those beyond the common ones."""
    option_words: ClassVar[Mapping[str, OptionWords]] = {}
    power_kinds: ClassVar[PowerKinds] = {}
    revision: ClassVar[int] = 1
    """Raise this when a fix changes how a round plays out, so that old rounds are not blamed."""
    has_points: ClassVar[bool] = False
    match_rules: ClassVar[MatchRules] = MatchRules()
    sides: ClassVar[tuple[tuple[Seat, ...], ...]] = ()
    """The partnerships, in a game that has them."""
    deals_all: ClassVar[bool] = False
    """Whether the whole deck is dealt, any extra cards going one each from the first player on."""
    hides_moves: ClassVar[bool] = False
    """Whether any move has a secret part, which its player's bot and coach must then remember."""
    solo_seats: ClassVar[int] = 4

    @property
    @abstractmethod
    def view_type(self) -> type[V]: ...

    @property
    def min_seats(self) -> int:
        return 2

    @property
    @abstractmethod
    def max_seats(self) -> int: ...

    @property
    def table_sizes(self) -> Sequence[int]:
        """Each number of players that can be dealt in."""
        return range(self.min_seats, self.max_seats + 1)

    def short_of(self, seated: int) -> int:
        """How many more players it needs before it can be dealt."""
        return next((size - seated for size in self.table_sizes if size >= seated), 0)

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return next((side for side in self.sides if seat in side), (seat,))

    @property
    def chains(self) -> bool:
        """Whether a move can have several cards."""
        return False

    @property
    def words(self) -> Wording[Any, V]:
        return self.wording(self)

    @property
    def full_title(self) -> str:
        """Says which game house rules are a kind of."""
        if not (self.house_name or self.options):
            return self.title
        return f"{self.title} ({self._chosen_name or 'house rules'})"

    @property
    def own_title(self) -> str:
        """What those who play it call it."""
        return self._chosen_name or self.full_title

    @property
    def _chosen_name(self) -> str:
        return "" if self.house_name.startswith(LAST_USED) else self.house_name

    @property
    def players(self) -> str:
        """How many can play: `2 to 8 players`."""
        low, high = self.min_seats, self.max_seats
        if len(self.table_sizes) <= high - low:
            return f"{listed(map(str, self.table_sizes), 'or')} players"
        return f"{low} players" if low == high else f"{low} to {high} players"

    @cached_property
    def events_by_name(self) -> dict[object, type[Event]]:
        return {kind.__struct_config__.tag: kind for kind in (*COMMON_EVENTS, *self.event_types)}

    def remembered(self, seat: Seat | None, events: Iterable[Event]) -> list[Event]:
        """Those that a seat's bot and coach go by. With no hidden moves, its view has the rest."""
        return seen_by(seat if self.hides_moves else None, events)

    # House rules

    @property
    def standard(self) -> "Game[V]":
        """This game without house rules."""
        return self.varies or self

    def listed_options(self) -> list[Option]:
        """All but the powers. A game without house rules has none."""
        return options_in(self.rules, self.option_words)

    def with_rules(self, options: Options, name: str = "") -> "Game[V]":
        """The standard game played by these house rules, each checked against its range."""
        standard, changes = self.standard, dict(options)
        if not (options or name):
            return standard
        if options and not (self.option_words or self.powers):
            raise BadRules(f"{self.title} has no house rules. Leave the options out.")
        powers = standard.powers
        if powers:
            powers = with_powers(powers, changes.pop("powers", {}), self.power_kinds)
        try:
            values = msgspec.structs.asdict(standard.rules) | changes
            rules = msgspec.convert(values, type(self.rules))
        except msgspec.ValidationError as error:
            raise BadRules(f"These house rules cannot be used: {error}.") from None
        varied = replace(
            standard, rules=rules, powers=powers, options=options, house_name=name, varies=standard
        )
        return varied._retitled()

    def _retitled(self) -> "Game[V]":
        """This game with another title or blurb, where its house rules make the usual untrue."""
        return self

    # Dealing

    def deck(self, seats: int) -> list[Card]:
        """Every card that may be in a round."""
        return list(DECK)

    @cached_property
    def has_jokers(self) -> bool:
        return JOKER in self.deck(self.min_seats)

    def hand_size(self, seats: int) -> int:
        return len(self.deck(seats)) // seats

    def deal(self, seats: int, first: Seat, shuffle: Shuffle, carry: Carry = ()) -> "Round[V]":
        """Begin a round. The seat before `first` is the dealer."""
        if carry and not self.carry_fits(carry, seats):
            raise BadPosition(f"No round of {self.title} leaves that to the next.")
        return self._begin(self._lay_out(seats, first, shuffle)._replace(carry=carry))

    def carry_fits(self, carry: Carry, seats: int) -> bool:
        """Whether some round could have left this, which is not empty."""
        return False

    def carry_from(self, last: LastRound) -> Carry:
        """How much of what the table's last round left still holds. It was of this game."""
        return ()

    def _lay_out(self, seats: int, first: Seat, shuffle: Shuffle) -> Layout:
        cards, each = self.deck(seats), self.hand_size(seats)
        shuffle(cards)
        hands = [cards[seat * each : (seat + 1) * each] for seat in range(seats)]
        stock = cards[seats * each :]
        if self.deals_all:
            for seat, card in enumerate(stock, first):
                hands[seat % seats].append(card)
            stock = []
        return Layout(hands, stock, first, shuffle)

    def position(self, hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> "Round[V]":
        """Begin a round from cards laid out by hand, the stock's top card first."""
        if len(hands) not in self.table_sizes:
            raise BadPosition(
                f"{self.title} is for {self.players}, so give that many hands, not {len(hands)}.",
                "hands",
            )
        if self.deals_all and stock:
            raise BadPosition(f"{self.title} has no stock. Leave it out.", "stock")
        if self.deals_all and not all(hands):
            raise BadPosition("A hand is empty. Give every player a card.", "hands")
        held = Counter(self.deck(len(hands)))
        for card, used in Counter(card for cards in (*hands, stock) for card in cards).items():
            if used > held[card]:
                raise BadPosition(
                    f"{code(card)} appears {'once' if used == 1 else f'{used} times'}, but"
                    f" {self.title} has {held[card] or 'none'}. Take out the extra card.",
                    "stock" if card in stock else "hands",
                )
        return self._begin(Layout([list(hand) for hand in hands], list(stock)))

    @abstractmethod
    def _begin(self, layout: Layout) -> "Round[V]": ...

    # Points

    @property
    def shows_left_over(self) -> bool:
        """Whether the losers' hands are laid open at the end, beside what the last view shows."""
        return self.has_points

    def card_points(self, card: Card) -> int:
        return face_value(card)

    def points(self, view: V, left: LeftOver | None) -> Points | None:
        """None until the round is over, or with no points. Usually, winners score what is left."""
        outcome = view.outcome
        if not (outcome and left and self.has_points):
            return None
        total = sum(self.card_points(card) for cards in left for card in cards)
        by_seat = (total if seat in outcome.winners else 0 for seat in range(len(left)))
        return Points(tuple(by_seat), left)


class Round(ABC, Generic[V]):
    """The whole truth about one deal. Only the host, the audit and a replay hold one."""

    def __init__(self, game: Game[V], layout: Layout) -> None:
        self.game, self.hands, self.shuffle = game, layout.hands, layout.shuffle
        self.stock = layout.stock[::-1]
        """The top card is last."""
        self.turn: Seat | None = layout.first
        self.outcome: Outcome | None = None
        self.out: list[Seat] = []
        self.events: list[Event] = []
        """What the deal, or else the latest move, made happen."""

    @abstractmethod
    def view(self, seat: Seat | None) -> V: ...

    def left_over(self) -> LeftOver | None:
        """None until the round is over, and in a game that does not show it."""
        if self.outcome is None or not self.game.shows_left_over:
            return None
        winners = self.outcome.winners
        return tuple(() if seat in winners else tuple(hand) for seat, hand in enumerate(self.hands))

    def points(self) -> Points | None:
        return self.game.points(self.view(None), self.left_over())

    def carry(self) -> Carry:
        """What it leaves to the next round, once it is over."""
        return ()

    def cards_on_table(self) -> list[Card]:
        """Every card of the round that is in neither a hand nor the stock."""
        return []

    def line(self, seat: Seat, move: Move) -> str:
        """A move that is about to be made, as a record has it."""
        return str(move) if seat == self.turn else f"{seat + 1}: {move}"

    def apply(self, seat: Seat, move: Move) -> list[Event]:
        """Make a move, or raise `IllegalMove` and change nothing."""
        if not 0 <= seat < len(self.hands):
            raise IllegalMove(f"There is no seat {seat + 1}. Give one from 1 to {len(self.hands)}.")
        self.game.check(self.view(seat), move)
        self.events = []
        self._apply(seat, move)
        return self.events

    def follow(self, line: str, names: Sequence[str] = ()) -> Seat:
        """Make a move as a position or a record has it. Returns whose it was."""
        seat, move = self.game.read_line(line, names)
        seat = self.turn or 0 if seat is None else seat
        self.apply(seat, move)
        return seat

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

    def _draw_one(self, seat: Seat, reason: DrawReason) -> Card:
        card = self.stock.pop()
        self.hands[seat].append(card)
        self.events += Drew(seat, 1, reason), Received(seat, (card,))
        return card

    def _take_from(self, seat: Seat, cards: Iterable[Card]) -> tuple[Card, ...]:
        """They come back sorted, so that the order in which they were named tells nothing."""
        taken = tuple(sorted(cards))
        for card in taken:
            self.hands[seat].remove(card)
        return taken

    def _note_out(self, *seats: Seat) -> None:
        """Record those of `seats` whose hands have just emptied, in the order given."""
        for seat in seats:
            if not self.hands[seat] and seat not in self.out:
                self.out.append(seat)
                self.events.append(WentOut(seat))

    def _end_if_out(self, *seats: Seat) -> None:
        self._note_out(*seats)
        if self.out:
            self._end(self.out)

    def _end(
        self, winners: Sequence[Seat], losers: Sequence[Seat] = (), order: Sequence[Seat] = ()
    ) -> None:
        self.turn = None
        self.outcome = Outcome(tuple(winners), tuple(losers), tuple(order or (*self.out, *losers)))


AnyGame = Game[Any]
AnyRound = Round[Any]
