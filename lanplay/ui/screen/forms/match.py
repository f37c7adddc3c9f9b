"""Choosing what a match is played to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import capital
from lanplay.scoring.goals import HIGHEST_TARGETS, BadGoal, read_goal, say_goal, usual_goals
from lanplay.ui.screen.field import Field
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import TextDialog, choose
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay_protocol.from_guest import Goal

Chosen = Callable[[Goal | None], object]

_TARGET_LENGTH = 6
_HELP = "A match ends with a champion. Enter lets you choose any number."


def match_row(shell: Shell, game: AnyGame, goal: Goal | None, chosen: Chosen) -> Row:
    """For a table that is being set up."""
    row = dial("Match", goal, (None, *usual_goals(game)), chosen, say_goal, _HELP)
    return replace(row, action=partial(choose_goal, shell, game, "", chosen, "No match"))


def choose_goal(shell: Shell, game: AnyGame, text: str, chosen: Chosen, none: str = "") -> None:
    """`none` is the label for having no match, if that is a choice."""
    goals = usual_goals(game)
    rows = [Row(capital(say_goal(goal, game.match_rules)), partial(chosen, goal)) for goal in goals]
    for to in dict.fromkeys(goal.to for goal in goals):
        rows.append(Row(f"Another number of {to}", partial(_ask_target, shell, game, to, chosen)))
    if none:
        rows.append(Row(none, partial(chosen, None)))
    if game.has_points:
        usual = "A winner's points are the cards left in the other hands."
        text += f" {game.match_rules.own_points or usual}"
    choose(shell, "Play a match", text.strip(), *rows)


def _ask_target(shell: Shell, game: AnyGame, to: str, chosen: Chosen) -> None:
    text = f"Type a whole number from 1 to {HIGHEST_TARGETS[to]:,}."

    def answer(typed: str) -> None:
        if not typed.strip().replace(",", "").isdecimal():
            raise BadGoal(f"That is not a whole number. {text}")
        chosen(read_goal(f"{to} {typed}", game))

    shell.open(TextDialog(shell, f"First to how many {to}?", text, Field(_TARGET_LENGTH), answer))
