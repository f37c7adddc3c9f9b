"""Seeded matches. The full-size ones, which take longer, are in docs/bots.md."""

import pytest

from lanplay.games.catalog import GAMES, build_game
from lanplay.runtime.simulation import simulate, wilson
from lanplay.store.house_rules import RuleShelf

pytestmark = pytest.mark.soak

TARGETS = {"blackjack": 74, "british": 64, "crazy-eights": 62, "matchup": 68, "go-fish": 65}


def wins(game, levels, rounds):
    return simulate(game, levels, rounds, seed=11, workers=1).wins


def clearly_better(game, levels, rounds):
    return wilson(wins(game, levels, rounds)[0], rounds)[0] > 1 / len(levels)


@pytest.mark.parametrize("id", TARGETS)
def test_normal_beats_easy(id):
    assert clearly_better(GAMES[id], ["normal", "easy"], 200)


def test_normal_beats_easy_at_collecting_sets():
    assert clearly_better(build_game("go-fish", {"ends": "most-sets"}), ["normal", "easy"], 100)


@pytest.mark.parametrize("name", ["go-fish-in-pairs", "five-card-trick"])
def test_normal_beats_easy_under_shipped_rules(name, tmp_path):
    assert clearly_better(RuleShelf(tmp_path).find(name), ["normal", "easy"], 100)


def test_hard_beats_three_normals_at_go_fish():
    assert clearly_better(GAMES["go-fish"], ["hard", "normal", "normal", "normal"], 50)


@pytest.mark.parametrize("seats", [2, 6, 16])
def test_normal_wins_more_twenty_one_than_any_easy(seats):
    normal, *easy = wins(GAMES["twenty-one"], ["normal"] + ["easy"] * (seats - 1), 400)
    assert normal > max(easy)


@pytest.mark.parametrize(("id", "percent"), TARGETS.items())
def test_normal_beats_easy_by_the_margin_aimed_for(id, percent):
    assert wins(GAMES[id], ["normal", "easy"], 4000)[0] >= 40 * percent


@pytest.mark.timeout(600)
@pytest.mark.parametrize(("id", "rounds"), [("matchup", 20), ("blackjack", 400)])
def test_hard_beats_normal(id, rounds):
    assert clearly_better(GAMES[id], ["hard", "normal"], rounds)
