"""What house rules can change in Cheat."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.variants.options import OptionWords


class CheatOptions(Struct, frozen=True, forbid_unknown_fields=True):
    claims: Literal["near", "rising"] = "near"


OPTION_WORDS = {
    "claims": OptionWords(
        "Claims",
        "Which rank may be claimed after another.",
        {"near": "the same or next to it", "rising": "always the next up"},
    )
}
