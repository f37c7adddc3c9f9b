"""Sets of cards as integers, which playouts test and count many times faster than lists.

Bit `card` is set when the card is there. Each further copy is 52 bits higher than the one before.
"""

from collections.abc import Iterable, Iterator

from lanplay.engine.cards import DECK, Card, rank_of, suit_of

Bits = int

ONE_DECK: Bits = (1 << 52) - 1
COPIES: list[Bits] = [sum(1 << card + 52 * deck for deck in range(4)) for card in DECK]


def every_copy(cards: Iterable[Card]) -> Bits:
    return sum(COPIES[card] for card in cards)


OF_SUIT = [every_copy(card for card in DECK if suit_of(card) == suit) for suit in range(4)]
OF_RANK = [every_copy(card for card in DECK if rank_of(card) == rank) for rank in range(13)]
MATCHING = [OF_SUIT[suit_of(card)] | OF_RANK[rank_of(card)] for card in DECK]


def pack(cards: Iterable[Card]) -> Bits:
    bits = 0
    for card in cards:
        bit = 1 << card
        while bits & bit:
            bit <<= 52
        bits |= bit
    return bits


def distinct(bits: Bits) -> Iterator[Card]:
    """The cards in order, twins counted once."""
    bits &= ONE_DECK
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def without(bits: Bits, card: Card) -> Bits:
    """`bits` less one copy of a card that it holds."""
    return bits ^ 1 << (bits & COPIES[card]).bit_length() - 1
