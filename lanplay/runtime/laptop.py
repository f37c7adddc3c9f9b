"""What a player brings to any table."""

from dataclasses import dataclass
from pathlib import Path

from lanplay.net.network import Network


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
