"""Seeded, spoilt samples against every reader. A target fails by raising what nobody handles."""

import functools
from pathlib import Path

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanplay.net.network import Endpoint
from tests.support.sweeps import sized
from tests.unit.fuzz.targets import TARGETS, adverts, bodies, stream
from tests.unit.fuzz.web import requests

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 60)
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats()
    | st.text(max_size=5)
    | st.binary(max_size=33),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@functools.cache
def samples(name):
    return list(TARGETS[name][1]())


@pytest.mark.parametrize("name", TARGETS)
@sized("examples", quick=40, soak=150)
def test_spoilt_bytes_are_refused_in_the_expected_way(name, examples):
    @settings(max_examples=examples)
    @given(data=st.data())
    def check(data):
        spoilt = bytearray(
            data.draw(st.sampled_from(range(len(samples(name)))).map(samples(name).__getitem__))
        )
        for _ in range(data.draw(st.integers(0, 3))):
            at, new = (
                data.draw(st.integers(0, 9999)) % (len(spoilt) + 1),
                data.draw(st.binary(max_size=3)),
            )
            spoilt[at : at + data.draw(st.sampled_from([len(new), 0, 1, 10_000]))] = new
        TARGETS[name][0](bytes(spoilt))

    check()


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from places(value[key])


@pytest.mark.parametrize("name", ["guest-messages", "host-messages"])
@sized("examples", quick=80, soak=400)
def test_any_value_in_any_field_is_refused_in_the_expected_way(name, examples):
    @settings(max_examples=examples)
    @given(rng=st.randoms(use_true_random=True), value=VALUES)
    def check(rng, value):
        messages = [msgpack.unpackb(body) for body in bodies(rng.choice(samples(name)))]
        holder, key = rng.choice(list(places(messages)))
        holder[key] = value
        TARGETS[name][0](stream(map(msgpack.packb, messages)))

    check()


@pytest.mark.parametrize("name", TARGETS)
def test_the_samples_are_the_same_every_time(name):
    assert list(TARGETS[name][1]()) == samples(name)


def test_the_sample_requests_reach_past_the_parser():
    answers = [requests(sample) for sample in samples("requests")]
    assert answers == [[204, 204, 410], [204, 200], [200, 200], [409, 421], [200]]


def test_an_advert_leads_only_to_neighbours():
    for sample in samples("adverts"):
        assert [sighting.endpoints for sighting in adverts(sample)] == [
            (Endpoint("127.0.0.1", 47474),)
        ]


@pytest.mark.parametrize("name", TARGETS)
def test_the_samples_and_whatever_fuzzing_has_found_are_handled(name):
    findings = [path.read_bytes() for path in Path(__file__).parent.glob(f"findings/{name}.*")]
    assert samples(name)
    for data in samples(name) + findings:
        TARGETS[name][0](data)
