import random

import pytest

from lanplay.engine import events
from lanplay.games.catalog import build_game
from lanplay.games.go_fish.asking import Asked, Caught
from tests.support.games.positions import cards, position, random_play


def test_a_player_asks_another_for_a_rank_that_they_hold():
    game = position("go-fish", ["KC KD 2S", "4D", "5D"], "9C")
    assert game.moves == {"ask 2 K", "ask 2 2", "ask 3 K", "ask 3 2"}
    assert "hold no fours" in game.refusal("ask 2 4")
    assert "yourself" in game.refusal("ask 1 K")
    assert "no seat 4" in game.refusal("ask 4 K")
    assert 'no "draw"' in game.refusal("draw")


def test_they_hand_over_all_of_that_rank_in_public_and_the_asker_moves_again():
    game = position("go-fish", ["KC", "KH 4D KD", "5D"], "9C").after("ask 2 K")
    assert (game.hand(1), game.hand(2), game.turn) == (cards("KC KD KH"), cards("4D"), 1)
    assert events.seen_by(2, game.round.events) == [Asked(0, 1, 12, (*cards("KD KH"),))]


def test_going_fishing_draws_one_unseen_and_passes_the_turn_to_the_next_seat():
    game = position("go-fish", ["KC", "4D", "5D"], "9C").after("ask 3 K")
    assert (game.hand(1), game.turn) == (cards("KC 9C"), 2)
    assert events.seen_by(1, game.round.events)[1:] == [events.Drew(0, 1)]


def test_catching_the_rank_asked_for_shows_it_and_moves_again():
    game = position("go-fish", ["KC", "4D"], "KS").after("ask 2 K")
    assert game.turn == 1
    assert Caught(0, *cards("KS")) in events.seen_by(1, game.round.events)


def test_with_an_empty_stock_the_turn_just_passes():
    game = position("go-fish", ["KC", "4D"]).after("ask 2 K")
    assert (game.counts, game.turn) == ([1, 1], 2)


def test_a_set_leaves_the_hand_at_once_and_completing_another_rank_earns_no_turn():
    game = position("go-fish", ["KC 9D 9H 9S", "4D"], "9C").after("ask 2 K")
    assert (game.hand(1), game.view().facts()["sets"], game.turn) == (cards("KC"), [["9"], []], 2)


def test_sets_that_are_dealt_go_down_at_once():
    assert position("go-fish", ["2C", "9C 9D 4D 9H 9S"]).hand(2) == cards("4D")


@pytest.mark.parametrize(
    ("hands", "winner"),
    [(["KC KD KH", "KS 2C"], 1), (["KC 2C", "KS"], 2), (["KC KD KH", "KS"], 2)],
    ids=["by a set", "by giving", "both, so the giver"],
)
def test_the_first_with_no_cards_wins_however_it_happens(hands, winner):
    assert position("go-fish", hands, "3C").after("ask 2 K").result == ([winner], [])


def test_players_emptied_by_the_deal_share_the_win():
    assert position("go-fish", ["2C 2D 2H 2S", "4D", "9C 9D 9H 9S"]).result == ([1, 3], [])


@pytest.mark.parametrize(("hand_size", "seats"), [(1, 7), (7, 7), (8, 6), (13, 4), (20, 2)])
def test_a_table_seats_only_those_who_can_be_dealt_a_full_hand(hand_size, seats):
    assert build_game("go-fish", {"hand_size": hand_size}).max_seats == seats


class TestMostSets:
    def table(self, hands, stock=""):
        return position("go-fish", hands, stock, ends="most-sets")

    def test_an_empty_hand_wins_nothing_and_cannot_be_asked(self):
        game = self.table(["KC 2C", "KS", "4D"], "3C").after("ask 2 K")
        assert (game.result, game.counts) == (None, [3, 0, 1])
        assert "holds no cards" in game.refusal("ask 2 2")

    def test_a_player_to_move_with_no_cards_first_draws_one(self):
        game = self.table(["KC KD KH", "KS 4D"], "3C 5C").after("ask 2 K")
        assert (game.turn, game.hand(1)) == (1, cards("3C"))

    def test_or_is_passed_over_when_the_stock_is_empty(self):
        assert self.table(["KC KD KH", "KS 4D", "4S"]).after("ask 2 K").turn == 2

    def test_when_nobody_else_holds_cards_the_turn_passes(self):
        game = self.table(["KC 2C", "KS"], "3C 5C").after("ask 2 K")
        assert (game.turn, game.hand(2)) == (2, cards("3C"))

    def test_the_most_sets_win_when_no_cards_are_left(self):
        game = self.table(["KC KD KH 2C 2D 2H", "KS 2S 3C 3D 3H 3S"])
        assert game.after("ask 2 K", "ask 2 2").result == ([1], [])

    def test_equal_sets_share_the_win(self):
        assert self.table(["KC KD KH", "KS 3C 3D 3H 3S"]).after("ask 2 K").result == ([1, 2], [])

    @pytest.mark.parametrize("seats", range(2, 8))
    def test_a_dealt_round_makes_all_thirteen_sets(self, seats):
        rng = random.Random(seats)
        round = build_game("go-fish", {"ends": "most-sets"}).deal(seats, 0, rng.shuffle)
        list(random_play(round, rng))
        assert sorted(rank for ranks in round.view(None).sets for rank in ranks) == list(range(13))
