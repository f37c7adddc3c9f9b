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
    "Bid for tricks with a partner, and take them; spades trump.",
    SpadesWording,
    SpadesStaging,
    {"normal": bots.normal, "hard": bots.hard},
    rules=SpadesOptions(),
    coach=SpadesCoach,
)
