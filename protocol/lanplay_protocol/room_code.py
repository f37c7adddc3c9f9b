"""Room codes: two public digits that pick the table, and six secret ones that open it."""

import re
import secrets
import unicodedata
from contextlib import suppress
from typing import NamedTuple, Self

MAX_TYPED = 400

_LOOKALIKES = {"o": "0", "i": "1", "l": "1"}
_KANA_DASH = "\u30fc"
"""What the dash key types in Japanese. Unicode calls it a letter."""
_GAP = rf"[-\s\u2010-\u2015\u2212{_KANA_DASH}]?"
_AMONG_WORDS = re.compile(rf"(?<!\d)(?<!\d-)\d\d{_GAP}\d{{3}}{_GAP}\d{{3}}(?!-?\d)")


class RoomCode(NamedTuple):
    number: str
    secret: str

    @classmethod
    def random(cls, number: str | None = None) -> Self:
        return cls(number or str(10 + secrets.randbelow(90)), f"{secrets.randbelow(10**6):06}")

    @classmethod
    def read(cls, text: str) -> Self:
        """A code however it was typed. Raises `ValueError`, with advice, if it is not one."""
        digits = ""
        for char in unicodedata.normalize("NFKC", text[:100]).lower():
            if char.isalnum() and char != _KANA_DASH:
                digits += str(int(char)) if char.isdecimal() else _LOOKALIKES.get(char, "?")
        if len(digits) != 8 or "?" in digits:
            cause = "has letters in it" if "?" in digits else f"has {len(digits)}"
            raise ValueError(
                f"A room code is eight digits, like 42-718-305, but this one {cause}."
                " Check it against the host's screen."
            )
        return cls(digits[:2], digits[2:])

    @classmethod
    def typed(cls, text: str, number: str = "") -> Self:
        """As `read`, but it may be in a sentence, or lack a `number` that is known already."""
        for whole in (text, number + text):
            with suppress(ValueError):
                return cls.read(whole)
        codes = cls.mentioned_in(text)
        if len(codes) > 1:
            raise ValueError("That has more than one room code in it. Give just one.")
        return codes.pop() if codes else cls.read(text)

    @classmethod
    def mentioned_in(cls, text: str) -> set[Self]:
        """Only among words: with none, a digit too many is a slip, and is not to be guessed at."""
        text = unicodedata.normalize("NFKC", text[:MAX_TYPED])
        found = _AMONG_WORDS.findall(text) if any(map(str.isalpha, text)) else []
        return set(map(cls.read, found))

    def __str__(self) -> str:
        return f"{self.number}-{self.secret[:3]}-{self.secret[3:]}"
