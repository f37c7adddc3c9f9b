import pytest

from lanplay.engine.cards import BY_CODE
from tests.support.games.bot_rounds import position

SMALL = [code for code in BY_CODE if code[0] in "2345"] * 2


def table(hand, seats):
    rivals = [f"{SMALL[2 * n]} {SMALL[2 * n + 1]}" for n in range(seats - 1)]
    return position("twenty-one", [hand, *rivals], "KS KH QS QH")


@pytest.mark.parametrize(
    ("hand", "seats", "move"),
    [
        ("10C 6C", 2, "take"),
        ("10C 7C", 2, "stick"),
        ("10C 7C", 3, "take"),
        ("10C 8C", 3, "stick"),
        ("10C 9C", 4, "stick"),
        ("10C 9C", 16, "take"),
        ("10C JC", 16, "stick"),
    ],
)
def test_a_bigger_table_takes_a_higher_total_to_win(hand, seats, move):
    assert table(hand, seats).choices() == {move}


def test_takes_on_a_total_that_an_ace_keeps_from_busting():
    assert table("AC 6C", 2).choices() == {"take"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_sticks_on_anything_once_all_the_others_are_bust(level):
    game = position("twenty-one", ["KC QC", "6C 7D"], "KS 2H").after("take")
    assert game.choices(level, 3) == {"stick"}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hand", "usually", "for_the_trick"),
    [("AC 2C 3C 4C", "stick", "take"), ("2C 3C 2D 3D 2H", "take", "stick")],
)
def test_goes_for_a_five_card_trick_and_keeps_one(level, hand, usually, for_the_trick):
    for trick, move in ((False, usually), (True, for_the_trick)):
        game = position("twenty-one", [hand, "KC KD"], "KS", five_card_trick=trick)
        assert game.choices(level, 2) == {move}


def test_hard_takes_on_a_total_that_a_rival_who_stuck_is_sure_to_beat():
    game = position("twenty-one", ["KC 9D", "10C 7C"], "KS").after("stick")
    assert (game.choices("normal"), game.choices("hard")) == ({"stick"}, {"take"})


def test_hard_sticks_lower_against_a_rival_who_may_yet_go_bust():
    game = position("twenty-one", ["10C 6C", "KC 9D"], "KS")
    assert (game.choices("normal"), game.choices("hard")) == ({"take"}, {"stick"})
