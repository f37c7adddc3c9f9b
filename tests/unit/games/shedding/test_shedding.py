"""Playing, drawing, powers and finishing in the shedding games."""

import random

import pytest

from lanplay.engine.errors import UnreadableMove
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.shedding.events import GoesAgain, Skipped
from tests.support.games.positions import cards, plain, position


class TestPlayingAndDrawing:
    def test_the_top_of_the_stock_starts_the_pile_and_seat_one_moves(self):
        game = plain(["5H 3S", "4C"], "5C 9D")
        assert (game.view().top, game.view().stock, game.turn) == (*cards("5C"), 1, 1)

    def test_a_play_starts_with_the_same_rank_or_suit(self):
        game = plain(["5H 9C 3S", "4C"], "5C 9D")
        assert game.moves == {"play 5H", "play 9C"}
        assert game.refusal("play 3S") == "3S does not match 5C by suit or rank."

    def test_only_cards_in_hand_can_be_played(self):
        game = position("blackjack", ["5H 9C", "4C"], "5C")
        assert game.refusal("play 5D") == "5D is not in your hand."
        assert game.refusal("play 5H 5H") == "You hold only 1 of 5H."

    def test_twin_cards_are_one_move_and_may_be_played_together(self):
        game = position("blackjack", ["5H 5H 9D", "4C"], "5C")
        assert len(game.game.moves(game.view(1))) == 1
        assert game.after("play 5H 5H").hand(1) == cards("9D")

    def test_a_named_suit_stands_in_for_the_cards_own_until_the_next_card(self):
        game = position("british", ["AC 3D 3S", "4C 4H AD", "9H 9S"], "5C").after("play AC suit H")
        assert {move[:7] for move in game.moves} == {"play 4H", "play AD"}
        assert "named suit, hearts" in game.refusal("play 4C")
        assert game.after("play AD suit S").moves == {"play 9S"}

    def test_a_named_suit_outlasts_a_draw(self):
        game = plain(["8C 3D", "4C", "9H 9C"], "5C KD").after("play 8C suit H", "draw")
        assert game.moves == {"play 9H"}

    def test_a_suit_is_given_exactly_when_the_last_card_names_one(self):
        game = position("blackjack", ["AC 4C 9D", "KS"], "5C")
        assert "names a suit" in game.refusal("play AC")
        assert "does not name a suit" in game.refusal("play AC 4C suit H")
        assert "along with the card" in game.refusal("suit H")
        assert game.after("play AC 4C").view().facts()["suit"] == "C"

    def test_a_suit_card_must_itself_match_but_a_wild_need_not(self):
        assert "does not match" in position("british", ["AH", "4C"], "5C").refusal("play AH suit S")
        assert plain(["8H", "4C"], "5C").moves == {f"play 8H suit {suit}" for suit in "CDHS"}

    def test_a_wild_is_wild_only_at_the_start_of_a_play(self):
        game = plain(["4C 8H 3D", "KS"], "5C", chain="match")
        assert "can't follow" in game.refusal("play 4C 8H suit S")

    def test_a_player_who_cannot_play_draws_one_and_the_turn_ends(self):
        game = plain(["3S", "4C"], "5C 9C 9D")
        assert game.moves == {"draw"}
        assert "may still draw" in game.refusal("pass")
        assert (game.after("draw").hand(1), game.after("draw").turn) == (cards("3S 9C"), 2)

    def test_a_player_who_can_play_must(self):
        game = plain(["3C", "4C"], "5C 9C")
        assert "must play" in game.refusal("draw")
        assert "must play" in game.refusal("pass")

    def test_without_must_play_a_player_may_draw_instead(self):
        assert plain(["3C", "4C"], "5C 9C", must_play=False).moves == {"play 3C", "draw"}

    @pytest.mark.parametrize("move", ["take", "take 1"])
    def test_a_common_move_that_it_lacks_is_refused(self, move):
        assert f'no "{move}" in Crazy Eights' in plain(["3C", "4C"], "5C").refusal(move)

    @pytest.mark.parametrize("move", ["stick", "ask 2 K"])
    def test_another_games_own_move_is_answered_with_this_games(self, move):
        with pytest.raises(UnreadableMove, match='Moves look like "play 5H", "draw"'):
            plain(["3C", "4C"], "5C").game.read_move(move)


class TestDrawingMoreThanOnce:
    def test_after_drawing_any_legal_card_may_be_played(self):
        game = plain(["3C", "4D"], "5C 9C 9D", play_after_draw=True, must_play=False).after("draw")
        assert (game.turn, game.moves) == (1, {"play 3C", "play 9C", "pass"})

    def test_with_must_play_a_drawn_card_that_fits_must_be_played(self):
        game = plain(["3S", "4D"], "5C 9C 9D", play_after_draw=True, draw_limit=5).after("draw")
        assert game.moves == {"play 9C"}

    def test_a_player_passes_only_at_the_draw_limit(self):
        game = plain(["3S", "4D"], "5C 9D 9H 9S KD", play_after_draw=True, draw_limit=2)
        assert game.after("draw").moves == {"draw"}
        assert game.after("draw", "draw").moves == {"pass"}
        assert "no more" in game.after("draw", "draw").refusal("draw")
        assert game.after("draw", "draw", "pass", "draw").moves == {"draw"}

    def test_the_draw_limit_means_nothing_without_play_after_draw(self):
        assert plain(["3S", "4D"], "5C 9D 9H", draw_limit=3).after("draw").turn == 2

    def test_again_starts_a_new_turn_with_a_new_draw(self):
        game = position("blackjack", ["3S", "4D"], "5C 7C 9D", play_after_draw=True)
        assert game.after("draw", "play 7C").moves == {"draw"}

    def test_drawing_a_penalty_still_ends_the_turn(self):
        game = position("blackjack", ["3S", "4D"], "2C 7C 9C", play_after_draw=True)
        assert game.after("draw").turn == 2

    def test_whoever_drew_the_last_card_may_pass_without_must_play(self):
        game = plain(["3C", "4C"], "5C 9D", play_after_draw=True, draw_limit=9, must_play=False)
        assert game.after("draw").moves == {"play 3C", "pass"}
        assert game.after("draw", "pass").moves == {"play 4C"}


@pytest.mark.parametrize(
    ("chain", "may_follow"),
    [("none", ""), ("rank", "KD"), ("match", "KD QC AC 9C 2C"), ("run", "KD QC AC")],
)
def test_what_may_follow_a_card(chain, may_follow):
    game = plain(["KC KD QC AC 9C 2C QD", "4D"], "5C", chain=chain)
    assert game.game.next_cards(game.view(1), cards("KC")) == cards(may_follow)
    assert "QD can't follow KC: only" in game.refusal("play KC QD")


def test_a_run_goes_through_the_ace_and_may_turn_back_in_another_suit():
    game = plain(["KC AC 2C 2D AD KD 9S", "4D"], "5C", chain="run")
    assert game.after("play KC AC 2C 2D AD KD").hand(1) == cards("9S")


def test_a_player_may_stop_a_chain_at_any_point():
    assert plain(["KC QC JC", "4D"], "5C", chain="match").after("play KC QC").turn == 2


class TestDump:
    def test_any_of_its_suit_may_follow_in_any_order(self):
        game = position("british", ["7C 9C 3C 6C 7D KD", "4D"], "5C")
        assert game.after("play 7C 9C 3C 6C").hand(1) == cards("7D KD")
        assert game.refusal("play 7C 7D") == "7D can't follow 7C: only clubs may follow 7C."

    def test_it_must_start_the_play(self):
        game = position("british", ["7D 7C 9C 3D", "4D"], "5C", chain="run")
        assert game.after("play 7C 9C").turn == 2
        assert "can't follow" in game.refusal("play 7C 7D 3D")

    def test_once_another_suit_is_laid_only_the_chain_applies(self):
        game = position("british", ["7C 3C 3D 4D 4C 9C KS KD", "5D"], "5C", chain="run")
        assert game.after("play 7C 3C 3D 4D 4C").turn == 2
        assert "9C can't follow 4C" in game.refusal("play 7C 3C 3D 4D 4C 9C")


class TestWhoMovesNext:
    def table(self, seats, power, first="QC 3S", **rules):
        hands = [first, "4C 4D", "6C 6D", "7D 9D", "KD KS"][:seats]
        rules |= {"ends": "last-left", "max_players": 5}
        return plain(hands, "5C 10H 10S", powers={"Q": power}, **rules)

    @pytest.mark.parametrize(
        ("seats", "skip", "turn"),
        [(4, 1, 3), (4, 2, 4), (4, 3, 1), (4, 4, 1), (2, 2, 1), (3, 20, 1)],
    )
    def test_a_skip_never_passes_over_its_player(self, seats, skip, turn):
        assert self.table(seats, f"skip {skip}").after("play QC").turn == turn

    def test_skipping_exactly_all_the_others_is_announced_as_going_again(self):
        told = self.table(3, "skip 2").after("play QC").round.events
        assert told[1:] == [Skipped((1, 2)), GoesAgain(0)]

    def test_a_skip_counts_only_players_still_in(self):
        game = plain(
            ["6C QC 3S", "7C", "4C 4D", "9C 9D"], "5C", powers={"Q": "skip 1"}, ends="last-left"
        )
        assert game.after("play 6C", "play 7C", "play 4C", "play 9C", "play QC").turn == 4

    @pytest.mark.parametrize(("skip", "turn"), [(1, 3), (2, 2), (3, 2)])
    def test_going_out_on_a_skip_of_everyone_lets_the_next_player_move(self, skip, turn):
        assert self.table(3, f"skip {skip}", "QC").after("play QC").turn == turn

    def test_again_is_a_whole_turn(self):
        game = self.table(3, "again").after("play QC")
        assert (game.turn, game.moves) == (1, {"draw"})

    def test_a_player_who_goes_out_on_again_does_not_move_again(self):
        assert self.table(3, "again", "QC").after("play QC").turn == 2

    def test_reverse_turns_play_round_until_the_next_reverse(self):
        game = self.table(4, "reverse").after("play QC")
        assert (game.turn, game.after("draw").turn) == (4, 3)

    def test_skips_and_penalties_follow_the_direction(self):
        game = position("british", ["10C 3S 3D", "2C 4D 4S", "6C 6D", "QC 9D 9S"], "5C")
        game = game.after("play 10C", "play QC")
        assert (game.turn, game.after("play 2C").turn) == (2, 1)

    def test_with_two_players_reverse_changes_nothing(self):
        game = self.table(2, "reverse").after("play QC")
        assert (game.turn, game.view().direction) == (2, 1)


class TestFinishing:
    def test_first_out_ends_the_round_and_nobody_loses(self):
        game = plain(["6C", "4D", "4S"], "5C").after("play 6C")
        assert (game.result, game.turn) == (([1], []), None)

    def test_last_left_plays_on_and_the_first_out_still_wins(self):
        game = position("blackjack", ["3S", "6C", "4C"], "5C 9D").after("draw", "play 6C")
        assert (game.result, game.turn) == (None, 3)
        assert game.after("play 4C").result == ([2], [1])
        assert game.after("play 4C").round.outcome.order == (1, 2, 0)

    def test_finishing_on_a_power_draws_one_and_the_power_still_acts(self):
        game = position("blackjack", ["2C", "4D"], "5C 9D").after("play 2C")
        assert (game.hand(1), game.penalty, game.result) == (cards("9D"), 2, None)

    def test_only_the_last_card_counts_for_finishing(self):
        assert position("blackjack", ["2C 4C", "4D"], "5C").after("play 2C 4C").result == ([1], [2])

    def test_an_idle_cancel_still_counts_as_a_power(self):
        assert position("blackjack", ["JH", "4D"], "5H 9D").after("play JH").hand(1) == cards("9D")

    def test_a_needless_call_is_harmless(self):
        assert position("british", ["6C 3S 4S", "4D"], "5C").after("play 6C last").counts == [2, 1]
        assert plain(["6C 3S", "4D"], "5C").after("play 6C last").counts == [1, 1]

    def test_only_a_call_that_leaves_one_card_is_announced(self):
        for hand, announced in (("6C 3S", True), ("6C 3S 4S", False)):
            game = position("british", [hand, "4D"], "5C").after("play 6C last")
            assert game.round.events[0].called_last == announced

    def test_going_out_needs_no_call(self):
        assert position("british", ["7C 3C", "4D"], "5C").after("play 7C 3C").result == ([1], [])

    STOCK = "2C 3H 4H 5H 6H 9H 10H"

    def test_the_call_goes_by_the_hand_before_a_cancel_draws(self):
        game = position("blackjack", ["JC 9S", "JH 4D"], self.STOCK, last_card_penalty=3)
        game = game.after("play JC last")
        assert game.after("play JH").counts == [1, 1 + 2 + 3]
        assert game.after("play JH last").counts == [1, 1 + 2]

    def test_finishing_on_a_power_goes_by_the_hand_before_a_cancel_draws(self):
        game = position("blackjack", ["JC 9S", "JH"], self.STOCK)
        assert game.after("play JC", "play JH").counts == [1, 2 + 1]

    def test_a_player_whom_a_cancel_leaves_with_cards_is_not_out(self):
        game = position("blackjack", ["JC 9S", "JH"], self.STOCK, finish_on_power=True)
        game = game.after("play JC", "play JH")
        assert (game.counts, game.result) == ([1, 2], None)


class TestTheStartingCard:
    HANDS = ("3S 3C", "4D", "6D", "9D")

    def test_after_a_reverse_the_seat_before_the_dealer_moves_first(self):
        assert position("british", [*self.HANDS], "10C", starter_acts=True).turn == 3

    def test_on_a_wild_the_dealer_names_the_suit(self):
        assert plain([*self.HANDS], "8C", starter_acts=True).after("suit S").moves == {"play 3S"}

    @pytest.mark.parametrize("starter", ["AC", "2C", "7C", "10C", "JC", "QC", "KC"])
    def test_where_it_does_not_act_its_own_suit_stands(self, starter):
        game = position("british", [*self.HANDS], starter)
        assert (game.turn, game.penalty, game.moves) == (1, 0, {"play 3C"})

    def test_the_dealer_is_the_seat_before_the_first(self):
        def seven_on_top(deck):
            deck[21] = cards("7C")[0]

        assert GAMES["blackjack"].deal(3, 2, seven_on_top).turn == 1


@pytest.mark.parametrize(
    ("decks", "hand_size", "max_players", "seats"),
    [(1, 7, 16, 7), (1, 10, 16, 5), (1, 17, 16, 2), (1, 20, 16, 2), (4, 1, 16, 16), (4, 7, 3, 3)],
)
def test_a_table_seats_no_more_than_leave_two_cards_undealt(decks, hand_size, max_players, seats):
    game = build_game(
        "british", {"decks": decks, "hand_size": hand_size, "max_players": max_players}
    )
    assert game.max_seats == seats
    view = game.deal(seats, 0, random.Random(1).shuffle).view(None)
    assert view.stock + 1 == 52 * decks - seats * hand_size >= 2
