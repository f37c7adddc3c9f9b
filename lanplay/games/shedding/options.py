"""What can differ between one shedding game and another: options, and the powers of cards."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from lanplay.games.base import BadRules
from lanplay.games.cards import BY_CODE, DECK, RANKS, card_of
from lanplay.games.spelling import quoted

PowerKind = Literal["none", "suit", "wild", "draw", "cancel", "skip", "reverse", "again", "dump"]
MAX_AMOUNT = 20


class Power(Struct, frozen=True):
    kind: PowerKind = "none"
    amount: int = 0
    """The N of `draw N` and `skip N`."""

    @property
    def names_suit(self) -> bool:
        return self.kind in ("suit", "wild")

    def __str__(self) -> str:
        return f"{self.kind} {self.amount}" if self.amount else self.kind


Powers = tuple[Power, ...]
"""One for each of the 52 cards."""

NO_POWERS: Powers = (Power(),) * len(DECK)


class ShedOptions(Struct, frozen=True, forbid_unknown_fields=True):
    decks: Annotated[int, Meta(ge=1, le=4)] = 1
    hand_size: Annotated[int, Meta(ge=1, le=20)] = 7
    max_players: Annotated[int, Meta(ge=2, le=16)] = 4
    chain: Literal["none", "rank", "match", "run"] = "none"
    stacking: Literal["none", "same-rank", "any", "suited-jacks"] = "same-rank"
    cancels: Literal["own-rank", "all"] = "own-rank"
    must_play: bool = True
    play_after_draw: bool = False
    draw_limit: Annotated[int, Meta(ge=1, le=99)] = 1
    last_card_penalty: Annotated[int, Meta(ge=0, le=20)] = 0
    finish_on_power: bool = True
    ends: Literal["first-out", "last-left"] = "first-out"
    starter_acts: bool = False


_POWER = re.compile(r"(none|suit|wild|cancel|reverse|again|dump)|(draw|skip) ([1-9][0-9]?)")


def read_power(text: object) -> Power:
    """The power that `str(power)` wrote."""
    found = _POWER.fullmatch(text) if isinstance(text, str) else None
    if not found or int(found[3] or 0) > MAX_AMOUNT:
        raise BadRules(f"{quoted(text)} is not a power. `lanplay rules` explains them.")
    return Power(cast(PowerKind, found[1] or found[2]), int(found[3] or 0))


def with_powers(powers: Powers, changes: Mapping[str, str]) -> Powers:
    """`powers` after `changes`, where a rank sets its four cards and a card overrides its rank."""
    changed = list(powers)
    for key in sorted(changes, key=lambda key: key in BY_CODE):
        if key in BY_CODE:
            changed[BY_CODE[key]] = read_power(changes[key])
        elif key in RANKS:
            for suit in range(4):
                changed[card_of(RANKS.index(key), suit)] = read_power(changes[key])
        else:
            raise BadRules(f"{quoted(key)} is neither a rank such as Q nor a card such as JS.")
    return tuple(changed)
