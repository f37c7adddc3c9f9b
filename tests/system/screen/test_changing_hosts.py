"""Handing over and taking over, in real terminals."""

import re

import pytest

from tests.support.screen.playing import choose, guest, host
from tests.support.screen.terminal import Terminal, wait_for_words


@pytest.mark.soak
def test_a_host_who_quits_is_first_offered_a_hand_over(tmp_path):
    with host(tmp_path / "a", "matchup") as mum, guest(tmp_path / "b", mum, name="Dad") as dad:
        mum.wait_for("Dad joined")
        mum.press("enter")
        mum.wait_for("YOUR TURN")
        for answer in "ny":
            mum.press("q")
            mum.wait_for("▸ .*Let Dad's laptop carry on")
            mum.press("enter")
            mum.wait_for("Waiting for Dad to say yes")
            dad.wait_for("Mum would like this laptop to host")
            if answer == "n":
                choose(dad, "No")
                mum.wait_for("Dad would rather not host")
                choose(mum, "OK")
        choose(dad, "Yes, host it here")
        assert mum.wait_exit() == 0
        dad.wait_for("YOUR TURN")
        assert list((tmp_path / "b").glob("tables/*.sqlite"))
        dad.press("i")
        dad.wait_for("http://127.0.0.1")


@pytest.mark.soak  # it waits the full ten seconds
def test_a_guest_is_offered_to_carry_on_here(tmp_path, laptop):
    mum = laptop().host("matchup")
    with Terminal(tmp_path / "b", "join", mum.code, *mum.address, "--name", "Dad") as dad:
        dad.wait_for("Waiting for Mum")
        mum.kill()
        dad.wait_for("▸ .*Keep waiting")
        choose(dad, "Keep waiting")
        dad.wait_for("carry on here")
        dad.press("c")
        dad.wait_for("last heard from the host")
        choose(dad, "Carry on here")
        dad.wait_for(r"http://127\.0\.0\.1")
        dad.press("enter")
        dad.wait_for("round 1")


def test_plain_mode_asks_both_of_them(tmp_path):
    with host(tmp_path / "a", "matchup", "--plain") as mum:
        wait_for_words(mum, "You are Mum")
        code = re.search(r"\d\d-\d{3}-\d{3}", mum.text)[0]
        with Terminal(tmp_path / "b", "join", code, "--name", "Dad", "--plain") as dad:
            wait_for_words(mum, "Dad joined")
            mum.type("quit\r")
            wait_for_words(mum, "1: Let Dad's laptop carry on")
            mum.type("1\r")
            wait_for_words(dad, "Mum would like this laptop to host")
            dad.type("accept\r")
            assert mum.wait_exit() == 0
            wait_for_words(dad, "Mum left")
            assert "On a phone or a tablet, open" in dad.text
