"""A room, a sheet and a charter are sent as what has changed since the last."""

import zlib

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from lanplay_protocol.codec import Fault, encode
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import READER, Room, ScoredRound, Sheet, Stage
from lanplay_protocol.parcels import Amendment, Assembler, Part, WholeTable
from tests.support.protocol.pinned import as_json, vectors

PINNED = vectors("changes")


def pinned(name):
    return (bytes.fromhex(PINNED[name][key]) for key in ("before", "bytes", "stands_for"))


def sheet_of(numbers):
    return Sheet(
        rounds=tuple(ScoredRound(n, "matchup", (1, 2), (1,), (), 0, 0, 0) for n in numbers)
    )


@pytest.mark.parametrize("name", PINNED)
def test_the_pinned_bytes_are_the_pinned_message(name):
    _, sent, _ = pinned(name)
    assert as_json(msgpack.unpackb(sent)) == PINNED[name]["message"]


def test_a_room_is_sent_whole_only_if_more_than_its_stage_has_changed():
    before = Room("Mum's table", "", Setup("matchup", "", {}), (), "waiting", rounds_left=3)
    playing = replace(before, phase="playing", rounds_left=None, turn_left=9)
    assert playing.since(before) == Stage("playing", None, 9)
    assert playing.since(before).after(before) == playing
    assert playing.since(None) == playing.since(replace(before, paused=True)) == playing


def test_a_sheet_is_as_pinned():
    before, sent, whole = map(READER.read, pinned("sheet"))
    assert (whole.since(before), sent.after(before)) == (sent, whole)
    assert (sent.kept, len(sent.rounds)) == (1, 1)


@given(*[st.lists(st.integers(1, 3), max_size=4)] * 2)
def test_any_sheet_comes_whole_after_any_other(first, second):
    earlier, later = sheet_of(first), sheet_of(second)
    assert later.since(earlier).after(earlier) == later


def test_a_sheet_cannot_keep_more_rounds_than_were_sent():
    with pytest.raises(Fault, match="never sent"):
        Sheet(kept=3).after(sheet_of([1, 2]))


def test_an_amendment_is_as_the_specification_tells_it():
    before, sent, whole = pinned("charter")
    assert zlib.decompressobj(zdict=before).decompress(msgpack.unpackb(sent)["data"]) == whole


def test_an_amendment_is_of_the_last_charter_whatever_came_between():
    before, sent, whole = pinned("charter")
    assembler = Assembler(4096)
    assembler.add(Part(before))
    assembler.add(Part(encode(WholeTable(b"between"))))
    assert encode(assembler.add(Part(sent))) == whole


def test_an_amendment_of_another_charter_or_of_none_is_a_fault():
    _, sent, other = pinned("charter")
    assembler = Assembler(4096)
    with pytest.raises(Fault):
        assembler.add(Part(sent))
    assembler.add(Part(other))
    with pytest.raises(Fault):
        assembler.add(Part(sent))


def test_an_amendment_cannot_swell_past_the_limit_on_a_parcel():
    before, _, _ = pinned("charter")
    swollen = msgpack.packb(msgpack.unpackb(before) | {"state": bytes(5000)})
    part = Part(encode(Amendment(zlib.compress(swollen))))
    assert len(Assembler(6000).add(part).state) == 5000
    with pytest.raises(Fault):
        Assembler(4096).add(part)
