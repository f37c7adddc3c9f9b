"""What may be too long for one frame. Either end sends it as a run of parts."""

from typing import Annotated

import msgspec
from msgspec import Meta

from lanplay_protocol.codec import MAX_STRING, Fault, Message, encode
from lanplay_protocol.fields import Number, PlayerId
from lanplay_protocol.succession import Roll, Succession

MAX_GUEST_PARCEL = 96 * 1024
MAX_HOST_PARCEL = 768 * 1024
MAX_LINEAGE = 12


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


Parcel = Charter | WholeTable | Standing


class _Kind(msgspec.Struct):
    t: str


def parts_of(parcel: Parcel) -> list[Part]:
    data = encode(parcel)
    starts = range(0, len(data), MAX_STRING)
    return [Part(data[start : start + MAX_STRING], start != starts[-1]) for start in starts]


class Assembler:
    """Puts together the parcels that come over one link."""

    def __init__(self, limit: int) -> None:
        self._limit, self._data = limit, bytearray()

    def add(self, part: Part) -> Parcel | None:
        """The parcel that this part completes, unless it is of a kind from a later release."""
        self._data += part.data
        if len(self._data) > self._limit:
            raise Fault(f"a parcel of more than {self._limit} bytes")
        if part.more:
            return None
        data, self._data = self._data, bytearray()
        try:
            tag = msgspec.msgpack.decode(data, type=_Kind).t
            if all(kind.__struct_config__.tag != tag for kind in (Charter, WholeTable, Standing)):
                return None
            parcel: Parcel = msgspec.msgpack.decode(data, type=Parcel)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Fault(f"a malformed parcel: {error}") from None
        return parcel
