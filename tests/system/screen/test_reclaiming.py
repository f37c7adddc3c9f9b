"""Getting a seat back, taking a break and changing a name, in real terminals."""

import pytest

from lanplay.ui.screen.drawing.text import fit_name, width
from tests.support.screen.playing import choose, guest, host, invitation
from tests.support.screen.terminal import Terminal


class PlainTerminal(Terminal):
    def _between_repaints(self):
        return True


def test_are_you_sam_is_answered_with_one_key_at_each_end(tmp_path):
    with host(tmp_path / "mum", "twenty-one") as mum:
        code, address = invitation(mum)
        with guest(tmp_path / "old", mum) as sam:
            mum.wait_for("Sam joined")
            mum.press("enter")
            sam.wait_for("round 1")
        mum.wait_for("Sam is away")
        arguments = "join", code, "--address", address, "--name", "Sam"
        with PlainTerminal(tmp_path / "new", *arguments, "--plain") as stranger:
            stranger.wait_for(r"Are you Sam\?")
            stranger.type("yes\r")
            stranger.wait_for("Waiting for Mum to let you back in")
            mum.wait_for("says they are Sam")
            mum.press("n")
            stranger.wait_for("Mum said no")
        with Terminal(tmp_path / "new", *arguments) as sam:
            sam.wait_for(r"Are you Sam\?")
            sam.press("y")
            sam.wait_for("Waiting for Mum to let you back in")
            mum.wait_for("Press Y to allow")
            mum.press("y")
            sam.wait_for("round 1")
            mum.wait_gone("Press Y to allow")


def test_a_break_and_a_new_name_from_the_menu(laptop, tmp_path):
    mum = laptop().host("twenty-one")
    with Terminal(tmp_path / "sam", "join", mum.code, *mum.address, "--name", "Sam") as sam:
        sam.wait_for("Mum's table")
        sam.press("m")
        choose(sam, "Change my name")
        sam.wait_for("at this table only")
        sam.type("Sammy\r")
        sam.wait_for("Sammy you")
        sam.press("m")
        choose(sam, "Take a break")
        mum.sees("Sammy", on_break=True)
        sam.wait_for("take my seat back")
        sam.press("b")
        mum.sees("Sammy", on_break=False)


@pytest.mark.soak
def test_a_renamed_profile_is_asked_about_the_seat_that_its_laptop_has(laptop):
    mum, pc = laptop().host("crazy-eights"), laptop()
    pc.run("profile", "--name", "Ellie")
    ellie = pc.start("join", mum.code, *mum.address)
    ellie.next("seated", name="Ellie")
    ellie.kill()
    pc.run("profile", "--name", "Eleanor")
    for answer, name in (("y", "Ellie"), ("n", "Eleanor")):
        mum.sees("Ellie", away=True)
        with Terminal(pc.home, "join", mum.code, *mum.address) as terminal:
            terminal.wait_for(r"Are you Ellie\?")
            terminal.press(answer)
            mum.sees(name, away=False)


@pytest.mark.parametrize("room", range(6, 22))
def test_names_that_begin_alike_are_cut_where_they_agree(room):
    names = ["Grandma Elizabeth A", "Grandma Elizabeth B", "Grandma Elizabeth", "Grandpa", "Sam"]
    shown = [fit_name(name, room, names) for name in names]
    assert len(set(shown)) == len(names) and max(map(width, shown)) <= room, shown
