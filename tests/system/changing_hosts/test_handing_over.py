"""A host gives the table to a guest's laptop."""

import signal

import pytest

from tests.support.lan.evening import holders, in_a_round, passed, scores, stops


def test_the_round_goes_on_with_the_same_code_seal_and_hands(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    before, table = [program.last("view") for program in (mum, dad, sam)], mum.last("table")
    mum.type("handover Dad")
    moved = dad.next("table")
    assert (moved["code"], moved["seal"]) == (table["code"], table["seal"])
    for program, view in zip((mum, dad, sam), before, strict=True):
        program.next("room", host="Dad")
        assert "Dad's laptop" in program.next("notice", lambda n: "hands" in n["text"])["text"]
        again = program.next("view")
        assert (again["seq"], again["hand"]) == (view["seq"], view["hand"])
    assert holders(pcs) == [1]
    assert passed(1, mum, dad, sam)
    assert scores(mum) == scores(dad) == {"Mum": 1, "Dad": 1, "Sam": 1}
    assert not [line for program in (mum, dad, sam) for line in program.all("refused")]


@pytest.mark.soak
def test_the_old_host_can_quit_at_once_and_the_new_one_can_resume(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    mum.type("handover Dad", "quit")
    assert mum.finish() == 0
    sam.sees("Mum", stand_in=True)
    assert "no unfinished table" in pcs[0].run("resume", "--json").stderr
    dad.kill()
    sam.next("status", state="reconnecting")
    dad = pcs[1].start("resume")
    dad.next("room", host="Dad", awaited=[])
    sam.next("view")
    assert passed(1, dad, sam)


@pytest.mark.soak
def test_it_can_be_handed_on_and_back_while_everyone_plays(laptop):
    pcs, programs = in_a_round(laptop, "--rounds", 1000)
    for program in programs:
        program.play_on()
    for giver, name in zip(programs, ("Dad", "Sam", "Mum"), strict=True):
        giver.type(f"handover {name}")
        for program in programs:
            program.next("room", host=name)
            program.next("audit")
    assert holders(pcs) == [0]
    for program in programs:
        assert {(audit["ok"], audit["redeals"]) for audit in program.all("audit")} == {(True, 0)}


def test_two_windows_on_one_laptop_can_hand_it_over(laptop):
    pc = laptop()
    _, (mum, dad, sam) = in_a_round(lambda: pc)
    mum.type("handover Dad")
    for program in (mum, dad, sam):
        program.next("room", host="Dad")
        program.next("view")
    assert passed(1, mum, dad, sam)


def test_only_the_host_can_and_only_to_a_guests_laptop(laptop):
    mum = laptop().host("matchup", "--bots", 1)
    dad = laptop().join(mum, "Dad")
    for program, line, why in [
        (dad, "handover Dad", "Only the host"),
        (dad, "accept", "Nobody is asking"),
        (mum, "handover Rex", "Choose a guest"),
        (mum, "handover Mum", "Choose a guest"),
        (mum, "handover Zoe", "Nobody here is called"),
    ]:
        program.type(line)
        assert why in program.next("refused")["message"]
    assert dad.last("room")["host"] == "Mum"


def test_a_served_table_has_no_host_to_name(laptop):
    server = laptop().start("serve", "matchup")
    assert server.next("room")["host"] is None


def test_an_heir_who_cannot_save_it_leaves_it_where_it_was(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    (pcs[1].home / "tables").write_text("in the way")
    mum.type("handover Dad")
    assert "did not reach Dad's laptop" in mum.next("refused")["message"]
    assert passed(1, mum, dad, sam)
    assert sam.last("room")["host"] == "Mum"


@stops
@pytest.mark.soak
def test_an_heir_who_dies_before_accepting_leaves_it_where_it_was(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    dad.process.send_signal(signal.SIGSTOP)
    mum.type("handover Dad")
    sam.next("room", heir="Dad")
    dad.kill()
    assert "stays here" in mum.next("refused")["message"]
    dad = pcs[1].join(mum, "Dad")
    dad.next("view")
    assert passed(1, mum, dad, sam)


def sent_and_unread(mum, dad, sam):
    """Step the two through a hand-over, until Dad is stopped with the table waiting for him."""
    dad.process.send_signal(signal.SIGSTOP)
    mum.type("handover Dad")
    sam.next("room", heir="Dad")
    mum.process.send_signal(signal.SIGSTOP)
    dad.process.send_signal(signal.SIGCONT)
    dad.next("room", heir="Dad")
    dad.type("who")
    dad.next("info")  # by when he has accepted
    dad.process.send_signal(signal.SIGSTOP)
    mum.process.send_signal(signal.SIGCONT)
    sam.next("room", heir="Dad")


@stops
@pytest.mark.soak
def test_a_table_that_never_arrived_goes_on_once_the_heir_says_so(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    sent_and_unread(mum, dad, sam)
    dad.kill()
    assert "has not said whether it arrived" in mum.next("refused")["message"]
    mum.type("continue")
    assert "has not said" in mum.next("refused")["message"]
    dad = pcs[1].join(mum, "Dad")
    for program in (mum, dad, sam):
        program.next("room", host="Mum", heir=None)
    assert passed(1, mum, dad, sam)
    assert holders(pcs) == [0]


@stops
@pytest.mark.soak
def test_if_that_heir_never_comes_back_the_host_takes_over(laptop):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    sent_and_unread(mum, dad, sam)
    dad.kill()
    mum.next("refused")
    mum.type("takeover")
    for program in (mum, sam):
        program.next("view", round=2)
    mum.type("standin Dad")
    assert passed(2, mum, sam)
    assert len(list(pcs[0].home.glob("tables/*.sqlite"))) == 1


@stops
@pytest.mark.parametrize("heir_runs", ["resume", "join"])
@pytest.mark.soak
def test_a_lost_receipt_is_settled_when_the_two_next_meet(laptop, heir_runs):
    pcs, (mum, dad, sam) = in_a_round(laptop)
    sent_and_unread(mum, dad, sam)
    sam.kill()
    mum.kill()
    dad.process.send_signal(signal.SIGCONT)
    dad.next("table")
    dad.kill()

    mum = pcs[0].start("resume")
    mum.next("room", awaited=["Dad"])
    dad = pcs[1].join(mum, "Dad") if heir_runs == "join" else pcs[1].start("resume")
    mum.next("room", host="Dad")
    assert holders(pcs) == [1]
    sam = pcs[2].join(mum, "Sam")
    for program in (mum, dad, sam):
        program.next("room", host="Dad", awaited=[])
    assert passed(1, mum, dad, sam)
