"""What a table shows and refuses, with real sessions and no terminal."""

import asyncio
import random
import re
import secrets
from types import SimpleNamespace

import pytest
from wcwidth import wcswidth

from lanplay.client.news import Audited
from lanplay.client.verdict import Verdict
from lanplay.engine.cards import RANKS, suit_of
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.shedding.game import CRAZY_EIGHTS
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.profile import DESIGNS
from lanplay.ui.destinations import Hosting, Seated, SeatMoved, Solo
from lanplay.ui.screen.pages import home as home_page
from lanplay.ui.screen.table import pacer, shown_table
from lanplay.ui.screen.table.lobby import waiting_room
from lanplay_protocol.from_guest import AddBot
from tests.support.screen.desk import desk
from tests.support.screen.playing import DRAW_FREELY

KEYS = [
    *["enter"] * 12,
    *["left", "right", "up", "down", "space"] * 3,
    *["tab", "escape", "escape", "home", "end", "pagedown", "wheel-up", "backspace"],
    *"dhlmpstb?语",
]


def test_a_burst_of_moves_shows_one_by_one(home):
    async def scenario():
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(GAMES["twenty-one"], bots=5, pace=0)))
            await sam.shows("YOUR TURN")
            seen, round = {page.board.shown.seq}, page.table.client.round
            sam.press("s")
            for _ in range(2_000_000):  # as the screen does, look at every turn of the loop
                await asyncio.sleep(0)
                seen.add(page.board.shown.seq)
                if page.board.shown.view.outcome:
                    break
            assert seen == set(range(round.deal.seq, round.seq + 1))

    asyncio.run(scenario())


def test_a_move_is_not_taken_while_newer_views_wait_to_be_shown(home, monkeypatch):
    for module, name in (
        (shown_table, "BEAT"),
        (shown_table, "_SHORTEST_BEAT"),
        (pacer, "_CATCH_UP"),
    ):
        monkeypatch.setattr(module, name, 600)

    async def scenario():
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(GAMES["matchup"], pace=0)))
            await sam.shows("YOUR TURN")
            round = page.table.client.round
            sam.press("enter")
            await sam.shows("Rex is playing")
            assert round.view.my_turn and page.table.pacer.queue
            before = round.seq
            sam.press("enter")
            assert await page.session.say("wait for an answer") is None
            assert round.seq == before

    asyncio.run(scenario())


def test_a_refused_card_is_dim_and_says_why(home):
    async def scenario():
        game = CRAZY_EIGHTS.with_rules({"hand_size": 20, "powers": {"8": "none"}, **DRAW_FREELY})
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(game, bots=1, pace=0)))
            await sam.shows("YOUR TURN")
            hand, playable = page.board.hand, game.next_cards(page.board.shown.view)
            # At most fifteen other cards match, so some of twenty do not.
            hand.go_to(next(i for i, card in enumerate(hand.cards) if card not in playable))
            assert "╎" in sam.text()
            sam.press("space")
            assert "by suit or rank" in sam.text()
            assert not hand.picked

    asyncio.run(scenario())


def test_clicks_build_a_numbered_chain_whose_effect_shows_before_it_is_sent(home):
    def click(sam, column):
        lines = sam.lines()
        y = max(y for y, line in enumerate(lines) if "╰" in line or "┗" in line)
        starts = [x for x, char in enumerate(lines[y - 2]) if char in "│┃╎"]
        sam.shell.click(starts[column] + 1, y - 2)

    async def scenario():
        powers = dict.fromkeys(RANKS, "draw 1")
        rules = {"hand_size": 20, "chain": "match", "stacking": "any", "powers": powers}
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(CRAZY_EIGHTS.with_rules(rules), bots=1, pace=0)))
            await sam.shows("YOUR TURN")
            board = page.board
            openers = board.picking.game.next_cards(board.shown.view)
            pairs = (
                [a, b]
                for a in openers
                for b in board.picking.game.next_cards(board.shown.view, [a])
            )
            if (chain := next(pairs, None)) is None:
                return False
            for card in chain:
                click(sam, board.hand.cards.index(card))
            assert f"Ready to play: {board.voice.cards(chain)}. Rex would face 2." in sam.text()
            assert re.search("[╭┏]1", sam.text()) and re.search("[╭┏]2", sam.text())
            click(sam, board.hand.cards.index(chain[0]))
            assert f"Ready to play: {board.voice.card(chain[0])}." in sam.text()
            return True

    # Now and then a deal has no chain in it.
    assert any(asyncio.run(scenario()) for _ in range(10))


def test_the_hand_is_sorted_by_suit_or_by_rank(home):
    async def scenario():
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(GAMES["matchup"], pace=0)))
            await sam.shows("YOUR TURN")
            suits = [suit_of(card) for card in page.board.hand.cards]
            assert suits == sorted(suits, key=[0, 1, 3, 2].index)
            sam.press("s", "right")
            ranks = [card // 4 for card in page.board.hand.cards]
            assert ranks == sorted(ranks)

    asyncio.run(scenario())


def test_someone_reading_the_rules_is_told_of_their_turn(home):
    async def scenario():
        async with desk(home) as sam:
            await sam.sit(Solo(TableChoices(GAMES["matchup"], pace=0)))
            sam.press("?")
            await sam.shows("YOUR TURN")
            assert "In short" in sam.text()

    asyncio.run(scenario())


def test_the_bell_can_be_turned_off(home):
    async def scenario():
        async with desk(home) as sam:
            sam.shell.remember(bell=False)
            await sam.sit(Solo(TableChoices(GAMES["matchup"], pace=0)))
            await sam.shows("YOUR TURN")
            assert sam.rings == 0

    asyncio.run(scenario())


def test_a_failed_audit_stays_on_top_until_it_is_dismissed(home):
    async def scenario():
        async with desk(home) as sam:
            page = await sam.sit(Solo(TableChoices(GAMES["matchup"], pace=0)))
            await sam.shows("YOUR TURN")
            page.table.hear(Audited(1, Verdict(False, "your hand differs"), 0))
            assert "FAILED ITS CHECK" in sam.text(40, 12)
            sam.press("enter")
            assert sam.shell.pages == [page]

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("system", "advice"),
    [("win32", "tick Public"), ("darwin", "Network > Firewall"), ("linux", "laptop's firewall")],
)
def test_a_lonely_host_is_told_about_its_own_firewall(system, advice, home, monkeypatch):
    monkeypatch.setattr(waiting_room, "sys", SimpleNamespace(platform=system))

    async def scenario():
        async with desk(home) as mum:
            await mum.sit(Hosting(TableChoices(GAMES["matchup"], port=0)))
            assert "Nobody can get in" not in mum.text()
            monkeypatch.setattr(waiting_room, "LONELY_SECONDS", 0)
            for size in ((80, 24), (40, 12)):
                said = " ".join(mum.text(*size).split())
                assert advice in said and "Local Network" in said

    asyncio.run(scenario())


def test_home_says_what_to_try_when_no_table_shows(home, monkeypatch):
    async def scenario():
        async with desk(home) as sam:
            sam.shell.open(home_page.HomePage(sam.shell))
            assert "Looking for tables" in sam.text()  # nothing is awaited, so none can be found
            monkeypatch.setattr(home_page, "ADVICE_SECONDS", 0)
            assert "Wi-Fi" in sam.text()
            assert "Wi-Fi" in sam.text(40, 12)

    asyncio.run(scenario())


def test_a_table_from_the_list_needs_only_the_last_six_digits(tmp_path):
    async def scenario():
        name = f"Mum{secrets.token_hex(3)}"
        async with desk(tmp_path / "a", name) as mum, desk(tmp_path / "b") as sam:
            host = (await mum.sit(Hosting(TableChoices(GAMES["matchup"], port=0)))).session.host
            sam.shell.open(home_page.HomePage(sam.shell))
            await sam.shows(name, size=(120, 40))
            sam.shell.click(
                30, next(y for y, line in enumerate(sam.lines(120, 40)) if name in line)
            )
            await sam.shows(f"Join {name}'s table")
            sam.press(*host.code[3:], "enter")
            await sam.shows(f"Waiting for {name} to start")

    asyncio.run(scenario())


def test_a_message_begun_straight_after_another_is_kept(home):
    async def scenario():
        async with desk(home) as sam:
            await sam.sit(Hosting(TableChoices(GAMES["matchup"], port=0)))
            sam.press("t", *"one", "enter", "t", *"two")
            await sam.shows("Sam: one")
            assert "Say: two" in sam.text()

    asyncio.run(scenario())


@pytest.mark.parametrize("game", GAMES)
def test_no_keys_clicks_or_size_can_break_a_table(game, home):
    asyncio.run(fumble(game, home, steps=120))


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_nor_can_a_great_many(game, home):
    asyncio.run(fumble(game, home, steps=6000))


async def fumble(game, home, steps):
    dice = random.Random(game)
    rules = build_game(game, {})
    for unicode in (True, False):
        async with desk(home, "小明🎉e\u0301", unicode) as sam:
            for _ in range(steps // 2):
                if isinstance(sam.outcome, SeatMoved):  # to the browser, and straight back
                    session, sam.outcome = sam.outcome.session, None
                    for page in sam.shell.pages[::-1]:
                        page.close()
                    await sam.sit(Seated(session))
                if sam.outcome == "" or not sam.shell.pages:
                    sam.outcome = None
                    bots = dice.randint(rules.min_seats, rules.max_seats) - 1
                    page = await sam.sit(Hosting(TableChoices(rules, bots - 1, pace=0, port=0)))
                    await page.session.ask(AddBot())
                columns = dice.choice([80, 120, 40, dice.randint(1, 210)])
                rows = dice.choice([24, 40, 12, dice.randint(1, 60)])
                lines = sam.lines(columns, rows)
                assert [wcswidth(line) for line in lines] == [columns] * rows
                assert unicode or "".join(lines).isascii()
                if dice.random() < 0.2:
                    sam.shell.click(dice.randrange(columns), dice.randrange(rows))
                elif dice.random() < 0.03:
                    sam.shell.remember(cards=dice.choice(DESIGNS))
                else:
                    sam.shell.press(dice.choice(KEYS))
                await asyncio.sleep(0.002)
