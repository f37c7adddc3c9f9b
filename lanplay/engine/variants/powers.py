"""What cards do, in a game where house rules can say. The game declares the kinds of power."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from lanplay.engine.cards import (
    BY_CODE,
    COLOURS,
    EVERY_CARD,
    JOKER,
    RANKS,
    Card,
    card_of,
    of_rank,
    plural,
    rank_of,
    suit_of,
    words,
)
from lanplay.engine.errors import BadRules
from lanplay.engine.text.spelling import capital, listed, quoted

MAX_AMOUNT = 20


class Power(Struct, frozen=True):
    kind: str = "none"
    amount: int = 0
    """The N of `draw N`."""
    joined_to: str = ""
    """Another kind that the card has as well: the `wild` of `wild, draw 5`."""

    def __str__(self) -> str:
        own = f"{self.kind} {self.amount}" if self.amount else self.kind
        return f"{self.joined_to}, {own}" if self.joined_to else own

    def __bool__(self) -> bool:
        return self.kind != "none"

    def has(self, kind: str) -> bool:
        return kind in (self.kind, self.joined_to)

    def brief(self, kinds: "PowerKinds") -> str:
        """As an editor lists it."""
        own = f"{self.kind} {self.amount}" if self.amount else kinds[self.kind].label
        return f"{kinds[self.joined_to].label}, {own}" if self.joined_to else own

    def say(self, kinds: "PowerKinds") -> str:
        own = kinds[self.kind].say(self.amount)
        return f"{kinds[self.joined_to].say(0)}; then {own}" if self.joined_to else own


class PowerKind(NamedTuple):
    label: str
    meaning: str | Callable[[int], str]
    """For a kind that takes an amount, made from that."""
    usual_amount: int = 0
    """0 for a kind that takes none."""
    spellings: str = ""
    """A pattern for what families call it: in lower case, with # for the amount, and without
    "a" or "the"."""
    joins: tuple[str, ...] = ()
    """The kinds that one card may have along with this one."""

    def say(self, amount: int) -> str:
        return self.meaning if isinstance(self.meaning, str) else self.meaning(amount)


PowerKinds = Mapping[str, PowerKind]
Powers = tuple[Power, ...]
"""One for each of the 52 cards, and then the joker's."""

NO_POWERS: Powers = (Power(),) * len(EVERY_CARD)


def every_power(kinds: PowerKinds) -> list[Power]:
    """The single ones, and then those that are joined."""
    single = [
        Power(name, amount)
        for name, kind in kinds.items()
        for amount in (range(1, MAX_AMOUNT + 1) if kind.usual_amount else [0])
    ]
    return single + [
        Power(power.kind, power.amount, name)
        for name, kind in kinds.items()
        for power in single
        if power.kind in kind.joins
    ]


def with_powers(powers: Powers, changes: object, kinds: PowerKinds) -> Powers:
    """`powers` after `changes`, where a rank sets its four cards and a card overrides its rank."""
    if not isinstance(changes, dict):
        raise BadRules('`powers` must be a table of lines such as 8 = "skip 1".')
    changed, written = list(powers), {str(power): power for power in every_power(kinds)}
    for key in sorted(changes, key=lambda key: key in BY_CODE):
        if key not in BY_CODE and key not in RANKS:
            raise BadRules(f"{quoted(key)} is neither a rank such as Q nor a card such as JS.")
        if not (isinstance(text := changes[key], str) and text in written):
            raise BadRules(f"{quoted(text)} is not a power. `lanplay rules` explains them.")
        for card in (BY_CODE[key],) if key in BY_CODE else of_rank(RANKS.index(key)):
            changed[card] = written[text]
    if powers[JOKER] and not changed[JOKER].has(powers[JOKER].kind):
        raise BadRules(f"A joker is always {powers[JOKER]}, so its power must say so.")
    return tuple(changed)


def say_cards(cards: Iterable[Card]) -> str:
    """`twos, black jacks and the ace of spades`."""
    chosen = set(cards)
    names = []
    for rank in sorted(set(map(rank_of, chosen))):
        suits = tuple(suit_of(card) for card in of_rank(rank) if card in chosen)
        if len(suits) == len(of_rank(rank)):
            names.append(plural(rank))
        elif suits in COLOURS:
            names.append(f"{COLOURS[suits]} {plural(rank)}")
        else:
            names += [f"the {words(card_of(rank, suit))}" for suit in suits]
    return listed(names)


def by_power(cards: Iterable[Card], powers: Powers) -> dict[Power, list[Card]]:
    holders: dict[Power, list[Card]] = {}
    for card in cards:
        holders.setdefault(powers[card], []).append(card)
    return holders


def say_powers(cards: Iterable[Card], powers: Powers, kinds: PowerKinds) -> list[str]:
    """A line for each power that any of `cards` has."""
    holders = by_power(cards, powers)
    return [f"{capital(say_cards(held))}: {power.say(kinds)}." for power, held in holders.items()]
