import pytest

from lanplay.engine.bots import LEVELS
from tests.support.games.bot_rounds import cards, position

RIVAL = "3D 4D 6D 9D QD"


def test_easy_makes_every_legal_play_chains_included():
    game = position("blackjack", ["5H 5C 9C KS QS", RIVAL], "3H")
    assert game.choices("easy", 60) == {"play 5H", "play 5H 5C", "play 5H 5C 9C"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_calls_last_card(level):
    assert position("british", ["5H 9C", RIVAL], "3H 4C").choices(level, 3) == {"play 5H last"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_finds_the_one_order_that_empties_the_hand(level):
    game = position("blackjack", ["4S 9C 5C 6H 9S 5H KC", RIVAL], "3H")
    assert game.choices(level, 3) == {"play 6H 5H 5C KC 9C 9S 4S"}


def test_dumps_a_suit_and_leaves_the_penalty_on_top():
    game = position("british", ["2C 7C 4C 9C KH QS", RIVAL], "3C")
    laid = game.choice("normal").cards
    assert [laid[0], laid[-1], len(laid)] == [*cards("7C 2C"), 4]


@pytest.mark.parametrize("defence", ["JH", "2H", "AH"])
def test_keeps_a_defence_while_a_plain_card_will_do(defence):
    game = position("british", [f"{defence} 5H 9C 4S", RIVAL], "3H")
    assert game.choices() == {"play 5H"}


def test_spends_a_penalty_card_on_a_player_about_to_win():
    assert position("british", ["2H 5H 9C 4S", "3D"], "3H").choices() == {"play 2H"}


def test_answers_a_penalty_rather_than_draw_it():
    game = position("british", [f"JS {RIVAL}", "JH 5H 9C"], "3S").after("play JS")
    assert game.choices() == {"play JH"}


def test_keeps_a_wild_card_while_another_will_do():
    assert position("crazy-eights", ["8S 5H 9C 4C 6C", RIVAL], "3H").choices() == {"play 5H"}


def test_names_its_longest_suit():
    game = position("crazy-eights", ["8S 5D 9C 4C 6C", "KD QD"], "3H")
    assert game.choices() == {"play 8S suit C"}


def test_the_dealer_names_its_longest_suit_for_a_starting_ace():
    assert position("blackjack", [RIVAL, "5S 9S 4C"], "AH").choices() == {"suit S"}


def test_ends_on_a_plain_card_where_a_power_would_not_finish():
    game = position("blackjack", ["5H 2H 8H", RIVAL], "3H")
    assert game.choice("normal").cards[-1:] == tuple(cards("5H"))


def test_hard_keeps_to_the_suit_that_a_rival_has_shown_they_lack():
    game = position("crazy-eights", ["4H 5H 6H 6C 9C KC QC", "KS"], "3H 3S 2D 7D 9D 10D")
    game.after("play 4H", "draw", "play 6H", "draw")
    assert game.choices("normal") == {"play 6C"}
    assert game.choices("hard", 3) == {"play 5H"}
