"""Gives a test the same deals on every run, in its own process, its programs and its phones."""

from pathlib import Path
from random import Random

from tests.luck.startup import sitecustomize

_PAGE = """{
    let state = %d;
    const real = crypto.getRandomValues.bind(crypto);
    const next = () => (state = (state * 48271) %% 2147483647);
    crypto.getRandomValues = (bytes) => (bytes.length === 32 ? bytes.map(next) : real(bytes));
}"""
"""A page's secrets and keys are its only draws of that length."""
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
    return _PAGE % _seeds.randrange(1, 2**31 - 1) if _seeds else ""
