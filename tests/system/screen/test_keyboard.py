"""The rhythm of keys, on a clock that the test turns."""

import asyncio

import pytest

from lanplay.games.catalog import build_game
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Solo
from lanplay.ui.screen.keyboard import Keyboard
from tests.support.screen.desk import desk
from tests.support.screen.playing import DRAW_FREELY

REPEATS = [0.03] * 30


def acted(home, key, pauses):
    """How often a key acts at the table, when it is pressed again after each of these pauses."""

    async def scenario():
        async with desk(home) as sam:
            await sam.sit(Solo(TableChoices(build_game("crazy-eights", DRAW_FREELY), bots=1)))
            await sam.shows("YOUR TURN")
            loop, keyboard, presses = asyncio.get_running_loop(), Keyboard(sam.shell), []
            sam.shell.press, now = presses.append, loop.time()
            loop.time = lambda: now
            for pause in (*pauses, 1):
                keyboard.press(key)
                for _ in range(round(pause * 100)):
                    now += 0.01
                    await asyncio.sleep(0)
            del loop.time
            return presses.count(key)

    return asyncio.run(scenario())


@pytest.mark.parametrize("key", ["d", "enter"])
@pytest.mark.parametrize("delay", [0.25, 0.5, 1.0])
def test_a_held_key_acts_once_however_soon_the_keyboard_repeats(key, delay, home):
    assert acted(home, key, [delay, *REPEATS]) == 1


@pytest.mark.parametrize("key", ["d", "enter"])
@pytest.mark.parametrize("pause", [0.2, 0.5, 1.5])
def test_a_finger_is_heard_every_time(key, pause, home):
    assert acted(home, key, [pause] * 4) == 5


def test_an_arrow_is_meant_to_repeat(home):
    assert acted(home, "right", [0.5, *REPEATS]) == 32
