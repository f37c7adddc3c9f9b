"""Twenty-One, put together from its parts."""

from lanplay.games.twenty_one import bots
from lanplay.games.twenty_one.coach import TwentyOneCoach
from lanplay.games.twenty_one.options import TwentyOneOptions
from lanplay.games.twenty_one.rules import TwentyOne
from lanplay.games.twenty_one.scene import TwentyOneStaging
from lanplay.games.twenty_one.words import TwentyOneWording

TWENTY_ONE = TwentyOne(
    "twenty-one",
    "Twenty-One",
    "The counting one, or pontoon: get nearest 21 without busting.",
    TwentyOneWording,
    TwentyOneStaging,
    {"normal": bots.normal, "hard": bots.hard},
    nicknames=("21", "pontoon"),
    rules=TwentyOneOptions(),
    coach=TwentyOneCoach,
)
