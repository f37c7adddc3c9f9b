"""Release 1.0 at a table with a match, and at one whose house rules it lacks."""

import pytest

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]


def test_a_guest_on_1_0_plays_a_match_and_hears_who_won(old_laptop, laptop):
    flags = "--match-points", 1, "--players", 2, "--rounds", 2
    mum = laptop().host("crazy-eights", *flags, plays=True)
    gran = old_laptop().join(mum, "Gran", plays=True)
    assert (mum.finish(), gran.finish()) == (0, 0)
    assert [audit["ok"] for audit in gran.all("audit")] == [True, True]
    heard = " ".join(notice["text"] for notice in gran.all("notice"))
    assert f"{mum.last('match')['champion']} is the champion" in heard
    assert "Final standings." in heard


def test_the_leader_is_told_who_must_update_before_they_are_shut_out(old_laptop, laptop):
    mum, pc = laptop().host("crazy-eights"), old_laptop()
    gran = pc.join(mum, "Gran")
    mum.sees("Gran", outdated=True)
    mum.type("rule jokers 2")
    assert "Gran must update lanplay" in mum.next("refused")["message"]
    gran.type("say still here")
    mum.next("chat", name="Gran")

    mum.type("anyway")
    assert gran.finish() == 1 and "Update lanplay" in gran.errors
    mum.next("room", lambda room: [player["name"] for player in room["players"]] == ["Mum"])
    for name in ("Gran", "Grandad"):
        again = pc.start("join", mum.code, "--name", name)
        assert again.finish() == 1 and "Update lanplay" in again.errors


def test_a_host_on_1_0_has_no_matches_but_its_guest_gets_final_standings(old_laptop, laptop):
    gran = old_laptop().host("matchup", plays=True)
    sam = laptop().join(gran, "Sam", plays=True)
    gran.type("leader Sam")
    sam.next("room", leader="Sam")
    sam.type("match wins 3", "start")
    assert "too old" in sam.next("refused")["message"]
    assert sam.next("audit")["ok"]
    sam.type("end")
    assert [place["won"] for place in sam.next("standings")["places"]] == [1, 0]
