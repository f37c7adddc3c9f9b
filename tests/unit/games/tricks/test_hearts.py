"""Hearts, rule by rule."""

import random

import pytest
from msgspec.structs import replace

from lanplay.engine.cards import DECK, RANKS
from lanplay.engine.errors import BadPosition
from lanplay.engine.matches import LastRound
from lanplay.games.catalog import GAMES
from tests.support.games.positions import cards, position

HEARTS = GAMES["hearts"]
THREE_EACH = ["2C 3C 4C", "5C 6C 7C", "2H 3H 4H", "2S 3S QS"]


def hearts(*hands, **rules):
    return position("hearts", list(hands), **{"passing": "none"} | rules)


def suit(letter):
    return " ".join(rank + letter for rank in RANKS)


def played_out(table):
    while table.turn:
        table = table.after(min(table.moves))
    return table


@pytest.mark.parametrize(
    ("seats", "missing"), [(3, "2D"), (4, ""), (5, "2D 2C"), (6, "2D 3D 2C 3C")]
)
def test_the_whole_deck_is_dealt_less_the_cards_that_would_not_divide(seats, missing):
    hands = HEARTS.deal(seats, 0, random.Random(1).shuffle).hands
    assert set(DECK).difference(*hands) == set(cards(missing))
    assert len(set(map(len, hands))) == 1


def test_suit_must_be_followed_and_the_highest_of_it_takes_the_trick_and_leads():
    table = hearts("2C 3D", "AC 4D", "KC 5D", "AS 6D").after("play 2C")
    assert "must follow suit" in table.refusal("play 4D")
    assert table.after("play AC", "play KC", "play AS").turn == 2


def test_a_positions_hands_are_of_one_size_and_it_has_no_stock():
    with pytest.raises(BadPosition, match="as many cards"):
        hearts("2C 3C", "4C", "5C")
    with pytest.raises(BadPosition, match="no stock"):
        position("hearts", ["2C", "3C", "4C"], "5C")


def test_1_everyone_passes_at_once_and_receives_only_when_all_have():
    table = position("hearts", THREE_EACH).after("3: pass 4H 2H 3H")
    assert (table.turn, table.counts) == (1, [3, 3, 0, 3])
    assert [bool(table.moves_of(seat)) for seat in (1, 2, 3, 4)] == [True, True, False, True]
    assert "have passed" in table.refusal("3: pass 2H 3H 4H")
    table = table.after("pass 2C 3C 4C", "pass 5C 6C 7C")
    assert (table.turn, table.counts) == (4, [0, 0, 0, 3])
    table = table.after("pass 2S 3S QS")
    assert (table.hand(1), table.hand(4)) == (cards("2S 3S QS"), cards("2H 3H 4H"))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("pass 2C 3C", "exactly three"),
        ("pass 2C 2C 3C", "more often"),
        ("pass 2C 3C 9C", "don't hold 9C"),
        ("play 2C", "First everyone passes"),
        ("9: pass 2C 3C 4C", "no seat 9"),
    ],
)
def test_1_a_pass_is_three_cards_of_your_own(move, why):
    assert why in position("hearts", THREE_EACH).refusal(move)


@pytest.mark.parametrize(
    ("seats", "ways"), [(4, "left right across none left"), (5, "left right none left right")]
)
def test_1_rounds_pass_left_right_across_and_not_at_all(seats, ways):
    carry = ()
    for way in ways.split():
        round = HEARTS.deal(seats, 0, random.Random(1).shuffle, carry)
        assert round.view(None).direction == way
        carry = HEARTS.carry_from(LastRound(round.carry(), tuple(range(seats)), seats))


def test_1_a_match_or_another_number_of_players_begins_with_left():
    assert HEARTS.carry_from(LastRound((1,), (0, 1, 2, None), 4)) == (1,)
    assert HEARTS.carry_from(LastRound((1,), (0, 1, 2, 3), 5)) == ()
    assert HEARTS.carry_from(LastRound((1,), (0, 1, 2, 3), 4, match_begins=True)) == ()


def test_1_hands_of_under_three_cards_have_no_pass():
    assert position("hearts", ["3C 4C", "2C 5C", "6C 7C"]).moves == {"play 2C"}


def test_2_the_lowest_club_leads():
    table = hearts("AC 3D", "5C 9C", "KC 4D")
    assert (table.turn, table.moves) == (2, {"play 5C"})
    assert "lowest club" in table.refusal("play 9C")


def test_2_with_no_club_the_first_player_leads_by_rules_3_and_4():
    assert hearts("2H QS 3D", "3H 4H 5H", "6H 7H 8H").moves == {"play 3D"}
    assert hearts("2H QS", "3H 4H", "6H 7H").moves == {"play QS"}


def test_3_no_points_on_the_first_trick_unless_there_is_nothing_else():
    table = hearts("2C 3C 4C", "2H QS 3D", "3H 4H 5H").after("play 2C")
    assert table.moves == {"play 3D"} and "first trick" in table.refusal("play QS")
    assert len(table.after("play 3D").moves) == 3


def test_4_hearts_are_led_only_once_broken_or_when_nothing_else_is_held():
    trick = "play 2C", "play AC", "play 3C"
    table = hearts("2C 4D 5D", "AC 2H 3D", "3C 6D 7D").after(*trick)
    assert table.moves == {"play 3D"} and "can't be led" in table.refusal("play 2H")
    assert len(hearts("2C 4D 5D", "AC 2H 3H", "3C 6D 7D").after(*trick).moves) == 2
    broken = hearts("2C 4D 5D", "AC 2H 3D", "3H 4H 5H").after(*trick[:2], "play 3H")
    assert broken.moves == {"play 2H", "play 3D"}


def test_5_a_heart_is_one_point_and_the_queen_thirteen():
    table = played_out(hearts("2C", "2H", "QS", "3C"))
    assert (table.points, table.result) == ([0, 0, 0, 14], ([1, 2, 3], [4]))


def test_5_whoever_takes_all_26_gives_them_to_the_others():
    table = played_out(hearts(*map(suit, "CDHS")))
    assert (table.points, table.result) == ([0, 26, 26, 26], ([1], [2, 3, 4]))


def test_nobody_loses_when_all_are_level():
    assert played_out(hearts("2C", "3C", "4C")).result == ([1, 2, 3], [])


@pytest.mark.parametrize(("way", "seat"), [("left", 2), ("right", 4), ("across", 3)])
def test_option_passing(way, seat):
    table = hearts(*THREE_EACH, passing=way).after(*(f"pass {hand}" for hand in THREE_EACH))
    assert (table.hand(seat), table.turn) == (cards("2C 3C 4C"), seat)
    assert table.round.carry() == ()


def test_option_passing_across_seats_only_four_or_six():
    with pytest.raises(BadPosition, match="4 or 6 players"):
        hearts("4C", "5C", "6C", "7C", "8C", passing="across")


@pytest.mark.parametrize(("on", "leads"), [(False, 1), (True, 2)])
def test_option_queen_breaks_hearts(on, leads):
    table = hearts("2C 3C 4D 5D", "AC KC 2H 3D", "4C QS 6D 7D", queen_breaks_hearts=on)
    table = table.after("play 2C", "play AC", "play 4C", "play KC", "play QS", "play 3C")
    assert len(table.moves) == leads


def test_option_points_on_first_trick():
    table = hearts("2C 3C 4C", "2H QS 3D", "3H 4H 5H", points_on_first_trick=True)
    assert len(table.after("play 2C").moves) == 3


def test_option_jack_of_diamonds_is_ten_less_after_the_moon_and_not_needed_for_it():
    assert played_out(hearts("2C", "JD", "2H", jack_of_diamonds=True)).points == [-9, 0, 0]
    moon = played_out(hearts(*map(suit, "CDHS"), jack_of_diamonds=True))
    assert moon.points == [-10, 26, 26, 26]
    assert HEARTS.scores(replace(moon.view(), jack=1)) == (0, 16, 26, 26)


@pytest.mark.parametrize(
    ("totals", "champion"), [([99, 5, 9], None), ([100, 5, 9], 1), ([120, 5, 5], None)]
)
def test_a_match_ends_when_one_has_the_target_and_one_alone_the_fewest(totals, champion):
    assert HEARTS.match_rules.champion(totals, 100) == champion
