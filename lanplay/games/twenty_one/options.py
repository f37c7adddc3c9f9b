"""What house rules can change in Twenty-One."""

from msgspec import Struct

from lanplay.engine.variants.options import OptionWords


class TwentyOneOptions(Struct, frozen=True, forbid_unknown_fields=True):
    five_card_trick: bool = False


OPTION_WORDS = {
    "five_card_trick": OptionWords(
        "Five-card trick",
        "Whether five cards that are not bust beat every hand but 21 in two cards.",
    )
}
