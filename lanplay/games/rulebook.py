"""The rules in force, in plain ASCII words that suit any terminal and any screen reader."""

from lanplay.games.base import AnyGame
from lanplay.games.cards import DECK
from lanplay.games.catalog import GAMES
from lanplay.games.narration import wording
from lanplay.games.narration.shedding_rules import power_lines, say_power
from lanplay.games.settings import settings
from lanplay.games.shedding.game import Shedding

__all__ = ["differences", "exact", "quick", "say_power"]


def quick(game: AnyGame) -> list[str]:
    """A few sentences that get a newcomer playing."""
    return wording(game).quick()


def exact(game: AnyGame) -> list[str]:
    """Paragraphs that settle any argument."""
    return wording(game).exact()


def differences(game: AnyGame) -> list[str]:
    """A sentence for each thing that the house rules change from the standard game."""
    standard = GAMES[game.id]
    idle = {}
    if isinstance(game, Shedding) and not game.rules.play_after_draw:
        idle["draw_limit"] = ", which has no effect unless you may play after drawing"
    lines = [
        f"{ours.label}: {ours.say(ours.value)} (usually {usual.say(usual.value)})"
        f"{idle.get(ours.key, '')}."
        for ours, usual in zip(settings(game), settings(standard), strict=True)
        if ours.value != usual.value
    ]
    if isinstance(game, Shedding) and isinstance(standard, Shedding):
        lines += power_lines(game, (c for c in DECK if game.powers[c] != standard.powers[c]))
    return lines
