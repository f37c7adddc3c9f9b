import shutil
import signal
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def mid_round(host_pc, guest_pc, *options):
    """Matchup for two, one move in, so that it is the guest's turn."""
    host = host_pc.host("matchup", "--players", 2, *options)
    guest = guest_pc.join(host, "Sam")
    host.next("view")
    host.move()
    return host, guest, guest.next("view", seq=2)


def same_place(view, before):
    return all(view[key] == before[key] for key in ("seq", "seat", "hand", "moves"))


def finish_honestly(*programs):
    for program in programs:
        program.play_on()
    assert [program.next("audit")["ok"] for program in programs] == [True] * len(programs)


def test_a_guest_whose_cable_is_pulled_comes_back_and_their_move_is_made_once(lan):
    pc = lan()
    host, guest, view = mid_round(lan(), pc)
    pc.unplug()
    guest.type(view["moves"][0])
    host.sees("Sam", away=True)
    guest.next("status", state="reconnecting")
    pc.plug_in()
    assert guest.next("view")["seq"] == host.next("view")["seq"] == 3
    finish_honestly(host, guest)


@pytest.mark.parametrize("dropped", [(), ("mcast",)], ids=["multicast", "broadcast"])
@pytest.mark.soak
def test_a_guest_finds_the_host_again_at_a_new_address(lan, dropped):
    host_pc, guest_pc = lan(), lan()
    for pc in (host_pc, guest_pc):
        pc.drop(*dropped)
    host, guest, view = mid_round(host_pc, guest_pc)
    host_pc.set_address("10.77.0.99/24")
    guest.next("status", state="reconnecting")
    assert same_place(guest.next("view"), view)
    finish_honestly(host, guest)


def test_a_restarted_guest_has_the_same_seat_and_can_still_check_the_deal(laptop):
    pc = laptop()
    host, guest, _ = mid_round(laptop(), pc)
    view = guest.move()
    guest.kill()
    host.sees("Sam", away=True)
    guest = pc.join(host, "Sam")
    assert same_place(guest.next("view"), view)
    finish_honestly(host, guest)


def test_a_new_connection_replaces_a_lingering_one_which_does_not_fight_back(laptop):
    pc, copy = laptop(), laptop()
    host, guest, view = mid_round(laptop(), pc)
    shutil.copytree(pc.home, copy.home)
    newer = copy.join(host, "Sam")
    assert guest.finish() == 1 and "another window" in guest.errors
    assert same_place(newer.next("view"), view)


def test_a_player_who_quits_is_replaced_at_once_and_can_return(laptop):
    pc = laptop()
    host, guest, _ = mid_round(laptop(), pc)
    guest.process.stdin.close()
    assert guest.finish() == 0
    host.next("view", seq=3, made_by="bot")
    guest = pc.join(host, "Sam")
    guest.next("view", seat=2)
    finish_honestly(host, guest)


@pytest.mark.soak
def test_a_bot_steps_in_for_a_player_who_stays_away(laptop):
    host, guest, _ = mid_round(laptop(), laptop())
    guest.kill()
    host.next("view", seq=3, made_by="bot", patience=100)


def test_a_killed_host_resumes_and_waiting_guests_rejoin_by_themselves(laptop):
    pc = laptop()
    host = pc.host("matchup", "--players", 2, "--rounds", 2, plays=True)
    guest = laptop().join(host, "Sam", plays=lambda view: view["round"] == 1)
    guest.next("view", round=2)
    host.kill()
    guest.next("status", state="reconnecting")
    scores = [player["won"] for player in guest.last("room")["players"]]

    resumed = pc.start("resume")
    assert resumed.next("table") == host.last("table")
    room = resumed.next("room", awaited=[])
    assert [player["won"] for player in room["players"]] == scores and sum(scores) == 1
    guest.next("view")
    finish_honestly(resumed, guest)
    assert (resumed.finish(), guest.finish()) == (0, 0)


@posix_only
@pytest.mark.soak
def test_a_served_table_is_saved_and_the_next_day_waits_for_its_players(laptop):
    server, pc = laptop(), laptop()
    table = server.start("serve", "matchup", "--players", 2, "--pace", 0)
    table.next("table")
    mum, sam = pc.join(table, "Mum"), pc.join(table, "Sam")
    view = mum.next("view")
    table.process.terminate()
    assert (table.finish(), mum.finish(), sam.finish()) == (130, 0, 0)

    table = server.start("resume")
    table.next("table")
    mum = pc.join(table, "Mum")
    assert same_place(mum.next("view"), view)
    mum.type(view["moves"][0])
    assert "on hold" in mum.next("refused")["message"]
    mum.type("continue", "standin Sam")
    mum.sees("Sam", stand_in=True)
    finish_honestly(mum)


@posix_only
@pytest.mark.soak
def test_the_time_that_a_host_sleeps_counts_against_nobody(laptop):
    host, guest, view = mid_round(laptop(), laptop())
    host.type("timer 4")
    guest.next("room", turn_seconds=4)
    host.process.send_signal(signal.SIGSTOP)
    guest.next("status", state="reconnecting")  # which takes longer than the turn may
    host.process.send_signal(signal.SIGCONT)
    assert same_place(guest.next("view"), view)
    host.type("timer off")
    finish_honestly(host, guest)


def test_a_full_disk_stops_the_table_and_loses_nothing(lan):
    pc = lan()
    pc.home.mkdir()
    pc.sh(f"mount -t tmpfs -o size=1m none {pc.home}")
    host, guest, _ = mid_round(pc, lan())
    subprocess.run(
        [*pc.enter, "sh", "-c", f"cat /dev/zero > {pc.home}/filler"], capture_output=True
    )
    for program in (host, guest):
        program.play_on()
    assert host.finish() == 1
    assert "free some disk space, then run `lanplay resume`" in host.errors
    guest.next("status", state="reconnecting")
    guest.plays, view = False, guest.last("view")

    pc.sh(f"rm {pc.home}/filler")
    host = pc.start("resume")
    assert same_place(guest.next("view"), view)
    host.next("room", awaited=[])
    finish_honestly(host, guest)


def test_a_damaged_journal_is_explained_and_left_alone(laptop):
    pc = laptop()
    pc.run("host", "--json")
    (journal,) = pc.home.glob("tables/*.sqlite")
    journal.write_bytes(damaged := journal.read_bytes()[:1500])
    done = pc.run("resume")
    assert done.returncode == 1 and "is damaged" in done.stderr and str(journal) in done.stderr
    assert journal.read_bytes() == damaged


@pytest.mark.soak
def test_a_journal_whose_log_is_lost_keeps_keys_and_scores_and_blames_nobody(laptop):
    pc = laptop()
    host = pc.host("matchup", "--players", 2, "--rounds", 2, plays=lambda view: view["round"] == 1)
    guest = laptop().join(host, "Sam", plays=lambda view: view["round"] == 1)
    guest.next("view", round=2)
    host.next("view", round=2)
    host.next("view", seq=guest.move()["seq"])
    host.kill()
    guest.next("status", state="reconnecting")
    (log,) = pc.home.glob("tables/*-wal")
    log.write_bytes(b"")

    host = pc.start("resume")
    assert sum(player["won"] for player in host.next("room", awaited=[])["players"]) == 1
    for program in (host, guest):
        program.play_on()
    assert (host.finish(), guest.finish()) == (0, 0)
    assert guest.all("audit", round=2)[0]["ok"] is None
    assert any("older copy" in notice["text"] for notice in guest.all("notice"))
    assert not host.all("audit", ok=False) + guest.all("audit", ok=False)


@pytest.mark.soak
def test_a_served_table_says_when_it_was_reopened_from_an_older_copy(laptop):
    server, copy = laptop(), laptop()
    table = server.start("serve", "matchup", "--bots", 1, "--pace", 0)
    table.next("table")
    mum = laptop().join(table, "Mum", plays=True)
    shutil.copytree(server.home, copy.home, ignore=shutil.ignore_patterns("*.lock"))
    mum.type("start")
    mum.next("audit", ok=True)
    table.kill()
    warning = copy.start("resume").next("notice")["text"]
    assert "Any scores from round 1 are lost." in warning
    mum.next("notice", text=warning)
    mum.type("start")
    mum.next("audit", round=2, ok=True)


def test_a_table_that_nobody_joined_reopens_on_its_own_interface_and_port(lan):
    pc = lan()
    table = pc.start("serve", "matchup", "--interface", "127.0.0.1", "--port", 50123)
    before = table.next("table")
    table.kill()
    assert pc.start("resume").next("table") == before


def test_resuming_a_table_that_is_open_says_so(laptop):
    pc = laptop()
    pc.host("matchup")
    done = pc.run("resume")
    assert done.returncode == 1 and "open in another window" in done.stderr
    done = pc.run("--plain", "--name", "Mum", input="resume\n")
    assert "open in another window" in done.stdout


@pytest.mark.soak
def test_a_round_that_was_checked_is_not_doubted_after_a_restart(laptop):
    pc = laptop()
    host, guest, _ = mid_round(laptop(), pc)
    finish_honestly(host, guest)
    guest.type("quit")
    guest.finish()
    host.type("bot")
    for _ in range(2):  # after which the host no longer has the first round
        host.type("next")
        host.next("audit")
    guest = pc.join(host, "Sam", plays=True)
    host.type("next")
    assert guest.next("audit") == {"type": "audit", "round": 4, "ok": True, "redeals": 0}
