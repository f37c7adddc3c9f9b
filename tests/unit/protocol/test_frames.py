import tracemalloc

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanplay_protocol import from_guest
from lanplay_protocol.codec import MAX_DEPTH, Fault
from lanplay_protocol.frames import MAX_HANDSHAKE_FRAME, Channel, Splitter, frame

read = from_guest.READER.read


def channels():
    return Channel(b"a" * 32, b"b" * 32), Channel(b"b" * 32, b"a" * 32)


@given(st.lists(st.binary(min_size=1, max_size=300)), st.integers(1, 700))
def test_frames_come_out_whole_however_the_bytes_arrive(bodies, chunk):
    stream, splitter, got = b"".join(map(frame, bodies)), Splitter(), []
    for start in range(0, len(stream), chunk):
        splitter.feed(stream[start : start + chunk])
        got += iter(splitter.next_frame, None)
    assert got == bodies


@pytest.mark.parametrize("size", [0, MAX_HANDSHAKE_FRAME + 1])
def test_a_bad_length_is_refused_before_its_body_arrives(size):
    splitter = Splitter()
    splitter.feed(size.to_bytes(2))
    with pytest.raises(Fault):
        splitter.next_frame()


@pytest.mark.parametrize("how", ["altered", "cut", "replayed", "skipped", "reflected"])
def test_a_sealed_frame_opens_only_once_whole_and_in_order(how):
    sender, receiver = channels()
    first, second, third = (sender.seal(b"move") for _ in range(3))
    receiver.open(first)
    receiver.seal(b"move")
    spoiled = {
        "altered": second[:-1] + bytes([second[-1] ^ 1]),
        "cut": second[:-1],
        "replayed": first,
        "skipped": third,
        "reflected": receiver.seal(b"move"),
    }
    with pytest.raises(Fault):
        receiver.open(spoiled[how])


def test_an_unknown_field_is_passed_over_and_an_unknown_type_is_a_fault():
    assert read(msgpack.packb({"t": "say", "text": "hi", "mood": [1]})) == from_guest.Say("hi")
    with pytest.raises(Fault, match="unknown type"):
        read(msgpack.packb({"t": "wave", "id": 7}))


def nested(depth):
    return b"\x82\xa1t\xa4ping\xa1x" + b"\x91" * (depth - 1) + b"\x01"


def test_nesting_is_limited():
    assert read(nested(MAX_DEPTH)) == from_guest.Ping()
    for depth in (MAX_DEPTH + 1, 1000, 4000):
        with pytest.raises(Fault):
            read(nested(depth))


@pytest.mark.parametrize("innermost", [b"\x90", b"\x80", b"\x81\xa1k\x01"])
@pytest.mark.parametrize("wrapper", [b"\x91", b"\x81\xa1k", b"\x82\xa1j\x01\xa1k"])
def test_maps_and_empty_containers_count_as_levels(wrapper, innermost):
    def wrapped(depth):
        return b"\x82\xa1t\xa4ping\xa1x" + wrapper * (depth - 2) + innermost

    assert read(wrapped(MAX_DEPTH)) == from_guest.Ping()
    with pytest.raises(Fault, match="nested"):
        read(wrapped(MAX_DEPTH + 1))


@pytest.mark.parametrize(
    "value",
    [
        [],
        {"t": 1},
        {"t": "say"},
        {"t": "say", "text": b"bytes"},
        {"t": "say", "text": "x" * 3000},
        {"t": "timer", "seconds": -1},
        {"t": "ping", "x": msgpack.ExtType(1, b"")},
        {"t": "ping", "x": msgpack.Timestamp(1)},
        {"t": "ping", "x": [0] * 300},
        {"t": "ping", 5: 5},
    ],
)
def test_a_malformed_message_is_a_fault(value):
    with pytest.raises(Fault):
        read(msgpack.packb(value))


def test_headers_that_promise_much_cost_little():
    tracemalloc.start()
    for header in (b"\xdc\x01\x00", b"\xdc\xff\xff", b"\xdd\x7f\xff\xff\xff"):
        with pytest.raises(Fault):
            read(header * 10_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3_000_000
