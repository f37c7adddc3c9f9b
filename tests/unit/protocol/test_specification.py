"""The specification gives each message exactly the fields, types and defaults that the code has."""

import json
import re
from typing import get_args

import pytest
from msgspec import inspect

from lanplay_protocol import fair, fields, from_guest, from_host, handshake, parcels, succession
from lanplay_protocol.codec import Message
from tests.support.protocol.pinned import SPECIFICATION

NAMED_TYPES = {
    "uint": fields.Number,
    "int": fields.Signed,
    "seat": fields.SeatIndex,
    "seconds": fields.Seconds,
    "text": str,
    "word": fields.Word,
    "code": fields.CodeText,
    "bool": bool,
    "shares": fair.ShareList,
    "name": succession.TableName,
    "pledge": succession.Pledge,
    "marks": parcels.Marks,
}
MESSAGES = {
    *get_args(parcels.Parcel | parcels.Amendment),
    *from_guest.READER.types.values(),
    *from_host.READER.types.values(),
    *(kind for kind in Message.__subclasses__() if kind.__module__ == handshake.__name__),
}
PARTS = {
    *(handshake.Listing, from_guest.Seen, from_guest.Habits, from_host.Member, from_host.Step),
    *(from_guest.Goal, from_host.Match, from_host.Entrant, from_host.ScoredRound),
    *(succession.Roll, succession.Succession),
    *(fair.Setup, fair.Sitter, fair.Terms),
}


def written(kind):
    """A type as the specification writes it. Narrower bounds are given there in words."""
    for name, named in NAMED_TYPES.items():
        if kind == inspect.type_info(named):
            return name
    match kind:
        case inspect.UnionType(types=(only, inspect.NoneType())):
            return f"{written(only)}?"
        case inspect.BytesType(min_length=None, max_length=None):
            return "bin"
        case inspect.BytesType():
            return f"bin{'' if kind.min_length == kind.max_length else '≤'}{kind.max_length}"
        case inspect.VarTupleType() | inspect.ListType():
            return f"[{written(kind.item_type)}]"
        case inspect.StructType():
            assert kind.cls in PARTS
            return kind.cls.__name__
    return {
        inspect.IntType: "uint",
        inspect.StrType: "text",
        inspect.LiteralType: "word",
        inspect.DictType: "map",
        inspect.AnyType: "array",
        inspect.TupleType: "array",
    }[type(kind)]


def declared(field):
    if field.required:
        return f"{field.name}: {written(field.type)}"
    default = (
        "empty"
        if field.default in ("", b"", (), from_guest.Habits())
        else json.dumps(field.default)
    )
    return f"{field.name}: {written(field.type)} = {default.replace('null', 'nil')}"


def name_of(kind):
    return kind.__struct_config__.tag or kind.__name__


@pytest.mark.parametrize("kind", sorted(MESSAGES | PARTS, key=name_of), ids=name_of)
def test_the_fields_are_as_specified(kind):
    expected = [declared(field) for field in inspect.type_info(kind).fields]
    if issubclass(kind, from_guest.Request):
        for shared in ("id: uint = 0", "sure: bool = false"):  # given once, for all of them
            expected.remove(shared)
    row = rf"^\|(?: guest \|| host \|)? [^|]*`{name_of(kind)}`[^|]* \|([^|]*)\|"
    specified = [re.findall("`([^`]*)`", cell) for cell in re.findall(row, SPECIFICATION, re.M)]
    assert expected in specified
