import pytest

from lanplay.engine.bots import LEVELS
from tests.support.games.bot_rounds import position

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


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_asks_for_the_very_card_that_it_saw_change_hands(level):
    hands = ["KH 9D", "KD 8D", "KS KC 5S"]
    game = position("go-fish", hands, STOCK, ask_for="card", ends="most-sets")
    game.after("ask 2 KD", "ask 2 9S", "ask 3 8S")
    assert game.choices(level) <= {"ask 1 KD", "ask 1 KH"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_never_asks_for_a_card_that_has_been_laid(level):
    game = position("go-fish", ["KH KD KS", "5S"], STOCK, ask_for="card", set_size=2)
    assert game.choices(level) == {"ask 2 KC"}


def test_to_go_out_hard_lets_on_that_it_holds_a_lone_card_where_normal_collects():
    game = position("go-fish", ["KH KD 9D", "8H 8D 8S", "5S 5D 5H"], f"{STOCK} 2D 3D 4D 6D 7D JD")
    assert {move[-1] for move in game.choices("normal")} == {"K"}
    assert {move[-1] for move in game.choices("hard")} == {"9"}
