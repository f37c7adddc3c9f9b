"""What a player brings to any table."""

from dataclasses import dataclass
from pathlib import Path

from lanplay.errors import LanplayError
from lanplay.net.network import Network
from lanplay_protocol.text import MAX_NAME, clean


@dataclass(frozen=True)
class Laptop:
    home: Path
    """The folder for all that is stored."""
    network: Network


@dataclass(frozen=True)
class Name:
    text: str
    exact: bool = False
    """If it is taken, fail, in place of becoming "Sam 2"."""


def read_name(typed: str) -> str:
    if name := clean(typed, MAX_NAME):
        return name
    raise LanplayError("A name needs at least one letter. Type one.")
