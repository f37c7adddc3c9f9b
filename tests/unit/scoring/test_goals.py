import pytest

from lanplay.games.catalog import GAMES
from lanplay.scoring.goals import BadGoal, read_goal, usual_goals
from lanplay_protocol.from_guest import Goal

MATCHUP = GAMES["matchup"]


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("wins 3", Goal("wins", 3)),
        ("3 Wins", Goal("wins", 3)),
        ("first to 1 win.", Goal("wins", 1)),
        ("wins=３", Goal("wins", 3)),
        ("points 1,000", Goal("points", 1000)),
        ("to 100pts", Goal("points", 100)),
        ("OFF", None),
    ],
)
def test_a_goal_is_read_as_people_type_it(typed, goal):
    assert read_goal(typed, MATCHUP) == goal


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *(
            (typed, "is not a match")
            for typed in ("3", "wins", "wins 2.5", "wins 2 3", "best of 3")
        ),
        ("wins -1", "1 to 99 wins, not -1"),
        ("points 10,000", "1 to 9,999 points, not 10000"),
        ("wins " + "9" * 5000, "not a huge number"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_goal_names_its_cause(typed, cause):
    with pytest.raises(BadGoal, match=cause):
        read_goal(typed, MATCHUP)


def test_points_are_offered_only_in_a_game_that_has_them():
    assert {goal.to for goal in usual_goals(MATCHUP)} == {"wins", "points"}
    assert {goal.to for goal in usual_goals(GAMES["old-maid"])} == {"wins"}
