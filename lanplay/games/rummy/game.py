"""Rummy, put together from its parts."""

from lanplay.games.rummy import bots
from lanplay.games.rummy.coach import RummyCoach
from lanplay.games.rummy.options import RummyOptions
from lanplay.games.rummy.rules import Rummy
from lanplay.games.rummy.scene import RummyStaging
from lanplay.games.rummy.words import RummyWording

RUMMY = Rummy(
    "rummy",
    "Rummy",
    "Draw and discard to make sets and runs, and lay them down.",
    RummyWording,
    RummyStaging,
    {"normal": bots.normal, "hard": bots.hard},
    nicknames=("rum",),
    rules=RummyOptions(),
    coach=RummyCoach,
)
