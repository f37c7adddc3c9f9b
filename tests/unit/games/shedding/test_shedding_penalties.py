"""Penalties in the shedding games, and what happens when the stock runs out."""

import pytest

from lanplay.engine import events
from lanplay.engine.game import Layout
from lanplay.engine.moves import DRAW
from lanplay.games.catalog import GAMES
from tests.support.games.positions import cards, plain, position


class TestPenalties:
    POWERS = {"2": "draw 2", "3": "draw 3", "J": "draw 5", "3H": "cancel", "QH": "cancel"}  # noqa: RUF012

    def facing(self, hand, top="2C", **rules):
        stock = f"{top} 4C 5C 6C 7C 9C 10C KC 4D 5D 6D 7D 9D"
        return plain([hand, "KS KD"], stock, starter_acts=True, powers=self.POWERS, **rules)

    @pytest.mark.parametrize(
        ("stacking", "top", "answers"),
        [
            ("none", "2C", ""),
            ("same-rank", "2C", "2D"),
            ("same-rank", "JD", "JC JS"),
            ("any", "2C", "2D 3C JC JS"),
            ("suited-jacks", "2C", "2D JC"),
            ("suited-jacks", "JD", ""),
        ],
    )
    def test_which_card_stacks_on_which(self, stacking, top, answers):
        game = self.facing("2D 3C JC JS", top, stacking=stacking)
        assert game.moves == {"draw", *(f"play {card}" for card in answers.split())}

    def test_it_may_always_be_drawn_whole_which_ends_the_turn(self):
        game = self.facing("2D").after("draw")
        assert (game.hand(1), game.turn, game.penalty) == (cards("2D 4C 5C"), 2, 0)

    def test_once_drawn_the_top_card_is_matched_as_usual(self):
        game = position("blackjack", ["9D", "9C 2H"], "2C 4H 4S").after("draw")
        assert game.moves == {"play 9C", "play 2H"}
        assert game.after("play 2H").penalty == 2

    def test_nothing_else_answers_it_not_even_a_wild_or_a_match(self):
        game = self.facing("8C QC")
        assert game.moves == {"draw"}
        assert "can't answer" in game.refusal("play 8C suit H")
        assert "draw 2" in game.refusal("pass")

    def test_an_answer_need_not_match_the_top_card(self):
        assert self.facing("JS 9S", stacking="any").after("play JS").penalty == 7

    def test_further_cards_must_both_stack_and_chain(self):
        game = self.facing("2D 2S 3S QD 9S", stacking="any", chain="match")
        assert game.after("play 2D 2S 3S").penalty == 9
        assert "can't follow" in game.refusal("play 2D 3S")
        assert "can't answer" in game.refusal("play 2D QD")
        assert "one card" in self.facing("2D 2S").refusal("play 2D 2S")

    def test_penalties_in_a_play_count_back_only_while_they_stack(self):
        game = position("blackjack", ["2C 9C 2C 2H KS", "4D"], "5C")
        assert game.after("play 2C 9C 2C 2H").penalty == 4
        assert game.after("play 2C 2C 9C").penalty == 0

    def test_without_stacking_only_the_last_card_counts(self):
        game = position("blackjack", ["2C 2H KS", "4D"], "5C", stacking="none")
        assert game.after("play 2C 2H").penalty == 2

    def test_a_cancel_must_be_of_the_top_cards_rank(self):
        game = self.facing("3H QH", "3C")
        assert game.moves == {"play 3H", "draw"}
        assert "only its own rank" in game.refusal("play QH")

    def test_a_cancel_is_played_alone(self):
        assert "alone" in self.facing("3H 3D", "3C", chain="rank").refusal("play 3H 3D")

    def test_a_cancel_wipes_out_its_rank_wherever_that_lies_in_the_penalty(self):
        game = plain(
            ["2D 3H 9S", "3S KD"],
            "3C 4C 5C 6C",
            starter_acts=True,
            powers=self.POWERS,
            stacking="any",
        )
        game = game.after("play 2D", "play 3S", "play 3H")
        assert (game.hand(1), game.penalty, game.turn) == (cards("9S 4C 5C"), 0, 2)

    def test_cancels_all_answers_any_penalty_and_leaves_nothing(self):
        game = self.facing("QH 9S", cancels="all").after("play QH")
        assert (game.hand(1), game.penalty, game.turn) == (cards("9S"), 0, 2)

    def test_with_no_penalty_a_cancel_is_an_ordinary_card(self):
        game = position("blackjack", ["JH 4H JD 9S", "4D"], "5H")
        assert game.after("play JH 4H").hand(1) == cards("JD 9S")
        assert "does not match" in game.refusal("play JD")

    def test_a_player_who_goes_out_on_a_penalty_leaves_it_to_the_next(self):
        game = position("blackjack", ["2C", "4D", "4S"], "5C", finish_on_power=True)
        assert (game.after("play 2C").turn, game.after("play 2C").penalty) == (2, 2)

    def test_the_end_of_the_round_ends_the_penalty(self):
        game = position("british", ["2C", "4D"], "5C").after("play 2C")
        assert (game.result, game.penalty, game.counts) == (([1], []), 0, [0, 1])


class TestAnEmptyStock:
    def test_the_pile_less_its_top_card_becomes_the_stock(self):
        game = plain(["6C 3S", "7C KD", "4D"], "5C").after("play 6C", "play 7C", "draw")
        assert game.hand(3) == cards("4D 5C")
        assert (game.view().top, game.view().stock) == (*cards("7C"), 1)

    def test_a_penalty_takes_the_old_stock_first(self):
        game = position("blackjack", ["6C 2C 3S", "KD"], "5C 9H").after("play 6C 2C", "draw")
        assert game.hand(2) == cards("KD 9H 5C")

    def test_the_pile_stays_until_a_card_is_needed(self):
        game = plain(["6C 3S", "KD"], "5C 9H").after("play 6C", "draw")
        assert (game.view().stock, game.view().pile) == (0, 2)

    def test_a_player_draws_what_there_is_and_owes_no_more(self):
        game = position("blackjack", ["JC 3S", "KD"], "5C").after("play JC", "draw")
        assert (game.hand(2), game.penalty, game.turn) == (cards("KD 5C"), 0, 1)

    def test_a_penalty_can_be_drawn_when_there_is_nothing_at_all(self):
        game = position("blackjack", ["3S", "KD"], "2C").after("draw")
        assert (game.counts, game.penalty, game.turn) == ([1, 1], 0, 2)

    def test_with_nothing_to_draw_a_player_plays_if_able_and_otherwise_passes(self):
        game = plain(["3S", "4C"], "5C", must_play=False)
        assert game.moves == {"pass"}
        assert game.after("pass").moves == {"play 4C"}
        assert "nothing left to draw" in game.after("pass").refusal("draw")

    def test_the_new_stock_is_shuffled(self):
        shuffled = []
        game = GAMES["crazy-eights"]
        round = game._begin(Layout([cards("6C 3S"), cards("KD")], cards("5C"), 0, shuffled.append))
        round.apply(0, game.moves(round.view(0))[0])
        round.apply(1, DRAW)
        assert shuffled == [cards("5C")]

    @pytest.mark.parametrize(
        ("hands", "winners"),
        [(["6C 3S", "KD KS"], [1]), (["6C 3S 4S", "KD"], [1, 2]), (["6C", "KD", "KS QS"], [1])],
    )
    def test_the_fiftieth_new_stock_ends_the_round_and_nobody_loses(self, hands, winners):
        def after_restocks(count):
            game = position("blackjack", hands, "5C").after("play 6C")
            game.round.restocks = count - 1
            game.round.apply(1, DRAW)
            return game

        assert after_restocks(49).result is None
        assert after_restocks(50).result == (winners, [])

    def test_a_round_that_would_never_end_is_stopped(self):
        """Each player's last card always earns them another."""
        game = position("blackjack", ["JH", "JD"], "JH")
        for _ in range(50):
            assert game.result is None
            game.round.apply(game.round.turn, game.game.moves(game.view(game.turn))[0])
        assert events.CalledOff() in game.round.events
        assert game.result == ([1, 2], [])
