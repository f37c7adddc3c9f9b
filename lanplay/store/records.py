"""Finished rounds, each a small TOML file that a person can read."""

import hashlib
import json
import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, Struct

from lanplay.engine.cards import BY_CODE, codes
from lanplay.scoring.record import Record
from lanplay.store.files import StoreError, too_new, write_file
from lanplay.store.strays import names_without_strays
from lanplay.store.toml_files import RECORD, parse_toml, read_bytes
from lanplay_protocol.fair import Terms
from lanplay_protocol.text import MAX_SENTENCE, clean

VERSION = 1

_OWN_NAME = re.compile("-[0-9a-f]{12}-[0-9]{4,}-seat[0-9]+(-[0-9a-f]{8})?")

_CHECKED_AS = json.JSONEncoder(sort_keys=True, default=str, check_circular=False)

_SeatNumber = Annotated[int, Meta(ge=1, le=16)]
_Id = Annotated[int, Meta(ge=0, lt=2**32)]


class _Deal(Struct, kw_only=True, omit_defaults=True):
    table: str
    round: int
    attempt: int
    revision: int
    rules_name: str
    carry: tuple[int, ...] = ()
    ids: list[int]
    bots: list[_SeatNumber]
    host_key: str
    signature: str
    shuffles: list[str]
    commitments: dict[_Id, str]
    secrets: dict[_Id, str]
    made_for: dict[int, Literal["bot", "timer"]]
    """Moves, by number, that a seat's own player did not make."""


class _File(Struct, kw_only=True, omit_defaults=True):
    version: int
    game: str
    played: datetime
    players: list[str]
    you: _SeatNumber | None = None
    first: _SeatNumber
    winners: list[_SeatNumber]
    losers: list[_SeatNumber]
    champion: _SeatNumber | None = None
    audit: Literal["passed", "failed", "not checked"]
    redeals: Annotated[int, Meta(ge=0)]
    moves: list[str]
    rules: dict[str, Any]
    deal: _Deal


def is_record(data: dict[str, Any]) -> bool:
    """Whether a parsed file is a recorded round, as opposed to a position."""
    return "deal" in data or "checksum" in data


def record_paths(home: Path) -> list[Path]:
    """One file for each round. A copy keeps its original's name, and adds to it."""
    folder = home / "rounds"
    originals: dict[str, str] = {}
    for name in sorted(names_without_strays(folder), key=len):
        if name.lower().endswith(".toml"):
            own = _OWN_NAME.search(name)
            originals.setdefault(own[0] if own else name, name)
    return [folder / name for name in sorted(originals.values())]


def save_record(home: Path, record: Record) -> Path:
    terms = record.terms
    seat = 0 if record.seat is None else record.seat + 1
    name = f"{terms.setup.game}-{terms.table.hex()[:12]}-{terms.round:04}-seat{seat}"
    path = home / "rounds" / f"{name}.toml"
    if path.exists() and not _holds(path, record):
        # A table that came back from an older copy of itself uses a round's number again.
        path = path.with_stem(f"{name}-{record.signature.hex()[:8]}")
    if not path.exists():
        data = msgspec.to_builtins(_to_file(record), str_keys=True)
        write_file(path, tomli_w.dumps({**data, "checksum": _checksum(data)}).encode())
    return path


def _holds(path: Path, record: Record) -> bool:
    try:
        return load_record(path).signature == record.signature
    except StoreError:
        return False


def load_record(path: Path) -> Record:
    return parse_record(read_bytes(path), path)


def parse_record(raw: bytes, path: Path) -> Record:
    data = parse_toml(raw, path, RECORD)
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise too_new(path)
    checksum = data.pop("checksum", None)
    try:
        file = msgspec.convert(data, _File, str_keys=True)
        return _from_file(file, edited=checksum != _checksum(data))
    except (msgspec.ValidationError, ValueError, KeyError, OverflowError, OSError) as error:
        raise StoreError(
            f"{path} is not a whole recorded round: {clean(str(error), MAX_SENTENCE)}."
            " Ask another player of that round for their copy."
        ) from None


def _checksum(data: dict[str, Any]) -> str:
    return hashlib.sha256(_CHECKED_AS.encode(data).encode()).hexdigest()[:16]


def _to_file(record: Record) -> _File:
    terms = record.terms
    return _File(
        version=VERSION,
        game=terms.setup.game,
        played=record.played or datetime.now().astimezone(),
        players=[sitter.name for sitter in terms.seating],
        you=None if record.seat is None else record.seat + 1,
        first=terms.first + 1,
        winners=[seat + 1 for seat in record.winners],
        losers=[seat + 1 for seat in record.losers],
        champion=None if record.champion is None else record.champion + 1,
        audit=record.audit,
        redeals=record.redeals,
        moves=[move for move, _ in record.moves],
        rules=terms.setup.options,
        deal=_Deal(
            table=terms.table.hex(),
            round=terms.round,
            attempt=terms.attempt,
            revision=terms.revision,
            rules_name=terms.setup.name,
            carry=terms.carry,
            ids=[sitter.id for sitter in terms.seating],
            bots=[seat for seat, sitter in enumerate(terms.seating, 1) if sitter.bot],
            host_key=record.host_key.hex(),
            signature=record.signature.hex(),
            shuffles=[" ".join(codes(cards)) for cards in record.shuffles],
            commitments={player: value.hex() for player, value in record.commitments.items()},
            secrets={player: value.hex() for player, value in record.secrets.items()},
            made_for={number: by for number, (_, by) in enumerate(record.moves, 1) if by},
        ),
    )


def _from_file(file: _File, edited: bool) -> Record:
    deal, seats = file.deal, len(file.players)
    named = file.you or 1, file.first, *file.winners, *file.losers, file.champion or 1
    if len(deal.ids) != seats or max(named) > seats:
        raise ValueError("its seats do not match its players")
    sitters = enumerate(zip(deal.ids, file.players, strict=True), 1)
    terms = {
        "table": bytes.fromhex(deal.table),
        "round": deal.round,
        "attempt": deal.attempt,
        "setup": {"game": file.game, "name": deal.rules_name, "options": file.rules},
        "revision": deal.revision,
        "first": file.first - 1,
        "carry": deal.carry,
        "seating": [(id, name, seat in deal.bots) for seat, (id, name) in sitters],
    }
    return Record(
        terms=msgspec.convert(terms, Terms),
        commitments={player: bytes.fromhex(text) for player, text in deal.commitments.items()},
        secrets={player: bytes.fromhex(text) for player, text in deal.secrets.items()},
        moves=[(move, deal.made_for.get(n, "")) for n, move in enumerate(file.moves, 1)],
        host_key=bytes.fromhex(deal.host_key),
        signature=bytes.fromhex(deal.signature),
        shuffles=[list(map(BY_CODE.__getitem__, line.split())) for line in deal.shuffles],
        winners=tuple(seat - 1 for seat in file.winners),
        losers=tuple(seat - 1 for seat in file.losers),
        seat=file.you and file.you - 1,
        redeals=file.redeals,
        audit=file.audit,
        played=file.played.astimezone(),
        champion=file.champion and file.champion - 1,
        edited=edited,
    )
