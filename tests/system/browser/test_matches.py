"""A match on a phone, beside a laptop."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round

pytestmark = pytest.mark.browser


def test_a_phone_is_shown_the_same_match_as_a_laptop_and_the_final_standings(house):
    rules = house.rules("crazy-eights", ALL_WILD, hand_size=2)
    mum, nan = house.deal(*rules, "--match-points", 50)
    expect(nan.button(re.compile("^To 50 points"))).to_contain_text("You 0")
    play_round(nan)
    match = mum.next("match", over=True)
    champion, total = match["champion"], match["totals"][match["champion"]]
    nan.sees(f"{champion} is the champion, with {total} points!")
    expect(nan.result).to_contain_text(f"{total} of 50")
    expect(nan.result).to_contain_text(f"gives {total}")
    expect(nan.button("Rematch")).to_have_count(0)

    mum.plays = False
    mum.type("rematch")
    mum.next("view", round=2)
    nan.tap(re.compile("^To 50 points"))
    expect(nan.sheet).to_contain_text("Everyone is on 0")
    expect(nan.sheet.get_by_role("table")).to_contain_text(f"{champion} won the match")
    mum.type("end")
    nan.sees("The match to 50 points is unfinished")


def test_a_phone_that_leads_is_told_of_a_bad_target_and_has_a_rematch_in_one_tap(house):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD, hand_size=2), "--bots", 1)
    nan = house.phone().join(link_to(server), "Nan")
    nan.tap("Play a match")
    target = nan.page.get_by_role("textbox", name="Another number")
    target.fill("100")
    nan.tap("wins")
    nan.sees("1 to 99 wins, not 100")
    target.fill("1")
    nan.tap("wins", "Start")
    play_round(nan)
    server.next("match", over=True)
    nan.tap("Rematch")
    assert server.next("match")["over"] is False
    nan.wait_for_turn()
