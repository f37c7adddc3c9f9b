"""A window can be dragged through any size, so every page must draw at all of them."""

import asyncio
import itertools

import pytest
from wcwidth import wcswidth

from lanplay.client.playback import play_position
from lanplay.games.catalog import GAMES
from lanplay.games.files import read_position
from lanplay.games.shedding.game import BRITISH
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Joining
from lanplay.ui.joining_steps import for_code
from lanplay.ui.screen.forms.choosing import GamePicker
from lanplay.ui.screen.forms.profile import ProfilePage
from lanplay.ui.screen.forms.rules import rules_page
from lanplay.ui.screen.forms.rules_editor import RulesEditor
from lanplay.ui.screen.pages.arriving import join
from lanplay.ui.screen.pages.history import HistoryPage
from lanplay.ui.screen.pages.home import HomePage
from lanplay.ui.screen.pages.replay import ReplayPage
from lanplay.ui.screen.pages.setup import TableSetup
from tests.support.screen.desk import desk

POSITION = {"game": "blackjack", "hands": ["2C 5H", "JC KS"], "stock": "5C", "moves": ["play KS"]}
PAGES = {
    "Host a table": lambda shell: shell.open(HomePage(shell)),
    "Choose a game": lambda shell: shell.open(GamePicker(shell, "Choose a game", print)),
    "Open the table": lambda shell: shell.open(
        TableSetup(shell, TableChoices(BRITISH), solo=False)
    ),
    "Cards dealt": lambda shell: shell.open(RulesEditor(shell, BRITISH, print)),
    "In short": lambda shell: shell.open(rules_page(shell, GAMES["go-fish"])),
    "Table colour": lambda shell: shell.open(ProfilePage(shell)),
    "Nothing yet": lambda shell: shell.open(HistoryPage(shell)),
    "eight digits": lambda shell: join(shell, for_code(Joining())),
    "is refused": lambda shell: shell.open(
        ReplayPage(shell, [play_position(read_position(POSITION, "a.toml"))])
    ),
}


@pytest.mark.parametrize("wording", PAGES)
def test_a_page_draws_at_any_size_and_is_of_use_from_40_by_12(wording, home):
    async def scenario():
        async with desk(home) as sam:
            PAGES[wording](sam.shell)
            widths, heights = (1, 2, 3, 9, 40, 57, 80, 150), (1, 2, 3, 5, 12, 19, 24, 50)
            for columns, rows in itertools.product(widths, heights):
                lines = sam.lines(columns, rows)
                assert [wcswidth(line) for line in lines] == [columns] * rows
                if columns >= 40 and rows >= 12:
                    assert wording in "\n".join(lines)
                    assert "Esc" in lines[-1] or "Q quit" in lines[-1]

    asyncio.run(scenario())
