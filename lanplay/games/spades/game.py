"""Spades, put together from its parts."""

from lanplay.games.spades import bots
from lanplay.games.spades.coach import SpadesCoach
from lanplay.games.spades.options import SpadesOptions
from lanplay.games.spades.rules import Spades
from lanplay.games.spades.scene import SpadesStaging
from lanplay.games.spades.words import SpadesWording

SPADES = Spades(
    "spades",
    "Spades",
    "With a partner, bid for tricks and take them; spades are trumps.",
    SpadesWording,
    SpadesStaging,
    {"normal": bots.normal, "hard": bots.hard},
    rules=SpadesOptions(),
    coach=SpadesCoach,
)
