"""Release 1.0 can neither claim a seat nor answer a claim."""

import pytest

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]


def test_it_is_given_an_absent_players_seat_and_score(laptop, old_laptop):
    mum = laptop().host("crazy-eights", plays=True)
    sam = (lost := old_laptop()).join(mum, "Sam", *mum.address, plays=True)
    mum.type("start")
    mum.sees("Sam", played=1)
    sam.kill()
    mum.sees("Sam", away=True)
    sam = old_laptop().join(mum, "Sam 2", *mum.address, plays=True)
    mum.type("give Sam to Sam 2", "start")
    assert sam.next("audit", round=2)["ok"]
    assert [(p["name"], p["played"]) for p in sam.next("room")["players"]] == [
        ("Mum", 2),
        ("Sam", 2),
    ]
    assert lost.start("join", "--name", "Sam", mum.code, *mum.address).finish() == 1


def test_the_next_player_answers_when_it_runs_the_table(laptop, old_laptop):
    table = laptop().start("serve", "crazy-eights")
    table.next("table")
    old = old_laptop().join(table, "Old", *table.address)
    ivy = laptop().join(table, "Ivy", *table.address)
    laptop().join(table, "Sam", *table.address).kill()
    ivy.sees("Sam", away=True)
    sam = laptop().start("join", table.code, *table.address, "--name", "Sam", "--reclaim")
    ivy.next("claim", name="Sam")
    ivy.type("allow Sam")
    sam.next("room", leader="Old")
    old.next("notice", lambda notice: "as Ivy allowed" in notice["text"])


def test_its_host_refuses_what_it_cannot_do_in_words(laptop, old_laptop):
    mum = old_laptop().host("crazy-eights")
    sam = laptop().join(mum, "Sam", *mum.address)
    for line in ("break", "rename Sammy"):
        sam.type(line)
        assert "too old" in sam.next("refused")["message"]
    sam.kill()
    mum.sees("Sam", away=True)
    claimant = laptop().start("join", mum.code, *mum.address, "--name", "Sam", "--reclaim")
    assert "already called Sam" in claimant.errors
