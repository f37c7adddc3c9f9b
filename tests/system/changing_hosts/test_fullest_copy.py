"""Copies of a table differ in age. The fullest is kept, and there is always a way to carry on."""

import signal

import pytest

from tests.support.lan.evening import holders, in_a_round, passed, scores, stops

slow = pytest.mark.soak
"""These wait for a silence to be noticed, or for a second host to be found."""


def told(program, words, **fields):
    """Whenever it was said."""
    with program.changed:
        said = program.changed.wait_for(
            lambda: [n for n in program.all("notice", **fields) if words in n["text"]], 40
        )
    assert said, program.all("notice")
    return said[-1]["text"]


def leave(*programs):
    for program in programs:
        program.type("quit")
        assert program.finish() == 0


def bots_play_to_round(number, mum, *absent):
    mum.type("break", *(f"standin {name}" for name in absent))
    for round in range(2, number + 1):
        mum.type("next")
        mum.next("audit", round=round)
    mum.type("sit")


def asleep_for_rounds_2_to_5(laptop, *others):
    pcs, (mum, dad) = in_a_round(laptop, names=("Mum", "Dad"))
    assert passed(1, mum, dad)
    dad.process.send_signal(signal.SIGSTOP)
    mum.sees("Dad", away=True)
    pcs += [laptop() for _ in others]
    latecomers = [pc.join(mum, name) for pc, name in zip(pcs[2:], others, strict=True)]
    for program in latecomers:
        program.plays = True
    bots_play_to_round(5, mum, "Dad")
    for program in latecomers:
        program.next("audit", round=5)
    mum.kill()
    dad.process.send_signal(signal.SIGCONT)
    return pcs, dad, *latecomers


@stops
@slow
def test_a_stale_takeover_is_said_and_loses_no_journal_and_the_advice_works(laptop):
    pcs, dad = asleep_for_rounds_2_to_5(laptop)
    warning = dad.next("notice", host_lost=True)["text"]
    assert "as of round 1." in warning
    assert int(warning.partition("heard from the host ")[2].split()[0]) >= 9
    dad.type("takeover")
    assert "as of round 1." in told(dad, "has taken over")
    ivy = (ivys := laptop()).join(dad, "Ivy")

    mum = pcs[0].start("resume")
    assert "5 scored rounds, and that one 1. Keep this one." in told(mum, "", two_hosts=True)
    for program in (dad, ivy):
        assert "Keep that one" in told(program, "", two_hosts=True)
    assert (holders(pcs), scores(mum)) == ([0, 1], {"Mum": 5, "Dad": 5})

    leave(ivy)  # while the table that she is leaving is still open
    assert ivys.start("join", "--name", "Ivy").next("room")["host"] == "Mum"
    leave(dad)
    dad = pcs[1].join(mum, "Dad")
    assert dad.sees("Dad", played=5, seat=2)["host"] == "Mum"
    assert holders(pcs) == [0]
    assert len(list(pcs[1].home.glob("tables/ended/*.sqlite"))) == 1


@stops
@slow
def test_a_laptop_that_the_stale_copy_never_knew_brings_the_later_rounds(laptop):
    _, dad, sam = asleep_for_rounds_2_to_5(laptop, "Sam")
    dad.next("notice", host_lost=True)
    dad.type("takeover")
    for program in (dad, sam):
        assert "as of round 5." in told(program, "has taken over")
    sam.next("room", host="Dad")
    assert scores(sam)["Dad"] == 5


@stops
@slow
def test_a_guest_who_joins_a_stale_table_later_keeps_the_fuller_copy(laptop):
    pcs, dad, sam = asleep_for_rounds_2_to_5(laptop, "Sam")
    sam.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    dad.next("table")
    sam = pcs[2].join(dad, "Sam")
    assert "--as-host" in told(sam, "keeps a copy with rounds 2 to 5")
    leave(sam, dad)
    sam = pcs[2].start("resume", "--as-host")
    assert sam.sees("Sam", played=4)["host"] == "Sam"


@slow
def test_those_who_followed_a_takeover_get_their_seats_at_the_table_that_was_kept(lan):
    pcs, (mum, dad, sam) = in_a_round(lan)
    assert passed(1, mum, dad, sam)
    pcs[0].unplug()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    sam.next("room", host="Dad")
    mum.next("room", lambda room: sum(player["away"] for player in room["players"]) == 2)
    bots_play_to_round(3, mum, "Dad", "Sam")
    pcs[0].plug_in()
    told(sam, "Keep that one", two_hosts=True)
    leave(sam)
    assert pcs[2].join(mum, "Sam").sees("Sam", played=3)["host"] == "Mum"
    leave(dad)
    assert pcs[1].join(mum, "Dad").sees("Dad", played=3, seat=2)["host"] == "Mum"


@slow
@pytest.mark.parametrize("played_alone", [False, True])
def test_an_old_host_who_returns_by_joining_never_resumes_a_stale_copy_unwarned(lan, played_alone):
    pcs, (mum, dad) = in_a_round(lan, names=("Mum", "Dad"))
    assert passed(1, mum, dad)
    pcs[0].unplug()
    if played_alone:
        mum.sees("Dad", away=True)
        bots_play_to_round(2, mum, "Dad")
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    dad.next("table")
    bots_play_to_round(4, dad)
    pcs[0].plug_in()
    mum = pcs[0].join(dad, "Mum")
    mum.sees("Mum", played=4)
    leave(mum, dad)
    if played_alone:
        told(pcs[0].start("resume"), "This is an older copy of the table.")
    else:
        refused = pcs[0].run("resume")
        assert (refused.returncode, "--as-host" in refused.stderr) == (1, True)


def test_a_guest_whose_program_was_closed_starts_a_table_with_the_scores(laptop):
    pcs, (mum, dad) = in_a_round(laptop, "--match-wins", 5, "--no-web", names=("Mum", "Dad"))
    assert "kept no table from being a guest" in pcs[0].run("resume", "--as-host").stderr
    assert passed(1, mum, dad)
    totals = dad.last("match")["totals"]
    mum.kill()
    dad.kill()
    dad = pcs[1].start("resume", "--as-host")
    assert dad.next("table")["link"] is None
    assert dad.next("match")["totals"] == totals
    assert "as of round 1." in told(dad, "has taken over")
    mum = pcs[0].join(dad, "Mum")
    dad.type("next")
    for program in (dad, mum):
        program.next("view", round=2)
    assert passed(2, dad, mum) and scores(mum) == {"Mum": 2, "Dad": 2}


@slow
def test_when_too_many_vanish_one_starts_alone_and_another_joins_by_choice(laptop):
    names = "Mum", "Dad", "Sam", "Ivy", "Nan"
    pcs, (mum, dad, sam, *others) = in_a_round(laptop, names=names)
    assert passed(1, mum, dad, sam, *others)
    for program in (mum, *others):
        program.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    told(dad, "type takeover alone")
    dad.type("takeover alone")
    assert dad.sees("Dad", played=1)["host"] == "Dad"
    told(sam, "Dad has started a new table with these scores")
    sam.type("takeover")
    assert sam.next("room", host="Dad")
    assert pcs[3].join(dad, "Ivy").sees("Ivy", played=1, seat=4)
    assert holders(pcs[1:]) == [0]
