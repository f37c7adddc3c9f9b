"""Gives a test the same deals on every run, in its own process, its programs and its phones."""

from pathlib import Path
from random import Random

from tests.support.luck.startup import sitecustomize

_PAGE = """{
    const first = [...location.host].reduce((sum, letter) => sum + letter.charCodeAt(0), %d);
    const next = () => (window.name = ((+window.name || first) * 48271) %% 2147483647);
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.length === 32 ? bytes.map(next) : real(bytes));
}"""
"""A page's secrets and keys are its only draws of that length. So that none is drawn twice, the
window's name carries the stream over a reload, and each address starts a stream of its own."""
_seeds = None


def begin(luck):
    """Until this is called, as in the benchmarks, everything is left to chance."""
    global _seeds
    _seeds = Random(luck)
    sitecustomize.seed_with(luck)


def for_a_program():
    """Variables for the next program that the test starts."""
    if not _seeds:
        return {}
    folder = Path(sitecustomize.__file__).parent
    return {"PYTHONPATH": str(folder), "TEST_LUCK": str(_seeds.getrandbits(64))}


def for_a_phone():
    """A script to run before each page that the next phone loads."""
    return _PAGE % _seeds.randrange(1, 2**30) if _seeds else ""
