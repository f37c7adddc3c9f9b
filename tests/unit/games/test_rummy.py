"""Rummy, rule by rule."""

import random

import pytest

from lanplay.engine.cards import BY_CODE, code
from lanplay.games.catalog import GAMES
from lanplay.games.rummy import rules
from tests.support.games.positions import cards, position

HANDS = ["4H 5H 6H 7H 9C 9D KS", "9H 9S 3H 2C"]


def rummy(hands=HANDS, stock="8H QD JD", **options):
    return position("rummy", hands, stock, **options)


def around(table, turns):
    """Each draws, and discards what they drew."""
    for _ in range(turns):
        table = table.after("draw")
        table = table.after(f"discard {code(table.hand(table.turn)[-1])}")
    return table


@pytest.mark.parametrize(("seats", "each"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_the_deal_turns_one_card_up(seats, each):
    view = GAMES["rummy"].deal(seats, 0, random.Random(1).shuffle).view(None)
    assert (view.counts, view.pile, view.stock) == ((each,) * seats, 1, 51 - seats * each)


@pytest.mark.parametrize(
    ("meld", "low", "either"),
    [
        ("9C 9D 9H", True, True),
        ("9C 9D 9H 9S", True, True),
        ("3H AH 2H 4H", True, True),
        ("QH KH AH", False, True),
        ("KH AH 2H", False, False),
        ("4H 5H 6C", False, False),
        ("4H 5H 7H", False, False),
        ("9C 9D", False, False),
    ],
)
def test_what_a_meld_is_and_option_aces(meld, low, either):
    for aces, allowed in (("low", low), ("either", either)):
        table = rummy([meld, "2C"], aces=aces).after("draw")
        if allowed:
            assert table.after(f"meld {meld}").counts[0] == 1
        else:
            assert "not a meld" in table.refusal(f"meld {meld}")


def test_1_a_turn_is_a_draw_or_a_take_then_melds_and_then_a_discard():
    table = rummy()
    assert table.moves == {"draw", "take"} and "Begin your turn" in table.refusal("discard KS")
    table = table.after("draw", "meld 4H 5H 6H", "add 7H to 1")
    assert table.turn == 1 and "had your card" in table.refusal("take")
    assert table.after("discard KS").turn == 2


def test_1_anyone_adds_to_any_meld_that_stays_one():
    table = rummy().after("draw", "meld 4H 5H 6H", "discard KS", "draw")
    assert table.after("add 3H to 1").view().melds == (tuple(cards("3H 4H 5H 6H")),)
    assert "does not fit" in table.refusal("add 9H to 1")
    assert "no meld 2" in table.refusal("add 3H to 2")


def test_2_the_card_just_taken_is_not_discarded_unless_it_is_the_only_one():
    assert "just taken 8H" in rummy().after("take").refusal("discard 8H")
    table = rummy(["2C 3C 4C", "5D"]).after("take", "meld 2C 3C 4C", "discard 8H")
    assert table.result == ([1], [])


@pytest.mark.parametrize("moves", [["meld 5H 6H 7H 8H"], ["meld 5H 6H 7H", "add 8H to 1"]])
def test_3_an_empty_hand_wins_at_once(moves):
    assert rummy(["5H 6H 7H", "5D"]).after("take", *moves).result == ([1], [])


def test_4_an_empty_stock_is_made_anew_from_the_pile_less_its_top():
    table = around(rummy(), 2).after("draw")
    assert (table.hand(1)[-1], table.view().stock) == (BY_CODE["8H"], 1)
    assert (table.view().pile, table.view().top) == (1, BY_CODE["JD"])


def test_4_with_nothing_to_draw_the_draw_is_refused():
    table = rummy(stock="8H")
    assert table.moves == {"take"} and "nothing left to draw" in table.refusal("draw")


def test_5_the_draw_that_would_make_a_third_stock_ends_the_round_and_the_lowest_hand_wins():
    before = around(rummy(stock="8H QD"), 3)
    table = before.after("draw")
    assert (table.result, table.points, table.counts) == (([2], []), [0, 50], before.counts)


def test_5_so_does_the_300th_discard():
    round = rummy(["AC", "KC"], "2C").round
    for _ in range(300):
        assert round.outcome is None
        round.follow("take")
        round.follow(f"discard {code(round.hands[round.turn][0])}")
    assert round.outcome.winners == (0,) and rules.CalledOff() in round.events


def test_6_the_winner_scores_all_the_cards_that_the_others_hold():
    table = rummy(["5H 6H 7H", "KD AC", "JS 7C"]).after("take", "meld 5H 6H 7H 8H")
    assert table.points == [28, 0, 0]


def test_option_meld_first():
    hands = [HANDS[0], "3H 2C 2D 2S KC"]
    table = rummy(hands, meld_first=True).after("draw", "meld 4H 5H 6H", "discard KS", "draw")
    assert "meld of your own" in table.refusal("add 3H to 1")
    assert "add 3H to 1" in table.after("meld 2C 2D 2S").moves
