"""What house rules can change in Go Fish."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lanplay.engine.options import ENDS, HAND_SIZE


class GoFishOptions(Struct, frozen=True, forbid_unknown_fields=True):
    hand_size: Annotated[int, Meta(ge=1, le=20)] = 7
    ends: Literal["first-out", "most-sets"] = "first-out"


OPTION_WORDS = {
    "hand_size": HAND_SIZE,
    "ends": ENDS._replace(
        values={"first-out": "when someone is out", "most-sets": "when all sets are made"}
    ),
}
