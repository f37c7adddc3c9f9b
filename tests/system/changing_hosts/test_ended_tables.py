"""A table that was ended can be reopened for a week, and no clock decides which is the newest."""

import os
import time

import pytest

from tests.support.lan.evening import holders, in_a_round, passed, scores
from tests.support.lan.program import LANPLAY, lanplay_after

APPLES_SQLITE = """
import os, sqlite3, urllib.parse
connect = sqlite3.connect
def as_on_a_mac(name, *args, **options):
    path = urllib.parse.unquote(str(name).removeprefix("file:").partition("?")[0])
    if "mode=ro" in str(name) and not os.path.exists(path + "-shm"):
        with open(path, "rb") as file:
            if file.read(19)[18] == 2:  # it is in WAL mode
                raise sqlite3.OperationalError("unable to open database file")
    return connect(name, *args, **options)
sqlite3.connect = as_on_a_mac
"""


def quit_and_save(program):
    program.type("quit")
    assert program.finish() == 0


def test_a_table_ended_in_mid_round_goes_on_with_its_seats_hands_and_match(laptop):
    pcs, (mum, sam) = in_a_round(laptop, "--match-wins", 5, names=("Mum", "Sam"))
    assert passed(1, mum, sam)
    mum.type("next")
    hand, totals = sam.next("view", round=2)["hand"], sam.last("match")["totals"]
    mum.type("end")
    assert (mum.finish(), sam.finish(), holders(pcs)) == (0, 0, [])
    assert "resume --ended" in pcs[0].run("resume").stderr

    mum = pcs[0].start("resume", "--ended")
    sam = pcs[1].join(mum.next("table") and mum, "Sam")
    assert (sam.next("view")["hand"], sam.next("match")["totals"]) == (hand, totals)
    assert passed(2, mum, sam) and scores(sam) == {"Mum": 2, "Sam": 2}
    assert not sam.all("notice", went_back=True)


@pytest.mark.soak
def test_the_newest_reopens_first_even_one_that_played_all_its_rounds_and_none_after_a_week(laptop):
    pc, codes = laptop(), []
    for game in ("matchup", "go-fish", "twenty-one"):
        host = pc.host(game, "--bots", 1, "--players", 2, "--rounds", 1, plays=True)
        assert host.finish() == 0
        codes.append(host.code)
    oldest = min(pc.home.glob("tables/ended/*.sqlite"))
    os.utime(oldest, (time.time() - 8 * 86400,) * 2)
    for code in codes[:0:-1]:
        host = pc.start("resume", "--ended")
        assert host.sees("Mum", played=1)["code"] == code
        quit_and_save(host)
    refused = pc.run("resume", "--ended")
    assert (refused.returncode, "in the last week" in refused.stderr) == (1, True)
    assert not oldest.exists()


def test_the_newest_table_is_resumed_though_the_clock_was_put_back(laptop):
    pc = laptop()
    quit_and_save(pc.host("matchup"))
    pc.command = lanplay_after("import time; now = time.time; time.time = lambda: now() - 3600")
    pc.host("go-fish").kill()
    assert pc.start("resume").next("room")["game"] == "go-fish"


def test_a_journal_opens_with_the_sqlite_that_apple_builds(laptop):
    pc = laptop()
    quit_and_save(host := pc.host("matchup"))
    pc.command = lanplay_after(APPLES_SQLITE)
    assert pc.start("resume").next("table")["code"] == host.code
    pc.command = LANPLAY


@pytest.mark.soak
def test_a_deal_asked_for_at_once_after_resuming_waits_for_the_guests(laptop):
    pcs, (mum, sam) = in_a_round(laptop, names=("Mum", "Sam"))
    assert passed(1, mum, sam)
    quit_and_save(mum)
    assert sam.finish() == 0
    mum = pcs[0].start("resume")
    mum.type("next", "who")
    mum.next("room", phase="dealing", awaited=["Sam"])
    assert mum.next("info") and not mum.all("view", round=2)
    sam = pcs[1].join(mum, "Sam")
    for program in (mum, sam):
        program.next("view", round=2)
    assert passed(2, mum, sam)


@pytest.mark.soak
def test_a_laptop_returns_to_its_seat_whatever_its_profile_is_now_called(laptop):
    mum, pc = laptop().host("matchup"), laptop()
    pc.run("profile", "--name", "Eve")
    eve = pc.start("join", mum.code, *mum.address)
    eve.type("rename Evie", "quit")
    assert eve.finish() == 0
    pc.run("profile", "--name", "Evelyn")
    again = pc.start("join", mum.code, *mum.address)
    assert again.next("seated")["name"] == "Evie"
    assert (room := again.next("room"))["gone"] == [] and len(room["players"]) == 2
