import random

import pytest

from lanplay.engine import events
from lanplay.games.catalog import GAMES
from lanplay.games.twenty_one.rules import STICK, total
from tests.support.games.positions import cards, position


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("2C 9D", 11),
        ("10C JD", 20),
        ("QC KD", 20),
        ("AC KD", 21),
        ("AC AD", 12),
        ("AC AD 9S", 21),
        ("AC 6D 9S", 16),
        ("AC KD QS", 21),
        ("AC AD KD QS", 22),
    ],
)
def test_each_ace_counts_one_or_eleven_whichever_is_best(hand, points):
    assert total(cards(hand)) == points


def test_a_player_takes_cards_one_at_a_time_until_they_stick():
    game = position("twenty-one", ["2C 3C", "KD QD"], "4H 5H 6H").after("take", "take")
    assert (game.hand(1), game.turn, game.moves) == (cards("2C 3C 4H 5H"), 1, {"take", "stick"})
    assert game.after("stick").turn == 2


def test_at_21_the_only_move_is_to_stick_and_nobody_is_told():
    game = position("twenty-one", ["KC 5C", "KD QD"], "6H 2S").after("take")
    assert (game.turn, game.moves) == (1, {"stick"})
    assert "At 21" in game.refusal("take")
    assert events.seen_by(1, game.round.events) == [events.Drew(0, 1)]


def test_going_bust_is_announced_ends_the_turn_and_loses():
    game = position("twenty-one", ["KC 5C", "2D 2S"], "7H").after("take")
    assert (game.turn, game.view(2).bust) == (2, (0,))
    assert game.after("stick").result == ([2], [1])


def test_hands_are_shown_only_when_all_have_played():
    game = position("twenty-one", ["KC 5C", "2D 2S"], "7H").after("take")
    assert game.view(2).shown == ()
    assert game.after("stick").view().facts()["shown"] == [["KC", "5C", "7H"], ["2D", "2S"]]


@pytest.mark.parametrize(
    ("hands", "winners"),
    [
        (["KC 8C", "KD 9D", "2S 3S 4S"], [2]),
        (["AC KC", "7D 7S 7H", "KD QD"], [2]),
        (["KC QC", "2S 3S", "KD 10D"], [1, 3]),
    ],
)
def test_the_highest_total_wins_then_the_most_cards_then_all_tie(hands, winners):
    assert position("twenty-one", hands).after(*["stick"] * 3).result == (winners, [])


def test_when_everyone_is_bust_nobody_wins():
    game = position("twenty-one", ["KC QC", "KD QD"], "5S 5H").after("take", "take")
    assert game.result == ([], [1, 2])


def test_with_no_stock_a_player_sticks():
    assert position("twenty-one", ["2C 3C", "KD QD"]).moves == {"stick"}


@pytest.mark.parametrize("move", ["take 2", "draw", "pass", "play 2C"])
def test_other_moves_are_refused(move):
    game = position("twenty-one", ["2C 3C", "KD QD"], "4H")
    assert "Take a card, or stick" in game.refusal(move)


def test_everyone_has_one_turn_whoever_is_first():
    round = GAMES["twenty-one"].deal(16, 5, random.Random(1).shuffle)
    for seat in [*range(5, 16), *range(5)]:
        round.apply(seat, STICK)
    assert round.turn is None
