"""The editor for each game's rules, and the cards and questions that house rules bring."""

import asyncio
import re

import pytest
from prompt_toolkit.output import ColorDepth

from lanplay.engine.cards import JOKER, symbol
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.go_fish.asking import AskedCard
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Solo
from lanplay.ui.screen.drawing.canvas import Canvas
from lanplay.ui.screen.drawing.cards import LARGE_PRINT, ROOMY, SMALL, draw_fan
from lanplay.ui.screen.drawing.look import Look
from lanplay.ui.screen.forms.rules_editor import RulesEditor
from tests.support.screen.desk import desk


def at_a_desk(scenario):
    """Makes a test of a coroutine that is given a `Desk`."""

    def test(home):
        async def run():
            async with desk(home) as screen:
                await scenario(screen)

        asyncio.run(run())

    return test


def go_to(screen, label):
    for _ in range(40):
        if f"▸ {label}" in screen.text():
            return
        screen.press("down")
    raise AssertionError(f"{label} can't be reached. The screen:\n{screen.text()}")


def editing(screen, id):
    editor = RulesEditor(screen.shell, GAMES[id], lambda game: None)
    screen.shell.open(editor)
    return editor


@at_a_desk
async def test_a_second_power_is_given_to_a_card_that_names_a_suit(screen):
    editor = editing(screen, "british")
    go_to(screen, "Aces")
    screen.press("enter")
    go_to(screen, "And also")
    screen.press("right", "down", "right")
    assert editor.game.options == {"powers": {"A": "suit, draw 3"}}


@at_a_desk
async def test_jokers_are_listed_once_there_are_any_and_stay_wild(screen):
    editor = editing(screen, "crazy-eights")
    assert screen.text(80, 50).count("Jokers") == 1
    go_to(screen, "Jokers")
    screen.press("right", "right")
    go_to(screen, "Kings")
    screen.press("down", "enter", "right", "right")
    assert "Power" not in screen.text()
    assert editor.game.options == {"jokers": 2, "powers": {"JK": "wild, skip 1"}}


@at_a_desk
async def test_old_maid_is_edited_and_takes_a_title_that_is_true(screen):
    editor = editing(screen, "old-maid")
    screen.press("right")
    assert editor.game.options == {"maid": "queen"}
    assert "‹ the odd queen * ›" in screen.text() and "Ace of Spades" not in screen.text()


@pytest.mark.parametrize("unicode", [True, False])
@pytest.mark.parametrize(("size", "name"), [(SMALL, "JK"), (ROOMY, "JK"), (LARGE_PRINT, "JOKER")])
def test_a_joker_can_be_read_covered_or_not_and_shows_no_suit(size, name, unicode):
    canvas = Canvas(30, 8, Look(ColorDepth.TRUE_COLOR, unicode))
    draw_fan(canvas.whole, 0, 0, [JOKER, JOKER], size)
    rows = ["".join(cell.char for cell in row) for row in canvas.rows]
    assert any(row.count(name) == 2 for row in rows)
    assert set("♣♦♥♠CDHS").isdisjoint("".join(rows))


@at_a_desk
async def test_an_exact_card_is_asked_for_through_a_question_and_a_hint_answers_it(screen):
    game = build_game("go-fish", {"ask_for": "card"})
    page = await screen.sit(Solo(TableChoices(game, bots=2, pace=0)))
    await screen.shows("YOUR TURN")
    screen.press("enter")
    assert "do you ask for?" in screen.text()
    screen.press("escape", "h")
    hinted = game.read_move(re.search("Hint: (.*?)\\.", screen.text())[1], page.board.voice.names)
    screen.press("enter")
    await screen.shows(f"for {symbol(*hinted.wanted)}")
    asked = next(e for e in page.table.client.round.history if isinstance(e, AskedCard))
    assert (asked.giver, asked.card) == (hinted.seat, *hinted.wanted)
