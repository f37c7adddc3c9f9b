"""What house rules can change in President."""

from msgspec import Struct

from lanplay.engine.variants.options import OptionWords


class PresidentOptions(Struct, frozen=True, forbid_unknown_fields=True):
    exchange: bool = True
    equal_skips: bool = False
    twos_clear: bool = False
    pass_is_final: bool = False


OPTION_WORDS = {
    "exchange": OptionWords(
        "Exchange", "Whether the last round's loser gives its president their best card."
    ),
    "equal_skips": OptionWords(
        "Same rank skips", "Whether the same rank may be played, to skip the next player."
    ),
    "twos_clear": OptionWords("Twos clear", "Whether twos clear the pile at once."),
    "pass_is_final": OptionWords(
        "A pass is final", "Whether passing keeps you out until the pile is cleared."
    ),
}
