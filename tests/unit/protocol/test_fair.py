import hashlib
from collections import Counter

import pytest

from lanplay_protocol.fair import Stream


def fair_shuffle(stream, cards):
    stream.shuffle(cards)


def biased_shuffle(stream, cards):
    """The classic mistake: swapping each card with any card, not just those yet to be placed."""
    for index in range(len(cards)):
        other = stream.below(len(cards))
        cards[index], cards[other] = cards[other], cards[index]


def shuffled(shuffle, size, times):
    for seed in range(times):
        cards = list(range(size))
        shuffle(Stream(hashlib.sha256(seed.to_bytes(4)).digest()), cards)
        yield cards


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


@pytest.mark.parametrize(("shuffle", "uniform"), [(fair_shuffle, True), (biased_shuffle, False)])
def test_every_order_of_five_cards_is_as_likely(shuffle, uniform):
    counts = Counter(tuple(cards) for cards in shuffled(shuffle, 5, 12_000))
    assert (chi_squared(counts, 120) < 172.4) == uniform  # 119 degrees of freedom, p = 0.001


@pytest.mark.parametrize(("shuffle", "uniform"), [(fair_shuffle, True), (biased_shuffle, False)])
def test_every_card_of_a_deck_is_as_likely_in_every_place(shuffle, uniform):
    counts = Counter(pair for cards in shuffled(shuffle, 52, 4000) for pair in enumerate(cards))
    statistic = chi_squared(counts, 52 * 52) * 51 / 52  # each row and column has a fixed sum
    assert (statistic < 2830) == uniform  # 2,601 degrees of freedom, p = 0.001


def test_values_past_the_last_whole_run_are_dropped():
    stream, bound = Stream(bytes(32)), 3 * 2**30
    low = sum(stream.below(bound) < 2**30 for _ in range(3000))
    assert 900 < low < 1100  # taking the remainder of every value would give 1,500
