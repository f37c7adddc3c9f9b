"""Hearts, put together from its parts."""

from lanplay.games.hearts import bots
from lanplay.games.hearts.coach import HeartsCoach
from lanplay.games.hearts.options import HeartsOptions
from lanplay.games.hearts.rules import Hearts
from lanplay.games.hearts.scene import HeartsStaging
from lanplay.games.hearts.words import HeartsWording

HEARTS = Hearts(
    "hearts",
    "Hearts",
    "Take tricks, but no hearts, and never the Queen of Spades.",
    HeartsWording,
    HeartsStaging,
    {"normal": bots.normal, "hard": bots.hard},
    nicknames=("black lady",),
    rules=HeartsOptions(),
    coach=HeartsCoach,
)
