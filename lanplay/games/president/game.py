"""President, put together from its parts."""

from lanplay.games.president import bots
from lanplay.games.president.coach import PresidentCoach
from lanplay.games.president.options import PresidentOptions
from lanplay.games.president.rules import President
from lanplay.games.president.scene import PresidentStaging
from lanplay.games.president.words import PresidentWording

PRESIDENT = President(
    "president",
    "President",
    "Beat the last play with a higher rank, and be the first out.",
    PresidentWording,
    PresidentStaging,
    {"normal": bots.normal, "hard": bots.hard},
    nicknames=("presidents", "scum"),
    rules=PresidentOptions(),
    coach=PresidentCoach,
)
