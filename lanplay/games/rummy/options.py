"""What house rules can change in Rummy."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.variants.options import OptionWords


class RummyOptions(Struct, frozen=True, forbid_unknown_fields=True):
    meld_first: bool = False
    aces: Literal["low", "either"] = "low"


OPTION_WORDS = {
    "meld_first": OptionWords(
        "Meld before adding", "Whether you must lay a meld before you add to any."
    ),
    "aces": OptionWords(
        "Aces",
        "Whether an ace can also follow a king in a run.",
        {"low": "low", "either": "low or high"},
    ),
}
