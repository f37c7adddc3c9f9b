"""Choosing a match, the score sheet and the final standings, on the full screen."""

import asyncio
import itertools

import pytest
from wcwidth import wcswidth

from lanplay.client.news import Scored
from lanplay.games.catalog import GAMES
from lanplay.net.network import read_endpoint
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Hosting, Joining, Solo
from lanplay.ui.screen.pages.setup import TableSetup
from lanplay_protocol.from_guest import Goal
from lanplay_protocol.room_code import RoomCode
from tests.support.sample_sheet import EVENING
from tests.support.screen.desk import desk

MATCHUP = GAMES["matchup"]


async def until(condition):
    for _ in range(60_000):
        if condition():
            return
        await asyncio.sleep(0.001)
    raise AssertionError("it never happened")


async def play_out(*pages):
    """Behind the screens' backs, so that they are left with moves still to show."""
    clients = [page.table.client for page in pages]
    await until(lambda: all(each.playing for each in clients))
    for _ in range(1000):
        await until(lambda: any(not each.playing or each.round.view.my_turn for each in clients))
        if not all(each.playing for each in clients):
            return
        session = next(page.session for page in pages if page.table.client.round.view.my_turn)
        await session.play(session.hint())
    raise AssertionError("the round never ended")


async def join(guest, hosts_page):
    host = hosts_page.session.host
    return await guest.sit(
        Joining(RoomCode.read(host.code), read_endpoint(f"127.0.0.1:{host.port}"))
    )


def click(someone, text):
    y, line = next((y, line) for y, line in enumerate(someone.lines()) if text in line)
    someone.shell.click(line.index(text), y)


def test_a_match_is_chosen_while_setting_up_and_a_bad_number_is_refused(home):
    async def scenario():
        async with desk(home) as sam:
            sam.shell.open(TableSetup(sam.shell, TableChoices(MATCHUP, pace=0), solo=True))
            click(sam, "Match  ")
            click(sam, "Another number of points")
            sam.press(*"12345", "enter")
            assert "1 to 9,999 points, not 12345" in sam.text()
            sam.press("backspace", "backspace", "enter")
            assert "first to 123 points" in sam.text()
            click(sam, "Deal")
            await sam.shows("YOUR TURN")
            assert sam.shell.session.client.room.match.goal == Goal("points", 123)
            assert "First to 123 points" in sam.text()
            assert "To 123: you 0, Rex 0" in sam.lines(60, 20)[0]
            assert "To 123: you 0" in sam.lines(40, 12)[0]

    asyncio.run(scenario())


def test_the_champion_is_not_given_away_early_and_a_rematch_is_one_key(home):
    async def scenario():
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(MATCHUP, match=Goal("wins", 1), pace=0)))
            await play_out(page)
            table = page.table
            await until(lambda: table.sheet.champion)
            assert table.stage == "result" and "▸ Rematch" in sam.text()
            sam.press("=")
            assert f"{table.sheet.champion.name} won the match" in sam.text(120, 30)
            sam.press("escape", "enter")
            await sam.shows("round 2")
            assert [place.score for place in table.sheet.places] == [0, 0]

    asyncio.run(scenario())


def test_everyone_sees_the_final_standings_and_can_look_back_at_the_last_round(tmp_path):
    async def scenario():
        async with desk(tmp_path / "a", "Mum") as mum, desk(tmp_path / "b") as sam:
            hosting = await mum.sit(Hosting(TableChoices(GAMES["twenty-one"], pace=0, port=0)))
            joined = await join(sam, hosting)
            mum.press("m", "enter")
            click(mum, "Change the match")
            assert "points" not in mum.text()
            click(mum, "First to 3 wins")
            await sam.shows("First to 3 wins.")
            click(mum, "▸ Start")
            await play_out(hosting, joined)
            await mum.shows("▸ Next round")
            await sam.shows("complete")
            mum.press("q", "e", "y")
            for each in (mum, sam):
                await each.shows("final standings")
                assert "The match to 3 wins is unfinished" in each.text()
                each.press("escape")
                assert "round 1 complete" in each.text()
                each.press("enter", "enter")
                await until(lambda each=each: each.outcome)
                reopening = " For a week, `lanplay resume --ended` reopens it." * (each is mum)
                assert each.outcome == f"The table has ended.{reopening}"

    asyncio.run(scenario())


@pytest.mark.parametrize("unicode", [True, False])
def test_the_standings_draw_at_any_size_with_every_round_and_the_race(home, unicode):
    async def scenario():
        async with desk(home, unicode=unicode) as sam:
            page = await sam.sit(Hosting(TableChoices(MATCHUP, port=0)))
            page._hear(Scored(EVENING, "final"))
            for columns, rows in itertools.product((1, 9, 40, 57, 80, 200), (1, 3, 12, 24, 55)):
                lines = sam.lines(columns, rows)
                assert [wcswidth(line) for line in lines] == [columns] * rows
                assert unicode or ("".join(lines).isascii() and "?" not in "".join(lines))
                if columns >= 40 and rows >= 12:
                    assert "67" in "".join(lines)
                    sam.shell.press("end")
                    assert "Twenty-One" in sam.text(columns, rows)
                    sam.shell.press("home")
            rows = [" ".join(line.strip(" │|").split()) for line in sam.lines()]
            assert "Round Sam Mum Ivy" in rows and "5 Matchup +47 - -" in rows
            line_ends = [row.split()[-1] for row in rows if "─ " in row or "-- " in row]
            assert line_ends == ["Sam", "Mum", "Ivy"]

    asyncio.run(scenario())
