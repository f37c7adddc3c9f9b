"""A phone that has lost its key gets its seat back with two taps, and one of the leader's."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to

pytestmark = pytest.mark.browser


def test_the_same_hand_comes_back_and_the_old_phone_is_told(house):
    mum, old = house.deal(*house.rules("crazy-eights", ALL_WILD))
    held = old.cards()
    old.lock_screen()
    mum.sees("Nan", away=True)

    new = house.phone()
    new.ask_to_join(link_to(mum), "nan")
    new.sees("Are you Nan?")
    new.tap("No, I am someone else")
    new.sees("Choose another name")
    for giving_up in (lambda: mum.type("deny Nan"), lambda: new.tap("Cancel")):
        new.tap("Join", "Yes, take my seat back")
        new.sees("Waiting for Mum to let you back in")
        mum.next("claim", name="Nan")
        giving_up()
        mum.next("room", claimed=[])
    new.tap("Join", "Yes, take my seat back")
    mum.next("claim", name="Nan")
    expect(new.hand).to_have_count(0)
    mum.type("allow Nan")
    new.wait_for_turn()
    assert new.cards() == held

    old.lock_screen(False)
    old.sees("Your seat has moved to another device")
    new.page.reload()
    assert new.cards() == held


def test_a_phone_allows_a_claim_takes_a_break_and_changes_its_name(house):
    server = house.serve("crazy-eights")
    nan = house.phone().join(link_to(server), "Nan")
    house.laptop.join(server, "Sam").kill()
    server.sees("Sam", away=True)
    sam = house.wifi.start("join", server.code, "--name", "Sam", "--reclaim")
    nan.sees("says they are Sam")
    nan.tap("Allow")
    sam.next("seated", seat=2)

    nan.tap("Menu", "Change my name")
    box = nan.page.get_by_role("textbox", name="Your name at this table")
    box.fill("Sam")
    nan.tap("Change it")
    nan.sees("already called Sam")
    box.fill("Granny")
    nan.tap("Change it")
    expect(nan.sheet).to_have_count(0)
    nan.tap("Menu", "Take a break")
    sam.sees("Granny", on_break=True)
    nan.page.reload()
    nan.tap("I'm back")
    sam.sees("Granny", on_break=False)


def test_the_only_player_at_a_served_table_is_let_back_in_from_its_laptop(house):
    server = house.serve("crazy-eights", "--bots", 1)
    nan = house.phone().join(link_to(server), "Nan")
    nan.tap("Start")
    held = nan.cards()
    nan.page.evaluate("localStorage.clear()")
    nan.page.goto("about:blank")
    server.sees("Nan", away=True)
    nan.ask_to_join(link_to(server), "Nan")
    nan.tap("Yes, take my seat back")
    nan.sees("Whoever is at the host's laptop can let you back in, by typing allow Nan there.")
    server.type("allow Nan")
    assert nan.cards() == held


def test_someone_whose_other_device_is_still_open_is_told_to_close_it(house):
    mum = house.host("crazy-eights")
    old = house.phone().join(link_to(mum), "Nan")
    new = house.phone()
    new.ask_to_join(link_to(mum), "Nan")
    new.sees("close the table on your other device first")
    old.page.close()
    mum.sees("Nan", away=True)
    new.tap("Join")
    new.sees("Are you Nan?")
