"""Spades, rule by rule."""

import pytest

from lanplay.engine.cards import suit_of
from lanplay.engine.matches import LastRound
from lanplay.games.catalog import GAMES
from tests.support.games.positions import position

SPADES = GAMES["spades"]
HANDS = ["AC KC 2D", "2C 3C AD", "4C 5C 3D", "6C 7C 4D"]
"""Seat 1 takes two tricks, and seat 2 the last."""


def spades(hands, *bids, **rules):
    return position("spades", hands, **rules).after(*(f"bid {bid}" for bid in bids))


def played_out(table):
    while table.turn:
        table = table.after(min(table.moves, key=lambda move: (move[-1], move)))
    return table


def whole_round(bids, carry=(), **rules):
    """Seat 4 is dealt all the spades, and so takes every trick."""
    game = SPADES.with_rules(rules)
    round = game.deal(4, 0, lambda deck: deck.sort(key=suit_of), carry)
    for bid in bids:
        round.follow(f"bid {bid}")
    while round.turn is not None:
        round.apply(round.turn, game.moves(round.view(round.turn))[0])
    return round


def test_any_spade_takes_a_trick_from_the_suit_led():
    table = spades(["AC 2D", "2S 3D", "3S 4D", "KC 5D"], 1, 1, 1, 1)
    assert table.after("play AC", "play 2S", "play 3S", "play KC").turn == 3


def test_1_each_bids_once_and_partners_bid_no_more_than_a_hand_between_them():
    assert spades(HANDS).moves == {"bid 0", "bid 1", "bid 2", "bid 3"}
    table = spades(HANDS, 2, "nil")
    assert table.moves == {"bid 0", "bid 1"} and "most that you can bid is 1" in table.refusal(
        "bid 2"
    )
    assert "First everyone bids" in table.refusal("play 4C")
    assert "time to play" in table.after("bid 1", "bid 3").refusal("bid 1")


def test_2_the_first_player_leads_but_no_spade_until_one_is_played():
    table = spades(["AS 2C 3C", "2S 3S 4D", "4C 5C 6C", "7C 8C 9C"], 1, 1, 1, 1)
    assert table.turn == 1 and "can't be led" in table.refusal("play AS")
    assert "play 3S" in table.after("play 2C", "play 2S", "play 4C", "play 7C").moves
    assert spades(["AS", "2C", "3C", "4C"], 1, 0, 0, 0).moves == {"play AS"}


def test_3_a_contract_made_is_ten_a_trick_and_a_bag_one_and_falling_short_loses_ten_each():
    assert whole_round([2, 3, 1, 4]).points().by_seat == (-30, 76, -30, 76)
    table = played_out(spades(HANDS, 1, 1, 1, 1))
    assert (table.points, table.result) == ([20, -20, 20, -20], ([1, 3], [2, 4]))


def test_3_a_nil_bidders_tricks_count_towards_the_contract():
    assert played_out(spades(HANDS, 0, 1, 2, 1)).points[0] == 20 - 100


def test_4_nil_adds_a_hundred_if_no_trick_is_taken():
    assert played_out(spades(HANDS, 1, 1, 0, 0)).points == [111, 110, 111, 110]


def test_5_bags_are_kept_through_a_match_and_every_tenth_costs_a_hundred():
    round = whole_round([1, 5, 1, 5], carry=(9, 8))
    assert (round.points().by_seat[:2], round.carry()) == ((-20, 103 - 100), (9, 1))
    assert whole_round([1, 1, 1, 1], carry=(0, 9)).points().by_seat[1] == 31 - 200
    last = LastRound((9, 1), (0, 1, 2, 3), 4)
    assert SPADES.carry_from(last) == ()
    assert SPADES.carry_from(last._replace(match_goes_on=True)) == (9, 1)


def test_if_the_sides_are_level_all_four_win():
    table = played_out(spades(HANDS, 2, 2, 1, 1))
    assert (table.points, table.result) == ([-30] * 4, ([1, 2, 3, 4], []))


def test_option_nil():
    assert played_out(spades(HANDS, 2, 0, 0, 1, nil=50)).points[:2] == [70, -40]


def test_option_bag_penalty():
    assert whole_round([1, 1, 1, 1], bag_penalty=30).points().by_seat[1] == 31 - 30


def test_option_must_break_spades():
    table = spades(["AS 2C", "3C 4C", "5C 6C", "7C 8C"], 1, 1, 1, 1, must_break_spades=False)
    assert table.moves == {"play AS", "play 2C"}


@pytest.mark.parametrize(
    ("totals", "champion"),
    [
        ([499, 0], None),
        ([510, 520], 1),
        ([510, 510], None),
        ([-200, -150], 1),
        ([-200, -200], None),
    ],
)
def test_a_match_is_won_by_leading_with_the_target_or_over_a_side_on_minus_200(totals, champion):
    assert SPADES.match_rules.champion(totals, 500) == champion
