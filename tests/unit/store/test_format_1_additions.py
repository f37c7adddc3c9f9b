"""The optional parts of format 1, which release 1.0 lacks. Never remake `format_1_additions/`.

It holds two laptops' folders, from a table with jokers that was handed over in its second match.
"""

import shutil
from pathlib import Path

import pytest

from lanplay.runtime.history.past_rounds import read_history
from lanplay.runtime.history.replaying import open_playback
from lanplay.store.house_rules import RuleShelf
from lanplay.store.profile import Profile, ProfileFile


@pytest.fixture
def laptops(laptop):
    pinned, first, second = Path(__file__).with_name("format_1_additions"), laptop(), laptop()
    shutil.copytree(pinned / "first_host", first.home)
    shutil.copytree(pinned / "second_host", second.home)
    return first, second


def test_the_profile_the_rules_and_a_record(laptops):
    mums, sams = (pc.home for pc in laptops)
    assert ProfileFile(sams).profile == Profile(name="Sam", animate=False, take_back=True)
    options = RuleShelf(mums).find("Jokers").options
    assert options == {"jokers": 2, "hand_size_for_two": 5, "powers": {"JK": "wild, draw 5"}}
    (past,) = read_history(sams).rounds
    assert (past.result, past.champion) == ("won", 1)
    assert open_playback(past.path).verdict.ok


def test_the_journal_with_its_match_and_sheet_and_the_seats(laptops):
    sam = laptops[1].start("resume")
    assert sam.next("table")["code"] == "13-578-631"
    mum = laptops[0].start("join", *sam.address, "--name", "Mum", plays=True)
    assert mum.next("view")["hand"] == ["JC", "QS", "AC", "6S", "7H"]
    assert mum.last("room")["host"] == "Sam"
    sam.type("sheet")
    (first,) = sam.next("sheet")["rounds"]
    assert (first["points"], first["champion"], sam.last("match")["target"]) == (4, "Sam", 500)
    sam.play_on()
    assert [program.next("audit", round=2)["ok"] for program in (sam, mum)] == [True, True]
