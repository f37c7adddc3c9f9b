"""No slip of a thumb loses scores, rules or the table."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round, until
from tests.support.browser.wifi import set_wifi

pytestmark = pytest.mark.browser

EDITOR = re.compile("^House rules for")


def after_a_round(house, *match):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD, hand_size=1), "--bots", 1, *match)
    nan = house.phone().join(link_to(server), "Nan")
    nan.tap("Start")
    play_round(nan)
    return server, nan


def wait_until_heard(phone):
    """The table takes requests in order, so by now it has done whatever was asked before."""
    phone.tap(re.compile("^Chat"), "Ha ha!")
    expect(phone.sheet.get_by_role("group")).to_contain_text("Ha ha!")
    phone.tap("Close")


@contextlib.contextmanager
def time_stopped(phone):
    """So that how soon one tap follows another does not depend on how busy this machine is."""
    phone.settle()
    clock = phone.page.clock
    clock.install()
    clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    yield clock
    clock.resume()


def touch(phone, target):
    """Where it is, once it has stopped moving, whether or not it is ready for a tap."""
    expect(target).to_be_visible()
    phone.page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")
    box = target.bounding_box()
    phone.page.touchscreen.tap(box["x"] + 24, box["y"] + 24)


def double_tap(phone, first, second):
    first.scroll_into_view_if_needed()
    with time_stopped(phone) as clock:
        touch(phone, first)
        expect(first).to_be_hidden()
        expect(second).to_be_visible()
        clock.run_for(300)
        touch(phone, second)


def test_a_match_keeps_its_totals_unless_someone_who_was_told_drops_it(house):
    _, nan = after_a_round(house, "--match-wins", 3)
    totals = nan.page.locator(".match-strip .totals")
    expect(totals).to_contain_text("1")
    before = totals.inner_text()

    nan.tap("Change the match", nan.sheet.locator("[aria-current=true]"))
    wait_until_heard(nan)
    expect(totals).to_have_text(before, use_inner_text=True)
    nan.tap("Change the match", "First to 5 wins")
    nan.sees("To 5 wins")
    expect(totals).to_have_text(before, use_inner_text=True)

    nan.tap("Change the match")
    nan.page.get_by_role("textbox", name="Another number").fill("70")
    nan.tap("points")
    nan.sees("This match's totals will be lost")
    nan.tap("No", "Drop this match")
    nan.sees("This match's totals will be lost")
    nan.tap("No")
    nan.run_the_table("End the table")
    nan.sees("The match is left without a champion")
    nan.tap("No")
    expect(totals).to_have_text(before, use_inner_text=True)
    nan.tap("Change the match", "Drop this match", "Yes, change the match")
    expect(totals).to_have_count(0)


def test_house_rules_outlast_a_change_of_game(house):
    nan = house.phone().join(link_to(house.serve("crazy-eights")), "Nan")
    eights = nan.button(re.compile("^Crazy Eights"))
    rules = nan.page.get_by_role("list", name="House rules")
    nan.tap("Change game", EDITOR)
    for option in (nan.sheet.get_by_role("combobox").nth(n) for n in range(4)):
        option.select_option(index=0 if option.input_value() != "0" else 1)
    nan.tap("Use these rules")
    expect(rules).to_contain_text("And 1 more")
    four = rules.inner_text()

    nan.tap("Change game", eights)
    expect(nan.sheet).to_have_count(0)
    expect(rules).to_have_text(four, use_inner_text=True)
    nan.tap("Change game", nan.button(re.compile("^Go Fish")).first)
    expect(rules).to_have_count(0)
    nan.tap("Change game", eights)
    expect(rules).to_have_text(four, use_inner_text=True)

    nan.tap("Change game", re.compile("^Standard Crazy Eights"))
    nan.sees("4 unsaved house rules for Crazy Eights will be lost")
    nan.tap("Yes, change game")
    expect(rules).to_have_count(0)


def test_changes_to_the_rules_all_count_and_are_not_dropped_unasked(house):
    nan = house.phone().join(link_to(house.serve("crazy-eights")), "Nan")
    nan.tap("Change game", EDITOR)
    dealt = nan.sheet.get_by_label("Cards dealt", exact=True)
    dealt.select_option(label="3")
    nan.sees("Cards dealt: 3")
    nan.tap("Close")
    nan.sees("Your changes have not been used")
    nan.tap("No")
    nan.sees("Cards dealt: 3")

    set_wifi(nan, delay=700)
    dealt.select_option(label="2")
    nan.sheet.get_by_label("Decks", exact=True).select_option(label="2")
    nan.tap("Use these rules")
    rules = nan.page.locator("main").get_by_role("list", name="House rules")
    expect(rules).to_contain_text("Cards dealt: 2")
    expect(rules).to_contain_text("Decks: 2")


def test_a_double_tap_does_not_end_the_table(house):
    server = house.serve("crazy-eights")
    nan = house.phone().join(link_to(server), "Nan")
    nan.page.set_viewport_size({"width": 360, "height": 560})
    nan.run_the_table()
    double_tap(nan, nan.button("End the table"), nan.button(re.compile("^Yes")))
    nan.tap("No")
    wait_until_heard(nan)
    assert server.process.poll() is None


def test_a_double_tap_does_not_press_what_was_under_a_sheet(house):
    server, nan = after_a_round(house, "--match-wins", 1)
    nan.run_the_table("Add a bot")
    double_tap(nan, nan.button("hard"), nan.button("Rematch"))
    wait_until_heard(nan)
    room = server.next("room", lambda room: len(room["players"]) == 3)
    assert server.last("room")["phase"] == room["phase"] == "over"
    expect(nan.button("Rematch")).to_be_visible()


def test_a_card_is_played_at_once_but_a_second_tap_names_no_suit(house):
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    mum.plays = False
    card = nan.cards()[0]
    with time_stopped(nan) as clock:
        touch(nan, nan.button(card))
        touch(nan, nan.button(f"Play {card}"))
        nan.sees("Which suit")
        clock.run_for(300)
        touch(nan, nan.button("spades"))
        clock.run_for(150)
        touch(nan, nan.button("hearts"))
    until(lambda: len(nan.cards()) == 7, nan)
    assert mum.next("view", lambda view: view.get("moves") and view["suit"] == "H")


def test_a_key_or_a_screen_reader_is_never_too_soon(house):
    nan = house.phone().join(link_to(house.serve("crazy-eights")), "Nan")
    with time_stopped(nan):
        nan.button("Menu").press("Enter")
        nan.button("Run the table").dispatch_event("click")
        nan.button("End the table").press("Enter")
        nan.button("Yes, end the table").dispatch_event("click")
        nan.sees("The table has closed")
