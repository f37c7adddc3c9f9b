"""All that the home page offers, and what a laptop's seat can do that a phone's cannot."""

import re
import socket
import sys

import pytest

from lanplay.net.web.page import BUILT
from lanplay.store.profile import ProfileFile
from tests.support.lan.own_page import Started, Tab


def home_page(pc, name="Sam"):
    tab = Tab(Started(pc, "--browser").link)
    assert tab.ask("profile", changes={"name": name}) is None
    return tab


def join(tab, host):
    tab.ask("join-table", code=host.code)
    return tab.seated()


def test_hosting_goes_straight_to_a_qr_code_and_an_unused_table_is_not_kept(laptop):
    tab = home_page(laptop(), "Mum")
    tab.ask("host")
    assert tab.seated()["title"] == "Mum's table" and len(tab.latest["lobby"]["qr"]) == 29
    assert tab.ask("go-home") is None
    assert tab.place["unfinished"] == tab.place["earlier"] == []


def test_a_round_against_bots_is_checked_and_kept(laptop):
    tab = home_page(laptop())
    tab.ask("solo", game="twenty-one", level="hard")
    assert {m["bot"] for m in tab.seated()["members"][1:]} == {"hard"} and tab.place["solo"]
    assert tab.stick() == [1, "The deal checked out.", True]
    assert tab.ask("go-home") is None and tab.ask("history") is None
    ((_, told, (round,)),) = tab.latest["past"]["evenings"]
    assert "Sam" in told and "Twenty-One" in round


def test_a_nearby_table_asks_for_its_code_until_that_is_right(laptop, request):
    mum = laptop().host("21", name=f"M{request.node.name[-8:]}")
    tab = home_page(laptop())
    (table,) = tab.until(lambda: [t for t in tab.place["nearby"] if str(mum.port) in t["link"]])
    tab.ask(**table["command"])
    tab.reply("Join", "123")
    assert "eight digits" in tab.asked("Join")["text"]
    tab.reply("Join", f"{(int(mum.code[3:].replace('-', '')) + 1) % 10**6:06}")
    assert "code is wrong" in tab.asked("Join")["text"]
    tab.reply("Join", mum.code)
    assert tab.seated()["code"] == mum.code


def test_a_code_that_is_not_one_or_leads_nowhere_is_explained(laptop):
    tab = home_page(laptop())
    assert "eight digits" in tab.ask("join-table", code="hello")
    assert "has gone" in tab.ask("join-table", table=bytes(16))
    assert "no longer kept" in tab.ask("reopen", which="../profile.toml")
    assert "not at a table" in tab.ask("start")
    tab.ask("join-table", code="00-000-000")
    assert tab.state["busy"]
    tab.ask("cancel")
    tab.until(lambda: not tab.state["busy"])


def test_a_taken_name_can_be_changed(laptop):
    mum = laptop().host("21")
    tab = Tab(Started(laptop(), "join", mum.code, "--name", "Mum", "--browser").link)
    tab.reply("That name is taken", " ")
    assert "at least one letter" in tab.asked("That name is taken")["text"]
    tab.reply("That name is taken", "Nan")
    assert [member["name"] for member in tab.seated()["members"]] == ["Mum", "Nan"]


def test_a_full_table_can_be_watched(laptop):
    (rules := laptop().home.with_name("two.toml")).write_text('base = "blackjack"\nmax_players = 2')
    mum = laptop().host("blackjack", "--rules", rules)
    laptop().join(mum, "Dad")
    tab = home_page(laptop())
    tab.ask("join-table", code=mum.code)
    tab.reply("The table is full", "Watch instead")
    assert tab.seated()["members"][-1]["watching"]


def test_a_seat_is_claimed_back_from_another_laptop(laptop):
    mum = laptop().host("21")
    sam = laptop().join(mum, "Sam")
    mum.type("start")
    sam.next("view")
    sam.kill()
    mum.sees("Sam", away=True)
    tab = home_page(laptop())
    tab.ask("join-table", code=mum.code)
    tab.reply("Are you Sam?", "Yes, take my seat back")
    tab.until(lambda: "Waiting for Mum" in tab.state["busy"])
    mum.type("allow Sam")
    assert len(tab.until(lambda: tab.scene.get("hand"))) == 2


@pytest.mark.soak
def test_a_table_that_is_not_found_is_joined_by_its_address_and_carried_on_later(laptop):
    mum, pc = laptop().host("21"), laptop()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}"
        tab = Tab(Started(pc, "join", mum.code, "--address", nowhere, "--browser").link)
        tab.asked("No table found")
    tab.reply("No table found", "Type its address")
    tab.reply("Join by address", "300.1.1.1")
    assert "not an address" in tab.asked("Join by address")["text"]
    tab.reply("Join by address", mum.address[1])
    tab.seated()
    mum.play_on()
    mum.type("start")
    tab.stick()
    mum.kill()
    tab.send("go-home")
    (kept,) = tab.until(lambda: tab.place.get("earlier"))
    tab.ask(**kept["command"])
    tab.reply("Start a new table", "Start a new table with these scores")
    tab.seated()
    assert len(tab.until(lambda: tab.latest.get("sheet"))["sheet"]["lines"]) == 1


def test_the_profile_is_the_laptops_own(laptop):
    pc = laptop()
    changes = {"accent": "red", "in_browser": {"theme": "dark"}}
    home_page(pc, " Zoë\x1b ").ask("profile", changes=changes)
    profile = ProfileFile(pc.home).profile
    assert (profile.name, profile.accent, profile.in_browser) == ("Zoë", *changes.values())


def test_an_ended_table_shows_why_and_can_be_reopened_or_given_up(laptop):
    pc = laptop()
    tab = Tab(Started(pc, "host", "21", "--browser", "--port", 0, "--bots", 1, "--pace", 0).link)
    code = tab.seated()["code"]
    assert "closes for everyone" in tab.ask("end")
    tab.send("end", sure=True)
    assert "reopened from the home page" in tab.until(lambda: tab.place["farewell"])
    tab.ask("go-home")
    tab.ask(**tab.place["earlier"][0]["command"])
    assert tab.seated()["code"] == code
    tab.ask("start")
    tab.send("go-home")
    tab.reply("Leave the table?", "Save the table for later")
    (saved,) = tab.until(lambda: tab.place.get("unfinished"))
    tab.send(**saved["give_up"])
    tab.reply("Give up the table?", "Yes, give it up")
    tab.until(lambda: tab.place["earlier"] and not tab.place["unfinished"])


def test_the_table_is_handed_to_a_browser_seat_in_the_middle_of_a_round(laptop):
    mum, tab = laptop().host("21"), home_page(laptop())
    me = join(tab, mum)["members"][1]["id"]
    mum.type("start")
    tab.until(lambda: tab.scene)
    mum.type("handover Sam")
    tab.reply("Host the table?", "Yes, host it here")
    tab.until(lambda: tab.latest["room"]["owner"] == me and not tab.latest["room"].get("awaited"))
    mum.play_on()
    assert tab.stick()[2] is True


@pytest.mark.soak
def test_a_browser_seat_takes_over_from_a_host_that_has_gone(laptop):
    mum, tab = laptop().host("21"), home_page(laptop())
    me, seal = join(tab, mum)["members"][1]["id"], tab.place["seal"]
    mum.type("say ready")
    tab.until(lambda: "chat" in tab.latest)
    mum.kill()
    assert "Looking for the table" in tab.until(lambda: tab.place["lost"])
    tab.reply("The host has gone", "Keep waiting")
    assert tab.place["may_take_over"]
    tab.send("take-over")
    tab.reply("The host has gone", "Carry on here")
    tab.until(lambda: tab.latest["room"]["owner"] == me and not tab.place["lost"])
    assert tab.place["seal"] != seal


def test_phones_are_not_sent_the_home_page_and_each_bundle_has_its_licences():
    phones, laptops = ((BUILT / name).read_text("utf-8") for name in ("app.js", "home.js"))
    for words in ("Host a table", "Play against bots", "/news", "Show on a television"):
        assert words in laptops and words not in phones
    for library in ("preact", "@msgpack/msgpack", "@noble/curves"):
        assert f"\n{library}\n\n" in phones and f"\n{library}\n\n" in laptops


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_full_screen_moves_its_seat_to_the_browser_and_back(home):
    from tests.support.screen.terminal import Terminal, wait_for_words

    with Terminal(home, "solo", "21", "--name", "Sam", "--pace", 0) as terminal:
        terminal.wait_for("Stick")
        terminal.press("m")
        terminal.click("Move to this laptop's browser")
        wait_for_words(terminal, "/open/")
        tab = Tab(re.search(r"http://\S+", terminal.text)[0])
        assert tab.stick()[2] is True
        assert tab.ask("start") is None
        tab.until(lambda: tab.latest["round"]["number"] == 2 and tab.scene["next_picks"])
        tab.send(**tab.offered()["terminal"]["request"])
        assert "in the terminal" in tab.until(lambda: tab.latest.get("gone"))["heading"]
        terminal.wait_for("round 2")
        terminal.click("Stick")
        terminal.wait_for("round 2 complete")
