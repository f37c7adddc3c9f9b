"""A different deal for two, skips that add up, and what all the later house rules share."""

import random

import pytest

from lanplay.engine.errors import BadRules
from lanplay.engine.house_rules import changed, differences
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.files import read_rules_file
from tests.support.games.positions import SHEDDING, position

LATER_RULES = [
    ("british", "hand_size_for_two", 9, "same"),
    ("go-fish", "hand_size_for_two", 9, "same"),
    ("crazy-eights", "jokers", 2, 0),
    ("old-maid", "maid", "queen", "ace-of-spades"),
    ("twenty-one", "five_card_trick", True, False),
    ("go-fish", "set_size", 2, 4),
    ("go-fish", "ask_for", "card", "rank"),
    ("blackjack", "skips_add_up", True, False),
]


def read(base, **typed):
    return read_rules_file({"base": base, **typed}, "nan.toml")


@pytest.mark.parametrize(("base", "key", "on", "off"), LATER_RULES)
def test_each_is_off_by_default_and_can_be_turned_off_again(base, key, on, off):
    assert read(base, **{key: off}) is GAMES[base]
    game = read(base, **{key: on})
    assert (list(game.options), changed(game, key, off).options) == ([key], {})


@pytest.mark.parametrize("id", [*SHEDDING, "go-fish"])
def test_the_deal_for_two_applies_when_exactly_two_play(id):
    def dealt(seats, **rules):
        round = build_game(id, rules).deal(seats, 0, random.Random(1).shuffle)
        return set(round.view(None).counts)

    assert dealt(2, hand_size=2, hand_size_for_two=3) == {3}
    assert dealt(3, hand_size=2, hand_size_for_two=3) == {2}
    assert dealt(2, hand_size=2) == {2}


@pytest.mark.parametrize(
    ("base", "typed", "says"),
    [
        ("british", {"hand_size_for_two": 0}, "0 is outside the range 1 to 20"),
        ("go-fish", {"hand_size_for_two": 21}, "21 is outside the range 1 to 20"),
        ("british", {"jokers": 5}, "5 is outside the range 0 to 4"),
        ("british", {"jokers": True}, "Give a whole number from 0 to 4"),
        (
            "old-maid",
            {"maid": "king"},
            "choice. The choices are ace-of-spades, queen, jack",
        ),
        ("go-fish", {"set_size": 3}, "3 will not do. Give 4 or 2"),
        ("go-fish", {"ask_for": "suit"}, "The choices are rank and card"),
        ("british", {"skips_add_up": "often"}, "neither true nor false"),
    ],
)
def test_a_value_out_of_range_names_the_cause(base, typed, says):
    with pytest.raises(BadRules, match=f"^nan.toml, `{next(iter(typed))}`: .*{says}"):
        read(base, **typed)


@pytest.mark.parametrize(
    ("play", "add_up", "turn"),
    [
        ("play 8S 8C", True, 4),
        ("play 8S 8C", False, 3),
        ("play 8S 8C 9C 8C", True, 3),
        ("play 8S 8C 9C", True, 2),
        ("play 8S 8C 8C 8D", True, 1),
    ],
)
def test_skips_add_up_as_far_back_as_each_card_has_one(play, add_up, turn):
    hands = ["8S 8C 8C 8D 9C 3H", "KH", "KD", "KC", "KS"]
    assert position("blackjack", hands, "5S", skips_add_up=add_up).after(play).turn == turn


def test_skips_of_different_sizes_add_up_at_the_end_of_a_dump():
    hands = ["7S QS KS 3H", "3C", "4C", "5C", "6C"]
    assert position("british", hands, "5S", skips_add_up=True).after("play 7S QS KS").turn == 5


def test_skips_that_can_never_meet_are_said_to_have_no_effect():
    [line] = differences(read("crazy-eights", skips_add_up=True))
    assert "no effect" in line


def test_a_card_that_can_never_cancel_is_pointed_out():
    game = build_game("crazy-eights", {"powers": {"2": "draw 2", "8": "cancel"}})
    assert 'Eights can never cancel anything. Set cancels = "all".' in differences(game)
