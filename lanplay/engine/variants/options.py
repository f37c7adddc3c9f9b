"""A game's options, each with its allowed values and the words for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from msgspec import Meta, Struct
from msgspec.structs import fields

Value = bool | int | str
Options = dict[str, Any]
"""House rules, with the keys and values of a clean house-rules file."""


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def _plainly(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


class OptionWords(NamedTuple):
    label: str
    help: str
    values: Callable[[Any], str] | Mapping[Any, str] = _plainly
    nicknames: Mapping[str, Value] = {}
    """What else people type for its values."""


HandSize = Annotated[int, Meta(ge=1, le=20)]
HandSizeForTwo = Literal["same"] | HandSize


HAND_SIZE = OptionWords("Cards dealt", "How many cards each player starts with.")
HAND_SIZE_FOR_TWO = OptionWords(
    "Cards dealt to two",
    "How many cards each player starts with when only two play.",
    lambda size: "the same" if size == "same" else str(size),
)
ENDS = OptionWords("The round ends", "When play stops, and so who wins or loses.")


@dataclass(frozen=True)
class Option:
    key: str
    words: OptionWords
    choices: tuple[Value, ...]
    value: Value
    """The one in force."""

    def say(self, value: Value) -> str:
        values = self.words.values
        return values(value) if callable(values) else values[value]


def cards_each(seats: int, hand_size: int, for_two: HandSizeForTwo) -> int:
    return for_two if seats == 2 and for_two != "same" else hand_size


def options_in(rules: Struct, words: Mapping[str, OptionWords]) -> list[Option]:
    return [
        Option(key, words[key], choices, getattr(rules, key))
        for key, choices in _choices(type(rules)).items()
    ]


@cache
def _choices(options: type[Struct]) -> dict[str, tuple[Value, ...]]:
    """Read from the game's own declarations, so that nothing is offered that it refuses."""
    return {field.name: _values_of(field.type) for field in fields(options)}


def _values_of(declared: Any) -> tuple[Value, ...]:
    if declared is bool:
        return True, False
    origin, parts = get_origin(declared), get_args(declared)
    if origin is Literal:
        return parts
    if origin is Annotated:
        return tuple(range(parts[1].ge, parts[1].le + 1))
    return tuple(value for part in parts for value in _values_of(part))
