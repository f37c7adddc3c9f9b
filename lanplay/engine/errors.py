"""The ways in which a move, house rules or a position can be wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from lanplay.errors import LanplayError


class UnreadableMove(LanplayError):
    """Text that is not a move or a card at all, or that could be more than one."""


class IllegalMove(LanplayError):
    """A move breaks the rule that the message names. Cards in it are in notation."""


class BadRules(LanplayError):
    """House rules that no round can be played by."""


class BadPosition(LanplayError):
    """Cards laid out in a way that the game does not allow."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key
        """The part of a position that is at fault, if one is: `hands` or `stock`."""


@contextmanager
def blaming(source: str, key: str = "", kind: type[LanplayError] = BadRules) -> Iterator[None]:
    """Put the file and the key in front of any error from inside."""
    try:
        yield
    except LanplayError as error:
        raise kind(f"{source}, `{key}`: {error}" if key else f"{source}: {error}") from None
