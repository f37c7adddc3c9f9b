"""The arithmetic of a deal that nobody can choose, and of the table's seal."""

import hashlib
import json
from collections.abc import Iterable, Mapping, MutableSequence
from typing import Annotated, Any

import msgspec
from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20
from msgspec import Meta, Struct

from lanplay_protocol.fields import Bytes32, Number, PlayerId, SeatIndex, TableId, Word

TABLE = 0
"""The player id under which the host's own secret goes."""

Shares = dict[PlayerId, Bytes32]
"""One commitment, or one secret, for each party to a deal."""
ShareList = tuple[tuple[PlayerId, Bytes32], ...]
"""`Shares` as they travel."""


class Setup(Struct, frozen=True):
    """A game and its house rules."""

    game: Word
    name: str
    options: dict[str, bool | int | str | dict[str, str]]


class Sitter(Struct, frozen=True, array_like=True):
    id: PlayerId
    name: str
    bot: bool


class Terms(Struct, frozen=True, omit_defaults=True):
    """All that a deal is bound to."""

    table: TableId
    round: Number
    attempt: Annotated[int, Meta(ge=1, lt=2**32)]
    setup: Setup
    revision: Number
    first: SeatIndex
    seating: Annotated[tuple[Sitter, ...], Meta(min_length=2, max_length=16)]
    carry: Annotated[tuple[Number, ...], Meta(max_length=16)] = ()
    """What the round before left to this one. Only the game can read it."""

    def digest(self) -> bytes:
        setup = self.setup
        fields = [self.table.hex(), self.round, self.attempt, setup.game, setup.name, setup.options]
        fields += [self.revision, self.first, msgspec.to_builtins(self.seating)]
        fields += [self.carry] if self.carry else []
        text = json.dumps(fields, sort_keys=True, separators=(",", ":"))
        return _hash(b"terms", text.encode())

    def seat_of(self, player: int) -> int | None:
        return next((seat for seat, sitter in enumerate(self.seating) if sitter.id == player), None)


def commitment(terms: Terms, player: int, secret: bytes) -> bytes:
    return _hash(b"commit", terms.digest(), player.to_bytes(4), secret)


def joint_seed(terms: Terms, secrets: Mapping[int, bytes]) -> bytes:
    shares = (player.to_bytes(4) + secrets[player] for player in sorted(secrets))
    return _hash(b"seed", terms.digest(), *shares)


def round_summary(seed: bytes, moves: Iterable[tuple[str, str]]) -> bytes:
    """What the host signs at the end of a round: each move's notation, and who made it."""
    lines = "".join(f"{move},{by}\n" for move, by in moves)
    return b"lanplay/1 round" + seed + hashlib.sha256(lines.encode()).digest()


class Stream:
    """The ChaCha20 keystream of a seed, spent on one shuffle after another."""

    def __init__(self, seed: bytes) -> None:
        self._cipher = Cipher(ChaCha20(seed, bytes(16)), mode=None).encryptor()

    def below(self, bound: int) -> int:
        # Values in the last, partial run of `bound` are dropped, or low results would be likelier.
        limit = 2**32 - 2**32 % bound
        while (value := int.from_bytes(self._cipher.update(bytes(4)))) >= limit:
            pass
        return value % bound

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seal(table: bytes, host_key: bytes) -> tuple[int, ...]:
    """A table's fingerprint, as eight different cards of 52."""
    deck = list(range(52))
    Stream(_hash(b"seal", table, host_key)).shuffle(deck)
    return tuple(deck[:8])


def _hash(purpose: bytes, *parts: bytes) -> bytes:
    return hashlib.sha256(b"lanplay/1 " + purpose + b"".join(parts)).digest()
