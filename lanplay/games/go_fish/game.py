"""Go Fish, put together from its parts."""

from lanplay.games.go_fish import bots
from lanplay.games.go_fish.coach import GoFishCoach
from lanplay.games.go_fish.options import GoFishOptions
from lanplay.games.go_fish.rules import GoFish
from lanplay.games.go_fish.scene import GoFishStaging
from lanplay.games.go_fish.words import GoFishWording

GO_FISH = GoFish(
    "go-fish",
    "Go Fish",
    "Ask the others for cards, and collect sets of four.",
    GoFishWording,
    GoFishStaging,
    {"normal": bots.normal, "hard": bots.hard},
    rules=GoFishOptions(),
    coach=GoFishCoach,
)
