import pytest

from lanplay.engine.bots import LEVELS
from tests.bots.playing import position

STOCK = "2C 3C 4C 6C 7C"


def test_remembers_who_asked_for_what():
    game = position("go-fish", ["KH 9D", "8H 8D", "KS 5S 5D"], STOCK)
    assert game.after("ask 2 K", "ask 1 8").choices() == {"ask 1 K"}


def test_follows_cards_that_have_changed_hands():
    game = position("go-fish", ["KH 9D", "KD 8D", "KS 5S 5D"], STOCK)
    assert game.after("ask 3 9", "ask 1 K", "ask 1 8").choices() == {"ask 2 K"}


def test_does_not_ask_again_for_what_a_player_has_just_denied():
    game = position("go-fish", ["KH", "8H 8D", "5S 5D"])
    assert game.after("ask 2 K", "ask 3 8", "ask 2 5").choices() == {"ask 3 K"}


@pytest.mark.parametrize(("ends", "ask"), [("first-out", "ask 2 5"), ("most-sets", "ask 1 K")])
def test_takes_a_last_card_only_when_an_empty_hand_wins_nothing(ends, ask):
    game = position("go-fish", ["KH QH", "QS 8D 9D", "KS 5S"], ends=ends)
    assert game.after("ask 2 K", "ask 1 Q", "ask 1 8").choices() == {ask}


@pytest.mark.parametrize("level", LEVELS)
def test_varies_whom_it_asks(level):
    game = position("go-fish", ["KH", "8H 8D", "5S 5D", "9S 9D"], STOCK)
    assert game.choices(level, 12) == {"ask 2 K", "ask 3 K", "ask 4 K"}
