"""What house rules can change in Go Fish."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.options import ENDS, HAND_SIZE, HAND_SIZE_FOR_TWO, HandSize, HandSizeForTwo


class GoFishOptions(Struct, frozen=True, forbid_unknown_fields=True):
    hand_size: HandSize = 7
    hand_size_for_two: HandSizeForTwo = "same"
    ends: Literal["first-out", "most-sets"] = "first-out"


OPTION_WORDS = {
    "hand_size": HAND_SIZE,
    "hand_size_for_two": HAND_SIZE_FOR_TWO,
    "ends": ENDS._replace(
        values={"first-out": "when someone is out", "most-sets": "when all sets are made"}
    ),
}
