"""Matchup, put together from its parts."""

from lanplay.games.matchup import bots
from lanplay.games.matchup.coach import MatchupCoach
from lanplay.games.matchup.rules import Matchup
from lanplay.games.matchup.scene import MatchupStaging
from lanplay.games.matchup.words import MatchupWording

MATCHUP = Matchup(
    "matchup",
    "Matchup",
    "The whole deck is dealt: match suit or rank, like a puzzle.",
    MatchupWording,
    MatchupStaging,
    {"normal": bots.normal, "hard": bots.hard},
    coach=MatchupCoach,
)
