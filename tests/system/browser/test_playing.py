"""Rounds played by touch, beside a guest in a terminal."""

import re

import pytest
from playwright.sync_api import expect

from lanplay.engine.cards import BY_CODE, words
from lanplay.games.catalog import GAMES
from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round, until

pytestmark = pytest.mark.browser

# Whole hands of these take a phone minutes, and show nothing more.
SHORTER = {"blackjack": 3, "british": 3, "crazy-eights": 3, "go-fish": 13}


def assert_same_result(phone, terminal):
    last = terminal.next("view", over=True)
    shown = phone.result.locator(".winner bdi").all_inner_texts()
    assert sorted(shown) == sorted(last["names"][seat - 1] for seat in last["winners"])
    assert terminal.next("audit")["ok"]


@pytest.mark.parametrize("game", GAMES)
def test_a_round_of_each_game(house, game):
    table = house.rules(game, hand_size=SHORTER[game]) if game in SHORTER else [game]
    mum = house.host(*table, "--bots", 2, "--players", 4)
    nan = house.phone().join(link_to(mum), "Nan")
    assert not nan.page.evaluate("isSecureContext")
    play_round(nan)
    assert_same_result(nan, mum)


def test_a_round_with_websockets_blocked(house):
    mum = house.host("twenty-one", "--players", 2)
    nan = house.phone()
    nan.page.add_init_script("window.WebSocket = function () { throw new Error('blocked'); }")
    nan.join(link_to(mum), "Nan").wait_for_turn()
    nan.tap("Stick")
    expect(nan.result).to_be_visible()
    assert_same_result(nan, mum)


def test_a_served_table_is_run_from_phones_alone(house):
    server = house.serve("blackjack")
    nan = house.phone().join(link_to(server), "Nan")
    sam = house.phone(320).join(link_to(server), "Sam")
    sam.sees("Waiting for Nan")
    expect(sam.button("Start")).to_have_count(0)

    nan.tap("Add a bot", "easy", "Change game", nan.button(re.compile("^Crazy Eights")).first)
    nan.tap("Change game", "House rules for Crazy Eights")
    nan.sheet.get_by_label("Cards dealt", exact=True).select_option("2")
    nan.sees("Cards dealt: 2")
    nan.tap("Use these rules")
    sam.sees("Cards dealt: 2")

    nan.tap("Start")
    play_round(nan, sam)
    expect(sam.result.get_by_role("listitem")).to_have_count(3)
    nan.run_the_table("End the table", "Yes")
    sam.sees("The table has closed")
    assert server.finish() == 0


def test_a_hand_is_named_in_words_and_matches_the_move_that_is_made(house):
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD), plays=True)
    held = nan.cards()
    assert len(held) == 8 and set(held) <= {words(card) for card in BY_CODE.values()}
    seq = mum.next("view", lambda view: view["turn"] != view["seat"])["seq"]
    nan.tap_card(nan.button(held[2]))
    nan.tap(f"Play {held[2]}")
    assert mum.last("view")["seq"] == seq
    mum.plays = False
    nan.tap("hearts")
    view = mum.next("view", seq=seq + 1)
    assert (words(BY_CODE[view["top"]]), view["suit"]) == (held[2], "H")
    expect(nan.page.get_by_role("log")).to_contain_text(f"You played {held[2]}")


def test_a_chain_is_built_and_taken_apart_by_taps(house):
    # Fourteen cards must hold a pair.
    _, nan = house.deal(*house.rules("british", ALL_WILD, hand_size=14, chain="rank"))
    held = nan.cards()
    ranks = [name.split()[0] for name in held]
    rank = next(rank for rank in ranks if ranks.count(rank) > 1)
    first, second, *_ = (name for name in held if name.startswith(rank))
    other = next(name for name in held if not name.startswith(rank))
    raised = nan.hand.get_by_role("button", pressed=True)

    for name in (first, second):
        nan.tap_card(nan.button(name))
    expect(nan.button(f"Play {first} {second}")).to_be_visible()
    nan.tap_card(nan.button(first))
    expect(raised).to_have_count(0)
    for name in (first, other):
        nan.tap_card(nan.button(name))
    expect(nan.button(f"Play {other}")).to_be_visible()

    for name in (second, first):
        nan.tap_card(nan.button(name))
    nan.tap(f"Play {second} {first}", "clubs")
    until(lambda: len(nan.cards()) == 12, nan)


def test_a_card_that_cannot_be_played_says_why(house):
    _, nan = house.deal(*house.rules("crazy-eights", hand_size=20))
    nan.settle()
    nan.tap_card(nan.hand.get_by_role("button", disabled=True).first, force=True)
    expect(nan.page.locator(".refusal")).not_to_be_empty()
    expect(nan.hand.get_by_role("button", pressed=True)).to_have_count(0)


@pytest.mark.parametrize(
    ("taps", "cards_left"),
    [
        (["Last Card", "card", "clubs"], 1),
        (["card", "clubs", "Last Card"], 1),
        (["card", "clubs"], 8),
        (["reminder", "card", "clubs", 'Call "Last Card"'], 1),
    ],
    ids=["before", "just after", "forgotten", "reminded"],
)
def test_last_card(house, taps, cards_left):
    house.hold_moves_for(6)
    mum, nan = house.deal(*house.rules("british", ALL_WILD, hand_size=2))
    mum.plays = False
    for tap in taps:
        if tap == "card":
            nan.tap_card(nan.hand.get_by_role("button").first)
            nan.tap(re.compile("^Play .* of "))
        elif tap == "reminder":
            nan.tap("Menu", "Your profile", nan.page.get_by_role("switch", name="Remind"), "Close")
        else:
            nan.tap(tap)
    nan.sees("Mum is playing")
    assert len(nan.cards()) == cards_left


def test_no_single_tap_on_a_card_or_the_stock_makes_a_move(house):
    mum, nan = house.deal(*house.rules("crazy-eights", ALL_WILD, must_play=False))
    mum.plays = False
    stock, card = nan.button(re.compile("^Stock")), nan.hand.get_by_role("button").first
    for pressed in ("true", "false"):
        nan.tap_card(card)
        expect(card).to_have_attribute("aria-pressed", pressed)
    nan.tap(stock)
    expect(stock).to_have_attribute("aria-pressed", "true")
    assert len(nan.cards()) == 8
    nan.tap("Draw")
    until(lambda: len(nan.cards()) == 9, nan)


def test_a_hint_is_made_by_the_main_button(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    nan.tap("Hint")
    nan.sees("Hint: play")
    nan.tap(re.compile("^Play .* of "))
    until(lambda: len(nan.cards()) == 7, nan)


def test_naming_the_first_suit_has_a_hint_and_nothing_to_go_back_to(house):
    rules = house.rules("crazy-eights", ALL_WILD, starter_acts=True)
    mum, nan = house.deal(*rules, plays=False)
    nan.sees("Which suit")
    expect(nan.button("Go back")).to_have_count(0)
    nan.tap("Hint")
    nan.sees("Hint: suit")
    nan.tap("hearts")
    assert mum.next("view", lambda view: view["moves"])["suit"] == "H"


def test_going_back_from_the_suits_leaves_the_card_picked(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD))
    card = nan.cards()[0]
    nan.tap_card(nan.button(card))
    nan.tap(f"Play {card}", "Go back")
    expect(nan.button(f"Play {card}")).to_be_visible()


def test_a_move_is_made_by_keyboard_alone(house):
    _, nan = house.deal(*house.rules("crazy-eights", ALL_WILD), width=1920)
    held, keys = nan.cards(), nan.page.keyboard

    def tab_to(name):
        for _ in range(30):
            if nan.button(name).evaluate("button => button === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {name}")

    keys.press("?")
    expect(nan.sheet).to_contain_text("In short")
    keys.press("Escape")
    tab_to(held[0])
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(nan.button(f"Play {held[1]}")).to_be_visible()
    keys.press("Enter")
    nan.sees("Which suit")
    tab_to("spades")
    keys.press("Enter")
    until(lambda: nan.cards() == [held[0], *held[2:]], nan)


_COUNT_CUES = """
    window.cues = { flights: 0, tones: 0, buzzes: 0 };
    const count = (owner, method, cue) => {
        const usual = owner[method];
        owner[method] = function (...given) { cues[cue]++; return usual.apply(this, given); };
    };
    count(Element.prototype, "animate", "flights");
    count(OscillatorNode.prototype, "start", "tones");
    count(Navigator.prototype, "vibrate", "buzzes");
"""


@pytest.mark.parametrize("wanted", [True, False])
def test_motion_sound_and_buzz_can_be_done_without(house, wanted):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD), plays=False)
    nan = house.phone(reduced_motion="no-preference" if wanted else "reduce")
    nan.page.add_init_script(_COUNT_CUES)
    nan.join(link_to(mum), "Nan")
    if not wanted:
        switches = (nan.page.get_by_role("switch", name=name) for name in ("Sound", "Buzz"))
        nan.tap("Menu", "Your profile", *switches, "Close")
    mum.type("start")
    mum.next("view")
    mum.play_on()
    until(lambda: nan.page.title() == "Your turn · lanplay", nan)
    mum.plays = False
    nan.play_a_card()
    nan.settle()
    assert [bool(count) for count in nan.page.evaluate("cues").values()] == [wanted] * 3


def test_the_result_can_be_read_though_the_next_round_is_dealt_at_once(house):
    _, nan = house.deal("twenty-one", "--rounds", 2)
    nan.tap("Stick")
    expect(nan.result).to_be_visible()
    nan.tap("On to the next round", "Stick")
    nan.sees("The table has closed")
    expect(nan.result).to_contain_text("Mum")


def test_the_powers_in_force_are_listed_where_there_is_room(house):
    _, nan = house.deal("british", width=1920)
    powers = nan.page.get_by_role("group", name="Powers")
    expect(powers).to_contain_text("next player draws 7")
    nan.resize(390)
    expect(powers).to_have_count(0)
