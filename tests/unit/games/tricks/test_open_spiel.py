"""Seeded rounds agree with OpenSpiel's on whose turn it is, each legal move, and the scores."""

import os
import random

import pytest

from lanplay.engine.cards import BY_CODE
from lanplay.engine.moves import Give, Play
from lanplay.games.catalog import GAMES
from lanplay.games.spades.rules import Bid

pytestmark = pytest.mark.soak


@pytest.fixture
def pyspiel():
    return __import__("pyspiel") if os.environ.get("CI") else pytest.importorskip("pyspiel")


def ours(state, action):
    """OpenSpiel writes the ten of hearts as TH in one game and HT in the other."""
    text = state.action_to_string(action)
    rank, suit = text if text[1] in "CDHS" else text[::-1]
    return BY_CODE[rank.replace("T", "10") + suit]


def deal(state, rng):
    hands = [[], [], [], []]
    for number in range(52):
        action = rng.choice(state.legal_actions())
        hands[number % 4].append(ours(state, action))
        state.apply_action(action)
    return hands


def play_tricks(state, round, rng):
    while not state.is_terminal():
        actions = {Play((ours(state, action),)): action for action in state.legal_actions()}
        assert state.current_player() == round.turn
        assert set(round.game.moves(round.view(round.turn))) == set(actions)
        move = rng.choice(list(actions))
        round.apply(round.turn, move)
        state.apply_action(actions[move])


@pytest.mark.parametrize("on", [False, True])
def test_hearts(pyspiel, on):
    theirs = {"qs_breaks_hearts": on, "no_pts_on_first_trick": not on, "jd_bonus": on}
    rules = dict.fromkeys(("queen_breaks_hearts", "points_on_first_trick", "jack_of_diamonds"), on)
    rng, moons = random.Random(1), 0
    for number in range(1000):
        state = pyspiel.load_game("hearts", theirs).new_initial_state()
        state.apply_action(number % 4)
        passing = ("none", "left", "across", "right")[number % 4]
        round = (
            GAMES["hearts"].with_rules(rules | {"passing": passing}).position(deal(state, rng), [])
        )
        for seat in round.view(None).to_pass:
            given = []
            for _ in range(3):
                action = rng.choice(state.legal_actions())
                given.append(ours(state, action))
                state.apply_action(action)
            round.apply(seat, Give(tuple(given)))
        play_tricks(state, round, rng)
        assert [26 - points for points in state.returns()] == list(round.points().by_seat)
        moons += 26 in round.view(None).taken
    assert moons


def test_spades(pyspiel):
    """Its spades are never broken, so here they are kept unbroken too."""
    rng = random.Random(1)
    for _ in range(2000):
        state = pyspiel.load_game("spades").new_initial_state()
        round = GAMES["spades"].position(deal(state, rng), [])
        round._breaks = lambda card: False
        for seat in range(4):
            bids = [Bid(action - 52) for action in state.legal_actions()]
            assert round.game.moves(round.view(seat)) == bids
            bid = rng.choice(bids[:5] if rng.random() < 0.9 else bids)
            round.apply(seat, bid)
            state.apply_action(52 + bid.tricks)
        play_tricks(state, round, rng)
        assert state.returns() == list(round.points().by_seat)
