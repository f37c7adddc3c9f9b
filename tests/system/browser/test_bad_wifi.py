"""What a player asks for is done, once, however the phone's requests fail."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import until
from tests.support.browser.wifi import (
    held_up,
    set_wifi,
    set_wifi_on_loading,
    wait_for_failures,
    wait_for_loss,
)
from tests.support.lan.program import lanplay_after

pytestmark = pytest.mark.browser

each_loss = pytest.mark.parametrize("lost", ["request", "answer"])
ENDLESS_PATIENCE = "from lanplay.net import connection; connection.patience = lambda *_: 600"
NO_TIMEOUTS = """() => {
    const usual = window.setTimeout;
    window.setTimeout = (then, delay) => usual(then, delay >= 4000 ? 600000 : delay);
}"""


@each_loss
def test_a_move_is_made_once_and_without_waiting_for_a_timeout(house, lost):
    house.laptop.command = lanplay_after(ENDLESS_PATIENCE)
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD, must_play=False))
    mum.plays = False
    nan.page.evaluate(NO_TIMEOUTS)
    set_wifi(nan, lose=lost)
    nan.tap("Draw")
    wait_for_loss(nan)
    until(lambda: len(nan.cards()) > 8, nan)
    nan.tap("Chat", "Oh no!")
    expect(nan.sheet.get_by_role("group")).to_contain_text("Oh no!")
    nan.tap("Close")
    assert len(nan.cards()) == 9


def test_a_move_that_is_tapped_while_reconnecting_is_sent(house):
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    mum.plays = False
    card = nan.cards()[0]
    nan.tap_card(nan.button(card))
    nan.tap(f"Play {card}")
    nan.sees("Which suit")
    house.wifi.unplug()
    nan.sees("Reconnecting")
    nan.tap("hearts")
    house.wifi.plug_in()
    until(lambda: len(nan.cards()) == 7, nan)
    assert mum.next("view", lambda view: view.get("moves") and view["suit"] == "H")


@each_loss
def test_a_bot_is_added_once_and_a_line_is_said_once(house, lost):
    server = house.serve("crazy-eights")
    nan = house.phone().join(link_to(server), "Nan")
    sam = house.laptop.join(server, "Sam")
    for taps in (["Add a bot", "hard"], ["Chat", "Oh no!"]):
        nan.tap(taps[0])
        set_wifi(nan, lose=lost)
        nan.tap(taps[1])
        wait_for_loss(nan)
        nan.sees("Rex")
    nan.tap("Ha ha!")
    sam.next("chat", text="Ha ha!")
    assert [line["text"] for line in sam.all("chat")] == ["Oh no!", "Ha ha!"]
    assert len(sam.last("room")["players"]) == 3


@pytest.mark.parametrize("blink", ["one request", "longer than the move is held"])
def test_last_card_counts_though_the_wifi_blinks(house, blink):
    house.hold_moves_for(6)
    mum, nan = house.deal(*house.rules("british", ALL_WILD, hand_size=2))
    mum.plays = False
    nan.tap_card(nan.hand.get_by_role("button").first)
    nan.tap(re.compile("^Play .* of "), "clubs")
    nan.sees('Call "Last Card" now!')
    set_wifi(nan, **({"lose": "request"} if blink == "one request" else {"cut": True}))
    nan.tap("Last Card")
    if blink != "one request":
        wait_for_failures(nan, 9)
        set_wifi(nan, cut=False)
    nan.sees("Mum is playing")
    assert len(nan.cards()) == 1


def test_a_reload_keeps_trying_for_its_seat(house):
    _, nan = house.deal("twenty-one")
    held = nan.cards()
    set_wifi_on_loading(nan, cut=True)
    nan.page.reload()
    nan.sees("The table is not answering")
    set_wifi(nan, cut=False)
    assert nan.cards() == held


@pytest.mark.parametrize("upset", ["a reload", "a cut", "a cut, in which it is allowed"])
def test_a_claim_goes_on_waiting(house, upset):
    mum, old = house.deal("twenty-one")
    held = old.cards()
    old.page.close()
    mum.sees("Nan", away=True)
    nan = house.phone()
    nan.ask_to_join(link_to(mum).partition("#")[0], "Nan")
    nan.page.get_by_role("textbox", name="Room code").fill(mum.code)
    nan.tap("Join", "Yes, take my seat back")
    mum.next("claim", name="Nan")
    if upset == "a cut, in which it is allowed":
        house.wifi.unplug()
        mum.type("allow Nan")
        mum.sees("Nan", away=False)
        set_wifi(nan, cut=True)
        nan.sees("The table is not answering")
        house.wifi.plug_in()
        set_wifi(nan, cut=False)
    else:
        if upset == "a reload":
            nan.page.reload()
        else:
            set_wifi(nan, cut=True)
            wait_for_failures(nan, 6)
            set_wifi(nan, cut=False)
        mum.next("claim", name="Nan")
        nan.sees("Waiting for Mum to let you back in")
        mum.type("allow Nan")
    assert nan.cards() == held


def test_quitting_needs_no_table(house):
    mum, nan = house.deal("twenty-one")
    held = nan.cards()
    set_wifi(nan, cut=True)
    nan.sees("Reconnecting")
    nan.tap("Menu", "Quit")
    nan.sees("The table cannot be reached")
    nan.tap("Yes, quit")
    nan.sees("You have left the table")
    mum.sees("Nan", away=True)
    nan.tap("Come back", "Join")
    assert nan.cards() == held


def test_a_slow_phone_neither_holds_up_the_deal_nor_casts_doubt_on_it(house):
    mum = house.host("twenty-one", plays=False)
    sam = house.wifi.join(mum, "Sam", plays=True)
    nan = house.phone().join(link_to(mum), "Nan")
    with held_up(nan):
        mum.type("start")
        mum.next("view")
    assert not any(player["away"] for room in mum.all("room") for player in room["players"])
    mum.play_on()
    nan.wait_for_turn()
    nan.tap("Stick")
    audit = sam.next("audit")
    assert audit["ok"] and not audit["redeals"]
