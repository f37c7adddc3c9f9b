"""Typed messages to and from msgpack, within limits that a stranger cannot stretch."""

import gc
from collections.abc import Callable
from typing import Any, Generic, NoReturn, TypeVar, get_args

import msgpack
import msgspec

MAX_DEPTH = 8
MAX_ITEMS = 256
MAX_STRING = 2048

M = TypeVar("M")


class Fault(Exception):
    """The other end broke the protocol. That connection ends, and nothing else."""


class Message(msgspec.Struct, frozen=True, tag_field="t", omit_defaults=True):
    """A map whose `t` names its type. Fields at their defaults are left out."""


encode: Callable[[msgspec.Struct], bytes] = msgspec.msgpack.Encoder().encode


def unpack(data: bytes) -> Any:
    """By the msgpack package, since msgspec's own decoder takes no limits."""
    try:
        value = msgpack.unpackb(
            data,
            max_array_len=MAX_ITEMS,
            max_map_len=MAX_ITEMS,
            max_str_len=MAX_STRING,
            max_bin_len=MAX_STRING,
            max_ext_len=0,
            ext_hook=_refuse_extension,
        )
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise Fault(f"unreadable message: {error}") from None
    # msgpack itself allows 1,024 levels, which is enough to overflow Python's stack later on.
    level = [value]
    for _ in range(MAX_DEPTH):
        if not (level := gc.get_referents(*level)):  # all that they hold, found at C's speed
            return value
    if any(isinstance(inner, (list, dict)) for inner in level):
        raise Fault(f"message nested more than {MAX_DEPTH} deep")
    return value


class Reader(Generic[M]):
    """Reads the messages of one union of types, and of their subclasses."""

    def __init__(self, union: Any) -> None:
        kinds = list(get_args(union))
        for kind in kinds:
            kinds += kind.__subclasses__()
        self.types = {k.__struct_config__.tag: k for k in kinds if not k.__subclasses__()}

    def read(self, data: bytes) -> M:
        fields = unpack(data)
        if not (isinstance(fields, dict) and isinstance(fields.get("t"), str)):
            raise Fault("a message must be a map with a type")
        if (kind := self.types.get(fields["t"])) is None:
            raise Fault("a message of an unknown type")
        try:
            message: M = msgspec.convert(fields, kind, builtin_types=(bytes,))
        except msgspec.ValidationError as error:
            raise Fault(f"malformed {fields['t']}: {error}") from None
        return message


def _refuse_extension(code: int, data: bytes) -> NoReturn:
    raise ValueError("extension types are not used")
