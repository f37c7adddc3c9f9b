"""What may be too long for one frame. Either end sends it as a run of parts."""

import zlib
from typing import Annotated

import msgspec
from msgspec import Meta

from lanplay_protocol.codec import MAX_STRING, Fault, Message, encode
from lanplay_protocol.fields import Number, PlayerId
from lanplay_protocol.succession import Roll, Succession

MAX_GUEST_PARCEL = 96 * 1024
MAX_HOST_PARCEL = 768 * 1024
MAX_LINEAGE = 12
SHEET_ROUNDS = 100
"""A table lists so many of its latest rounds. Its totals cover them all."""

Marks = Annotated[tuple[tuple[Number, Number], ...], Meta(max_length=SHEET_ROUNDS)]
"""Each scored round's number, and a checksum of its result. Two copies may use a number twice."""


class Part(Message, frozen=True, tag="part"):
    data: bytes
    more: bool = False


class Charter(Message, frozen=True, tag="charter"):
    """All that is needed to carry a table on without its host, and none of its secrets."""

    roll: Roll
    state: bytes


class WholeTable(Message, frozen=True, tag="whole-table"):
    """A table that is being handed over, with its key and its hands."""

    contents: bytes


class Standing(Message, frozen=True, tag="standing"):
    """Where a table came from. It means something only on a link that has proved its key."""

    lineage: Annotated[tuple[Succession, ...], Meta(max_length=MAX_LINEAGE)] = ()
    """The oldest first."""
    gathering: bool = False
    """The last succession is still collecting pledges, and nobody is playing yet."""
    run: bytes = b""
    """Random for each opening, so that a table can tell itself from a copy."""
    owner: PlayerId = 0
    handovers: Number = 0
    given: bool = False
    """It has been handed over, and has not heard whether it arrived."""
    scored: Marks = ()


Parcel = Charter | WholeTable | Standing


class Amendment(Message, frozen=True, tag="amendment"):
    """A charter, compressed against the last one on this link, which it mostly repeats."""

    data: bytes


def amendment(earlier: Charter, later: Charter) -> Amendment:
    packer = zlib.compressobj(zdict=encode(earlier))
    return Amendment(packer.compress(encode(later)) + packer.flush())


def parts_of(parcel: Parcel | Amendment) -> list[Part]:
    data = encode(parcel)
    starts = range(0, len(data), MAX_STRING)
    return [Part(data[start : start + MAX_STRING], start != starts[-1]) for start in starts]


class Assembler:
    """Puts together the parcels that come over one link."""

    def __init__(self, limit: int) -> None:
        self._limit, self._data = limit, bytearray()
        self._last_charter = b""

    def add(self, part: Part) -> Parcel | None:
        """The parcel that this part completes, if any."""
        self._data += part.data
        if len(self._data) > self._limit:
            raise Fault(f"a parcel of more than {self._limit} bytes")
        if part.more:
            return None
        data, self._data = bytes(self._data), bytearray()
        try:
            parcel: Parcel | Amendment = msgspec.msgpack.decode(data, type=Parcel | Amendment)
            if isinstance(parcel, Amendment):
                # One that swells past the limit is cut short there, and so cannot be read.
                unpacker = zlib.decompressobj(zdict=self._last_charter)
                data = unpacker.decompress(parcel.data, self._limit)
                parcel = msgspec.msgpack.decode(data, type=Charter)
        except (msgspec.DecodeError, UnicodeError, RecursionError, zlib.error) as error:
            raise Fault(f"a malformed parcel: {error}") from None
        if isinstance(parcel, Charter):
            self._last_charter = data
        return parcel
