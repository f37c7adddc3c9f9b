"""What house rules can change in Hearts."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.variants.options import OptionWords

Direction = Literal["left", "right", "across", "none"]


class HeartsOptions(Struct, frozen=True, forbid_unknown_fields=True):
    passing: Literal["rotate", "left", "right", "across", "none"] = "rotate"
    queen_breaks_hearts: bool = False
    points_on_first_trick: bool = False
    jack_of_diamonds: bool = False


OPTION_WORDS = {
    "passing": OptionWords(
        "Passing",
        "Where each player's three cards go. Always across seats only four or six.",
        {
            "rotate": "each way in turn",
            "left": "always left",
            "right": "always right",
            "across": "always across",
            "none": "never",
        },
    ),
    "queen_breaks_hearts": OptionWords(
        "Queen breaks hearts", "Whether the queen of spades also frees hearts to be led."
    ),
    "points_on_first_trick": OptionWords(
        "Points on first trick",
        "Whether a heart or the queen of spades may be thrown on the first trick.",
    ),
    "jack_of_diamonds": OptionWords("Jack of diamonds", "Whether whoever takes it scores 10 less."),
}
