"""One evening's score sheet."""

from lanplay_protocol.from_guest import Goal
from lanplay_protocol.from_host import Entrant, Match, ScoredRound, Sheet

MUM, SAM, IVY = 1, 2, 3


EVENING = Sheet(
    (
        Entrant(MUM, "Mum", 4, 2, 0, 31, 0, 31),
        Entrant(SAM, "Sam", 4, 2, 1, 67, 0, 67),
        Entrant(IVY, "Ivy", 1, 0, 0, 0, 0, 0),
    ),
    (
        ScoredRound(1, "twenty-one", (MUM, SAM), (MUM,), (SAM,), None, 0, 0),
        ScoredRound(2, "matchup", (MUM, SAM), (SAM,), (), 20, 9, 0),
        ScoredRound(4, "matchup", (MUM, SAM), (MUM,), (), 31, 9, 0),
        ScoredRound(5, "matchup", (MUM, SAM, IVY), (SAM,), (), 47, 9, 0),
    ),
    Match(9, Goal("points", 100)),
)
