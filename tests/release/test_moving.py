"""A guest on release 1.0 while the table changes laptops."""

import pytest

from tests.lan.evening import in_a_round, passed, scores

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]


def test_it_follows_a_hand_over_with_a_passed_audit_and_cannot_be_the_heir(laptop, old_laptop):
    pcs = iter([laptop(), laptop(), old_laptop()])
    _, (mum, dad, sam) = in_a_round(lambda: next(pcs))
    mum.type("handover Sam")
    assert "older lanplay" in mum.next("refused")["message"]
    hand = sam.last("view")["hand"]
    mum.type("handover Dad")
    sam.next("notice", lambda notice: "moved to Dad's laptop" in notice["text"])
    assert sam.next("view")["hand"] == hand
    for program in (mum, dad):
        program.next("room", host="Dad")
        program.next("view")
    assert passed(1, mum, dad, sam)


def test_it_does_not_hold_up_a_takeover_and_joins_again_by_code(laptop, old_laptop):
    pcs = iter([laptop(), laptop(), old := old_laptop()])
    _, (mum, dad, sam) = in_a_round(lambda: next(pcs))
    assert passed(1, mum, dad, sam)
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    dad.next("room", host="Dad")
    assert "Sam must join again" in dad.next("notice")["text"]
    sam.kill()
    sam = old.join(mum, "Sammy")
    assert sam.last("seated")["seal"] == dad.last("table")["seal"]
    dad.sees("Sammy")
    assert scores(dad) == {"Mum": 1, "Dad": 1, "Sam": 1, "Sammy": 0}
    dad.type("give Sam to Sammy")
    dad.sees("Sam", away=False)
    assert scores(dad) == {"Mum": 1, "Dad": 1, "Sam": 1}


def test_it_leaves_a_guest_nothing_to_take_over(laptop, old_laptop):
    pcs = iter([old_laptop(), laptop()])
    _, (mum, dad) = in_a_round(lambda: next(pcs), names=("Mum", "Dad"))
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    assert "release 1.0" in dad.next("refused")["message"]
