"""Powers in a family's own words."""

import pytest

from lanplay.engine.errors import BadRules
from lanplay.engine.variants.power_reading import read_power
from lanplay.games.shedding.options import POWER_KINDS
from tests.support.games.positions import POWERS

WORDS_FOR = {
    "draw 2": "pick up 2|draw two|Pick Up Two!|pickup 2|pick-up-2|+2|pick two up|take 2 cards"
    "|the next player must pick up two cards|ｄｒａｗ ２",
    "draw 12": "draw twelve",
    "skip 1": "miss a turn|miss a go|skip a turn|skip|jump|miss one turn|skip the next player"
    "|next player misses a turn|lose a turn",
    "skip 2": "skip two|skip 2 players|the next two players miss a turn",
    "reverse": "change direction|change of direction|reverse direction|turn around",
    "again": "go again|play again|another turn|have another go|take another turn|must be covered",
    "suit": "change suit|choose a suit|name the suit",
    "wild": "wild card|wildcard|goes on anything",
    "none": "nothing|no power",
    "wild, draw 5": "draw 5, wild|wild and pick up five|wild draw 5|wild + draw 5|wild +5",
    "suit, skip 1": "miss a turn and then change the suit|change suit & skip",
}


def refusal(typed):
    with pytest.raises(BadRules) as refused:
        read_power(typed, POWER_KINDS)
    return str(refused.value)


@pytest.mark.parametrize("power", WORDS_FOR)
def test_a_familys_own_words_are_understood(power):
    for typed in WORDS_FOR[power].split("|"):
        assert str(read_power(typed, POWER_KINDS)) == power, typed


def test_every_power_reads_back_as_it_is_written():
    assert [read_power(str(power), POWER_KINDS) for power in POWERS] == POWERS


def test_the_editors_words_for_a_power_can_be_typed():
    for name, kind in POWER_KINDS.items():
        typed = f"{kind.label} 3" if kind.usual_amount else kind.label
        assert read_power(typed, POWER_KINDS).kind == name


def test_two_powers_may_be_a_list():
    assert str(read_power(["reverse", "wild"], POWER_KINDS)) == "wild, reverse"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("pik up 7", "draw 7"), ("revers", "reverse"), ("mis a turn", "skip 1"), ("noen", "none")],
)
def test_a_slip_of_spelling_is_pointed_out(typed, meant):
    assert f'The nearest is "{meant}"' in refusal(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("miss 2 turns", "skip two turns", "swap hands", "give away 2", "block", "skip 2.5"),
        *("skip everyone", "don't draw 2", "quit", "you draw 2", "wild and", "", 99, True, {}),
        "skip " * 1000,
    ],
    ids=lambda typed: str(typed)[:20],
)
def test_words_that_mean_something_else_get_the_list_and_no_suggestion(typed):
    assert "is not a power. The powers are none, suit, wild, draw N," in refusal(typed)


def test_a_bare_number_must_say_what_it_does():
    assert refusal(4) == '4 is only a number. Say what it does: "draw 4" or "skip 4".'


def test_a_penalty_must_say_how_many():
    assert refusal("pick up") == '"pick up" does not say how many. Write draw N, as in "draw 2".'


@pytest.mark.parametrize(
    "typed",
    ["draw 2, skip 1", "wild, suit", "wild, again", "suit, dump", "wild, cancel", "wild, wild"],
)
def test_powers_that_cannot_be_joined_are_named(typed):
    first, second = typed.split(", ")
    assert refusal(typed) == (
        f'"{first}" and "{second}" cannot be joined on one card.'
        " Only suit or wild can be joined, to one of draw, skip and reverse."
    )


def test_three_powers_cannot_be_joined():
    assert "cannot be joined" in refusal("wild, draw 2, reverse")
