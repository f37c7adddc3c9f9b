"""Cheat, put together from its parts."""

from lanplay.games.cheat import bots
from lanplay.games.cheat.coach import CheatCoach
from lanplay.games.cheat.options import CheatOptions
from lanplay.games.cheat.rules import Cheat
from lanplay.games.cheat.scene import CheatStaging
from lanplay.games.cheat.words import CheatWording

CHEAT = Cheat(
    "cheat",
    "Cheat",
    "Lay cards face down, say what they are, and catch the liars.",
    CheatWording,
    CheatStaging,
    {"easy": bots.easy, "normal": bots.normal, "hard": bots.hard},
    nicknames=("I doubt it", "bluff"),
    rules=CheatOptions(),
    coach=CheatCoach,
    interrupters={"easy": bots.easy_doubt, "normal": bots.normal_doubt, "hard": bots.hard_doubt},
)
