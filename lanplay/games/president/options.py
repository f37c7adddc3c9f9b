"""What house rules can change in President."""

from msgspec import Struct

from lanplay.engine.variants.options import OptionWords, yes_no


class PresidentOptions(Struct, frozen=True, forbid_unknown_fields=True):
    exchange: bool = True
    equal_skips: bool = False
    twos_clear: bool = False
    pass_is_final: bool = False


OPTION_WORDS = {
    "exchange": OptionWords(
        "Exchange", "Whether the last round's loser gives its president their best card.", yes_no
    ),
    "equal_skips": OptionWords(
        "Same rank skips", "Whether the same rank may be played, to skip the next player.", yes_no
    ),
    "twos_clear": OptionWords("Twos clear", "Whether twos clear the pile at once.", yes_no),
    "pass_is_final": OptionWords(
        "A pass is final", "Whether passing keeps you out until the pile is cleared.", yes_no
    ),
}
