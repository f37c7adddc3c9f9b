"""The constrained types that messages are built from."""

from typing import Annotated

from msgspec import Meta

TableId = Annotated[bytes, Meta(min_length=16, max_length=16)]
Bytes32 = Annotated[bytes, Meta(min_length=32, max_length=32)]
Signature = Annotated[bytes, Meta(min_length=64, max_length=64)]
Number = Annotated[int, Meta(ge=0, lt=2**32)]
Signed = Annotated[int, Meta(ge=-(2**31), lt=2**32)]
PlayerId = Number
"""Lasts as long as the table, whatever happens to seats. 0 is the table itself."""
SeatIndex = Annotated[int, Meta(ge=0, lt=16)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,32}\Z")]
CodeText = Annotated[str, Meta(pattern=r"^([0-9]{2}-[0-9]{3}-[0-9]{3})?\Z")]
"""Empty where it is withheld."""
Addresses = Annotated[
    tuple[Annotated[bytes, Meta(min_length=4, max_length=16)], ...], Meta(max_length=8)
]
"""IP addresses, each of 4 or 16 bytes."""
Port = Annotated[int, Meta(ge=0, lt=2**16)]
Seconds = Annotated[float, Meta(ge=0, le=86400)]
