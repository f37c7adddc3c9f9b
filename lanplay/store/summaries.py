"""What the history needs of each recorded round, cached so that a record is parsed only once.

A summary is filed under the hash of its record's bytes, so no edit to a record can go unnoticed,
whatever the file's size and dates say.
"""

import contextlib
import hashlib
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from lanplay import __version__
from lanplay.scoring.record import Record
from lanplay.store.files import StoreError, write_file
from lanplay.store.records import parse_record
from lanplay.store.toml_files import read_bytes
from lanplay_protocol.succession import FAMILY_BYTES


class Summary(Struct, frozen=True):
    played: datetime
    number: int
    game: str
    title: str
    players: list[str]
    seat: int | None
    result: Literal["won", "lost", "played"] | None
    """Those two are None if this laptop only hosted."""
    audit: str
    winners: list[int]
    champion: int | None
    table: bytes
    ids: list[int]
    bots: list[bool]

    @property
    def family(self) -> bytes:
        """What a table shares with those that took it over, along with its players' ids."""
        return self.table[:FAMILY_BYTES]


class SummaryCache:
    """One that is missing, damaged, from another release or unwritable costs only time."""

    def __init__(self, home: Path, summarise: Callable[[Record], Summary]) -> None:
        self._path, self._summarise = home / "history.cache", summarise
        self._stored = self._read()
        self._in_use: dict[bytes, Summary] = {}

    def summary_of(self, path: Path) -> Summary:
        raw = read_bytes(path)
        key = hashlib.sha256(raw).digest()
        summary = self._stored.get(key) or self._summarise(parse_record(raw, path))
        self._in_use[key] = summary
        return summary

    def save(self, *, forget_unused: bool) -> None:
        summaries = self._in_use if forget_unused else self._stored | self._in_use
        if summaries.keys() != self._stored.keys():
            body = msgspec.msgpack.encode(summaries)
            with contextlib.suppress(StoreError):
                write_file(self._path, _heading(body) + body)

    def _read(self) -> dict[bytes, Summary]:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            heading, _, body = self._path.read_bytes().partition(b"\n")
            if heading + b"\n" == _heading(body):
                return msgspec.msgpack.decode(body, type=dict[bytes, Summary])
        return {}


def _heading(body: bytes) -> bytes:
    return f"lanplay {__version__} {hashlib.sha256(body).hexdigest()}\n".encode()
