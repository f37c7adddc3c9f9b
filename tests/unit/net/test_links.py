"""Whatever goes wrong on a sealed link stays there."""

import asyncio
import socket

import pytest

from lanplay.net import connection
from lanplay.net.connection import Connection, SealedLink, patience
from lanplay_protocol import from_guest
from lanplay_protocol.frames import MAX_GUEST_FRAME, Channel
from lanplay_protocol.from_guest import Ping, Say


class End:
    def __init__(self, connection):
        self.connection, self.said, self.lost = connection, [], asyncio.Event()
        channel = Channel(bytes(32), bytes(32))
        self.link = SealedLink(connection, channel, from_guest.READER, MAX_GUEST_FRAME)

    def start(self, hear=None):
        self.link.start(hear or self._hear, self.lost.set)

    def _hear(self, message):
        if not isinstance(message, Ping):
            self.said.append(message.text)


def with_two_ends(test):
    """Runs it, and returns the bugs that were passed on to be logged."""
    bugs = []

    async def run():
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: bugs.append(type(context["exception"])))
        made = [await loop.create_connection(Connection, sock=s) for s in socket.socketpair()]
        ends = [End(connection) for _, connection in made]
        try:
            await asyncio.wait_for(test(*ends), 40)
        finally:
            for end in ends:
                end.link.abort()

    asyncio.run(run())
    return bugs


def test_what_is_sent_before_closing_arrives_and_what_is_sent_after_is_dropped():
    async def test(host, guest):
        host.start()
        guest.start()
        host.link.send(Say("goodbye"))
        host.link.close()
        host.link.send(Say("too late"))
        await guest.lost.wait()
        assert guest.said == ["goodbye"]

    assert with_two_ends(test) == []


@pytest.mark.parametrize("ending", ["close", "abort"])
def test_a_link_that_has_ended_can_be_used_in_any_way(ending):
    async def test(host, guest):
        host.start()
        guest.start()
        getattr(host.link, ending)()
        for end in (host, guest):
            await end.lost.wait()
            for act in (end.link.close, end.link.abort, end.link.close):
                act()
                end.link.send(Say("anyone?"))

    assert with_two_ends(test) == []


@pytest.mark.parametrize("text", ["x" * 70_000, "\ud800"], ids=["too long", "not text"])
def test_a_message_that_cannot_be_sent_ends_the_link_and_not_the_sender(text):
    async def test(host, guest):
        host.start()
        host.link.send(Say(text))
        await host.lost.wait()

    assert len(with_two_ends(test)) == 1


def test_a_bug_in_the_receiver_ends_the_link_even_on_a_frame_that_was_waiting():
    async def test(host, guest):
        guest.link.send(Say("hello"))
        host.connection.splitter.feed(connection.frame(await host.connection.read()))
        guest.start()
        host.start(lambda message: 1 / 0)
        await host.lost.wait()

    assert with_two_ends(test) == [ZeroDivisionError]


@pytest.mark.parametrize(
    ("round_trip", "seconds"), [(0, 4.5), (0.15, 4.5), (0.5, 12), (2, 20), (600, 20)]
)
def test_patience_grows_with_the_round_trip_within_bounds(round_trip, seconds):
    assert patience(round_trip) == seconds


def test_the_round_trip_is_that_of_the_quickest_answer():
    async def test(host, guest):
        async def answer_after(seconds):
            guest.connection.ask(b"?")
            await host.connection.read()
            await asyncio.sleep(seconds)
            host.connection.write(connection.frame(b"!"))
            await guest.connection.read()
            return guest.connection.round_trip

        first = await answer_after(0.05)
        assert first >= 0.03 and await answer_after(first + 0.05) == first

    assert with_two_ends(test) == []
