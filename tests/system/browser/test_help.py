"""Extra help, and the rest of running an evening from phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.house import ALL_WILD, link_to
from tests.support.browser.phone import play_round, until

pytestmark = pytest.mark.browser

VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => %s.map(localService => ({ lang: "en-GB", localService })),
        speak: ({ text, voice, onend }) => { said.push([text, voice.localService]); onend(); },
    } });
"""
"""Headless Chromium has no voices, so these stand in: one for each flag, on the device or not."""


def helped(house, mum, script="", name="Rosie"):
    rosie = house.phone()
    rosie.page.add_init_script(script)
    rosie.join(link_to(mum), name).switch_on("Extra help")
    mum.sees(name, extra_help=True)
    mum.type("start")
    rosie.wait_for_turn()
    return rosie


def test_rules_are_taught_once_and_a_move_can_be_taken_back(house):
    house.hold_moves_for(6)
    mum = house.host(*house.rules("crazy-eights", ALL_WILD))
    rosie, lessons = helped(house, mum), []
    lesson = rosie.page.locator(".lesson")
    while lesson.count() and len(lessons) < 20:
        lessons.append(lesson.locator("span").first.inner_text())
        rosie.tap(lesson.get_by_role("button"))
    assert 1 < len(lessons) == len(set(lessons)) < 20
    rosie.sees("You can play")

    card, seq = rosie.cards()[0], mum.last("view")["seq"]
    rosie.tap_card(rosie.button(card))
    rosie.tap(f"Play {card}", "hearts", "Take it back")
    expect(rosie.button(f"Play {card}")).to_be_visible()
    assert mum.last("view")["seq"] == seq
    rosie.tap(f"Play {card}", "hearts")
    until(lambda: card not in rosie.cards(), rosie)


def test_one_games_lessons_are_not_left_over_for_the_next(house):
    mum = house.host("matchup")
    rosie = helped(house, mum)
    unread = rosie.page.locator(".lesson span").first.inner_text()
    mum.type("abandon", "game twenty-one", "start")
    expect(rosie.button("Stick")).to_be_enabled()
    expect(rosie.page.locator(".lesson")).not_to_contain_text(unread)


@pytest.mark.parametrize(("hints", "cards_left"), [("on", 1), ("off", 8)])
def test_last_card_is_called_for_you_unless_hints_are_off(house, hints, cards_left):
    mum = house.host(*house.rules("british", ALL_WILD, hand_size=2))
    rosie = helped(house, mum)
    mum.plays = False
    mum.type(f"hints {hints}")
    expect(rosie.button("Hint")).to_have_count(int(hints == "on"))
    rosie.tap_card(rosie.hand.get_by_role("button").first)
    rosie.tap(re.compile("^Play .* of "), "clubs")
    rosie.sees("Mum is playing")
    assert len(rosie.cards()) == cards_left


def test_the_devices_own_voice_reads_moves_and_never_a_card_in_hand(house):
    mum = house.host(*house.rules("crazy-eights", ALL_WILD, must_play=False, play_after_draw=False))
    rosie = helped(house, mum, VOICES % "[false, true]", "<b>Ro[[rate 9]]")
    rosie.tap("Draw")
    until(lambda: len(rosie.cards()) == 9, rosie)
    rosie.wait_for_turn()
    said = rosie.page.evaluate("said")
    text = " ".join(text for text, _ in said)
    assert all(is_local for _, is_local in said) and not re.search(r"[<>\[\]]", text)
    assert "You drew" in text and "it's your turn" in text and "Mum " in text
    assert not any(card in text for card in rosie.cards())


@pytest.mark.parametrize(
    "lacking",
    [
        VOICES % "[false]",
        "delete window.speechSynthesis; window.said = []; Object.defineProperty(window,"
        " 'localStorage', { get() { throw new DOMException('denied'); } });",
    ],
    ids=["a voice of its own", "speech and storage"],
)
def test_a_browser_plays_on_without(house, lacking):
    mum = house.host("twenty-one")
    rosie = helped(house, mum, lacking)
    rosie.tap("Stick")
    expect(rosie.result).to_be_visible()
    assert rosie.page.evaluate("[said.length, 'wakeLock' in navigator]") == [0, False]


def test_others_see_a_picture_and_that_someone_has_help(house):
    mum = house.host("crazy-eights")
    nan = house.phone().join(link_to(mum), "Nan")
    nan.tap("Menu", "Your profile", nan.page.get_by_role("radio", name="Owl"), "Close")
    rosie = house.phone().join(link_to(mum), "Rosie")
    rosie.switch_on("Extra help")
    expect(nan.page.get_by_role("listitem").filter(has_text="Rosie")).to_contain_text("extra help")
    mum.type("start")
    expect(rosie.page.locator(".seat", has_text="Nan")).to_contain_text("🦉")
    expect(nan.page.get_by_role("img", name="Rosie, with extra help")).to_be_visible()


def test_seats_are_put_in_order_and_the_evening_is_on_record(house):
    server = house.serve("twenty-one")
    nan, sam, tom = (house.phone().join(link_to(server), name) for name in ("Nan", "Sam", "Tom"))
    nan.run_the_table("Order the seats", "Move Tom up")
    expect(nan.sheet.locator("bdi")).to_have_text(["Nan", "Tom", "Sam"])
    nan.tap("Move Tom up")
    server.sees("Tom", seat=1)
    nan.tap("Close", "Start")
    play_round(nan, sam, tom)
    expect(nan.result.locator(".place")).to_have_text([re.compile(r"^[123](st|nd|rd)$")] * 3)

    tom.tap("Menu", "Quit")
    tom.sees("You have left")
    sam.tap("Menu", "Family record")
    expect(sam.sheet).to_contain_text("Nan: 1 evening")
    expect(sam.sheet).to_contain_text("Head to head with Nan")
    expect(sam.sheet).not_to_contain_text("Tom")


def test_after_twenty_seconds_every_screen_names_whose_turn_it_is(house):
    mum = house.host("matchup")
    nan, television = house.phone(), house.phone(1920)
    for each, name, button in ((nan, "Nan", "Join"), (television, "", "Just watch")):
        each.page.clock.install()
        each.join(link_to(mum), name, button)
    mum.type("start")
    nan.wait_for_turn()
    television.sees("Nan is playing")
    for each in (nan, television):
        expect(each.page.get_by_text("it's your turn")).to_have_count(0)
        each.page.clock.fast_forward(20_000)
        each.sees("Nan, it's your turn.")


def test_a_change_of_game_that_would_bench_someone_asks_and_offers_another_deck(house):
    server = house.serve("twenty-one", "--bots", 4)
    nan = house.phone().join(link_to(server), "Nan")
    nan.tap("Change game", nan.button(re.compile("^Crazy Eights")).first)
    nan.tap(nan.page.get_by_role("button", name="Play with 2 decks"))
    nan.sees("Crazy Eights (house rules)")
    assert [player["seat"] for player in server.last("room")["players"]] == [1, 2, 3, 4, 5]


def test_a_target_is_typed_in_any_digits_and_a_rematch_is_offered_only_if_it_can_be_played(house):
    server = house.serve(*house.rules("crazy-eights", ALL_WILD, hand_size=1), "--bots", 1)
    nan = house.phone().join(link_to(server), "Nan")
    nan.tap("Play a match")
    nan.page.get_by_role("textbox", name="Another number").fill("١")
    nan.tap("points", "Start")
    play_round(nan)
    nan.sees("To 1 point")
    expect(nan.button("Rematch")).to_be_visible()
    nan.tap("Change game", nan.button(re.compile("^Twenty-One")).first)
    nan.sees("Twenty-One")
    expect(nan.button(re.compile("^(Start|Play on|Play again)$"))).to_be_visible()
    expect(nan.button("Rematch")).to_have_count(0)
