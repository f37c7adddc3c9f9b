"""The optional parts of format 1 that came with 2.0. Never remake `format_1_of_2_0/`.

It holds two laptops' folders, from a match of Hearts under `--no-web`. It was saved in its second
round, after Mum had passed out of turn and before Sam had.
"""

import shutil
from pathlib import Path

from lanplay.store.profile import Profile, ProfileFile


def test_the_profile_the_journal_the_seats_and_a_record(laptop):
    pinned, mums, sams = Path(__file__).with_name("format_1_of_2_0"), laptop(), laptop()
    shutil.copytree(pinned / "host", mums.home)
    shutil.copytree(pinned / "guest", sams.home)
    helped = {"extra_help": True, "picture": "fox", "in_browser": {"theme": "dark"}}
    assert ProfileFile(sams.home).profile == Profile(name="Sam", **helped)
    assert sams.run("replay", "--json", *sams.home.glob("rounds/*")).returncode == 0

    mum = mums.start("resume", "--port", 0, plays=True)
    table = mum.next("table")
    assert (table["code"], table["link"]) == ("31-495-238", None)
    sam = sams.start("join", *mum.address)
    view = sam.next("view")
    assert (view["hand"][:3], view["passing"], view["to_pass"]) == (
        ["3C", "4S", "QS"],
        "right",
        [3],
    )
    assert sam.next("match")["totals"] == {"Rex": 0, "Mum": 7, "Sam": 19}
    sam.play_on()
    assert [program.next("audit", round=2)["ok"] for program in (mum, sam)] == [True, True]
