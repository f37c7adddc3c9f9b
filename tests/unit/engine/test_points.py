"""What a finished round is worth."""

import random

import pytest
from msgspec import ValidationError

from lanplay.engine import wire
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import Outcome
from lanplay.games.catalog import GAMES
from lanplay.present.compose import compose
from tests.support.games.positions import (
    cards,
    plain,
    position,
    random_play,
    random_round,
)

VOICE = Voice(["Mum", "Sam", "Rex"], 1, "ascii")
WON = plain(["5H", "8C KD", "AS 4C"], "5D").after("play 5H")


def test_the_winner_scores_all_the_cards_left_and_everyone_else_nothing():
    points = WON.round.points()
    assert points.by_seat == (65, 0, 0)
    assert list(map(list, points.left_over)) == [[], cards("8C KD"), cards("AS 4C")]


@pytest.mark.parametrize(
    ("card", "worth"), [("8C", 50), ("JC", 10), ("QC", 10), ("KC", 10), ("AC", 1), ("9C", 9)]
)
def test_what_each_card_is_worth(card, worth):
    assert plain(["5H", card], "5D").after("play 5H").round.points().by_seat == (worth, 0)


def test_a_card_that_only_names_a_suit_goes_by_its_rank():
    table = position("british", ["5H", "AC 8C"], "5D").after("play 5H")
    assert table.round.points().by_seat == (9, 0)


def test_a_penalty_that_ends_the_round_is_never_drawn():
    table = position("british", ["2H", "3C"], "5H KC KD").after("play 2H")
    assert table.round.points().by_seat == (3, 0)


def test_when_play_goes_on_the_first_out_scores_the_last_hand():
    table = position("blackjack", ["5H", "6H", "9C"], "5D").after("play 5H", "play 6H")
    assert table.round.points().by_seat == (9, 0, 0)


def test_winners_who_tie_each_score_it_all_and_their_own_cards_do_not_count():
    table = position("matchup", ["", "", "8C KD"])
    assert table.round.points().by_seat == (18, 18, 0)
    called_off = plain(["2C", "3C", "4C 5C"], "9H").round
    called_off.outcome = Outcome((0, 1))
    assert called_off.points().by_seat == (9, 9, 0)
    assert called_off.points().told(VOICE) == [
        "Rex was left with 4C 5C.",
        "You and Mum each score 9 points.",
    ]


@pytest.mark.parametrize("id", GAMES)
def test_which_games_have_points_and_only_once_over(id):
    rng = random.Random(1)
    round = random_round(GAMES[id], rng)
    for _ in random_play(round, rng):
        assert round.points() is None
    without = ("twenty-one", "old-maid", "go-fish", "cheat")
    assert (round.points() is not None) == GAMES[id].has_points == (id not in without)


def test_the_result_shows_the_cards_that_were_scored():
    result = compose(WON.game, WON.view(2), Story(), (), VOICE, WON.round.left_over()).result
    assert [(f.seat, f.points, list(f.cards)) for f in result.order] == [
        (0, 65, []),
        (1, 0, cards("8C KD")),
        (2, 0, cards("AS 4C")),
    ]


def test_go_fish_shows_the_cards_left_over_and_no_points():
    table = position("go-fish", ["5C 5D 5H", "5S KD 2C"], "9C").after("ask 2 5")
    result = compose(table.game, table.view(), Story(), (), VOICE, table.round.left_over()).result
    assert [(f.points, f.worth, list(f.cards)) for f in result.order] == [
        (None, 0, []),
        (None, 0, cards("2C KD")),
    ]


def test_points_are_worked_out_again_from_the_cards_that_travel():
    left = wire.read_left_over(WON.game, WON.view(), wire.write(WON.round.left_over()))
    assert WON.game.points(WON.view(), left).by_seat == (65, 0, 0)


@pytest.mark.parametrize(
    "data", [None, [], [[], [1, 2]], [[0], [1, 2], [3, 4]], [[], [1, 1], [3, 4]], [[], [1], [3]]]
)
def test_left_over_cards_that_do_not_fit_the_view(data):
    with pytest.raises(ValidationError):
        wire.read_left_over(WON.game, WON.view(), data)
