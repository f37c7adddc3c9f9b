"""Sets of cards as integers, which playouts test and count many times faster than lists.

Bit `card` is set when the card is there. Each further copy is `STRIDE` bits above the one before.
"""

from collections.abc import Iterable, Iterator

from lanplay.engine.cards import EVERY_CARD, JOKER_RANK, NO_SUIT, Card, of_rank, rank_of, suit_of

Bits = int

STRIDE = len(EVERY_CARD)
ONE_DECK: Bits = (1 << STRIDE) - 1
"""The first copy of every card, the joker included."""
COPIES: list[Bits] = [sum(1 << card + STRIDE * copy for copy in range(4)) for card in EVERY_CARD]


def every_copy(cards: Iterable[Card]) -> Bits:
    return sum(COPIES[card] for card in cards)


OF_SUIT = [every_copy(c for c in EVERY_CARD if suit_of(c) == suit) for suit in range(NO_SUIT + 1)]
OF_RANK = [every_copy(of_rank(rank)) for rank in range(JOKER_RANK + 1)]
MATCHING = [OF_SUIT[suit_of(card)] | OF_RANK[rank_of(card)] for card in EVERY_CARD]


def pack(cards: Iterable[Card]) -> Bits:
    bits = 0
    for card in cards:
        bit = 1 << card
        while bits & bit:
            bit <<= STRIDE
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
