import random
from collections import Counter

import pytest

from lanplay.engine import events
from lanplay.engine.cards import rank_of
from lanplay.engine.game import Layout
from lanplay.engine.moves import Take
from lanplay.games.catalog import GAMES
from lanplay.games.old_maid.rules import Took
from tests.support.games.positions import cards, position, random_play

GAME = GAMES["old-maid"]


def dealt(seats, seed):
    round = GAME.deal(seats, 0, random.Random(seed).shuffle)
    return [[*hand, *laid] for hand, laid in zip(round.hands, round.view(None).laid, strict=True)]


def test_it_is_for_three_to_eight():
    assert (GAME.title, GAME.min_seats, GAME.max_seats) == ("Old Maid", 3, 8)


@pytest.mark.parametrize(("seats", "each"), [(3, 16), (4, 12), (5, 9), (6, 8), (7, 12), (8, 12)])
def test_the_cards_are_the_ace_of_spades_pairs_and_at_most_one_odd_card(seats, each):
    odd_ranks, decks = set(), set()
    for seed in range(20):
        hands = dealt(seats, seed)
        used = [card for hand in hands for card in hand]
        assert [len(hand) for hand in hands] == [each] * seats
        assert [card for card in used if rank_of(card) == 0] == cards("AS")
        assert max(Counter(used).values()) == (2 if seats > 6 else 1)
        odd = [rank for rank, n in Counter(map(rank_of, used)).items() if rank and n % 2]
        assert len(odd) == (seats != 5)
        odd_ranks.update(odd)
        decks.add(tuple(sorted(used)))
    assert len(decks) > 5
    assert seats == 5 or len(odd_ranks) > 5


def test_a_card_pairs_with_the_earlier_one_of_its_rank_straight_after_the_deal():
    game = position("old-maid", ["5C 9D 5H 5S", "AS", "9C 5D"])
    assert game.hand(1) == cards("9D 5S")
    assert game.view().facts()["laid"] == [["5C", "5H"], [], []]


def test_a_player_takes_any_one_card_from_the_next():
    game = position("old-maid", ["5C", "AS 9D 4H", "9C 5D 4S"])
    assert game.moves == {"take 1", "take 2", "take 3"}
    assert "1 to 3" in game.refusal("take 4")
    assert "which hidden card" in game.refusal("take")
    assert 'no "draw"' in game.refusal("draw")
    assert (game.after("take 2").hand(1), game.after("take 2").turn) == (cards("5C 9D"), 2)


def test_only_those_two_see_the_card_unless_it_makes_a_pair():
    game = position("old-maid", ["5C 4D", "AS 5H", "4S"])
    unseen = game.after("take 1").round.events
    assert events.seen_by(2, unseen) == [Took(0, 1)]
    assert [events.seen_by(seat, unseen)[1].cards for seat in (0, 1)] == [(*cards("AS"),)] * 2
    assert events.Laid(0, (*cards("5C 5H"),)) in events.seen_by(
        2, game.after("take 2").round.events
    )


def test_players_with_no_cards_are_neither_taken_from_nor_given_a_turn():
    game = position("old-maid", ["4D 9S", "5H", "4S AS", "9C 5C"]).after("take 1")
    assert game.turn == 3
    game = position("old-maid", ["4D", "5H 5S", "4S AS"])
    assert game.view().facts()["giver"] == 3


def test_a_hand_is_shuffled_before_each_take():
    taken = set()
    for seed in range(30):
        hands = [cards("5C"), cards("AS 9D 4H"), cards("5D")]
        round = GAME._begin(Layout(hands, [], 0, random.Random(seed).shuffle))
        round.apply(0, Take(0))
        taken.add(round.hands[0][-1])
    assert taken == set(cards("AS 9D 4H"))


def test_the_first_out_wins_but_play_goes_on_until_one_holds_cards():
    game = position("old-maid", ["4D", "5H", "4S AS 5C"]).after("take 1")
    assert (game.result, game.turn) == (None, 3)
    assert game.after("take 1", "take 2").result == ([2], [3])


def test_when_a_take_empties_both_hands_the_giver_was_first():
    assert position("old-maid", ["5C", "5H", "AS"]).after("take 1").result == ([2], [3])


def test_players_emptied_by_the_deal_share_the_win():
    game = position("old-maid", ["5C 5D", "AS 4H", "9C 9D", "4S"])
    assert game.turn == 2
    assert game.after("take 1").result == ([1, 3], [2])


@pytest.mark.parametrize("seats", range(3, 9))
def test_the_loser_always_has_the_ace_of_spades(seats):
    rng = random.Random(seats)
    for _ in range(20):
        round = GAME.deal(seats, 0, rng.shuffle)
        list(random_play(round, rng))
        [loser] = round.outcome.losers
        assert cards("AS")[0] in round.hands[loser]
