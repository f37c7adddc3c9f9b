"""A move or a line of chat crosses a dropped link once, and the log outlasts the program."""

import asyncio

import pytest

from lanplay.client import news
from lanplay.engine.events import narrate
from lanplay.engine.text.voice import Voice
from lanplay_protocol import from_guest as ask
from tests.support.front_ends import play
from tests.support.lan.tables import until
from tests.support.rig import Rig


async def as_the_link_drops(rig, sam, request, arrives):
    """Send a request that gets no answer. Returns what the player is told of it."""
    sam.deaf, sam.drops = True, () if arrives else (ask.Request,)
    sending = asyncio.create_task(request)
    await asyncio.sleep(0)
    rig.settle()
    sam.lose_link()
    return await sending


def chat(person):
    return [item.text for item in person.news if isinstance(item, news.Chatted)]


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_is_made_once_and_its_view_is_not_offered_again(home, arrives):
    rig = Rig("matchup")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play_until_turn_of(sam)
        seq = rig.seq
        assert await as_the_link_drops(rig, sam, sam.session.play(sam.move()), arrives) is None
        await sam.come_back()
        await sam.is_shown("", type="view", seq=seq + 1)
        assert rig.seq == seq + 1 and len(sam.lines(type="view", seq=seq)) == 1
        rig.play()
        assert sam.lines(type="audit", ok=True)

    play(rig, home, "json", story)


def test_a_move_that_comes_back_to_a_paused_table_is_asked_for_again(home):
    rig = Rig("matchup")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play_until_turn_of(sam)
        await as_the_link_drops(rig, sam, sam.session.play(sam.move()), arrives=False)
        mum.does(ask.Pause(True))
        await sam.come_back()
        await sam.is_shown("Make your move when the table carries on.")
        mum.does(ask.Pause(False))
        assert len(sam.lines(type="view", seq=rig.seq)) == 2

    play(rig, home, "json", story)


@pytest.mark.parametrize("arrives", [False, True])
def test_chat_is_delivered_once_both_ways_and_in_order(home, front_end, arrives):
    rig = Rig()

    async def story(mum, sam):
        mum.does(ask.Say("before"))
        assert await as_the_link_drops(rig, sam, sam.session.say("first"), arrives) is None
        assert await sam.session.say("later") is None
        mum.does(ask.Say("meanwhile"))
        await sam.come_back()
        await sam.is_shown("later")
        assert [line for line in chat(mum) if line in ("first", "later")] == ["first", "later"]
        for line in ("before", "first", "later", "meanwhile"):
            assert sam.text().count(line) == 1

    play(rig, home, front_end, story)


def test_waiting_lines_are_sent_no_faster_than_the_table_takes_them(home):
    rig, lines = Rig(), [f"line {number}" for number in range(8)]

    async def story(mum, sam):
        sam.lose_link()
        for line in lines:
            await sam.session.say(line)
        await sam.come_back()
        await until(lambda: any(getattr(m, "reason", "") == "too-fast" for m in sam.heard))
        rig.wait(60)
        await until(lambda: chat(mum) == lines)

    play(rig, home, "json", story)


@pytest.mark.parametrize("notes_lost", [False, True])
def test_a_reopened_round_has_its_moves(home, front_end, notes_lost):
    rig = Rig("matchup")

    async def story(mum, sam):
        mum.does(ask.Start())
        rig.play(3)
        round = sam.client.round
        voice = Voice(round.names, round.seat, "words" if front_end == "plain" else "ascii")
        if front_end == "screen":
            voice = Voice(round.names, round.seat, sam.desk.shell.look.card_words)
        told = narrate(round.history, voice)[-3:]
        await sam.stop_program()
        if notes_lost:
            next(home.glob("seats/*.notes")).unlink()
        rig.crash()
        mum.connect()
        await sam.start_program()
        for sentence in told:
            await sam.is_shown(sentence)
        assert len(told) == 3

    play(rig, home, front_end, story)
