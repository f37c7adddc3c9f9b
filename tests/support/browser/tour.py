"""Visits every screen. `python -m tests.support.browser.tour FOLDER` takes pictures of them all."""

import contextlib
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.browser.house import ALL_WILD, House, link_to
from tests.support.browser.phone import play_round, until
from tests.support.lan.namespaces import Lan


def arriving(house):
    server = house.serve(*house.rules("british", ALL_WILD, hand_size=3, name="Short"), "--bots", 2)
    phone = house.phone()
    phone.page.goto(link_to(server).partition("#")[0])
    phone.sees("table")
    yield "join", phone
    phone.ask_to_join(link_to(server).partition("#")[0], "Nan")
    phone.sees("Type the room code")
    yield "refused", phone
    phone.page.get_by_role("textbox", name="Room code").fill(server.code)
    phone.tap("Join")
    expect(phone.button("Start")).to_be_visible()
    yield "waiting-room", phone
    phone.tap("Start")
    phone.wait_for_turn()
    for _ in range(2):
        until(phone.step, phone)
    phone.sees("Which suit")
    yield "question", phone
    play_round(phone)
    yield "result", phone
    phone.run_the_table("End the table")
    phone.sees("closes for everyone")
    yield "confirm", phone
    phone.tap("Yes, end the table")
    phone.sees("The table has closed")
    yield "farewell", phone


def reclaiming(house):
    server = house.serve("blackjack")
    nan = house.phone().join(link_to(server), "Nan")
    house.laptop.join(server, "Sam").kill()
    server.sees("Sam", away=True)
    sam = house.phone()
    sam.ask_to_join(link_to(server), "Sam")
    sam.sees("Are you Sam?")
    yield "are-you", sam
    sam.tap("Yes, take my seat back")
    sam.sees("Waiting for Nan")
    yield "claiming", sam
    expect(nan.button("Allow")).to_be_visible()
    yield "claim", nan
    nan.tap("Deny", "Menu", "Change my name")
    yield "rename", nan


def sheets(house):
    server = house.serve("blackjack", "--bots", 1)
    phone = house.phone().join(link_to(server), "Nan")
    sam = house.laptop.join(server, "Sam")
    sam.type("say Who wants tea?")
    phone.tap(re.compile("^Chat"), "Well played!")
    expect(phone.sheet.get_by_role("group")).to_contain_text("Well played!")
    yield "chat", phone
    for name, taps, text in (
        ("menu", ["Menu"], "Your profile"),
        ("running", ["Menu", "Run the table"], "Turn timer"),
        ("profile", ["Menu", "Your profile"], "Table colour"),
        ("invite", ["Menu", "Invite someone"], "seal"),
        ("rules", ["Rules"], "In short"),
        ("games", ["Change game"], "Go Fish"),
        ("house-rules", ["Change game", re.compile("^House rules for")], "Options"),
    ):
        phone.tap("Close", *taps)
        expect(phone.sheet).to_contain_text(text)
        yield name, phone


def games(house):
    server = house.serve("blackjack", "--bots", 3)
    phone = house.phone().join(link_to(server), "Nan")
    for title in ("Crazy Eights", "Matchup", "Old Maid", "Go Fish"):
        phone.tap("Change game", phone.button(re.compile(f"^{title}")).first, "Start")
        phone.wait_for_turn()
        for _ in range(5):
            until(phone.step, phone)
        phone.wait_for_turn()
        yield title.lower().replace(" ", "-"), phone
        phone.run_the_table("Abandon", "Yes")


def match(house):
    rules = house.rules("crazy-eights", ALL_WILD, hand_size=2)
    server = house.serve(*rules, "--bots", 3)
    phone = house.phone().join(link_to(server), "Nan")
    phone.tap("Play a match")
    yield "match-choices", phone
    phone.page.get_by_role("textbox", name="Another number").fill("160")
    phone.tap("points")
    phone.sees("First to 160 points")
    yield "match-waiting", phone
    phone.tap("Start")
    for number in range(1, 20):
        expect(phone.result).to_be_hidden()
        if number == 2:
            phone.wait_for_turn()
            yield "match-round", phone
        play_round(phone)
        if phone.button("Rematch").is_visible():
            break
        if number == 1:
            yield "match-result", phone
        phone.tap("Next round")
    yield "champion", phone
    phone.tap("Score sheet")
    yield "score-sheet", phone
    phone.tap("Close")
    phone.run_the_table("End the table", "Yes")
    phone.sees("Final standings")
    yield "final-standings", phone


def sharing(house):
    """A grandparent, and a child who has extra help, on one tablet."""
    server = house.serve(*house.rules("british", hand_size=5), "--bots", 2)
    tablet = house.phone().join(link_to(server), "Nan")
    tablet.tap("Menu", "Add a player on this device")
    yield "adding", tablet
    tablet.tap("Cancel")
    tablet.add_player("Rosie")
    tablet.tap("Menu")
    yield "shared-menu", tablet
    tablet.tap("Rosie", "Menu", "Move to my own phone")
    yield "moving-out", tablet
    tablet.tap("Back", "Your profile", tablet.page.get_by_role("radio", name="Fox"))
    tablet.tap(tablet.page.get_by_role("switch", name="Extra help"), "Close", "Menu", "Nan")
    tablet.run_the_table("Order the seats")
    yield "seat-order", tablet
    tablet.tap("Close", "Start")
    until(lambda: tablet.page.get_by_text("Pass to Rosie").count() or not tablet.step(), tablet)
    yield "covered", tablet
    tablet.tap("Show my cards")
    yield "extra-help", tablet
    play_round(tablet)
    tablet.tap("Menu", "Family record")
    tablet.sees("Head to head")
    yield "family-record", tablet


def televisions(house):
    for players in (2, 5):
        rules = house.rules("british", ALL_WILD, hand_size=2)
        server = house.serve(*rules, "--bots", players - 1, "--match-points", 500, "--port", 0)
        phone = house.phone().join(link_to(server), "Great-aunt Henrietta")
        television = house.phone(1920).join(link_to(server), "", "Just watch")
        phone.run_the_table("Turn timer", "120 seconds")
        phone.tap("Start")
        phone.wait_for_turn()
        yield f"television-{players}", television
        play_round(phone)
        yield f"television-{players}-result", television


def crowd(house):
    """Sixteen players, and a television."""
    server = house.serve("twenty-one", "--bots", 15)
    phone = house.phone().join(link_to(server), "Great-aunt Henrietta")
    television = house.phone(1920).join(link_to(server), "", "Just watch")
    yield "sixteen-waiting", phone
    yield "television-waiting", television
    phone.tap("Start")
    phone.wait_for_turn()
    yield "sixteen", phone
    yield "television", television
    phone.tap("Stick")
    expect(phone.result).to_be_visible()
    yield "sixteen-result", phone
    yield "television-result", television


def forty_cards(house):
    powers = dict.fromkeys(ALL_WILD, "wild, draw 20")
    table = house.rules("british", powers, decks=4, hand_size=20, stacking="none", must_play=False)
    mum = house.host(*table, "--players", 2, plays=False)
    phone = house.phone().join(link_to(mum), "Nan")
    if not mum.next("view").get("moves"):
        phone.tap("Draw")
        mum.next("view", lambda view: view.get("moves"))
    mum.type(next(move for move in mum.last("view")["moves"] if move.startswith("play")))
    phone.tap("Draw 20")
    mum.next("view", lambda view: view.get("moves"))
    mum.type("draw")
    until(lambda: len(phone.cards()) >= 40, phone)
    phone.wait_for_turn()
    phone.step()
    yield "forty-cards", phone


def jokers(house):
    """A hand that will most likely hold one, with the television on."""
    rules = house.rules("british", {"JK": "wild, draw 5"}, jokers=4, hand_size=20, decks=1)
    server = house.serve(*rules, "--bots", 1)
    phone = house.phone().join(link_to(server), "Nan")
    television = house.phone(1920).join(link_to(server), "", "Just watch")
    phone.tap("Start")
    phone.wait_for_turn()
    yield "jokers", phone
    yield "television-shedding", television


TOURS = (
    arriving,
    reclaiming,
    sheets,
    games,
    match,
    sharing,
    televisions,
    crowd,
    forty_cards,
    jokers,
)
PHONE_LOOKS = [(320, "light", 100), (844, "light", 100), (390, "light", 200)]
PHONE_LOOKS += [(390, "dark", 100), (390, "light", 100)]
TELEVISION_LOOKS = [(960, "light", 100), (1920, "light", 100)]
"""Each is a width, a colour scheme and a size of text. The last is how a tour goes on."""


def take_pictures(folder, tours):
    folder.mkdir(parents=True, exist_ok=True)
    for tour in tours:
        with (
            tempfile.TemporaryDirectory() as homes,
            Lan(Path(homes)) as lan,
            sync_playwright() as playwright,
            contextlib.closing(House(playwright, lan)) as house,
        ):
            for name, phone in tour(house):
                for width, scheme, text in PHONE_LOOKS if phone.touch else TELEVISION_LOOKS:
                    phone.page.emulate_media(color_scheme=scheme)
                    phone.set_text_size(text)
                    phone.resize(width)
                    phone.page.screenshot(path=folder / f"{name}-{width}-{scheme}-{text}.png")


if __name__ == "__main__":
    folder, *wanted = sys.argv[1:]
    take_pictures(Path(folder), [tour for tour in TOURS if not wanted or tour.__name__ in wanted])
