"""Splits a long sweep between the quick tests, which have five minutes in all, and the soaks."""

import pytest


def sized(name, quick, soak):
    """Runs a test twice, with its argument `name` at each size."""
    return pytest.mark.parametrize(name, first_few([quick, soak], 1))


def first_few(cases, count):
    """The same cases, with all but the first `count` left to the soaks."""
    cases = list(cases)
    return [*cases[:count], *(pytest.param(case, marks=pytest.mark.soak) for case in cases[count:])]
