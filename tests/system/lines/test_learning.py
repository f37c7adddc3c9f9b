"""Hints with reasons, and a taught round, in sentences and in JSON."""

import json

import pytest

from lanplay.games.catalog import GAMES
from tests.support.screen.listener import Listener


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_taught_and_its_hints_can_still_be_typed_back(game, laptop):
    with Listener(laptop(), "solo", game, "--teach", "--pace", 0, "--name", "Sam") as ear:
        ear.play_by_hints()
    lessons = [line for line in ear.said if line.startswith("How to play: ")]
    assert len(lessons) == len(set(lessons)) >= 3
    hints = [n for n, line in enumerate(ear.said) if line.startswith("Hint: ")]
    assert all(ear.said[n + 1].startswith("Why: ") for n in hints)


def test_teach_can_be_typed_at_home(laptop):
    with Listener(laptop(), "--plain", "--name", "Sam") as ear:
        ear.type("teach 21")
        ear.hear("How to play: Add up your cards")
        ear.hear(r'Your cards make \d+ \+ \d+ = \d+.*Type a move, such as "')


def test_json_has_lessons_and_a_reason_beside_the_hint(laptop):
    with Listener(laptop(), "solo", "matchup", "--teach", "--json", "--name", "Sam") as ear:
        assert "Each card has a suit" in json.loads(ear.hear('.*"lesson".*')[0])["text"]
        ear.type("hint")
        hint = json.loads(ear.hear('.*"hint".*')[0])
    assert hint["why"].startswith("It can be matched by") and hint["text"].count(".") == 1
