"""Claims, breaks and new names, between real programs with folders of their own."""

import signal
import sys

import pytest

from tests.support.lan.evening import in_a_round, passed
from tests.support.lan.program import Laptop


@pytest.fixture
def laptop_of(tmp_path):
    laptops = {}
    yield lambda owner: laptops.setdefault(owner, Laptop(tmp_path / owner))
    for laptop in laptops.values():
        laptop.switch_off()


def knock(laptop, host, name, *arguments):
    return laptop.start("join", host.code, *host.address, "--name", name, *arguments)


def test_a_seat_is_denied_and_then_allowed_with_its_hand_and_the_old_device_is_told(laptop_of):
    mum = laptop_of("mum").host("crazy-eights")
    sam = laptop_of("old").join(mum, "Sam", *mum.address)
    mum.type("start")
    sam.next("view")
    for _ in range(100):
        mover = (mum, sam)[sam.last("view")["turn"] - 1]
        seq = sam.last("view")["seq"]
        if mover is mum and (mum.last("view") or {}).get("seq") != seq:
            mum.next("view", seq=seq)
        mover.move()
        if mover is sam:
            break
        sam.next("view", seq=seq + 1)
    hand = sam.last("view")["hand"]
    sam.kill()
    mum.sees("Sam", away=True)

    assert "--reclaim" in knock(laptop_of("new"), mum, "Sam").errors
    stranger = knock(laptop_of("new"), mum, "Sam", "--reclaim")
    mum.next("claim", name="Sam")
    mum.type("deny Sam")
    assert "Mum said no" in stranger.errors and stranger.finish() == 1
    assert [line.get("claiming") for line in stranger.lines] == [True]

    sam = knock(laptop_of("new"), mum, "sam", "--reclaim")
    mum.next("claim", name="Sam")
    mum.type("allow")
    assert sam.next("seated", name="Sam", seat=2) and sam.next("view")["hand"] == hand
    mum.next("notice", text="Sam's seat has moved to another device, as Mum allowed.")
    assert "has moved to another device" in knock(laptop_of("old"), mum, "Sam").errors
    mum.play_on()
    sam.play_on()
    assert (sam.next("audit")["ok"], mum.next("audit")["ok"]) == (None, True)
    sam.sees("Sam", played=1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.soak
def test_an_old_laptop_that_wakes_is_told_and_stops_trying(laptop_of):
    mum = laptop_of("mum").host("crazy-eights")
    old = laptop_of("old").join(mum, "Sam", *mum.address)
    old.process.send_signal(signal.SIGSTOP)
    mum.sees("Sam", away=True)
    new = knock(laptop_of("new"), mum, "Sam", "--reclaim")
    mum.next("claim", name="Sam")
    mum.type("allow Sam")
    new.next("seated")
    old.process.send_signal(signal.SIGCONT)
    assert old.finish() == 1 and "has moved to another device" in old.errors


@pytest.mark.soak
def test_a_guest_answers_for_the_leader_and_removes_someone_who_has_left(laptop_of):
    table = laptop_of("spare").start("serve", "crazy-eights")
    table.next("table")
    sam = laptop_of("old").join(table, "Sam", *table.address)
    ivy = laptop_of("ivy").join(table, "Ivy", *table.address)
    sam.kill()
    ivy.sees("Sam", away=True)
    sam = knock(laptop_of("new"), table, "Sam", "--reclaim")
    ivy.next("claim", name="Sam")
    ivy.type("allow Sam", "quit")
    sam.next("room", leader="Sam", gone=["Ivy"])
    sam.type("remove Ivy")
    sam.next("room", gone=[])
    ivy = laptop_of("other").start("join", sam.code, *table.address, "--name", "Ivy")
    ivy.next("seated", name="Ivy")


def test_a_break_a_new_name_that_opens_the_same_seat_and_giving_it_up_mid_round(laptop_of):
    mum = laptop_of("mum").host("crazy-eights", plays=True)
    sam = laptop_of("sam").join(mum, "Sam", *mum.address)
    sam.type("rename Mum", "rename Sammy", "break")
    assert "already called Mum" in sam.next("refused")["message"]
    mum.sees("Sammy", on_break=True)
    mum.type("start")
    assert sam.next("audit", ok=True)["made_for_you"]
    sam.kill()

    sam = laptop_of("sam").join(mum, "Sammy", *mum.address)
    sam.sees("Sammy", played=1, on_break=True)
    sam.type("sit")
    mum.sees("Sammy", on_break=False, stand_in=False)
    mum.type("start")
    sam.next("view", lambda view: view["round"] == 2 and view["moves"])
    sam.type("watch")
    sam.sees("Sammy", played=2, seat=None)


@pytest.mark.soak
def test_after_a_takeover_the_old_hosts_player_claims_their_seat_from_another_laptop(laptop):
    _, (mum, dad) = in_a_round(laptop, names=("Mum", "Dad"))
    assert passed(1, mum, dad)
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    dad.next("room", host="Dad")
    mum = knock(laptop(), dad, "Mum", "--reclaim")
    dad.next("claim", name="Mum")
    dad.type("allow Mum")
    mum.sees("Mum", away=False, played=1)


@pytest.mark.soak
def test_whoever_is_at_a_served_tables_laptop_answers_when_no_player_can(laptop_of):
    table = laptop_of("pc").start("serve", "matchup", "--port", 0)
    table.next("table")
    laptop_of("old").join(table, "Gran", *table.address).kill()
    table.sees("Gran", away=True)

    stranger = knock(laptop_of("new"), table, "Gran", "--reclaim")
    table.next("claim", name="Gran")
    table.type("allow Sam", "deny gran")
    table.next("refused", message="Type allow or deny, and then Gran.")
    assert stranger.finish() == 1

    gran = knock(laptop_of("new"), table, "Gran", "--reclaim")
    table.next("claim", name="Gran")
    table.type("allow")
    table.process.stdin.close()
    gran.next("seated", name="Gran", seat=1)
    gran.type("bot")
    table.next("room", lambda room: len(room["players"]) == 2)
