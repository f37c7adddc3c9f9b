"""What loses something is asked about, and what was ended reopens, in real terminals."""

import re

import pytest

from tests.support.lan.evening import in_a_round, passed
from tests.support.screen.playing import choose, host
from tests.support.screen.terminal import Teletype, Terminal


def test_q_then_e_asks_and_a_table_ended_by_mistake_reopens_from_the_home_screen(home):
    with host(home, "matchup", "--bots", 1, "--players", 2, "--match-wins", 3) as mum:
        mum.wait_for("YOUR TURN")
        for answer in ("enter", "y"):
            mum.press("q")
            mum.wait_for("Save the table for later")
            mum.press("e")
            mum.wait_for(r"This round is left[\s\S]*▸ +No, go back")
            mum.press(answer)
            mum.wait_gone("No, go back") if answer == "enter" else mum.wait_exit()
        assert b"resume --ended" in mum.output
    with Terminal(home, "--name", "Mum") as mum:
        choose(mum, "Earlier tables")
        choose(mum, "Mum's table")
        choose(mum, "Reopen it")
        mum.wait_for("YOUR TURN")


@pytest.mark.soak
def test_the_home_screen_starts_a_table_from_what_a_guest_kept(laptop):
    pcs, programs = in_a_round(laptop, names=("Mum", "Dad"))
    assert passed(1, *programs)
    for program in programs:
        program.kill()
    with Terminal(pcs[1].home, "--name", "Dad") as dad:
        choose(dad, "Earlier tables")
        choose(dad, "Start a new table with these scores")
        dad.wait_for(r"last heard from the host[\s\S]*round 1")
        dad.press("y")
        dad.wait_for("Dad's table")
        dad.press("=")
        dad.wait_for("(Mum|Dad) leads with 1 round")


@pytest.mark.soak
def test_the_wait_for_laptops_that_have_vanished_offers_a_new_table(laptop, home):
    mum = laptop().host("matchup")
    sam = laptop().join(mum, "Sam")
    with Terminal(home, "join", mum.code, *mum.address, "--name", "Dad") as dad:
        dad.wait_for("Waiting for Mum")
        mum.kill()
        sam.kill()
        choose(dad, "Carry on here")
        dad.wait_for("Waiting for")
        choose(dad, "Start a new table with these scores")
        dad.wait_for(r"http://127\.0\.0\.1")


def test_plain_mode_asks_on_a_terminal(home):
    arguments = "host", "matchup", "--bots", 1, "--players", 2, "--port", 0, "--name", "Mum"
    with Teletype(home, *arguments, "--plain", size=(200, 100)) as mum:
        mum.wait_for("It is your turn")
        mum.type("end\r")
        mum.wait_for(r"End the table\? .*This round is left unfinished.* Type yes or no")
        mum.type("end\r")
        mum.wait_for("Nothing has changed")
        mum.type("abandon\r")
        mum.wait_for("counts for nobody. Type yes or no")
        mum.type("yes\r")
        mum.wait_for("Mum abandoned the round")


def test_a_pipe_is_never_asked(laptop):
    arguments = "host", "matchup", "--bots", 1, "--players", 2, "--port", 0, "--plain"
    said = laptop().run(*arguments, input="abandon\nend\n").stdout
    assert re.search("abandoned the round(?s:.*)The table has ended", said)
    assert "yes or no" not in said
