"""How a table proves that it carries on from one whose host has gone.

A host signs a roll of the players who could take over. One of them opens a table under a new id
and key, and the players sign pledges to it. A roll and its pledges make one succession.
"""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from lanplay_protocol.codec import Message
from lanplay_protocol.fields import Bytes32, Number, PlayerId, Signature, TableId
from lanplay_protocol.identity import Identity, signed_by

FAMILY_BYTES = 8
"""A successor's id begins as its predecessor's did, which tells guests where to ask."""
MAX_PLEDGES = 64
"""As many players as a table remembers. Each costs its reader a signature to check."""


def same_family(table: bytes, other: bytes) -> bool:
    return table[:FAMILY_BYTES] == other[:FAMILY_BYTES]


class TableName(NamedTuple):
    """All that a guest needs to know a table by. Its seal is made from these."""

    id: TableId
    key: Bytes32


class Roll(Struct, frozen=True):
    table: TableName
    serial: Number
    """A later roll of one table has a higher one."""
    handovers: Number
    keys: tuple[tuple[PlayerId, Bytes32], ...]
    """Of each player whose laptop could host."""
    electors: tuple[PlayerId, ...]
    """A successor needs the pledges of more than half of these."""
    state: Bytes32
    """The SHA-256 of all that everyone may know of the table."""
    signature: Signature

    def signed(self, host: Identity) -> Self:
        return replace(self, signature=host.sign(self._text()))

    def is_of(self, table: TableName) -> bool:
        return self.table == table and signed_by(table.key, self.signature, self._text())

    def describes(self, state: bytes) -> bool:
        return hashlib.sha256(state).digest() == self.state

    def _text(self) -> bytes:
        counts = _numbers(self.serial, self.handovers, len(self.keys), len(self.electors))
        keys = b"".join(_numbers(player) + key for player, key in self.keys)
        listed = keys + _numbers(*self.electors)
        return b"lanplay/1 roll" + self.table.id + counts + listed + self.state


class Pledge(Message, frozen=True, tag="pledge"):
    """A player's word that they have lost the host, and will follow this successor."""

    player: PlayerId
    serial: Number
    """Of the last roll that the host sent them. It dates the pledge."""
    seq: Number
    """Of the last view that it sent them."""
    signature: Signature


class Succession(Struct, frozen=True):
    roll: Roll
    heir: PlayerId
    successor: TableName
    pledges: Annotated[tuple[Pledge, ...], Meta(max_length=MAX_PLEDGES)] = ()
    """The heir's is among them."""

    def pledge(self, player: int, identity: Identity, serial: int, seq: int) -> Pledge:
        return Pledge(player, serial, seq, identity.sign(self._text(serial, seq)))

    def is_signed(self, pledge: Pledge, roll: Roll) -> bool:
        key = dict(roll.keys).get(pledge.player, b"")
        return signed_by(key, pledge.signature, self._text(pledge.serial, pledge.seq))

    def signers(self, roll: Roll) -> set[int]:
        """By the keys on `roll`, which may be later than the one that the heir had."""
        return {pledge.player for pledge in self.pledges if self.is_signed(pledge, roll)}

    def is_carried(self) -> bool:
        return is_majority(self.signers(self.roll), self.roll.electors)

    def _text(self, serial: int, seq: int) -> bytes:
        tables = self.roll.table.id + self.successor.id + self.successor.key
        return b"lanplay/1 pledge" + tables + _numbers(self.heir, serial, seq)


def is_majority(signers: Iterable[int], electors: Collection[int]) -> bool:
    """With no electors there is nobody to ask."""
    return not electors or 2 * len(set(signers) & set(electors)) > len(set(electors))


def descent(lineage: Sequence[Succession], start: TableName, end: TableName) -> list[Succession]:
    """The successions that lead from one table to the other, or none if they do not prove it.

    The pledges of the first and last are for the caller to count, who may have a later roll for
    the one, and may be about to sign the other.
    """
    steps: list[Succession] = []
    for step in lineage:
        if not steps and step.roll.table != start:
            continue
        before = steps[-1].successor if steps else start
        if not (step.roll.is_of(before) and step.heir in step.signers(step.roll)):
            return []
        steps.append(step)
    proven = steps and steps[-1].successor == end and all(s.is_carried() for s in steps[1:-1])
    return steps if proven else []


def _numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(4) for number in numbers)
