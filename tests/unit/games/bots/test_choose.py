"""What holds for every game and level."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanplay.engine.bots import LEVELS, choose_move, is_slow
from lanplay.engine.cards import BY_CODE, RANKS
from lanplay.engine.events import CalledOff, Passed
from lanplay.engine.search.hidden import MEMORY
from lanplay.games.catalog import GAMES, build_game
from tests.support.games.bot_rounds import dealt, position

POWERS = ["none", "suit", "wild", "cancel", "reverse", "again", "dump"]
POWERS += ["draw 2", "draw 20", "skip 1", "skip 3", "wild, draw 4", "suit, skip 2"]
POWERS += ["suit, reverse"]
JOKERS_POWERS = ["wild", "wild, draw 5", "wild, skip 1", "wild, reverse"]

shedding_rules = st.fixed_dictionaries(
    {
        "decks": st.integers(1, 4),
        "hand_size": st.integers(1, 20),
        "hand_size_for_two": st.sampled_from(["same", 1, 20]),
        "jokers": st.integers(0, 4),
        "skips_add_up": st.booleans(),
        "max_players": st.just(16),
        "chain": st.sampled_from(["none", "rank", "match", "run"]),
        "stacking": st.sampled_from(["none", "same-rank", "any", "suited-jacks"]),
        "cancels": st.sampled_from(["own-rank", "all"]),
        "must_play": st.booleans(),
        "play_after_draw": st.booleans(),
        "draw_limit": st.sampled_from([1, 3, 99]),
        "last_card_penalty": st.integers(0, 20),
        "finish_on_power": st.booleans(),
        "ends": st.sampled_from(["first-out", "last-left"]),
        "starter_acts": st.booleans(),
        "powers": st.builds(
            lambda powers, joker: powers | {"JK": joker},
            st.dictionaries(st.sampled_from([*RANKS, *BY_CODE]), st.sampled_from(POWERS)),
            st.sampled_from(JOKERS_POWERS),
        ),
    }
).map(lambda options: build_game("british", options))

go_fish_rules = st.fixed_dictionaries(
    {
        "hand_size": st.integers(1, 20),
        "hand_size_for_two": st.sampled_from(["same", 1, 20]),
        "ends": st.sampled_from(["first-out", "most-sets"]),
        "set_size": st.sampled_from([4, 2]),
        "ask_for": st.sampled_from(["rank", "card"]),
    }
).map(lambda options: build_game("go-fish", options))

other_rules = st.sampled_from(
    [
        *(build_game("old-maid", {"maid": maid}) for maid in ("queen", "jack", "joker")),
        build_game("twenty-one", {"five_card_trick": True}),
    ]
)

house_rules = st.one_of(shedding_rules, shedding_rules, go_fish_rules, other_rules)


def check_moves(game, seed, moves, hard_every):
    """Each level's move is legal, however much of the history's start is missing."""
    seats = game.min_seats + seed % (game.max_seats - game.min_seats + 1)
    watched = dealt(game, seats, seed)
    for number in watched.turns(("easy", "normal")[seed // 16 % 2], limit=moves):
        history = watched.history[(seed * number) % (len(watched.history) + 1) :]
        for level in LEVELS if (seed + number) % hard_every == 0 else ("easy", "normal"):
            game.check(watched.view, choose_move(level, game, watched.view, history, seed))


@settings(max_examples=15)
@given(house_rules, st.integers(0, 10_000))
def test_moves_are_legal_under_any_house_rules(game, seed):
    check_moves(game, seed, moves=60, hard_every=25)


@pytest.mark.soak
@settings(max_examples=60)
@given(house_rules, st.integers(0, 10_000))
def test_moves_are_legal_deep_into_rounds_under_any_house_rules(game, seed):
    check_moves(game, seed, moves=400, hard_every=30)


@pytest.mark.parametrize("id", GAMES)
def test_moves_are_legal_with_the_start_of_the_history_missing(id):
    for seed in range(0, 45, 9):
        check_moves(GAMES[id], seed, moves=100, hard_every=20)


def check_rounds_end(game, level, rounds):
    for seats in range(game.min_seats, game.max_seats + 1):
        for seed in range(rounds):
            watched = dealt(game, seats, seed)
            moves = len(list(watched.turns(level, limit=5000)))
            assert watched.round.outcome, f"{seats} seats, seed {seed}: {moves} moves"
            assert CalledOff() not in watched.history


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("id", GAMES)
def test_every_round_ends_at_every_table_size(id, level):
    check_rounds_end(GAMES[id], level, rounds=5)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ends", ["first-out", "most-sets"])
@pytest.mark.parametrize(("set_size", "ask_for"), [(2, "rank"), (2, "card"), (4, "card")])
def test_go_fish_ends_in_pairs_and_by_exact_card(level, ends, set_size, ask_for):
    game = build_game("go-fish", {"ends": ends, "set_size": set_size, "ask_for": ask_for})
    for seats in (2, 4):
        watched = dealt(game, seats, seed=1)
        assert len(list(watched.turns(level, limit=20_000))) < 20_000


@pytest.mark.soak
@pytest.mark.parametrize(("level", "rounds"), [("easy", 60), ("normal", 60), ("hard", 1)])
@pytest.mark.parametrize("id", GAMES)
def test_many_rounds_end_at_every_table_size(id, level, rounds):
    check_rounds_end(GAMES[id], level, rounds)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("id", GAMES)
def test_a_worker_sent_the_same_arguments_chooses_the_same_move(id, level):
    watched = dealt(GAMES[id], 3, seed=4)
    for _ in watched.turns("normal", limit=3):
        arguments = level, watched.game, watched.view, watched.history, 7
        sent = pickle.dumps(arguments)
        assert choose_move(*arguments) == choose_move(*pickle.loads(sent))
        assert watched.history == pickle.loads(sent)[3]


OPENINGS = """
from lanplay.games.catalog import GAMES
from tests.support.games.bot_rounds import dealt
for game in GAMES.values():
    watched = dealt(game, 3, seed=5)
    print(*(watched.choice("hard") for _ in watched.turns("normal", limit=4)), sep=", ")
"""

KNOWN_OPENINGS = """\
draw, play 2C 3C 7C 7D 6D, play 3D AD AS 6S 2S, draw
play JC, draw, play KC, draw
play 6H, play QH, play AH, play 9H
play 4H, play 7S, play 7D, play 6D
take, take, take, stick
take 1, take 8, take 4, take 3
ask 2 5, ask 2 3, ask 1 J, ask 3 7
pass JD QC KH, pass AC AD AH, pass JH QS KS, play 2C
bid 2, bid 2, bid 0, bid 5
play 10D 10H 10S, play 4D, play 6H, play 7H
play 10D 10H 10S as 10, play 9C 9H 9S as 9, play 8C 8D as 8, play 8H 8S as 8
draw, discard QS, draw, discard QH
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_the_same_moves_on_every_machine(hash_seed, pytestconfig):
    """Whoever changes how the bots play changes these lines, and measures docs/bots.md again."""
    printed = subprocess.check_output(
        [sys.executable, "-c", OPENINGS],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert printed == KNOWN_OPENINGS


class LongHistory(Sequence):
    def __init__(self):
        self.events, self.read = [Passed(1)] * 20_000, 0

    def __len__(self):
        return len(self.events)

    def __getitem__(self, index):
        found = self.events[index]
        self.read += len(found) if isinstance(index, slice) else 1
        return found


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("id", GAMES)
def test_only_the_end_of_a_long_history_is_read(id, level):
    watched, history = dealt(GAMES[id], 3, seed=1), LongHistory()
    watched.game.check(watched.view, choose_move(level, watched.game, watched.view, history, 0))
    assert history.read <= MEMORY


def test_normal_lays_a_hand_of_sixty_from_four_decks_in_one_chain():
    hand = " ".join([code for code in BY_CODE if code[0] in "3456"][:15] * 4)
    game = position("blackjack", [hand, "KS"], "9H", decks=4)
    game.apply(game.choice("normal"))
    assert game.round.outcome.winners == (0,)


def test_in_old_maid_the_levels_are_the_same_and_take_any_card():
    game = position("old-maid", ["2C", "3C 4C AS", "2D 3D 4D"])
    assert all(len({game.choice(level, seed) for level in LEVELS}) == 1 for seed in range(20))
    assert game.choices() == {"take 1", "take 2", "take 3"}


def test_only_a_search_is_slow():
    slow = {(id, level) for id in GAMES for level in LEVELS if is_slow(level, GAMES[id])}
    assert slow == {(id, "hard") for id in GAMES if id != "old-maid"}
