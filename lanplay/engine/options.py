"""A game's options, each with its allowed values and the words for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, get_args

from msgspec import Struct, inspect

Value = bool | int | str
Options = dict[str, Any]
"""House rules, with the keys and values of a clean house-rules file."""


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def yes_no(on: bool) -> str:
    return "yes" if on else "no"


class OptionWords(NamedTuple):
    label: str
    help: str
    values: Callable[[Any], str] | Mapping[Any, str] = str


HAND_SIZE = OptionWords("Cards dealt", "How many cards each player starts with.")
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


def options_in(rules: Struct, words: Mapping[str, OptionWords]) -> list[Option]:
    return [
        Option(key, words[key], choices, getattr(rules, key))
        for key, choices in _choices(type(rules)).items()
    ]


@cache
def _choices(options: type[Struct]) -> dict[str, tuple[Value, ...]]:
    """Read from the game's own declarations, so that nothing is offered that it refuses."""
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
