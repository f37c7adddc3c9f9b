"""`lanplay --browser` behaves as an app does."""

import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests.support.lan.own_page import Started, Tab
from tests.support.lan.program import PATIENCE, lanplay_after

pytestmark = pytest.mark.soak

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script, or a signal")


def hurried(pc, constant):
    pc.command = lanplay_after(f"from lanplay.ui.browser import app; app.{constant} = 1")
    return pc


def host(pc, *arguments):
    started = Started(pc, "host", "21", "--browser", "--port", 0, "--pace", 0, *arguments)
    tab = Tab(started.link)
    tab.code = tab.seated()["code"]
    return started, tab


@posix
def test_the_link_is_given_to_the_browser_and_is_all_that_is_written(laptop, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new; mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    started = Started(laptop(), "--browser", BROWSER=str(browser))
    deadline = time.monotonic() + PATIENCE
    while not opened.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    tab = Tab(opened.read_text().strip())
    tab.send("quit")
    assert tab.until(lambda: tab.latest.get("gone"))["heading"] == "lanplay has quit"
    assert (started.finish(), started.process.stdout.read(), started.errors) == (0, "", "")


@posix
def test_with_no_browser_it_says_so_and_the_link_still_works(laptop):
    started = Started(laptop(), "--browser", BROWSER="", PATH="", DISPLAY="", WAYLAND_DISPLAY="")
    assert "No browser could be opened" in started.process.stderr.readline()
    assert Tab(started.link).place["games"]


def test_a_closed_tab_loses_nothing_and_starting_again_finds_the_one_that_is_running(laptop):
    pc = laptop()
    first, tab = host(pc, "--name", "Mum")
    sam = laptop().join(tab, "Sam")
    sam.type("say hello")
    tab.until(lambda: "chat" in tab.latest)
    assert tab.ask("start") is None
    hand = tab.until(lambda: tab.scene.get("hand"))
    tab.close()
    for arguments in (["--browser"], ["host", "--browser"]):
        again = Started(pc, *arguments)
        assert again.finish() == 0 and "running already" in again.errors
        assert again.port == first.port and again.link != first.link
    tab = Tab(again.link)
    assert [c["card"] for c in tab.until(lambda: tab.scene.get("hand"))] == [
        c["card"] for c in hand
    ]
    assert tab.latest["chat"]["text"] == "hello"
    sam.play_on()
    assert tab.stick()[1:] == ["The deal checked out.", True]


def test_someone_else_who_shares_the_folder_gets_a_page_of_their_own(laptop):
    pc = laptop()
    first, mum = host(pc, "--name", "Mum")
    second = Started(pc, "join", mum.code, "--browser", "--name", "Sam")
    assert second.port != first.port
    assert [member["name"] for member in Tab(second.link).seated()["members"]] == ["Mum", "Sam"]


def test_one_that_was_killed_is_not_mistaken_for_running_and_its_table_can_be_reopened(laptop):
    pc = laptop()
    first, tab = host(pc, "--name", "Mum", "--bots", 1)
    first.kill()
    tab = Tab(Started(pc, "--browser").link)
    (saved,) = tab.place["unfinished"]
    assert len(list(pc.home.glob("running/*.json"))) == 1
    tab.ask(**saved["command"])
    assert tab.seated()["title"] == saved["title"] == "Mum's table"


def test_only_the_latest_tab_is_served(laptop):
    _, old = host(laptop())
    new = Tab(old)
    assert old.until(lambda: old.latest.get("gone"))["still_running"]
    assert new.seated()["code"] == old.code


def test_it_ends_when_left_with_no_page_and_no_table_but_not_while_it_has_either(laptop):
    with_table, tab = host(hurried(laptop(), "IDLE_SECONDS"))
    tab.close()
    with_page = Started(hurried(laptop(), "IDLE_SECONDS"), "--browser")
    page = Tab(with_page.link)
    alone = Started(hurried(laptop(), "IDLE_SECONDS"), "--browser")
    assert alone.finish() == 0 and "no page and no table" in alone.errors
    assert with_table.process.poll() is None and with_page.process.poll() is None
    page.close()
    assert with_page.finish() == 0


def test_with_its_tab_closed_the_table_plays_on_and_the_seat_is_back_with_the_tab(laptop):
    _, tab = host(hurried(laptop(), "AWAY_PATIENCE"), "--name", "Mum")
    sam = laptop().join(tab, "Sam", plays=True)
    assert tab.ask("start") is None
    tab.close()
    assert sam.next("audit")["ok"]
    tab = Tab(tab)
    tab.until(lambda: "lobby" in tab.latest and "break" in tab.offered())
    assert "A bot or the timer made" in tab.place["checked"][1]


def test_quitting_asks_what_becomes_of_a_table_with_guests(laptop):
    pc = laptop()
    started, tab = host(pc, "--name", "Mum")
    sam = laptop().join(tab, "Sam")
    tab.send(**tab.offered()["quit"]["request"])
    tab.reply("Leave the table?", "Stay")
    assert tab.ask("add-bot") is None
    tab.send("quit")
    tab.reply("Leave the table?", "Save the table for later")
    assert started.finish() == 0 and sam.finish() == 0
    assert not list(pc.home.glob("running/*"))
    assert Tab(Started(pc, "resume", "--browser").link).seated()["code"] == tab.code


@posix
def test_ctrl_c_saves_the_table_and_tells_the_page(laptop):
    pc = laptop()
    started, tab = host(pc)
    started.process.send_signal(signal.SIGINT)
    assert "quit" in tab.until(lambda: tab.latest.get("gone"))["heading"]
    assert started.finish() == 130
    assert Tab(Started(pc, "--browser").link).place["unfinished"]


def test_an_error_is_shown_in_the_page_which_then_offers_everything_else(laptop):
    taken = laptop().host("21").port
    tab = Tab(Started(laptop(), "host", "--browser", "--port", taken).link)
    assert "another program is already using it" in tab.asked("That did not work")["text"]
    tab.reply("That did not work", "OK")
    tab.ask("solo", game="twenty-one")
    assert tab.until(lambda: tab.scene.get("hand"))


def test_a_deal_that_fails_its_check_cannot_be_missed(laptop):
    pc = laptop()
    pc.command = lanplay_after(
        "from lanplay_protocol import identity\n"
        "identity.Identity.sign = lambda self, text: bytes(64)"
    )
    tab = Tab(Started(pc, "solo", "21", "--browser", "--pace", 0).link)
    assert tab.stick()[2] is False
    assert "FAILED ITS CHECK" in tab.asked("Something was wrong with round 1")["text"]


def test_a_bug_is_shown_in_the_page_too(laptop):
    pc = laptop()
    pc.command = lanplay_after("from lanplay.ui.browser import app; app.read_past = None")
    started = Started(pc, "--browser")
    tab = Tab(started.link)
    tab.send("history")
    assert "crash.log" in tab.until(lambda: tab.latest.get("gone"))["text"]
    assert started.finish() == 1
    (pc.home / "crash.log").unlink()


@pytest.mark.parametrize("other", ["--json", "--plain"])
def test_it_is_one_front_end_or_another(laptop, other):
    done = laptop().run("solo", "--browser", other)
    assert done.returncode == 2 and "Give --browser without" in done.stderr


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="no D-Bus")
def test_a_laptop_stays_awake_for_as_long_as_it_has_guests(laptop, tmp_path, monkeypatch):
    from jeepney import HeaderFields, MessageType, new_method_return
    from jeepney.bus_messages import message_bus
    from jeepney.io.blocking import open_dbus_connection

    def next_call():
        while True:
            message = desktop.receive(timeout=PATIENCE)
            if message.header.message_type == MessageType.method_call:
                name = message.header.fields[HeaderFields.member]
                answer = ("u", (7,)) if name == "Inhibit" else ()
                desktop.send(new_method_return(message, *answer))
                return name

    pc = laptop()
    assert "can't be kept awake" in pc.run("doctor").stdout
    (config := tmp_path / "bus.conf").write_text(
        f"<busconfig><listen>unix:abstract={tmp_path}</listen><policy context='default'>"
        "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/>"
        "</policy></busconfig>"
    )
    command = ["dbus-daemon", f"--config-file={config}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            monkeypatch.delenv("WAKEPY_FORCE_FAILURE")
            with open_dbus_connection() as desktop:
                desktop.send_and_get_reply(
                    message_bus.RequestName("org.freedesktop.PowerManagement")
                )
                sam = laptop().join(pc.host("21"), "Sam")
                assert next_call() == "Inhibit"
                sam.type("quit")
                assert next_call() == "UnInhibit"
        finally:
            bus.kill()
