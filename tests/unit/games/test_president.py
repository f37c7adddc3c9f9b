"""President, rule by rule."""

import random

import pytest

from lanplay.engine.cards import BY_CODE
from lanplay.engine.errors import BadPosition, IllegalMove
from lanplay.engine.events import narrate, seen_by
from lanplay.engine.matches import LastRound
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import GAMES
from tests.support.games.positions import position

PRESIDENT = GAMES["president"]
HANDS = ["5C 5D 9C 3C", "5H 7C 7D 2C", "8C KC KD 4C"]


def president(hands=HANDS, **rules):
    return position("president", hands, **rules)


def test_all_is_dealt_with_the_extra_cards_from_the_first_player_on():
    hands = PRESIDENT.deal(5, 4, random.Random(1).shuffle).hands
    assert list(map(len, hands)) == [11, 10, 10, 10, 11]


def test_threes_are_lowest_and_twos_highest():
    table = president(["3C 2D 4D", "KC 3D", "AC 3H"]).after("play 3C", "play KC", "play AC")
    assert table.moves == {"play 2D", "pass"}


def test_1_the_leader_plays_one_to_four_of_a_rank_and_may_not_pass():
    table = president()
    assert table.moves == {"play 3C", "play 5C", "play 5D", "play 5C 5D", "play 9C"}
    assert "can't pass" in table.refusal("pass") and "one rank" in table.refusal("play 5C 9C")


def test_2_each_plays_as_many_of_any_higher_rank_or_passes():
    assert president().after("play 5D 5C").moves == {"play 7C 7D", "pass"}
    assert "just as many" in president().after("play 5C 5D").refusal("play 2C")
    assert "don't beat" in president().after("play 5C").refusal("play 5H")


def test_2_passing_does_not_stop_you_playing_later():
    table = president().after("play 3C", "pass", "play 4C", "pass")
    assert table.turn == 2 and "play 2C" in table.moves


def test_3_when_all_the_others_pass_the_last_to_play_leads():
    table = president().after("play 3C", "play 7C", "pass", "pass")
    assert table.turn == 2 and "pass" not in table.moves


def test_3_if_they_are_out_the_next_who_holds_cards_leads():
    table = president(["9C", "3C 4C", "5C 6C"]).after("play 9C", "pass")
    assert table.view().to_beat
    assert table.after("pass").turn == 2 and table.after("pass").moves == {"play 3C", "play 4C"}


def test_4_each_scores_a_point_for_every_player_who_finished_later():
    table = president(["3C", "4C 4D", "5C", "6C"]).after("play 3C", "pass", "play 5C", "play 6C")
    assert (table.points, table.result) == ([3, 0, 2, 1], ([1], [2]))


def test_5_the_losers_best_card_goes_to_the_president_who_gives_any_back_and_the_loser_leads():
    round = PRESIDENT.deal(4, 1, lambda deck: None, (2, 0))
    best = BY_CODE["2C"]
    assert (round.turn, round.hands[2][-1], round.view(None).counts) == (2, best, (12, 13, 14, 13))
    with pytest.raises(IllegalMove, match="give one card back"):
        round.follow("play 2C")
    round.follow("pass 2C")
    assert round.turn == 0 and best in round.hands[0]
    told = [narrate(seen_by(s, round.events), Voice("ABCD", s, "ascii")) for s in range(3)]
    assert told == [["C passed 2C to you"], ["C passed 1 card to A"], ["You passed 2C to A"]]


def test_5_only_among_the_same_players_wherever_they_now_sit():
    assert PRESIDENT.carry_from(LastRound((0, 2), (1, 2, 0), 3)) == (1, 0)
    assert PRESIDENT.carry_from(LastRound((0, 2), (0, None, 2), 3)) == ()
    assert PRESIDENT.carry_from(LastRound((0, 2), (0, 1, 2), 4)) == ()
    assert "No card is to be given" in president().refusal("pass 3C")


@pytest.mark.parametrize("carry", [(1,), (1, 1), (0, 3), (-1, 0), (0, 1, 2)])
def test_a_carry_that_no_round_could_leave_is_refused(carry):
    with pytest.raises(BadPosition):
        PRESIDENT.deal(3, 0, list.reverse, carry)


def test_option_exchange():
    game = PRESIDENT.with_rules({"exchange": False})
    assert game.carry_from(LastRound((0, 2), (0, 1, 2), 3)) == ()


def test_option_equal_skips():
    table = president(equal_skips=True).after("play 5C", "play 5H")
    assert table.turn == 1
    assert table.after("pass").turn == 2 and not table.after("pass").view().to_beat


def test_option_twos_clear():
    table = president(twos_clear=True).after("play 3C", "play 2C")
    assert table.turn == 2 and "play 5H" in table.moves


def test_option_pass_is_final():
    table = president(pass_is_final=True).after("play 3C", "pass", "play 4C", "play 5C")
    assert table.turn == 3
    assert table.after("pass").turn == 1 and not table.after("pass").view().to_beat
