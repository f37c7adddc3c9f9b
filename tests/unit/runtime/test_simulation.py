import pytest

from lanplay.games.catalog import GAMES, build_game
from lanplay.runtime import simulation
from lanplay.runtime.simulation import simulate, wilson

BRITISH, LEVELS = GAMES["british"], ["normal", "easy", "easy"]


def test_workers_change_nothing_and_report_every_round():
    done = []
    shared = simulate(BRITISH, LEVELS, 300, seed=3, progress=done.append, workers=2)
    assert shared == simulate(BRITISH, LEVELS, 300, seed=3, workers=1)
    assert sum(done) == shared.rounds == sum(shared.wins) == 300
    assert max(done) > 1, "no worker played a batch"


def test_a_system_that_cannot_have_workers_plays_by_itself(monkeypatch):
    def refuse(*arguments):
        raise NotImplementedError("no semaphores")

    monkeypatch.setattr(simulation, "ProcessPoolExecutor", refuse)
    assert simulate(BRITISH, LEVELS, 9, 3, workers=2) == simulate(BRITISH, LEVELS, 9, 3, workers=1)


def test_a_tiny_run_starts_no_workers(monkeypatch):
    monkeypatch.delattr(simulation, "ProcessPoolExecutor")
    assert simulate(GAMES["twenty-one"], LEVELS, 2, seed=3).rounds == 2


def test_each_seed_gives_its_own_result():
    assert len({simulate(BRITISH, LEVELS, 10, seed).moves for seed in (-1, 0, 1, 10**30)}) == 4


def test_the_first_move_goes_round_the_table():
    one_wild_card = {"hand_size": 1, "powers": dict.fromkeys([*"A23456789JQK", "10"], "wild")}
    tally = simulate(build_game("crazy-eights", one_wild_card), LEVELS, 30, seed=1)
    assert (tally.wins, tally.first_wins, tally.moves) == ([10, 10, 10], 30, 30)


@pytest.mark.parametrize(
    ("hits", "tries", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(hits, tries, interval):
    assert wilson(hits, tries) == pytest.approx(interval, abs=1e-4)
