"""Two powers on one card."""

import pytest

from lanplay.engine.events import narrate
from lanplay.engine.text.voice import Voice
from tests.support.games.positions import cards, plain

THREE = ["AH 3C", "4S 4D", "5S 5D"]
STOCK = "9C 9D 9H 9S KC KD KH KS QC QD"


@pytest.mark.parametrize("typed", ["wild, draw 5", "draw 5, wild"])
def test_either_order_is_the_same_rule(typed):
    game = plain(THREE, STOCK, powers={"AH": typed}).game
    assert game.options == {"powers": {"AH": "wild, draw 5"}}


@pytest.mark.parametrize("first", ["wild", "suit"])
@pytest.mark.parametrize(
    ("second", "turn", "penalty", "direction"),
    [("draw 5", 2, 5, 1), ("skip 1", 3, 0, 1), ("reverse", 3, 0, -1)],
)
def test_the_card_names_a_suit_and_has_the_other_effect(first, second, turn, penalty, direction):
    table = plain(THREE, "2H", powers={"AH": f"{first}, {second}"})
    assert "names a suit" in table.refusal("play AH")
    view = table.after("play AH suit S").view()
    assert (view.suit, view.turn + 1, view.penalty, view.direction) == (3, turn, penalty, direction)


def test_only_a_wild_one_goes_on_anything():
    assert "play AH suit S" in plain(THREE, STOCK, powers={"AH": "wild, skip 1"}).moves
    assert plain(THREE, STOCK, powers={"AH": "suit, skip 1"}).moves == {"play 3C"}


@pytest.mark.parametrize(("stacking", "answers"), [("same-rank", False), ("any", True)])
def test_it_answers_a_penalty_only_where_it_stacks(stacking, answers):
    powers = {"2": "draw 2", "AH": "wild, draw 5", "AS": "wild, skip 1"}
    table = plain(["2C 3C", "AH AS"], STOCK, powers=powers, stacking=stacking).after("play 2C")
    assert {move[:7] for move in table.moves} == ({"draw", "play AH"} if answers else {"draw"})
    assert not answers or table.after("play AH suit D").penalty == 7


def test_stacking_looks_at_the_cards_and_never_at_the_named_suit():
    powers = {"AH": "wild, draw 5", "J": "draw 1"}
    table = plain(["AH 3C", "JH JS"], STOCK, powers=powers, stacking="suited-jacks")
    assert table.after("play AH suit S").moves == {"play JH", "draw"}


def test_the_named_suit_still_stands_once_the_penalty_is_drawn():
    table = plain(["AH 3C", "4S", "5S 5H"], STOCK, powers={"AH": "wild, draw 5"})
    table = table.after("play AH suit S", "draw")
    assert (table.counts, table.moves) == ([1, 6, 2], {"play 5S"})


@pytest.mark.parametrize(
    ("second", "turn", "then"),
    [
        ("draw 5", 1, "Ann faces 5"),
        ("skip 1", 2, "Ann misses a turn"),
        ("reverse", 2, "Play turned round"),
    ],
)
def test_as_a_starting_card_the_dealer_names_the_suit_and_then_the_other_acts(second, turn, then):
    table = plain(THREE, "AS", powers={"AS": f"suit, {second}"}, starter_acts=True)
    assert (table.turn, table.penalty) == (3, 0)
    table = table.after("suit D")
    told = narrate(table.round.events, Voice(["Ann", "Bob", "Cat"], None, "ascii"))
    assert (table.turn, table.view().suit, told) == (turn, 1, ["Cat named diamonds", then])


def test_a_starting_card_that_does_not_act_uses_neither():
    view = plain(THREE, "AS", powers={"AS": "wild, draw 5"}).view()
    assert (view.turn, view.suit, view.penalty) == (0, 3, 0)


def test_a_skip_joined_to_another_power_counts_when_skips_add_up():
    hands = ["7C 7H 3D", "KH", "KD", "KC"]
    powers = {"7": "skip 1", "7C": "suit, skip 1"}
    table = plain(hands, "9C", powers=powers, chain="rank", skips_add_up=True)
    assert table.after("play 7C 7H").turn == 4


@pytest.mark.parametrize(("power", "worth"), [("wild, draw 5", 50), ("suit, draw 5", 1)])
def test_its_points_go_by_whether_it_is_wild(power, worth):
    game = plain(THREE, STOCK, powers={"AH": power}).game
    assert game.card_points(*cards("AH")) == worth


def test_the_rules_tell_both_powers():
    words = plain(THREE, STOCK, powers={"AH": "suit, draw 5"}).game.words
    both = "The ace of hearts: you name the suit to follow; then the next player draws 5."
    assert both in words.quick()
    assert "never by a named suit" in " ".join(words.exact())
