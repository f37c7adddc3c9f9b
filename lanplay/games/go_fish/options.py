"""What house rules can change in Go Fish."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.variants.options import (
    ENDS,
    HAND_SIZE,
    HAND_SIZE_FOR_TWO,
    HandSize,
    HandSizeForTwo,
    OptionWords,
)


class GoFishOptions(Struct, frozen=True, forbid_unknown_fields=True):
    hand_size: HandSize = 7
    hand_size_for_two: HandSizeForTwo = "same"
    ends: Literal["first-out", "most-sets"] = "first-out"
    set_size: Literal[4, 2] = 4
    ask_for: Literal["rank", "card"] = "rank"


OPTION_WORDS = {
    "hand_size": HAND_SIZE,
    "hand_size_for_two": HAND_SIZE_FOR_TWO,
    "ends": ENDS._replace(
        values={"first-out": "when someone is out", "most-sets": "when all sets are made"}
    ),
    "set_size": OptionWords(
        "Sets",
        "How many cards of a rank are laid down together.",
        {4: "four of a rank", 2: "pairs"},
        {"pair": 2, "a pair": 2, "fours": 4},
    ),
    "ask_for": OptionWords(
        "What is asked for",
        "Whether you ask for all of a rank, or must name the suit too.",
        {"rank": "a rank", "card": "one exact card"},
        {"ranks": "rank", "exact card": "card", "exact": "card"},
    ),
}
