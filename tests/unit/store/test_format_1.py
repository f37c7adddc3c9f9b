"""What release 1.0.0 stored must open, whole, in every later one. Never remake `format_1/`.

It holds two laptops' folders, from a table that was saved in the second of its two rounds.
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
    host, guest = laptop(), laptop()
    shutil.copytree(Path(__file__).with_name("format_1") / "host", host.home)
    shutil.copytree(Path(__file__).with_name("format_1") / "guest", guest.home)
    return host, guest


def test_the_profile_the_rules_and_a_record(laptops):
    home = laptops[0].home
    assert ProfileFile(home).profile == Profile(
        name="Mum", cards="four-colour", accent="teal", bell=False, remind=True, sort="rank"
    )
    assert RuleShelf(home).find("Nan's").options == {"play_after_draw": True, "draw_limit": 99}
    (past,) = read_history(home).rounds
    assert (past.result, past.opponents) == ("won", ["Rex", "Sam"])
    assert open_playback(past.path).verdict.ok


def test_the_journal_and_the_seats(laptops):
    host = laptops[0].start("resume", plays=True)
    table = host.next("table")
    assert (table["code"], table["seal"][:3]) == ("65-926-639", ["10D", "8C", "4S"])
    guest = laptops[1].start("join", *host.address, "--name", "Sam", plays=True)
    view = guest.next("view")
    assert (view["seq"], view["seat"]) == (86, 3)
    assert view["hand"] == ["7D", "10C", "AC", "10H", "4H", "KS", "10D"]
    assert [player["won"] for player in guest.all("room")[0]["players"]] == [1, 0, 0]
    assert [(p.next("audit")["ok"], p.finish()) for p in (host, guest)] == [(True, 0)] * 2
