"""What house rules can change in Old Maid."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.cards import BY_CODE, DECK, JOKER, Card
from lanplay.engine.variants.options import OptionWords

Maid = Literal["ace-of-spades", "queen", "jack", "joker"]


class OldMaidOptions(Struct, frozen=True, forbid_unknown_fields=True):
    maid: Maid = "ace-of-spades"


MAID_WORDS: dict[Maid, str] = {
    "ace-of-spades": "the ace of spades",
    "queen": "the odd queen",
    "jack": "the odd jack",
    "joker": "the joker",
}

WHOLE_DECKS: dict[Maid, list[Card]] = {
    "queen": [card for card in DECK if card != BY_CODE["QC"]],
    "jack": [card for card in DECK if card != BY_CODE["JC"]],
    "joker": [*DECK, JOKER],
}
"""The cards, for each maid whose game deals them all."""

OPTION_WORDS = {
    "maid": OptionWords(
        "The old maid",
        "The card that has no partner. With any but the ace, all is dealt and two can play.",
        MAID_WORDS,
        {
            **dict.fromkeys(("ace", "AS"), "ace-of-spades"),
            **dict.fromkeys(("Q", "queens", "the queen"), "queen"),
            **dict.fromkeys(("J", "jacks", "the jack"), "jack"),
            **dict.fromkeys(("JK", "jokers"), "joker"),
        },
    )
}
