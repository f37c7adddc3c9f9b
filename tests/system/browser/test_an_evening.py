"""Two laptops and a phone finish a match, through everything that used to lose one."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round

pytestmark = pytest.mark.browser


def test_a_match_outlasts_a_rename_a_takeover_and_an_ended_table(house, lan):
    dads_laptop, rules = lan(), house.rules("crazy-eights", ALL_WILD, hand_size=1)
    mum = house.host(*rules, "--match-wins", 4)
    dad = dads_laptop.join(mum, "Dad", plays=True)
    nan, wins = house.phone().join(link_to(mum), "Nan"), []

    def play(host):
        scored = sum(host.last("match")["totals"].values())
        host.type("next")
        expect(nan.hand.or_(nan.page.locator(".felt")).first).to_be_visible()
        play_round(nan)
        match = host.next("match", lambda match: sum(match["totals"].values()) > scored)
        view = host.last("view")
        wins.extend(view["names"][seat - 1].replace("Nan", "Gran") for seat in view["winners"])
        return match

    play(mum)
    nan.tap("Menu", "Change my name")
    nan.page.get_by_role("textbox", name="Your name at this table").fill("Gran")
    nan.tap("Change it")
    mum.sees("Gran")
    totals = play(mum)["totals"]

    dad.next("match", totals=totals)
    mum.kill()
    dad.next("status", state="reconnecting")
    dad.type("takeover")
    link = dad.next("table")["link"]
    nan.sees("join as Gran")
    nan.ask_to_join(link, "Gran")
    nan.tap("Yes, take my seat back")
    dad.next("claim", name="Gran")
    dad.type("allow Gran")
    mum = house.laptop.start("resume", plays=True)
    dad.sees("Mum", away=False, stand_in=False)
    play(dad)

    dad.type("end")
    nan.sees("The table has closed")
    assert (dad.finish(), mum.finish()) == (0, 0)
    dad = dads_laptop.start("resume", "--ended", plays=True)
    dad.next("match")
    mum = house.laptop.join(dad, "Mum", plays=True)
    expect(nan.button("Menu")).to_be_visible()
    match = next(match for match in map(play, [dad] * 7) if match["over"])

    assert match["totals"] == {name: wins.count(name) for name in ("Mum", "Dad", "Gran")}
    assert mum.next("match", over=True) == match and wins.count(match["champion"]) == 4
    nan.sees(f"{match['champion']} is the champion")
