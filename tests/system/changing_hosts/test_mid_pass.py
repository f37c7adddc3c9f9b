"""A claim and a takeover, while several seats may move."""

import pytest

from tests.support.lan.evening import passed

pytestmark = pytest.mark.soak


def with_one_move_made(laptop, game):
    """In Hearts two have yet to pass, and in Cheat two may doubt."""
    mum = laptop().host(game, "--players", 3)
    dad, sam = (laptop().join(mum, name) for name in ("Dad", "Sam"))
    mum.next("view")
    mum.move()
    for guest in (dad, sam):
        assert guest.next("view", seq=2)["moves"]
    return mum, dad, sam


@pytest.mark.parametrize("game", ["hearts", "cheat"])
def test_a_seat_is_claimed_with_its_hand_and_its_move(laptop, game):
    mum, _, sam = with_one_move_made(laptop, game)
    before = sam.last("view")
    sam.kill()
    mum.sees("Sam", away=True)
    sam = laptop().start("join", mum.code, *mum.address, "--name", "Sam", "--reclaim")
    mum.next("claim", name="Sam")
    mum.type("allow Sam")
    after = sam.next("view")
    assert (after["hand"], after["moves"]) == (before["hand"], before["moves"])
    sam.move()
    assert mum.next("view", seq=3)["mover"] == 3


@pytest.mark.parametrize("game", ["hearts", "cheat"])
def test_a_takeover_deals_afresh_and_that_round_checks_out(laptop, game):
    mum, dad, sam = with_one_move_made(laptop, game)
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    for guest in (dad, sam):
        assert guest.next("audit", round=1)["ok"] is None
    for guest in (dad, sam):
        guest.next("view", round=2)
        guest.play_on()
    assert passed(2, dad, sam)
