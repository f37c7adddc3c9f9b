"""Cheat, rule by rule."""

import random

import pytest
from msgspec.structs import replace

from lanplay.engine.cards import code
from lanplay.engine.events import narrate, seen_by
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES
from lanplay.games.cheat import rules
from tests.support.games.positions import position

CHEAT = GAMES["cheat"]
HANDS = ["5H 5C 9D AS 2C", "6C 6D KH", "7C 8C QD"]


def cheat(hands=HANDS, **options):
    return position("cheat", hands, **options)


def ranks(table):
    return {move.split()[-1] for move in table.moves - {"cheat"}}


@pytest.mark.parametrize(("seats", "dealt"), [(5, 52), (6, 104)])
def test_six_or_more_play_with_two_decks(seats, dealt):
    assert sum(CHEAT.deal(seats, 0, random.Random(1).shuffle).view(None).counts) == dealt


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("play AS as A", "play AS as A"),
        ("play 9D 5H as fives", "play 5H 9D as 5"),
        ("play the ace of spades as kings", "play AS as K"),
        *((word, "cheat") for word in ("Cheat!", "I doubt it", "bluff")),
    ],
)
def test_how_moves_are_typed(typed, move):
    assert str(CHEAT.read_move(typed)) == move


def test_1_one_to_four_cards_are_laid_and_only_their_number_and_the_claim_are_told():
    table = cheat().after("play 5H 9D as 5")
    assert narrate(seen_by(1, table.round.events), Voice("ABC", 1, "ascii")) == [
        "A claimed 2 fives"
    ]
    assert "one to four" in cheat().refusal("play 5H 5C 9D AS 2C as 5")
    assert "must lay a card" in cheat().refusal("pass")
    assert "what you claim" in cheat().refusal("play 5H")


def test_2_any_rank_on_an_empty_pile_and_then_the_same_or_the_next():
    assert len(ranks(cheat())) == 13
    assert ranks(cheat().after("play 5H as 5")) == {"4", "5", "6"}
    assert ranks(cheat().after("play 5H as A")) == {"K", "A", "2"}
    assert "can't claim sevens" in cheat().after("play 5H as 5").refusal("play 6C as 7")
    assert len(ranks(cheat().after("play 5H as 5", "cheat"))) == 13


def test_3_a_liar_who_is_doubted_takes_the_pile_and_the_turn_stays():
    table = cheat().after("play 5H as 5", "play 6C KH as 6", "1: cheat")
    assert (table.counts, table.turn) == ([4, 4, 3], 3)
    public = narrate(seen_by(None, table.round.events), Voice("ABC", None, "ascii"))
    assert public == ['A called "Cheat"', "B cheated, with 6C KH", "B took the pile of 3 cards"]


def test_3_whoever_doubts_the_truth_takes_the_pile():
    table = cheat().after("play 5H 5C as 5", "3: cheat")
    assert (table.counts, table.turn) == ([3, 3, 5], 2)


def test_3_anyone_but_its_player_may_doubt_once_until_the_next_play():
    table = cheat().after("play 5H as 5")
    assert (table.moves_of(1), table.moves_of(3)) == (set(), {"cheat"}) and "cheat" in table.moves
    assert "your own play" in table.refusal("1: cheat")
    assert "not your turn" in table.refusal("3: play 7C as 5")
    assert "no play to doubt" in table.after("3: cheat").refusal("2: cheat")
    assert "no play to doubt" in cheat().refusal("cheat")


def test_4_a_last_play_is_turned_up_and_wins_only_if_true():
    won = cheat(["5H 5C", "6C", "7C"]).after("play 5H 5C as 5")
    assert won.result == ([1], []) and won.round.points() is None
    caught = cheat(["5H 5C", "9C", "7C"]).after("play 5H as 5", "play 9C as 6")
    assert (caught.counts, caught.turn) == ([1, 2, 1], 3) and "cheat" not in caught.moves


def test_5_after_the_500th_play_the_fewest_cards_win():
    round = cheat(["2C 3C", "4C 5C", "6C 7C"]).round
    for _ in range(rules.MOST_PLAYS - 1):
        round.follow(f"play {code(round.hands[round.turn][0])} as K")
        round.follow("cheat")
    round.follow(f"play {code(round.hands[1][0])} as K")
    assert rules.MOST_PLAYS == 500 and round.outcome.winners == (1,)
    assert not round.view(0).may_move


def test_option_claims_rising_whether_or_not_the_pile_was_taken():
    table = cheat(claims="rising")
    assert ranks(table) == {"A"}
    assert (
        ranks(table.after("play 5H as A")) == ranks(table.after("play 5H as A", "cheat")) == {"2"}
    )
    assert table.game.ranks(replace(table.view(), rank=12)) == [0]
