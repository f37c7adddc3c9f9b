"""What a match may be played to."""

import re

from lanplay.engine.cards import Seat
from lanplay.engine.game import AnyGame
from lanplay.engine.matches import MatchRules
from lanplay.engine.text.spelling import counted, folded, listed, quoted
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay_protocol.from_guest import Goal
from lanplay_protocol.from_host import Match

HIGHEST_TARGETS = {"wins": 99, "points": 9999}
_USUAL_WINS = (2, 3, 5, 10)
_NO_MATCH = ("off", "no", "none", "stop", "drop")
_FILLERS = ("first", "to", "play", "a", "of")
_KINDS = {"win": "wins", "wins": "wins", "point": "points", "points": "points", "pts": "points"}


class BadGoal(LanplayError):
    """A match that cannot be played."""


def check_goal(goal: Goal, game: AnyGame) -> None:
    highest = HIGHEST_TARGETS.get(goal.to)
    if highest is None:
        raise BadGoal(f"A match is to wins or to points, not to {quoted(goal.to)}.")
    if not 1 <= goal.target <= highest:
        raise BadGoal(f"A match is to 1 to {highest:,} {goal.to}, not {quoted(goal.target)}.")
    if not can_play(goal, game):
        with_points = listed((each.title for each in GAMES.values() if each.has_points), "or")
        raise BadGoal(
            f"{game.title} has no points, so a match of it can't be to points."
            f" Play to a number of wins, or choose {with_points}."
        )


def can_play(goal: Goal, game: AnyGame) -> bool:
    return goal.to != "points" or game.has_points


def tied_to(goal: Goal, game: AnyGame) -> str:
    """The game's id, if such a match of it can't change to or from any other."""
    return game.id if game.sides or (goal.to == "points" and game.match_rules.own_points) else ""


def rules_of_match(match: Match) -> MatchRules:
    game = GAMES.get(match.game) if match.goal.to == "points" else None
    return game.match_rules if game else MatchRules()


def with_partners(game_id: str, seat: Seat) -> tuple[Seat, ...]:
    """Everyone who is champion if this seat is."""
    return GAMES[game_id].side_of(seat) if game_id in GAMES else (seat,)


def usual_goals(game: AnyGame) -> list[Goal]:
    """Those that a menu lists, beginning with the game's own."""
    rules = game.match_rules
    goals = [*(Goal("wins", n) for n in _USUAL_WINS), *(Goal("points", n) for n in rules.targets)]
    first = [Goal(*rules.usual)] if rules.usual else []
    return [goal for goal in dict.fromkeys([*first, *goals]) if can_play(goal, game)]


def read_goal(typed: str, game: AnyGame) -> Goal | None:
    """`wins 3`, `first to 1,000 points` and the like. None is `off`."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", folded(typed[:200]))
    found = re.findall(r"-?\d+(?:[.,]\d+)?|[^\W\d]+", text)
    words = [word for word in found if word not in _FILLERS]
    if len(words) == 1 and words[0] in _NO_MATCH:
        return None
    kinds = [_KINDS[word] for word in words if word in _KINDS]
    numbers = [int(word) for word in words if re.fullmatch(r"-?\d+", word)]
    if not (len(words) == 2 and kinds and numbers):
        raise BadGoal(
            f"{quoted(typed)} is not a match. Give a whole number of wins or of points,"
            " as in match wins 3 or match points 100, or else match off."
        )
    goal = Goal(kinds[0], numbers[0])
    check_goal(goal, game)
    return goal


def say_goal(goal: Goal | None, rules: MatchRules | None = None) -> str:
    if goal and goal.to == "points" and rules and rules.lowest_wins:
        return f"to {say_amount(goal.target, goal)}, lowest wins"
    return f"first to {say_amount(goal.target, goal)}" if goal else "no match"


def say_amount(count: int, goal: Goal, more: bool = False) -> str:
    """`3 wins`, or `1 more point`."""
    unit = goal.to.removesuffix("s")
    said = counted(abs(count), f"more {unit}" if more else unit)
    return f"minus {said}" if count < 0 else said
