"""Cards as small integers, one byte each on the wire: four times the rank, plus the suit.

A joker comes after the 52. It is alone in a rank and a suit that no move or view ever names.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

MAX_SEATS = 16

Card = Annotated[int, Meta(ge=0, le=52)]
Rank = Annotated[int, Meta(ge=0, lt=13)]
Suit = Annotated[int, Meta(ge=0, lt=4)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
"""Counts from 0 in the code and on the wire, and from 1 wherever people read it."""
Count = Annotated[int, Meta(ge=0, le=1_000_000)]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
SUIT_SYMBOLS = ("♣", "♦", "♥", "♠")
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
COLOURS: dict[tuple[Suit, ...], str] = {(0, 3): "black", (1, 2): "red"}
RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)

ACE, JACK = 0, 10
DECK: tuple[Card, ...] = tuple(range(52))
JOKER, JOKER_RANK, NO_SUIT = 52, 13, 4
EVERY_CARD: tuple[Card, ...] = (*DECK, JOKER)


def card_of(rank: Rank, suit: Suit) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> Rank:
    return card >> 2


def suit_of(card: Card) -> Suit:
    return NO_SUIT if card == JOKER else card & 3


def of_rank(rank: Rank) -> tuple[Card, ...]:
    return EVERY_CARD[rank * 4 : rank * 4 + 4]


def pair_off(cards: Sequence[Card]) -> tuple[list[tuple[Card, Card]], list[Card]]:
    """Pair each card with the earlier one of its rank. Returns the pairs, and what is left."""
    pairs = []
    single: dict[Rank, Card] = {}
    for card in cards:
        if rank_of(card) in single:
            pairs.append((single.pop(rank_of(card)), card))
        else:
            single[rank_of(card)] = card
    return pairs, list(single.values())


def code(card: Card) -> str:
    """The card in notation: `10H`."""
    return "JK" if card == JOKER else RANKS[rank_of(card)] + SUITS[suit_of(card)]


def codes(cards: Iterable[Card]) -> list[str]:
    return [code(card) for card in cards]


def symbol(card: Card) -> str:
    """The card as a screen shows it: `10♥`."""
    return "JK" if card == JOKER else RANKS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]


def words(card: Card) -> str:
    """The card as it is spoken: `ten of hearts`."""
    rank = rank_word(rank_of(card))
    return rank if card == JOKER else f"{rank} of {SUIT_WORDS[suit_of(card)]}"


def rank_word(rank: Rank) -> str:
    return "joker" if rank == JOKER_RANK else RANK_WORDS[rank]


def plural(rank: Rank) -> str:
    """The rank as it is asked for: `kings`, `sixes`."""
    word = rank_word(rank)
    return word + ("es" if word.endswith("x") else "s")


BY_CODE: dict[str, Card] = {code(card): card for card in EVERY_CARD}
