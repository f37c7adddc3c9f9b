"""That a test's luck decides its deals, so that a deal which fails it can be dealt again."""

import asyncio
import importlib
import inspect
import re

import pytest

from lanplay.games.catalog import GAMES
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Solo
from tests.support.luck import seeds
from tests.support.luck.startup import sitecustomize
from tests.support.screen.desk import desk

LUCKS = "one", "one", "another"


@pytest.mark.soak
def test_programs_are_dealt_by_the_luck(laptop):
    hands = []
    for luck in LUCKS:
        seeds.begin(luck)
        mum = laptop().host("matchup", "--players", 2)
        hands.append(laptop().join(mum, "Sam").next("view")["hand"])
        mum.kill()  # or the next table, which has the same id, would be taken for this one
    assert hands[0] == hands[1] != hands[2]


def test_a_table_in_the_test_itself_is_dealt_by_the_luck(tmp_path):
    async def hand(home):
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(GAMES["matchup"], bots=1, pace=0)))
            await sam.shows("YOUR TURN")
            return page.session.client.round.view.hand

    hands = []
    for number, luck in enumerate(LUCKS):
        seeds.begin(luck)
        hands.append(asyncio.run(hand(tmp_path / str(number))))
    assert hands[0] == hands[1] != hands[2]


@pytest.mark.parametrize("name", sitecustomize.DECIDING)
def test_each_seeded_module_is_still_where_it_was_and_still_draws(name):
    source = inspect.getsource(importlib.import_module(name))
    assert re.search(r"secrets\.(token_bytes|randbits)|_entropy\(", source)
