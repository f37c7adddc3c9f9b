"""`release_1_0.knows` is held against release 1.0 itself, which also replays today's rounds."""

import json
import random
import subprocess
from itertools import islice

import pytest

from lanplay.engine import wire
from lanplay.games import release_1_0
from lanplay.games.catalog import GAMES
from tests.games.support import LATER_GAMES, random_house_rules, random_play

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]

REPLAY = """
import json, random, sys
from lanplay.errors import LanplayError
from lanplay.games import wire
from lanplay.games.catalog import build_game

for id, options, seats, seed, moves in map(json.loads, sys.stdin):
    try:
        round = build_game(id, options).deal(seats, 0, random.Random(seed).shuffle)
    except LanplayError:
        print("null")
        continue
    shown = [wire.write([round.view(0), round.events])]
    for move in moves:
        round.apply(round.turn, wire.read_move(move))
        shown.append(wire.write([round.view(0), round.events]))
    print(json.dumps(shown))
"""


def some_rules(rng):
    """Few enough changes that many of them are ones that 1.0 has."""
    game = random_house_rules(rng)
    options = {key: value for key, value in game.options.items() if rng.random() < 0.5}
    if powers := options.get("powers"):
        options["powers"] = {key: power for key, power in powers.items() if rng.random() < 0.3}
    return game.with_rules(options)


def played(game, seed):
    """What 1.0 needs to play a round again, and all that the round showed."""
    rng = random.Random(seed)
    seats = rng.randint(game.min_seats, game.max_seats)
    round, moves, shown = game.deal(seats, 0, random.Random(seed).shuffle), [], []
    for _, move in islice(random_play(round, rng), 150):
        shown.append(wire.write([round.view(0), round.events]))
        moves.append(wire.write(move))
    if round.outcome:
        shown.append(wire.write([round.view(0), round.events]))
    return [game.id, game.options, seats, seed, moves[: len(shown) - 1]], shown


def test_1_0_refuses_exactly_the_rules_that_it_is_said_to_lack_and_plays_the_rest_alike(old_python):
    rng = random.Random(1)
    games = [*GAMES.values(), *LATER_GAMES.values(), *(some_rules(rng) for _ in range(300))]
    rounds = [played(game, seed) for seed, game in enumerate(games)]
    asked = "".join(json.dumps(question) + "\n" for question, _ in rounds)
    answers = subprocess.check_output([old_python, "-I", "-c", REPLAY], input=asked, text=True)
    for game, (_, shown), answer in zip(games, rounds, answers.splitlines(), strict=True):
        assert answer == json.dumps(shown if release_1_0.knows(game) else None), game.options
    assert 50 < sum(map(release_1_0.knows, games)) < len(games) - 50
