"""Why a table says no."""

from typing import Literal, cast, get_args

RefusalReason = Literal[
    "",
    "name-taken",
    "full",
    "crowded",
    "locked",
    "unknown",
    "stale",
    "illegal",
    "held",
    "not-leader",
    "in-round",
    "too-few",
    "too-fast",
    "unsure",
    "known",
    "denied",
    "seat-moved",
]
"""A word for each refusal that a client may want to act on."""


def read_reason(word: str) -> RefusalReason:
    """Any other word, from a false host, counts as none."""
    return cast(RefusalReason, word) if word in get_args(RefusalReason) else ""


class RequestRefused(Exception):
    """A request that the table will not grant, having changed nothing."""

    def __init__(self, sentence: str, reason: RefusalReason = "", absent: str = "") -> None:
        super().__init__(sentence)
        self.reason = reason
        self.absent = absent
        """Whose seat the asker could claim instead."""
