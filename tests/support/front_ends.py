"""A guest's real session, files and front end, at a table in the rig."""

import asyncio
import contextlib
import io
import json
import re

from lanplay.net.network import Endpoint, Network
from lanplay.runtime.guest.session import Session
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.migration.table_location import TableLocation
from lanplay.store.seats import SeatFile
from lanplay.table.peers import Credentials
from lanplay.ui.lines.console import Console
from lanplay.ui.lines.json_seat import JsonSeat
from lanplay.ui.lines.plain_seat import PlainSeat
from lanplay.ui.screen.pages.arriving import show_table
from lanplay_protocol import from_host
from lanplay_protocol.codec import encode
from tests.support.lan.tables import until
from tests.support.rig import Person
from tests.support.screen.desk import Desk

FRONT_ENDS = ["screen", "plain", "json"]
_SPACE_OR_WRAP = r"(?: |.*\n.*?)"


class RigLink:
    def __init__(self, guest):
        self.guest = guest

    def start(self, on_message, on_lost):
        guest, rig = self.guest, self.guest.rig
        key = guest.client.identity.public if guest.has_joined else None
        guest.on_message, guest.on_lost, guest.link = on_message, on_lost, next(rig.ids)
        rig.people[guest.link] = guest
        rig.table.connect(guest.link, Credentials(key))

    def send(self, message):
        self.guest.send(message)
        asyncio.get_running_loop().call_soon(self.guest.rig.settle)

    def close(self):
        if self.guest.link:
            self.guest.drop()

    abort = close


class Sam(Person):
    """While `deaf`, nothing from the table arrives."""

    def __init__(self, rig, home, front_end):
        super().__init__(rig, "Sam")
        self.home, self.front_end = home, front_end
        self.in_reach, self.has_joined = asyncio.Event(), False

    async def start_program(self):
        table, host_key = self.client.table, self.client.host_key
        seat = SeatFile.claim(self.home, table, "Sam")
        self.client = seat.client(table, host_key, "Sam")
        laptop, nowhere = Laptop(self.home, Network(["127.0.0.1"])), Endpoint("127.0.0.1", 0)
        location = TableLocation(laptop, self.client, seat, nowhere)
        location.find = self._redial
        self.session = Session(self.client, seat, location)
        assert await self.session.enter(RigLink(self), None) is None
        self.has_joined = True
        self.desk, self.output = Desk(self.home, "Sam", unicode=True), io.StringIO()
        if self.front_end == "screen":
            show_table(self.desk.shell, self.session)
            await asyncio.sleep(0)
        else:
            kind = JsonSeat if self.front_end == "json" else PlainSeat
            self.seat = kind(self.session, self.desk.shell.user, Console(None, self.output))
            self.session.listen(self.seat.tell)

    async def stop_program(self):
        await self.desk.shell.close()
        await self.session.close()

    def hear(self, message):
        if not self.deaf:
            self.heard.append(message)
            self.on_message(from_host.READER.read(encode(message)))

    def lose_link(self):
        self.in_reach.clear()
        self.on_lost()

    async def come_back(self):
        self.deaf, self.drops = False, ()
        self.in_reach.set()
        await until(lambda: self.session.status != "reconnecting")

    async def _redial(self, advise):
        await self.in_reach.wait()
        return RigLink(self)

    def lines(self, **fields):
        """The JSON lines that have these fields."""
        lines = map(json.loads, self.output.getvalue().splitlines())
        return [line for line in lines if fields.items() <= line.items()]

    def text(self):
        if self.front_end != "screen":
            return self.output.getvalue()
        return f"{self.desk.text(132, 44)}\n{self.desk.outcome or ''}"

    async def is_shown(self, sentence, **fields):
        """A person reads the sentence. A script reads a line with the fields, if any are given."""
        by_fields = fields and self.front_end == "json"
        pattern = _SPACE_OR_WRAP.join(map(re.escape, sentence.split()))
        for _ in range(1000):
            if self.lines(**fields) if by_fields else re.search(pattern, self.text()):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"Waited in vain for {sentence!r} {fields} in:\n{self.text()}")


def play(rig, home, front_end, story):
    """Seat Mum and Sam, and run the coroutine function `story` with the two of them."""

    async def run():
        async with contextlib.AsyncExitStack() as stack:
            mum, sam = rig.join("Mum"), Sam(rig, home, front_end)
            await sam.start_program()
            stack.push_async_callback(sam.stop_program)
            await story(mum, sam)

    asyncio.run(run())
