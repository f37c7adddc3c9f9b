import asyncio

from lanplay.games.catalog import GAMES
from lanplay.net.network import Network
from lanplay.runtime.guest import session as sessions
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.own_table import play_solo
from lanplay.runtime.table_choices import TableChoices


def test_a_move_is_waited_for_as_long_as_the_table_may_hold_it(home, monkeypatch):
    """At a slow pace, the time to doubt in Cheat is longer than any other answer may take."""
    allowed, timeout = [], asyncio.timeout
    monkeypatch.setattr(asyncio, "timeout", lambda limit: allowed.append(limit) or timeout(limit))

    async def play_after_a_claim():
        choices = TableChoices(GAMES["cheat"], bots=2, bot_level="easy", pace=1 / 32)
        session = await play_solo(Laptop(home, Network(["127.0.0.1"])), choices, "Sam")
        news = asyncio.Queue()
        session.listen(news.put_nowait)
        for _ in range(500):
            await news.get()
            round = session.client.round
            if round and round.view.my_turn:
                is_held = round.game.pause(round.view)
                allowed.clear()
                moves = round.game.moves(round.view)
                await session.play(next(move for move in moves if not move.interrupts))
                if is_held:
                    await session.close()
                    return allowed[0]
        raise AssertionError("no move was held")

    assert asyncio.run(play_after_a_claim()) == sessions._ANSWER_SECONDS + 3 / 32
