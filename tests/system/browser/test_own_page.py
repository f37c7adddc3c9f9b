"""A laptop's own player, in its own browser. The tour leaves its pictures in pytest's folder."""

import contextlib
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import link_to
from tests.support.browser.phone import Phone, launch, new_phone, play_round, until
from tests.support.built import download
from tests.support.lan.own_page import Started

pytestmark = [pytest.mark.browser, pytest.mark.timeout(900)]

SIZES = (1280, 720), (1920, 1080)


@pytest.fixture
def browser_on(playwright):
    """Gives a page in a browser on that laptop."""
    with contextlib.ExitStack() as cleanup:
        pages = []

        def make(pc):
            browser = cleanup.enter_context(contextlib.closing(launch(playwright, pc)))
            pages.append(new_phone(browser, 1920))
            return pages[-1]

        yield make
        assert [fault for page in pages for fault in page.faults] == []


def open_page(own, link, name=None):
    own.page.goto(link)
    if name:
        own.page.get_by_role("textbox", name="Your name").fill(name)
    return own


def link_on(own):
    """What the QR code leads to, as it is written beside it."""
    expect(own.page.get_by_role("img", name="QR code")).to_be_visible()
    address, code = (
        own.page.locator(f".invitation .{x}").inner_text() for x in ("link", "room-code")
    )
    return f"http://{address}/#{code.replace('-', '')}"


def choose(own, *rows):
    for row in rows:
        own.tap(own.sheet.get_by_role("button", name=row).first)


def workers_of(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/children")
    children = [child for task in tasks for child in task.read_text().split()]
    return [c for c in children if b"bot_worker" in Path(f"/proc/{c}/cmdline").read_bytes()]


def test_an_evening_with_the_program_that_needs_no_python(house, lan, browser_on, tmp_path):
    archive, command = download(tmp_path)
    assert archive.stat().st_size < 45e6
    notices = (tmp_path / "lanplay/LICENCES.txt").read_text()
    assert all(f"\n{name}" in notices for name in ("Python 3", "zeroconf", "wakepy", "preact"))
    mums_pc, dads_pc = house.laptop, lan()
    mums_pc.command = dads_pc.command = command

    started = Started(mums_pc)
    mum = open_page(browser_on(mums_pc), started.link, "Mum")
    mum.tap("Host a table")
    link = link_on(mum)
    nan = house.phone().join(link, "Nan")
    dad = open_page(browser_on(dads_pc), Started(dads_pc).link, "Dad")
    dad.tap(re.compile("Mum's table"))
    dad.sheet.get_by_role("textbox", name="Room code").fill(link[-8:])
    choose(dad, "Join")
    mum.sees("Dad")
    mum.tap("Change game")
    choose(mum, re.compile("^Twenty-One"))
    mum.run_the_table("Add a bot", "hard")
    mum.run_the_table("Change the match")
    mum.sheet.get_by_role("textbox", name="Another number").fill("2")
    mum.tap("wins")
    mum.tap("Start")

    hand = mum.cards()
    mum.page.close()
    again = Started(mums_pc)
    assert again.finish() == 0 and again.port == started.port
    mum = open_page(Phone(mum.page.context.new_page(), touch=False), again.link)
    assert mum.cards() == hand
    play_round(mum, dad, nan)
    for laptop in (mum, dad):
        laptop.sees("The deal checked out.")
    assert workers_of(started.process)

    mum.run_the_table("Move the table to their laptop", "Dad")
    choose(dad, "Yes, host it here")
    nan.page.wait_for_url(re.compile(r"//10\.77\.0\.3:"))
    for _ in range(20):
        if mum.page.get_by_text("is the champion").count():
            break
        mum.tap("Next round")
        for each in (mum, dad, nan):
            expect(each.result).to_be_hidden()
        play_round(mum, dad, nan)
    for each in (mum, dad, nan):
        each.sees("is the champion")
    mum.tap("Menu")
    choose(mum, "Quit")
    mum.sees("lanplay has quit")
    assert started.finish() == 0

    (clock,) = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")
    next_day = {"LD_PRELOAD": str(clock), "FAKETIME": "+1d", "FAKETIME_DONT_FAKE_MONOTONIC": "1"}
    open_page(mum, Started(mums_pc, **next_day).link).tap("History")
    evening = mum.sheet.locator("summary")
    for words in ("Mum", "Dad", "Nan", "Twenty-One", "Champion"):
        expect(evening).to_contain_text(words)

    # It is otherwise the same command, with the same saved things.
    assert "Twenty-One" in mums_pc.run("history").stdout
    simulated = mums_pc.run("simulate", "21", "--rounds", 10_000, "--json")  # in several processes
    assert json.loads(simulated.stdout)["rounds"] == 10_000 and simulated.stderr == ""
    (rules := tmp_path / "notepad.toml").write_text('base = "blackjack"\nname = "Zoë"', "utf-16")
    assert "Zoë" in mums_pc.run("rules", rules).stdout
    assert "Examples of house rules" in mums_pc.run("rules").stdout


def test_a_used_link_or_a_bare_address_shows_another_browser_nothing(house, browser_on):
    started = Started(house.laptop, "solo", "21", "--browser")
    own = open_page(browser_on(house.laptop), started.link)
    hand = own.cards()
    assert own.page.url == f"http://127.0.0.1:{started.port}/" and not own.page.context.cookies()
    other = new_phone(own.page.context.browser, 1920)
    open_page(other, started.link).sees("works once")
    open_page(other, own.page.url).sees("not opened by the lanplay that is running")
    own.page.reload()
    assert own.cards() == hand
    started.kill()
    own.sees("Start lanplay again")


def test_the_code_to_scan_follows_the_laptop_from_network_to_network(lan, browser_on):
    pc = lan(None)
    own = open_page(browser_on(pc), Started(pc, "host", "--browser").link)
    own.sees("This laptop is on no network")
    pc.set_address("10.77.0.9/24")
    assert "//10.77.0.9:" in link_on(own)
    pc.sh("ip address add 10.88.0.9/24 dev eth0")
    another = own.button("Try another of this laptop's addresses")

    def is_offered():
        own.tap("A phone can't connect?")
        return another.is_visible() or own.tap("Close")

    until(is_offered, own)
    own.tap(another)
    own.sees("10.88.0.9:")


def test_a_tour_of_every_screen_that_only_a_laptop_has(house, lan, browser_on, tmp_path):
    def look(name):
        for width, height in SIZES:
            own.page.set_viewport_size({"width": width, "height": height})
            own.settle()
            own.page.screenshot(path=tmp_path / f"{name}-{width}.png")
        assert own.accessibility_faults() == [], name

    pc = house.laptop
    pc.host("go-fish", "--bots", 1, name="Mum").kill()
    grandad = lan().host("21", name="Grandad")
    own = open_page(browser_on(pc), Started(pc, "--browser").link, "Mum")
    own.sees("Grandad's table")
    look("home")
    own.tap("Join by code")
    own.sees("A room code is eight digits")
    look("bad-code")
    own.tap("Profile")
    own.sheet.get_by_role("radio", name="Dark").check()
    look("profile")
    own.page.evaluate("localStorage.removeItem('profile')")
    own.page.reload()
    expect(own.page.locator("html")).to_have_attribute("data-theme", "dark")
    own.tap("Profile")
    own.sheet.get_by_role("radio", name="Light").check()
    own.tap("Close")

    own.page.get_by_role("combobox", name="Game").select_option("twenty-one")
    own.tap("Play against bots")
    own.wait_for_turn()
    own.tap("Menu")
    look("solo-menu")
    own.tap("Close")
    play_round(own)
    own.sees("The deal checked out.")
    look("verdict")
    own.tap("Menu", "Leave the table", "History")
    own.tap(own.sheet.locator("summary"))
    look("history")

    own.tap("Close", "Show on a television")
    look("which-for-television")
    choose(own, "A new one, hosted here")
    own.sees("Open a window to drag there")
    look("television")
    with own.page.context.expect_page() as opened:
        choose(own, "Open a window to drag there")
    television = Phone(opened.value, touch=False)
    expect(television.button("Menu")).to_be_visible()
    own.tap("Close")
    house.phone().join(link_on(own), "Nan")
    television.sees("Nan")
    look("waiting-room")
    own.tap("A phone can't connect?")
    look("trouble")
    own.tap("Close")
    own.tap("Start")
    assert own.cards() and television.hand.count() == 0
    television.page.close()
    own.tap("Menu", "Leave the table")
    own.sees("The table runs on this laptop")
    look("leaving")
    choose(own, "Stay")
    own.run_the_table("End the table", "Yes")
    own.sees("can be reopened from the home page")
    look("closed")

    own.tap("Back to the home page", re.compile("Grandad's table"))
    own.sees("Type the eight digits")
    look("code")
    own.page.keyboard.type(link_to(grandad)[-8:])
    own.page.keyboard.press("Enter")
    link_on(own)
    grandad.kill()
    own.sees("The host has gone")
    look("host-gone")
    choose(own, "Keep waiting")
    look("waiting-for-host")
    other = own.page.context.new_page()
    other.goto(own.page.url)
    own.sees("open in another tab")
    look("another-tab")
    own.tap("Play here", "Carry on here")
    choose(own, "Carry on here")
    own.sees("10.77.0.1:")
    own.tap("Menu", "Quit")
    choose(own, "Save the table for later")
    own.sees("lanplay has quit")
    look("quit")
