"""Several people on one device: each a whole guest, whose hand only they ask to see."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from lanplay.engine.cards import DECK, words
from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round, until

pytestmark = pytest.mark.browser

CARDS = {words(card): card for card in DECK}


def shared(house, table, *names):
    tablet = house.phone().join(link_to(table), names[0])
    for name in names[1:]:
        tablet.add_player(name)
    return tablet


def holder(tablet):
    return tablet.page.get_by_text(re.compile("^Pass to ")).inner_text().removeprefix("Pass to ")


def hands_on(tablet, *names):
    """Each one looks at their cards in turn."""
    hands = {}
    for name in names:
        tablet.tap("Menu", tablet.sheet.get_by_role("button", name=name, exact=True))
        expect(tablet.page.get_by_text(f"Pass to {name}")).to_be_visible()
        if tablet.sheet.count():
            tablet.tap("Close")
        tablet.tap("Show my cards")
        hands[name] = tablet.cards()
    return hands


def cards_in_the_page(tablet):
    """Every card that is drawn, named or marked in the document, or for a screen reader."""
    tablet.settle()
    tools = tablet.page.context.new_cdp_session(tablet.page)
    told = tablet.page.content() + str(tools.send("Accessibility.getFullAXTree"))
    drawn = tablet.page.evaluate(
        """() => [...document.querySelectorAll("svg.card")].map(card => ["rank", "suit"].map(
            part => card.querySelector(`[href^="#${part}-"]`)?.getAttribute("href").split("-")[1]
        )).filter(([rank]) => rank).map(([rank, suit]) => 4 * rank + Number(suit))"""
    )
    marked = map(int, re.findall(r'data-card="(\d+)"', told))
    return {card for name, card in CARDS.items() if name in told} | {*drawn, *marked}


def test_a_covered_hand_is_nowhere_in_the_document_or_the_accessibility_tree(house):
    rules = house.rules("crazy-eights", ALL_WILD, must_play=False, play_after_draw=False)
    server = house.serve(*rules)
    tablet = shared(house, server, "Nan", "Rosie")
    tablet.switch_on("Extra help")
    tablet.tap("Start")
    first = holder(tablet)
    second = {"Nan": "Rosie", "Rosie": "Nan"}[first]
    expect(tablet.hand).to_have_count(0)
    at_first = cards_in_the_page(tablet)

    tablet.tap("Show my cards")
    dealt = {CARDS[name] for name in tablet.cards()}
    assert dealt <= cards_in_the_page(tablet) and len(at_first) == 1 and not dealt & at_first
    tablet.tap("Hint")
    tablet.tap_card(tablet.hand.get_by_role("button", pressed=True))
    tablet.tap("Draw")
    tablet.sees(f"Pass to {second}")
    assert cards_in_the_page(tablet) == at_first
    tablet.tap(f"I'm {first}", re.compile("^All moves"))
    expect(tablet.sheet).to_contain_text(f"{first} drew")
    assert cards_in_the_page(tablet) == at_first

    tablet.tap("Close", "Show my cards")
    assert {CARDS[name] for name in tablet.cards()} > dealt
    tablet.tap("Hide my cards")
    assert cards_in_the_page(tablet) == at_first
    tablet.page.reload()
    tablet.sees(f"Pass to {second}")
    assert cards_in_the_page(tablet) == at_first


def test_four_play_a_round_on_six_connections_and_a_fifth_is_not_offered(house):
    mum = house.host(*house.rules("british", ALL_WILD, hand_size=2))
    tablet = shared(house, mum, "Nan", "Rosie", "Tom")
    tablet.tap("Menu", "Add a player on this device")
    tablet.page.get_by_role("textbox", name="Your name").fill("ROSIE")
    tablet.tap("Join")
    tablet.sees("ROSIE is already on this device")
    tablet.tap("Cancel")
    tablet.add_player("Ivy")
    tablet.tap("Menu")
    expect(tablet.button("Add a player on this device")).to_have_count(0)
    tablet.tap("Rosie")
    tablet.switch_on("Extra help")

    mum.type("start")
    play_round(tablet)
    assert len(mum.next("view", over=True)["names"]) == 5
    assert not any(player["away"] for room in mum.all("room") for player in room["players"])
    expect(tablet.result.get_by_role("listitem")).to_have_count(5)
    connections = subprocess.check_output([*house.wifi.enter, "ss", "-Htn", "state", "established"])
    assert 4 <= len(connections.splitlines()) <= 6


def test_they_outlast_a_reload_and_a_hand_over_with_their_own_profiles(house, lan):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), plays=False)
    dad = lan().join(mum, "Dad")
    tablet = shared(house, mum, "Nan", "Rosie")
    tablet.tap(
        "Menu", "Rosie", "Menu", "Your profile", tablet.page.get_by_role("radio", name="Red")
    )
    tablet.tap("Close")
    mum.type("start")
    tablet.sees("Pass to")
    hands = hands_on(tablet, "Nan", "Rosie")
    assert hands["Nan"] != hands["Rosie"]

    tablet.page.reload()
    tablet.sees("I'm")
    assert hands_on(tablet, "Nan", "Rosie") == hands
    mum.type("handover Dad")
    expect(tablet.page).to_have_url(dad.next("table")["link"])
    tablet.sees("I'm")
    for name, accent in (("Nan", "green"), ("Rosie", "red")):
        assert hands_on(tablet, name) == {name: hands[name]}
        expect(tablet.page.locator("html")).to_have_attribute("data-accent", accent)


def test_one_moves_to_a_phone_and_one_leaves_without_the_others(house):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD))
    tablet = shared(house, server, "Nan", "Rosie", "Tom", "Ivy")
    tablet.tap("Start")
    hands = hands_on(tablet, "Nan", "Ivy", "Rosie")
    tablet.tap("Menu", "Move to my own phone", "Let go of my seat here")
    server.sees("Rosie", away=True)
    expect(tablet.hand).to_have_count(0)

    phone = house.phone()
    phone.ask_to_join(link_to(server), "Rosie")
    phone.tap("Yes, take my seat back")
    tablet.tap("Allow")
    assert phone.cards() == hands.pop("Rosie")

    hands_on(tablet, "Tom")
    tablet.tap("Menu", "Quit", re.compile("^Yes"))
    expect(tablet.button("I'm Tom")).to_have_count(0)
    tablet.page.reload()
    tablet.sees("I'm")
    assert hands_on(tablet, "Nan", "Ivy") == hands
    tablet.tap("Menu")
    expect(tablet.sheet).not_to_contain_text(re.compile("Tom|Rosie"))


def test_a_device_that_has_lost_its_keys_claims_everyone_back(house):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), plays=False)
    old = shared(house, mum, "Nan", "Rosie")
    mum.type("start")
    old.sees("Pass to")
    hands = hands_on(old, "Nan", "Rosie")
    old.page.close()
    until(lambda: sum(p["away"] for p in mum.last("room")["players"]) == 2, new := house.phone())

    new.page.goto(link_to(mum))
    for name in hands:
        if name != "Nan":
            new.tap("Menu", "Add a player on this device")
        new.page.get_by_role("textbox", name="Your name").fill(name)
        new.tap("Join", "Yes, take my seat back")
        mum.next("claim", name=name)
        mum.type(f"allow {name}")
        expect(new.button("Menu")).to_be_visible()
    expect(new.hand).to_have_count(0)
    assert hands_on(new, "Nan", "Rosie") == hands
