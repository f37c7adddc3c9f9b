"""Without opening a menu, a player can tell what the others did, and what it did to them."""

import re

import pytest
from playwright.sync_api import expect

from lanplay.games.catalog import GAMES
from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import showing, until

pytestmark = pytest.mark.browser


def seat_of(phone, name):
    return phone.page.get_by_role("group", name="Seats").locator(
        ".seat", has=phone.page.locator(".name", has_text=name)
    )


def story(phone):
    return phone.button(re.compile("^All moves"))


@pytest.mark.parametrize("game", GAMES)
def test_each_move_is_told_at_its_seat_and_under_the_pile(house, game):
    bots = GAMES[game].min_seats - 2
    mum = house.host(game, "--bots", bots, "--players", 2 + bots, plays=False)
    nan = house.phone().join(link_to(mum), "Nan")
    told = nan.page.get_by_role("log").locator("p")

    def mum_may_move():
        return mum.last("view")["moves"] or mum.last("view")["over"]

    mum.next("view")
    until(lambda: mum_may_move() or (nan.step() and mum_may_move()), nan)
    if not mum.last("view")["over"]:
        mum.move()
        line = told.filter(has_text=re.compile("^Mum ")).last.inner_text()
        name = "seat => seat.ariaLabel ?? seat.textContent"
        if not mum.last("view")["over"]:
            did = line.removeprefix("Mum ").split(". ")[0]
            assert did in seat_of(nan, "Mum").evaluate(name).replace("Nan", "you")
            expect(seat_of(nan, "Mum").locator(".did")).to_be_visible()
            expect(story(nan)).to_have_accessible_name(
                re.compile(re.escape(told.last.inner_text()))
            )


def test_what_a_move_did_to_you_stays_until_you_have_moved(house):
    powers = dict.fromkeys(ALL_WILD, "wild, skip")
    rules = house.rules(
        "british", powers, starter_acts=False, must_play=False, play_after_draw=False
    )
    mum = house.host(*rules, "--players", 2, plays=False)
    nan = house.phone(320).join(link_to(mum), "Nan")
    if not mum.next("view")["moves"]:
        nan.tap("Draw")
        mum.next("view", lambda view: view["moves"])
    for _ in range(2):
        mum.type(next(move for move in mum.last("view")["moves"] if move.startswith("play")))
        mum.next("view", lambda view: view["moves"])
    expect(story(nan).locator(".earlier, .latest")).to_have_text([re.compile("You miss")] * 2)
    expect(seat_of(nan, "Mum").locator(".did .written-card")).to_have_count(1)
    nan.settle()
    assert showing(seat_of(nan, "Mum").locator(".did")) == showing(story(nan)) == [1]
    nan.tap(story(nan))
    expect(nan.sheet.locator(".move", has_text="Mum played")).to_have_count(2)


def test_go_fish_is_played_by_tapping_people_and_the_newest_ask_is_a_bubble(house):
    mum = house.host(*house.rules("go-fish", hand_size=10), "--players", 3, "--bots", 1)
    nan = house.phone(820).join(link_to(mum), "Nan")
    bubble, earlier = nan.page.locator(".ask"), nan.page.get_by_role("list", name="Earlier")
    for _ in range(5):
        nan.wait_for_turn()
        mum.plays = False
        seq = mum.last("view")["seq"]
        nan.tap_card(nan.hand.get_by_role("button").first)
        nan.tap(seat_of(nan, "Mum"))
        mum.next("view", lambda view, seq=seq: view["seq"] > seq)
        expect(nan.page.get_by_role("log")).to_contain_text("You asked Mum")
        if earlier.count():
            assert earlier.evaluate("list => list.scrollTop") == 0
            earlier.evaluate("list => list.scrollTo(0, 999)")
        mum.play_on()
    nan.wait_for_turn()
    asker, asked = bubble.locator(".party bdi").all_inner_texts()
    said = f"{asker} asked {asked}".replace("Nan asked", "You asked").replace("Nan", "you")
    expect(bubble.locator(".bubble")).to_contain_text(said)
    expect(story(nan)).to_contain_text(said)


@pytest.mark.parametrize("way", ["tapping the pile", "a finger", "a mouse", "dropping it short"])
def test_a_raised_card_is_played_by(house, way):
    _, nan = house.deal(
        *house.rules("crazy-eights", ALL_WILD), width=1920 if "mouse" in way else 390
    )
    name = nan.cards()[2]
    nan.tap_card(nan.button(name))
    expect(nan.button(f"Play {name}")).to_be_visible()
    nan.settle()
    card, pile = nan.button(name).bounding_box(), nan.page.locator(".pile").bounding_box()
    start = {"x": card["x"] + 24, "y": card["y"] + 30}
    end = {"x": pile["x"] + 20, "y": start["y"] - 20 if "short" in way else pile["y"] + 20}
    if way == "tapping the pile":
        nan.tap("Put on the pile")
    elif way == "a finger":
        tools = nan.page.context.new_cdp_session(nan.page)
        for kind, points in (("Start", [start]), ("Move", [end]), ("Move", [end]), ("End", [])):
            event = {"type": f"touch{kind}", "touchPoints": points}
            tools.send("Input.dispatchTouchEvent", event)
            nan.page.wait_for_timeout(100)  # a finger's pace: any faster is a fling
    else:
        nan.page.mouse.move(**start)
        nan.page.mouse.down()
        nan.page.mouse.move(**end, steps=4)
        nan.page.mouse.up()
    if "short" in way:
        nan.settle()
        nan.tap(f"Play {name}")
    nan.tap("clubs")
    until(lambda: name not in nan.cards(), nan)
