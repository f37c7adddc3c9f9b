import random

import pytest

from lanplay.engine.cards import DECK
from lanplay.games.catalog import GAMES
from tests.support.games.positions import position


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_deck_is_dealt_equally_and_the_rest_set_aside_face_up(seats):
    round = GAMES["matchup"].deal(seats, 0, random.Random(seats).shuffle)
    view = round.view(None)
    assert view.counts == (52 // seats,) * seats
    assert sorted([*view.aside, *(card for hand in round.hands for card in hand)]) == list(DECK)


def test_the_first_player_leads_any_card():
    game = position("matchup", ["2C 9H", "4D"])
    assert game.moves == {"play 2C", "play 9H"}
    assert "must play" in game.refusal("pass")


def test_a_card_matches_by_suit_or_rank_and_must_be_played():
    game = position("matchup", ["2C 9H", "2D KC 8S"]).after("play 2C")
    assert game.moves == {"play 2D", "play KC"}
    assert game.refusal("play 8S") == "8S does not match 2C by suit or rank."
    assert "must play" in game.refusal("pass")


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("play 2C 2D", "one card"),
        ("play 2C suit H", "no naming"),
        ("play 2C last", "Last Card"),
        ("play 4D", "not in your hand"),
        ("draw", 'no "draw"'),
    ],
)
def test_there_are_no_chains_powers_or_stock(move, why):
    assert why in position("matchup", ["2C 2D", "4D"]).refusal(move)


def test_when_all_the_others_pass_the_top_cards_player_leads():
    game = position("matchup", ["2C 9H", "4D", "5S"]).after("play 2C", "pass")
    assert game.moves == {"pass"}
    assert (game.after("pass").turn, game.after("pass").moves) == (1, {"play 9H"})


def test_passes_count_only_in_a_row():
    game = position("matchup", ["2C 9H", "4D", "5C 8S"]).after("play 2C", "pass", "play 5C", "pass")
    assert (game.turn, game.moves) == (2, {"pass"})


def test_first_out_wins_and_nobody_loses():
    assert position("matchup", ["2C 9H", "4C"]).after("play 2C", "play 4C").result == ([2], [])
