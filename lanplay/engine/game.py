"""The interface that every game fits: a `Game` is the rules, and a `Round` is one deal of it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple

import msgspec

from lanplay.engine.cards import DECK, JOKER, Card, Seat, code
from lanplay.engine.dice import Dice
from lanplay.engine.errors import BadPosition, BadRules, IllegalMove, UnreadableMove
from lanplay.engine.events import COMMON_EVENTS, DrawReason, Drew, Event, Received, WentOut
from lanplay.engine.moves import COMMON_MOVES, Move
from lanplay.engine.picks import DONE, Pick, Picks
from lanplay.engine.points import LeftOver, Points, face_value
from lanplay.engine.showing.coaching import Coach
from lanplay.engine.showing.staging import Staging
from lanplay.engine.showing.wording import Wording
from lanplay.engine.text.notation import typed_words
from lanplay.engine.text.spelling import listed, quoted
from lanplay.engine.variants.options import NoOptions, Option, Options, OptionWords, options_in
from lanplay.engine.variants.powers import PowerKinds, Powers, with_powers
from lanplay.engine.view import Outcome, V

LAST_USED = "Last used "
"""Begins the name under which house rules are saved when nobody names them."""

Shuffle = Callable[[list[Card]], None]
"""Reorders cards in place. It is a round's only source of chance."""

Bot = Callable[[Any, Any, Sequence[Event], Dice], Move]
"""From the game, the mover's view and the public events so far, a move."""


def unshuffled(cards: list[Card]) -> None:
    """The `Shuffle` of a position, where every card stays as it lies."""


class Layout(NamedTuple):
    """How a round begins. The stock's top card is first."""

    hands: list[list[Card]]
    stock: list[Card]
    first: Seat = 0
    shuffle: Shuffle = unshuffled


@dataclass(eq=False)
class Game(ABC, Generic[V]):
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

    event_types: ClassVar[tuple[type[Event], ...]] = ()
    """Those beyond the common ones."""
    option_words: ClassVar[Mapping[str, OptionWords]] = {}
    power_kinds: ClassVar[PowerKinds] = {}
    free_calls: ClassVar[Picks] = ()
    """Calls that add to a move, and so can be made at any point of it."""
    revision: ClassVar[int] = 1
    """Raise this when a fix changes how a round plays out, so that old rounds are not blamed."""
    has_points: ClassVar[bool] = False
    """Whether winners score the cards that the others are left with."""
    solo_seats: ClassVar[int] = 4

    @property
    @abstractmethod
    def view_type(self) -> type[V]: ...

    @property
    @abstractmethod
    def move_types(self) -> tuple[type[Move], ...]: ...

    @property
    def min_seats(self) -> int:
        return 2

    @property
    @abstractmethod
    def max_seats(self) -> int: ...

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
        return f"{low} players" if low == high else f"{low} to {high} players"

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

    def deal(self, seats: int, first: Seat, shuffle: Shuffle) -> "Round[V]":
        """Begin a round. The seat before `first` is the dealer."""
        cards, each = self.deck(seats), self.hand_size(seats)
        shuffle(cards)
        hands = [cards[seat * each : (seat + 1) * each] for seat in range(seats)]
        return self._begin(Layout(hands, cards[seats * each :], first, shuffle))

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

    def points(self, outcome: Outcome | None, left: LeftOver | None) -> Points | None:
        """Each winner scores all that is left over. None until then, or with no points."""
        if not (outcome and left and self.has_points):
            return None
        total = sum(self.card_points(card) for cards in left for card in cards)
        by_seat = (total if seat in outcome.winners else 0 for seat in range(len(left)))
        return Points(tuple(by_seat), left)

    # Legality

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

    # Reading moves and events

    @cached_property
    def moves_by_name(self) -> dict[str, type[Move]]:
        return {kind.name(): kind for kind in (*self.move_types, *COMMON_MOVES)}

    @cached_property
    def events_by_name(self) -> dict[object, type[Event]]:
        return {kind.__struct_config__.tag: kind for kind in (*COMMON_EVENTS, *self.event_types)}

    def read_move(self, text: str, names: Sequence[str] = ()) -> Move:
        """The move that `text` stands for. `names` are the players, in seat order."""
        words = typed_words(text)
        for kind in self.moves_by_name.values():
            if move := kind.from_words(words, names):
                return move
        examples = (f'"{kind.example or kind.name()}"' for kind in self.move_types)
        raise UnreadableMove(
            f"{quoted(text)} is not a move. Moves look like {listed(examples, 'or')}."
        )

    # Making a move by picks

    def next_picks(self, view: V, picks: Picks) -> list[Pick]:
        """What may follow `picks`: nothing once they are a whole move, or off the seat's turn."""
        return self._next_picks(view, picks) if view.my_turn else []

    def _next_picks(self, view: V, picks: Picks) -> list[Pick]:
        """For a game whose `moves` are all that there are. Picks may come in any order."""
        offered: dict[Pick, None] = {}
        for whole in (move.picks() for move in self._moves(view)):
            if all(pick in whole for pick in picks):
                rest = [pick for pick in whole if pick not in picks]
                offered |= dict.fromkeys([pick for pick in rest if pick != DONE] or rest)
        return list(offered)

    def allowed_picks(self, view: V, picks: Picks) -> dict[Pick, Picks]:
        """Each pick that may be made now, with the picks that it leads to.

        Beside those that follow, a call may start afresh, and a player who has pointed at one
        thing, and can add no other of its kind, may change their mind.
        """
        following = self.next_picks(view, picks)
        if not following:
            return {}
        allowed: dict[Pick, Picks] = {}
        if DONE not in picks:
            allowed = {pick: (pick,) for pick in self.next_picks(view, ()) if pick.kind == "call"}
            kinds = Counter(pick.kind for pick in (*picks, *following))
            for old in (pick for pick in picks if kinds[pick.kind] == 1 and pick.kind != "call"):
                kept = tuple(pick for pick in picks if pick != old)
                others = (pick for pick in self.next_picks(view, kept) if pick.kind == old.kind)
                allowed |= {pick: (*kept, pick) for pick in others}
        free = (call for call in self.free_calls if call not in picks)
        return allowed | {pick: (*picks, pick) for pick in (*following, *free)}

    def with_pick(self, view: V, picks: Picks, pick: Pick) -> Picks:
        """The picks once this one is made. Raises `IllegalMove`, with the rule that it breaks."""
        if pick in picks and pick in self.free_calls:  # saying it twice does no harm
            return picks
        if made := self.allowed_picks(view, picks).get(pick):
            return made
        if move := self.move_from((pick,) if pick.kind == "call" else (*picks, pick)):
            self.check(view, move)
        raise IllegalMove("That can't be picked now. Choose something else.")

    def picks_of(self, view: V, move: Move) -> Picks:
        """The picks of a move that was typed, which may still lack the answer to a question."""
        picks: Picks = ()
        for pick in move.picks():
            picks = self.with_pick(view, picks, pick)
        if self.move_from(picks) != move:  # one of them was taken for a change of mind
            raise IllegalMove("That is not a move in this game.")
        return picks

    def move_from(self, picks: Picks) -> Move | None:
        """The move that `picks` make or are on the way to, legal or not."""
        return next(filter(None, (kind.from_picks(picks) for kind in self.move_types)), None)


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
        return self.game.points(self.outcome, self.left_over())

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

    def _draw_one(self, seat: Seat, reason: DrawReason) -> Card:
        card = self.stock.pop()
        self.hands[seat].append(card)
        self.events += Drew(seat, 1, reason), Received(seat, (card,))
        return card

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
