"""What comes from another machine is refused unless an engine could have made it."""

import random

import pytest
from msgspec import ValidationError
from msgspec.structs import replace

from lanplay.engine import events, wire
from lanplay.engine.view import Outcome
from lanplay.games.catalog import GAMES, build_game


@pytest.mark.parametrize(
    ("id", "change"),
    [
        ("british", {"turn": 3}),
        ("british", {"turn": None}),
        ("british", {"counts": (7, 7)}),
        ("british", {"hand": (52,)}),
        ("british", {"top": 52}),
        ("go-fish", {"hand": (52,)}),
        ("old-maid", {"laid": ((), (52, 52), ())}),
        ("british", {"out": (3,)}),
        ("matchup", {"turn": None, "outcome": Outcome((3,))}),
        ("twenty-one", {"bust": (3,)}),
        ("twenty-one", {"turn": None, "outcome": Outcome((0,))}),
        ("old-maid", {"seat": 3}),
        ("old-maid", {"laid": ((),)}),
        ("old-maid", {"out": (3,)}),
        ("go-fish", {"sets": ((),)}),
        ("hearts", {"to_pass": (0, 3)}),
        ("hearts", {"trick": (0, 1, 2, 3)}),
        ("hearts", {"taken": ()}),
        ("president", {"turn": None, "outcome": Outcome((0,))}),
        ("president", {"owed": 3}),
        ("cheat", {"claimant": 1}),
        ("rummy", {"top": None}),
        ("rummy", {"melds": ((),)}),
    ],
)
def test_a_view_that_does_not_fit_the_table(id, change):
    game = GAMES[id]
    view = game.deal(3, 0, random.Random(1).shuffle).view(0)
    assert wire.read_view(game, 3, wire.write(view)) == view
    with pytest.raises(ValidationError):
        wire.read_view(game, 3, wire.write(replace(view, **change)))


@pytest.mark.parametrize(
    "data", [None, [], [1], ["snap"], ["play", []], ["play", [52]], ["take", -1], ["ask", 16, 0]]
)
def test_a_move_that_is_not_one(data):
    for game in GAMES.values():
        with pytest.raises(ValidationError):
            wire.read_move(game, data)


def test_a_joker_is_read_only_where_the_rules_have_one():
    played = [["played", 0, [52], False]]
    assert wire.read_events(build_game("british", {"jokers": 1}), played)
    with pytest.raises(ValidationError):
        wire.read_events(GAMES["british"], played)


def test_events_from_a_later_release_are_passed_over():
    assert wire.read_events(GAMES["matchup"], [["confetti", 1], ["passed", 2]]) == [
        events.Passed(2)
    ]
