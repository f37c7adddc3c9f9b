"""A tap does what the player expects of it."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD
from tests.support.browser.phone import showing, until

pytestmark = pytest.mark.browser


def test_a_hinted_wild_card_that_is_put_back_and_picked_again_asks_for_its_suit(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    nan.tap("Hint")
    card = nan.button(nan.hand.get_by_role("button", pressed=True).get_attribute("aria-label"))
    for pressed in ("false", "true"):
        nan.tap_card(card)
        expect(card).to_have_attribute("aria-pressed", pressed)
    nan.tap(re.compile("^Play .* of "))
    nan.sees("Which suit")


def test_of_two_twins_the_one_that_is_tapped_rises_and_drops(house):
    mum, nan = house.deal(*house.rules("british", ALL_WILD, decks=4, hand_size=20, chain="rank"))
    for _ in range(10):  # one deal in twenty has none
        name, count = Counter(held := nan.cards()).most_common(1)[0]
        if count > 1:
            break
        mum.type("abandon", "start")
        until(lambda held=held: nan.cards() != held, nan)
        nan.wait_for_turn()
    left, right = nan.button(name).nth(0), nan.button(name).nth(1)
    for card, raised in ((right, [0, 1]), (right, [0, 0]), (right, [0, 1]), (left, [1, 1])):
        nan.tap_card(card)
        for twin, is_raised in zip((left, right), raised, strict=True):
            expect(twin).to_have_attribute("aria-pressed", "true" if is_raised else "false")
    expect(right).to_have_attribute("title", re.compile("picked 1"))


def test_a_long_chain_is_counted_on_the_button_with_the_card_that_acts(house):
    _, nan = house.deal(*house.rules("british", ALL_WILD, hand_size=20, chain="match", decks=1))
    suit = Counter(name.split()[-1] for name in nan.cards()).most_common(1)[0][0]
    chain = [name for name in nan.cards() if name.endswith(suit)][:5]
    for name in chain:
        nan.tap_card(nan.button(name))
    button = nan.button(f"Play 5 cards, ending on {chain[-1]}")
    expect(button).to_be_visible()
    nan.settle()
    assert showing(button.locator(".written-card")) == [1]


def test_a_card_that_would_start_afresh_looks_different(house):
    _, nan = house.deal(*house.rules("british", ALL_WILD, hand_size=14, chain="rank"))
    held = nan.cards()
    other = nan.button(next(name for name in held if name.split()[0] != held[0].split()[0]))
    colour = "card => getComputedStyle(card.querySelector('.card')).backgroundColor"
    usual = other.evaluate(colour)
    nan.tap_card(nan.button(held[0]))
    expect(other.locator(".place")).to_have_attribute("data-text", "or")
    assert other.evaluate(colour) != usual


def test_last_card_stays_called_and_the_stock_still_draws(house):
    mum, nan = house.deal(*house.rules("british", ALL_WILD, hand_size=2, must_play=False))
    mum.plays = False
    for _ in range(2):
        nan.tap("Last Card")
        expect(nan.button("Last Card")).to_have_attribute("aria-pressed", "true")
        nan.settle()
    stock = nan.button(re.compile("^Stock"))
    nan.tap(stock)
    expect(stock).to_have_attribute("aria-pressed", "true")
    expect(nan.button("Last Card")).to_have_attribute("aria-pressed", "true")
    nan.tap(stock)
    until(lambda: len(nan.cards()) == 3, nan)


def test_the_focus_follows_the_question_and_comes_back_to_the_hand(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD), width=1920)
    keys = nan.page.keyboard
    for left in (7, 6):
        nan.wait_for_turn()
        expect(nan.hand.locator(":focus")).to_have_count(1)
        keys.press("Enter")
        expect(nan.button(re.compile("^Play .* of "))).to_be_visible()
        keys.press("Enter")
        expect(nan.move.locator(":focus")).to_have_text(re.compile("clubs|diamonds|hearts|spades"))
        keys.press("Enter")
        until(lambda left=left: len(nan.cards()) == left, nan)
