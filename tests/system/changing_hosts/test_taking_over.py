"""A guest carries the table on when its host has gone, and the old host comes back."""

import shutil
import signal

import pytest

from tests.support.lan.evening import holders, in_a_round, passed, scores, stops, take_over

slow = pytest.mark.soak
"""Most of these wait for a silence to be noticed."""


def test_the_others_follow_and_the_scores_are_kept(laptop):
    _, (mum, dad, sam) = in_a_round(laptop, "--match-wins", 5)
    assert passed(1, mum, dad, sam)
    won, table = scores(mum, "won"), mum.last("table")
    mum.type("next")
    for program in (dad, sam):
        program.next("view", round=2)
    mum.kill()
    take_over(dad, "Dad", sam)

    assert dad.last("table")["code"] == table["code"]
    assert table["seal"] != dad.last("table")["seal"] == sam.last("seated")["seal"]
    assert any("Dad's laptop has taken over" in notice["text"] for notice in sam.all("notice"))
    assert (scores(sam, "won"), sam.last("room")["leader"]) == (won, "Dad")
    assert sam.last("audit")["ok"] is None
    assert passed(3, dad, sam)
    assert scores(sam) == {"Mum": 2, "Dad": 2, "Sam": 2}
    assert (sam.last("match")["target"], sam.last("match")["totals"]) == (5, scores(sam, "won"))
    assert not sam.all("notice", went_back=True)


@pytest.mark.soak
def test_two_who_take_over_together_end_at_one_table(laptop):
    pcs, (mum, *guests) = in_a_round(laptop, names=("Mum", "Dad", "Sam", "Ivy"))
    mum.kill()
    for guest in guests:
        guest.next("status", state="reconnecting")
    for guest in guests[1:]:
        guest.type("takeover")
    for guest in guests:
        guest.next("view", round=2)
    assert len({guest.last("room")["host"] for guest in guests}) == 1
    assert len(holders(pcs[1:])) == 1
    assert passed(2, *guests)


@slow
def test_it_works_again_and_the_first_host_resumes_as_a_guest(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    mum.kill()
    take_over(dad, "Dad", sam)
    dad.kill()
    take_over(sam, "Sam")
    sam.kill()
    sam = pcs[2].start("resume")
    hand = sam.next("view")["hand"]

    back = [pc.start("resume") for pc in pcs[:2]]
    for seat, program in enumerate(back, 1):
        program.next("room", host="Sam")
        assert program.next("view", round=3)["seat"] == seat
    assert holders(pcs) == [2]
    assert sam.last("view")["hand"] == hand
    assert [program.all("notice", two_hosts=True) for program in (*back, sam)] == [[], [], []]


@stops
@slow
def test_a_host_that_wakes_comes_back_as_a_guest(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    mum.process.send_signal(signal.SIGSTOP)
    assert "takeover" in dad.next("notice", host_lost=True)["text"]
    dad.type("takeover")
    sam.next("room", host="Dad")
    mum.process.send_signal(signal.SIGCONT)
    mum.next("room", host="Dad")
    assert mum.next("view", round=2)["seat"] == 1
    assert holders(pcs) == [1]
    dad.type("abandon", "next")
    for program in (mum, dad, sam):
        program.next("view", round=3)
    assert passed(3, mum, dad, sam)


@slow
def test_a_guest_who_restarts_signs_for_the_heir_and_keeps_their_seat(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    sam.kill()
    dad.sees("Sam", away=True)
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    assert dad.next("notice", lambda notice: "Waiting for Sam" in notice["text"])
    assert not dad.all("table")
    sam = pcs[2].join(dad, "Sam")
    assert sam.next("view", round=2)["seat"] == 3
    assert pcs[0].join(dad, "Mum").next("view", round=2)["seat"] == 1


@slow
def test_a_served_table_gives_way_to_its_successor(laptop):
    spare = laptop()
    server = spare.start("serve", "matchup", "--players", 2, "--pace", 0)
    server.next("table")
    dad, sam = (laptop().join(server, name) for name in ("Dad", "Sam"))
    dad.next("view")
    sam.next("view")
    server.kill()
    take_over(dad, "Dad", sam)
    server = spare.start("resume")
    assert server.finish() == 0
    assert "took over" in server.last("notice")["text"]


def test_a_guest_who_can_reach_the_host_is_refused(laptop):
    _, (mum, dad, _) = in_a_round(laptop)
    for program, why in ((dad, "still there"), (mum, "on this laptop already")):
        program.type("takeover")
        assert why in program.next("refused")["message"]


@slow
def test_a_guest_who_is_cut_off_alone_cannot_take_the_table(lan):
    pcs, (mum, dad, sam) = in_a_round(lan)
    pcs[1].unplug()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    dad.next("notice", lambda notice: "Waiting for Sam" in notice["text"])
    pcs[1].plug_in()
    dad.next("room", host="Mum")
    dad.next("view")
    assert holders(pcs) == [0]
    assert passed(1, mum, dad, sam)


@stops
@slow
def test_someone_who_was_removed_cannot_take_it(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    dad.process.send_signal(signal.SIGSTOP)
    mum.sees("Dad", away=True)  # so that he never hears of it
    mum.type("remove Dad")
    sam.next("notice", lambda notice: "was removed" in notice["text"])
    mum.kill()
    dad.process.send_signal(signal.SIGCONT)
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    dad.next("notice", lambda notice: "Waiting for Sam" in notice["text"])
    take_over(sam, "Sam")
    assert dad.finish() == 1
    assert "removed" in dad.errors
    assert holders(pcs[1:]) == [1]


@slow
def test_a_host_who_has_played_on_is_not_overwritten_and_both_are_told(lan):
    pcs, (mum, dad) = in_a_round(lan, names=("Mum", "Dad"))
    pcs[0].unplug()
    take_over(dad, "Dad")
    mum.sees("Dad", away=True)
    mum.type("standin Dad")
    mum.play_on()
    mum.next("audit", round=1)
    pcs[0].plug_in()
    assert "Dad's laptop" in mum.next("notice", two_hosts=True)["text"]
    assert "Mum's laptop" in dad.next("notice", two_hosts=True)["text"]
    assert (scores(mum)["Mum"], mum.last("room")["host"]) == (1, "Mum")

    mum.type("quit")
    mum.finish()
    assert pcs[0].join(dad, "Mum").next("view", round=2)["seat"] == 1
    assert holders(pcs) == [0, 1], "hers has a round that his lacks"


@slow
def test_a_copy_of_a_live_table_is_announced_at_both(laptop):
    pcs, (mum, _, sam) = in_a_round(laptop)
    other = laptop()
    shutil.copytree(pcs[0].home, other.home)
    copy = other.start("resume")
    for program in (copy, mum, sam):
        assert "A copy is open" in program.next("notice", two_hosts=True)["text"]
