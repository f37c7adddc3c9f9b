"""Reading words as people type them, and putting them into sentences."""

import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from lanplay_protocol.text import clean

_MAX_QUOTED = 40
_SLIP = 0.75
"""How alike two words of four letters are when two letters have changed places."""


def plain_forms(text: str) -> str:
    """`text` with whatever a keyboard types for a digit, a dash or a dot as the ASCII one."""
    text = unicodedata.normalize("NFKC", text)
    return text if text.isascii() else "".join(map(_plain_form, text))


def _plain_form(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    if unicodedata.category(char) == "Pd" or char in "\u2212\u30fc":
        return "-"
    return "." if char in "\u3002\u066b" else char


def folded(text: str) -> str:
    """`text` in lower case and plain forms, single-spaced, without characters that do not show."""
    shown = (
        char
        for char in plain_forms(text).casefold()
        if not ("\ufe00" <= char <= "\ufe0f" or unicodedata.category(char) == "Cf")
    )
    return " ".join("".join(shown).split())


def loose(text: str) -> str:
    """What `Must-Play`, `must_play` and `must play` have in common."""
    plain = folded(text[:200])
    return "".join(char for char in plain if unicodedata.category(char)[0] not in "PZ") or plain


def nearest(text: str, choices: Iterable[str]) -> str:
    typed = loose(text)
    return max(choices, key=lambda choice: SequenceMatcher(None, typed, loose(choice)).ratio())


def misspelt(text: str, choices: Iterable[str]) -> str | None:
    """The choice that `text` is a slip for. One that merely looks least unlike it will not do."""
    typed = loose(text)
    alike = [choice for choice in choices if loose(choice)[:1] == typed[:1]]
    best = nearest(text, alike) if alike else ""
    return best if best and SequenceMatcher(None, typed, loose(best)).ratio() >= _SLIP else None


def quoted(value: object) -> str:
    """Something that was typed, short and safe enough to repeat in a message."""
    match value:
        case str():
            text = clean(value, _MAX_QUOTED + 1)
            return f'"{text[:_MAX_QUOTED]}{"..." if len(text) > _MAX_QUOTED else ""}"'
        case list():
            return "a list"
        case dict():
            return "a table"
        case int() if value.bit_length() > 64:
            return "a huge number"
        case _:
            return str(value).lower()[:_MAX_QUOTED]


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(count: int, thing: str = "card") -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
