from lanplay.engine.dice import Dice
from lanplay.engine.moves import DRAW, PASS
from lanplay.engine.search.playouts import WIN, Budget, search
from lanplay.games.twenty_one.rules import STICK


def searched(chances, work=2000):
    """Search moves that win by chance, each trial costing one unit."""
    budget, dice = Budget(work), Dice(0)

    def trial(move):
        budget.left -= 1
        return WIN * (dice.fraction() < chances[move])

    return search(list(chances), lambda: trial, budget), budget.left


def test_a_clearly_better_move_overrules_the_first_and_ends_the_search_early():
    move, left = searched({DRAW: 0.3, PASS: 0.8, STICK: 0.1})
    assert move == PASS
    assert left > 1000


def test_the_first_move_stands_when_none_is_better_and_the_budget_is_kept():
    assert searched({DRAW: 1, PASS: 1, STICK: 1}) == (DRAW, 0)


def test_the_first_move_stands_when_there_is_no_time_to_think():
    assert searched({DRAW: 0, PASS: 1}, work=2) == (DRAW, 0)


def test_a_forced_move_takes_no_thought():
    assert searched({DRAW: 0}) == (DRAW, 2000)
