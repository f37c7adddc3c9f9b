"""Each option of a game, with its allowed values and the words for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from msgspec import Struct, inspect

from lanplay.games.base import AnyGame
from lanplay.games.go_fish import GoFish
from lanplay.games.shedding.game import Shedding
from lanplay.games.shedding.options import MAX_AMOUNT, Power, PowerKind
from lanplay.games.spelling import counted

Value = bool | int | str

POWERS: tuple[Power, ...] = tuple(
    Power(kind, amount)
    for kind in get_args(PowerKind)
    for amount in (range(1, MAX_AMOUNT + 1) if kind in ("draw", "skip") else [0])
)
"""Every power that a card can have."""


@dataclass(frozen=True)
class Setting:
    key: str
    label: str
    help: str
    choices: tuple[Value, ...]
    value: Value
    """The one in force."""

    def say(self, value: Value) -> str:
        words = _WORDS[self.key][2]
        return words(value) if callable(words) else words[value]


_YES_NO = {True: "yes", False: "no"}

_WORDS: dict[str, tuple[str, str, Callable[[Any], str] | Mapping[Any, str]]] = {
    "decks": ("Decks", "How many decks are shuffled together.", str),
    "hand_size": ("Cards dealt", "How many cards each player starts with.", str),
    "max_players": ("Most players", "Fewer sit down if the cards would not go round.", str),
    "chain": (
        "Cards in one play",
        "What may follow a card in the same play.",
        {
            "none": "one at a time",
            "rank": "same rank",
            "match": "same rank or suit",
            "run": "same rank, or a run in suit",
        },
    ),
    "stacking": (
        "Penalties stack",
        "Which penalty card may be laid on which, to pass the sum on.",
        {
            "none": "never",
            "same-rank": "on the same rank",
            "any": "on any penalty card",
            "suited-jacks": "by rank, but jacks by suit",
        },
    ),
    "cancels": (
        "A cancel wipes out",
        "How much of a penalty a cancelling card removes.",
        {"own-rank": "its own rank's share", "all": "any penalty"},
    ),
    "must_play": ("Must play if able", "If not, a player may draw instead of playing.", _YES_NO),
    "play_after_draw": (
        "Play after drawing",
        "Whether the turn goes on after drawing one card.",
        _YES_NO,
    ),
    "draw_limit": (
        "Most draws in a turn",
        "Counts only when you may play after drawing.",
        counted,
    ),
    "last_card_penalty": (
        "Last Card penalty",
        'What you draw for going down to one card without calling "Last Card".',
        lambda count: counted(count) if count else "none",
    ),
    "finish_on_power": (
        "Finish on a power card",
        "If not, whoever empties their hand with a power card draws one.",
        _YES_NO,
    ),
    "ends": (
        "The round ends",
        "When play stops, and so who wins or loses.",
        {
            "first-out": "when someone is out",
            "last-left": "when one player is left",
            "most-sets": "when all sets are made",
        },
    ),
    "starter_acts": (
        "Starting card acts",
        "Whether the card turned up acts as though the dealer had played it.",
        _YES_NO,
    ),
}


def settings(game: AnyGame) -> list[Setting]:
    """The options of `game`, apart from powers. A game without house rules has none."""
    if not isinstance(game, (Shedding, GoFish)):
        return []
    return [
        Setting(key, *_WORDS[key][:2], choices, getattr(game.rules, key))
        for key, choices in _choices(type(game.rules)).items()
    ]


@cache
def _choices(options: type[Struct]) -> dict[str, tuple[Value, ...]]:
    """Read from the engine's own declarations, so that nothing is offered that it refuses."""
    declared = inspect.type_info(options)
    assert isinstance(declared, inspect.StructType)
    choices: dict[str, tuple[Value, ...]] = {}
    for field in declared.fields:
        match field.type:
            case inspect.IntType(ge=int(low), le=int(high)):
                choices[field.name] = tuple(range(low, high + 1))
            case inspect.LiteralType():
                choices[field.name] = get_args(options.__annotations__[field.name])
            case _:
                choices[field.name] = (True, False)
    return choices
