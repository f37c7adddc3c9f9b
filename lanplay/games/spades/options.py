"""What house rules can change in Spades."""

from typing import Annotated

from msgspec import Meta, Struct

from lanplay.engine.variants.options import OptionWords

Stake = Annotated[int, Meta(ge=0, le=200)]


class SpadesOptions(Struct, frozen=True, forbid_unknown_fields=True):
    nil: Stake = 100
    bag_penalty: Stake = 100
    must_break_spades: bool = True


OPTION_WORDS = {
    "nil": OptionWords("Nil is worth", "What a bid of no tricks adds if made, or else takes away."),
    "bag_penalty": OptionWords("Ten bags cost", "What a side loses for every tenth spare trick."),
    "must_break_spades": OptionWords(
        "Spades must be broken", "Whether one must be played before one can be led."
    ),
}
