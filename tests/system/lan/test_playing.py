import os
import select
import signal
import sys
from pathlib import Path

import pytest

from lanplay.games.catalog import GAMES
from tests.support.lan.program import PATIENCE, results


@pytest.mark.parametrize("network", ["lan", "laptop"], ids=["namespaces", "loopback"])
def test_four_laptops_find_the_table_and_agree_on_three_rounds(network, request):
    laptops = [request.getfixturevalue(network)() for _ in range(4)]
    if network == "lan":
        assert all("default" not in laptop.sh("ip route") for laptop in laptops)
    host = laptops[0].host("blackjack", "--players", 4, "--rounds", 3, plays=True)
    guests = [pc.join(host, name, plays=True) for pc, name in zip(laptops[1:], "BCD", strict=True)]
    for program in (host, *guests):
        assert program.finish() == 0
        assert results(program) == results(host)
        assert program.last("seated")["seal"] == host.last("table")["seal"]
        assert [audit["ok"] for audit in program.all("audit")] == [True] * 3
        assert program.lines[-1] == {"type": "status", "state": "closed"}
        assert not program.all("refused")
    assert host.lines[0]["type"] == "table"
    assert [(len(w), len(lost)) for w, lost in results(host).values()] == [(1, 1)] * 3
    assert "no unfinished table" in laptops[0].run("resume").stderr


@pytest.mark.soak
def test_sixteen_players_finish_twenty_one(laptop):
    pc = laptop()
    table = pc.start("serve", "twenty-one", "--players", 16, "--rounds", 1)
    table.next("table")
    players = []
    for _ in range(4):  # all from one folder and one profile, as when first trying it out
        players += [pc.start("join", table.code, *table.address, plays=True) for _ in range(4)]
        for player in players[-4:]:
            player.next("seated")
    assert [program.finish() for program in (table, *players)] == [0] * 17
    assert {player.last("view")["seat"] for player in players} == set(range(1, 17))
    assert all(results(player) == results(players[0]) != {} for player in players)


def test_one_table_plays_every_game_with_nobody_joining_again(laptop):
    host = laptop().host("blackjack", "--bots", 2, plays=True)
    guest = laptop().join(host, "Sam", plays=True)
    for number, game in enumerate(GAMES, 1):
        host.type(f"game {game}", "next")
        assert guest.next("view", round=number, over=True)["game"] == game
        assert guest.next("audit")["ok"] and host.next("audit", round=number)["ok"]
    guest.sees("Sam", played=len(GAMES))
    assert len(guest.all("status")) == 1


def test_a_watcher_sees_no_hand_and_can_chat(laptop):
    host = laptop().host("go-fish", "--bots", 1, plays=True)
    watcher = laptop().join(host, "Gran", "--watch")
    watcher.type("say tea?")
    assert host.next("chat") == {"type": "chat", "name": "Gran", "text": "tea?"}
    host.type("start")
    assert watcher.next("audit")["reason"] == "you only watched"
    views = watcher.all("view")
    assert views and all((v["seat"], v["hand"], v["moves"]) == (None, [], []) for v in views)


def test_mistakes_get_a_clear_answer_and_change_nothing(laptop):
    host = laptop().host("twenty-one", "--players", 2)
    guest = laptop().join(host, "Sam")
    seq = guest.next("view")["seq"]
    for program, line, said in [
        (guest, "stick", "not your turn"),
        (guest, "abandon", "Only Mum"),
        (host, "draw", "Take a card, or stick"),
        (host, "\x1b[2J wibble", "not a move"),
        (host, "x" * 100_000, "not a move"),
        (host, "game snap", "snap"),
        (host, "game matchup", "Finish it or abandon it"),
        (host, "end of story", "by itself"),
        (host, "remove Nobody", "Choose Mum or Sam"),
        (host, "timer soon", "timer 30"),
    ]:
        program.type(line)
        assert said in program.next("refused")["message"]
    assert host.move()["seq"] == seq + 1


def test_whoever_runs_the_table_has_a_word_for_everything(laptop):
    host = laptop().host("matchup", "--open")
    sam, ivy = laptop().join(host, "Sam"), laptop().join(host, "Ivy")
    for line, fields in [
        ("lock", {"locked": True}),
        ("unlock", {"locked": False}),
        ("hints off", {"hints": False}),
        ("start", {"phase": "playing"}),
        ("pause", {"paused": True}),
        ("timer 1", {"turn_seconds": 1}),
        ("continue", {"paused": False}),
    ]:
        host.type(line)
        sam.next("room", **fields)
    sam.next("view", made_by="timer")
    host.type("timer off", "mute sam", "standin Sam")
    sam.sees("Sam", stand_in=True)
    sam.type("say hello", "hint")
    assert "muted" in sam.next("refused")["message"]
    assert "turned off" in sam.next("refused")["message"]

    old_code = host.code
    host.type("remove Ivy", "abandon", "leader Sam")
    assert ivy.finish() == 1 and "removed" in ivy.errors
    room = sam.next("room", leader="Sam")
    assert room["code"] != old_code and not room["open"] and len(room["players"]) == 2
    assert "wrong" in laptop().run("join", old_code, *host.address).stderr
    sam.type("end")
    assert (host.finish(), sam.finish()) == (0, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_hard_bots_think_in_a_worker_that_ends_with_the_table(laptop):
    host = laptop().host(
        "crazy-eights", "--bots", 1, "--bot-level", "hard", "--players", 2, plays=True
    )
    assert host.next("audit")["ok"]
    (worker,) = (
        Path(f"/proc/{host.process.pid}/task/{host.process.pid}/children").read_text().split()
    )
    with os.fdopen(os.pidfd_open(int(worker))) as exited:
        host.kill()
        assert select.select([exited], [], [], PATIENCE)[0], "the worker outlived its table"


@pytest.mark.parametrize("how", ["quit", signal.SIGINT, signal.SIGTERM])
def test_when_the_host_goes_the_guests_close_and_the_table_is_kept(laptop, how):
    if how != "quit" and sys.platform == "win32":
        pytest.skip("needs POSIX signals")
    pc = laptop()
    host = pc.host("matchup", "--players", 2)
    guest = laptop().join(host, "Sam")
    guest.next("view")
    host.type("quit") if how == "quit" else host.process.send_signal(how)
    assert (host.finish(), host.errors.strip()) == (0 if how == "quit" else 130, "")
    assert guest.finish() == 0 and guest.lines[-1]["state"] == host.lines[-1]["state"] == "closed"
    assert pc.start("resume").next("table")["code"] == host.code
