"""Twenty-One with the five-card trick."""

import pytest

from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from tests.support.games.positions import position

VOICE = Voice(["Ann", "Bob", "Cat"], None, "ascii")
PONTOON, FIVE_AT_21, FIVE_AT_14 = "AS KS", "2C 3C 4C 5C 7C", "2D 2H 3D 3H 4D"


def shown(*hands, trick=True):
    table = position("twenty-one", list(hands), five_card_trick=trick)
    for _ in hands:
        table = table.after("stick") if table.turn else table
    return table


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (PONTOON, FIVE_AT_21),
        (PONTOON, "7D 7H 7S"),
        (FIVE_AT_14, "7D 7H 7S"),
        (FIVE_AT_14, "KD QD"),
    ],
)
def test_21_in_two_beats_all_and_next_comes_five_cards_but_only_under_the_rule(better, worse):
    assert shown(worse, better).result == ([2], [])
    assert shown(worse, better, trick=False).result == ([1], [])


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (FIVE_AT_21, FIVE_AT_14),
        (FIVE_AT_21, "2D 2H 3D 3H 4D 4H"),
        ("AC 2C 2S 3C 3S 10C", FIVE_AT_21),
        ("KD QD", "5D 5H 4D 4H"),
        ("KD 5D 5H", "KH QH"),
    ],
)
def test_within_a_group_the_total_and_then_the_number_of_cards_decide(better, worse):
    assert shown(worse, better).result == ([2], [])


def test_two_hands_of_21_in_two_tie():
    assert shown(PONTOON, "AD QD").result == ([1, 2], [])


def test_five_cards_that_are_bust_lose():
    assert shown("KC 3C 4C 5C 6C", "2D 3D").result == ([2], [1])


def test_the_result_says_why_a_lower_total_won():
    table = shown("KD QD", FIVE_AT_14, "KC QC 5C")
    result = compose(table.game, table.view(), Story(), (), VOICE).result
    assert result.headline == "Bob wins with 14, a five-card trick."
    assert [finisher.words for finisher in result.order] == ["14 five-card trick", "20", "25 bust"]
    table = shown(FIVE_AT_21, PONTOON)
    assert table.game.words.result(table.view(), VOICE)[0] == "Bob wins with 21, a pontoon."
