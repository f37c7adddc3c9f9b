"""The deals that `hard` imagines agree with what was seen, and the true deal is one of them."""

from collections import Counter
from itertools import chain

import pytest

from lanplay.engine.cards import rank_of, suit_of
from lanplay.engine.dice import Dice
from lanplay.engine.search.bits import ONE_DECK, pack
from lanplay.engine.search.hidden import ANYTHING, deal_hidden
from lanplay.engine.search.playouts import Budget
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.go_fish.memory import Memory
from lanplay.games.matchup.bots import hidden_places
from lanplay.games.matchup.rules import matches
from lanplay.games.shedding.clues import Clues
from lanplay.games.shedding.events import Restocked
from tests.support.games.bot_rounds import cards, dealt, position


def allowed(hand, places):
    return all(place >> card & 1 for card, place in zip(hand, places, strict=True))


def could_be(hand, places):
    """Whether the cards fit the places in some order."""
    (ordered,), left = deal_hidden(hand, [places], Dice(0), Budget())
    return not left and allowed(ordered, places)


def moments(game, seats, rounds, every=1):
    """Turns of random rounds, with the whole history and with its start missing."""
    for seed in range(rounds):
        watched = dealt(game, seats, seed)
        for number in watched.turns("easy", limit=300):
            if number % every == 0:
                yield watched, watched.history
                yield watched, watched.history[len(watched.history) // 2 :]


def test_a_card_is_taken_back_for_the_only_place_that_needs_it():
    places = [pack([0, 1]), pack([1, 2]), pack([0]), ANYTHING]
    for seed in range(20):
        assert deal_hidden([0, 1, 2, 3], [places], Dice(seed), Budget()) == ([[1, 2, 0, 3]], [])


def test_clues_that_contradict_each_other_still_give_a_whole_deal():
    (hand,), left = deal_hidden([0, 1, 2], [[pack([0]), pack([0]), 0]], Dice(0), Budget())
    assert (sorted(hand), left) == ([0, 1, 2], [])


def test_a_player_who_drew_is_dealt_at_most_that_one_card_of_the_suit():
    game = position("crazy-eights", ["4H 5C 6C", "KS QS JS"], "3H 3S 2D").after("play 4H", "draw")
    clues = Clues(game.game, game.view, game.history)
    rivals = [clues.deal(Dice(seed), Budget())[0][1] for seed in range(200)]
    playable = [sum(suit_of(c) == 2 or rank_of(c) in (3, 7) for c in hand) for hand in rivals]
    assert set(playable) == {0, 1}


def test_a_draw_tells_nothing_where_a_player_need_not_play():
    game = position("crazy-eights", ["4H 5C 6C", "KS QS JS"], "3H 3S 2D", must_play=False)
    game.after("play 4H", "draw")
    assert Clues(game.game, game.view, game.history).hands[1].places == [ANYTHING] * 4


def test_a_restock_gives_away_the_other_hand_at_a_table_for_two():
    checked = 0
    for game, history in moments(GAMES["british"], 2, 40):
        view, news = game.view, game.round.events
        whole = history is game.history and isinstance(news[0], Restocked)
        if whole and news[1].seat == view.seat ^ 1 and news[1].reason == "turn":
            *held, _just_drawn = game.round.hands[view.seat ^ 1]
            hands, _, _ = Clues(game.game, view, history).deal(Dice(0), Budget())
            assert set(held) < set(hands[view.seat ^ 1])
            checked += 1
    assert checked > 3


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (GAMES["blackjack"], 8),
        (GAMES["british"], 4),
        (GAMES["crazy-eights"], 4),
        (build_game("british", {"decks": 2, "hand_size": 20, "play_after_draw": True}), 5),
        (build_game("blackjack", {"jokers": 4, "powers": {"JK": "wild, draw 5"}}), 8),
    ],
    ids=["blackjack", "british", "crazy-eights", "house-rules", "jokers"],
)
def test_shedding_deals_fit_the_table_and_no_clue_is_false(game, seats):
    for watched, history in moments(game, seats, 4, every=3):
        view, clues = watched.view, Clues(game, watched.view, history)
        hands, stock, pile = clues.deal(Dice(len(history)), Budget())
        assert Counter(chain(*hands, stock, pile)) == Counter(game.deck(seats))
        assert (tuple(map(len, hands)), len(stock)) == (view.counts, view.stock)
        assert (tuple(hands[view.seat]), pile[-1]) == (view.hand, view.top)
        assert history is not watched.history or pile == watched.round.pile
        for seat in set(range(seats)) - {view.seat}:
            places = [place & ONE_DECK for place in clues.hands[seat].places]
            assert allowed(hands[seat], places)
            assert could_be(watched.round.hands[seat], places)


def test_a_matchup_player_who_passed_is_dealt_nothing_that_matched():
    game = position("matchup", ["5H 9C 2C", "KS QS", "6H 7D"]).after("play 5H", "pass", "play 6H")
    (place, _), (other,) = hidden_places(game.view, game.history)[1:]
    assert all((place >> card & 1) != matches(card, *cards("5H")) for card in range(52))
    assert other == ANYTHING


def test_no_matchup_clue_is_false():
    for watched, history in moments(GAMES["matchup"], 5, 4):
        for seat, places in enumerate(hidden_places(watched.view, history)):
            assert seat == watched.view.seat or allowed(watched.round.hands[seat], places)


@pytest.mark.parametrize("ends", ["first-out", "most-sets"])
@pytest.mark.parametrize("set_size", [4, 2])
@pytest.mark.parametrize("ask_for", ["rank", "card"])
def test_no_go_fish_clue_is_false_and_odds_of_one_or_nought_come_true(ends, set_size, ask_for):
    game = build_game("go-fish", {"ends": ends, "set_size": set_size, "ask_for": ask_for})
    certain = 0
    for watched, history in moments(game, 4, 3, every=5):
        view, hands = watched.view, watched.round.hands
        memory = Memory(game, view, history)
        for seat, hand in enumerate(hands):
            assert could_be(hand, [*chain(*memory.known[seat]), *memory.hidden[seat].places])
        for ask in game.moves(view)[::3]:
            chance, has_it = memory.odds(ask).succeeds, set(ask.wanted) & set(hands[ask.seat])
            assert 0 <= chance <= 1 and (chance > 0 or not has_it)
            assert has_it or not memory.sure_of(ask)
            certain += chance in (0, 1)
    assert certain
