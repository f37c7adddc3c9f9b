"""Room codes: two public digits that pick the table, and six secret ones that open it."""

import secrets
import unicodedata
from typing import NamedTuple, Self

_LOOKALIKES = {"o": "0", "i": "1", "l": "1"}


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
            if char.isalnum():
                digits += str(int(char)) if char.isdecimal() else _LOOKALIKES.get(char, "?")
        if len(digits) != 8 or "?" in digits:
            cause = "has letters in it" if "?" in digits else f"has {len(digits)}"
            raise ValueError(
                f"A room code is eight digits, like 42-718-305, but this one {cause}."
                " Check it against the host's screen."
            )
        return cls(digits[:2], digits[2:])

    def __str__(self) -> str:
        return f"{self.number}-{self.secret[:3]}-{self.secret[3:]}"
