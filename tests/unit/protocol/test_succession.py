"""Rolls, pledges and parcels, against their vectors."""

import hashlib

import msgpack
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from lanplay.client.table_copy import Follower
from lanplay_protocol.codec import MAX_STRING, Fault, encode
from lanplay_protocol.frames import MAX_GUEST_FRAME
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Assembler, Part, WholeTable, parts_of
from lanplay_protocol.succession import TableName
from tests.support.protocol.pinned import as_json, vectors

PINNED = vectors("succession")
KEYS = {name: bytes.fromhex(key) for name, key in PINNED["private_keys"].items()}
TABLE, SUCCESSOR = (TableName(*map(bytes.fromhex, PINNED[n])) for n in ("table", "successor"))


def parcel(data):
    return Assembler(4096).add(Part(bytes.fromhex(data)))


def follows(standing):
    watcher = Follower(TABLE, Identity(KEYS["stranger"]), None, 0)
    return watcher.trace(SUCCESSOR, parcel(standing)) is not None


def test_what_is_signed_is_as_the_specification_tells_it():
    def numbers(*each):
        return b"".join(number.to_bytes(4) for number in each)

    charter = msgpack.unpackb(bytes.fromhex(PINNED["charter"]["bytes"]))
    (step,) = msgpack.unpackb(bytes.fromhex(PINNED["standing"]["bytes"]))["lineage"]
    roll = step["roll"]
    assert roll == charter["roll"]
    text = b"lanplay/1 roll" + TABLE.id + numbers(roll["serial"], roll["handovers"], 3, 3)
    text += b"".join(numbers(id) + key for id, key in roll["keys"]) + numbers(*roll["electors"])
    text += hashlib.sha256(charter["state"]).digest()
    assert text.hex() == PINNED["roll_signs"]
    assert Ed25519PrivateKey.from_private_bytes(KEYS["table"]).sign(text) == roll["signature"]
    for pledge in step["pledges"]:
        text = b"lanplay/1 pledge" + TABLE.id + SUCCESSOR.id + SUCCESSOR.key
        text += numbers(step["heir"], pledge["serial"], pledge["seq"])
        assert text.hex() == PINNED["pledge_signs"]
        key = Ed25519PrivateKey.from_private_bytes(KEYS[str(pledge["player"])])
        assert key.sign(text) == pledge["signature"]


@pytest.mark.parametrize("name", ["charter", "standing"])
def test_a_parcel_is_as_pinned(name):
    written = encode(parcel(PINNED[name]["bytes"]))
    assert written.hex() == PINNED[name]["bytes"]
    assert as_json(msgpack.unpackb(written)) == PINNED[name]["message"]


def test_a_sound_succession_is_followed():
    assert follows(PINNED["standing"]["bytes"])


@pytest.mark.parametrize("case", PINNED["refused"], ids=lambda case: case["why"])
def test_a_forged_or_replayed_succession_is_refused(case):
    assert not follows(case["standing"])


@pytest.mark.parametrize("size", [0, MAX_STRING - 27, MAX_STRING, 50_000])
def test_a_parcel_of_any_size_fits_a_guests_frames(size):
    sent, assembler = WholeTable(bytes(size)), Assembler(60_000)
    parts = parts_of(sent)
    assert max(len(encode(part)) for part in parts) <= MAX_GUEST_FRAME - 16
    assert [assembler.add(part) for part in parts] == [*[None] * (len(parts) - 1), sent]


def test_a_parcel_is_refused_as_soon_as_it_is_too_long():
    assembler = Assembler(3000)
    assembler.add(Part(bytes(2000), more=True))
    with pytest.raises(Fault, match="more than 3000"):
        assembler.add(Part(bytes(2000), more=True))


def test_an_unknown_or_malformed_parcel_is_a_fault():
    for malformed in (
        b"",
        b"\x81\xa1t\xa1x",
        b"\xc1",
        b"\x91" * 3000,
        msgpack.packb({"t": "charter", "roll": 1}),
    ):
        with pytest.raises(Fault):
            parcel(malformed.hex())
