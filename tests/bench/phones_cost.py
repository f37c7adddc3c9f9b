"""The host's processor time for a move and for a line of chat, among phones and among laptops."""

import base64
import contextlib
import itertools
import random
import selectors
import socket
import time
from pathlib import Path
from statistics import median

from lanplay.client.client import Client
from lanplay.client.effects import Send
from lanplay_protocol import from_guest as ask
from lanplay_protocol import from_host
from lanplay_protocol.codec import encode
from lanplay_protocol.frames import MAX_HOST_FRAME, Splitter, frame
from lanplay_protocol.handshake import GuestHandshake
from lanplay_protocol.identity import Identity
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.program import PATIENCE, Laptop
from tests.support.lan.web import Caller
from tests.support.rig_phone import content

SEATS, WATCHERS, MOVES, BLOCKS = 14, 16, 60, 9
RULES = 'base = "crazy-eights"\nmax_players = 14\ndecks = 4'


class Guest:
    """A laptop, or a phone as its page behaves, with no screen."""

    def __init__(self, table, number, is_phone, watch):
        name, source = f"Guest {number}", f"127.0.0.{number + 2}"
        self.socket = socket.create_connection(("127.0.0.1", table.port), PATIENCE, (source, 0))
        self.splitter, self.unread, self.caller = Splitter(), b"", None
        self.splitter.limit, self.seq, self.lines, self.scene = MAX_HOST_FRAME, 0, 0, None
        if is_phone:
            self.caller = Caller(table, source)
            self.path = self.caller.open_wire()
            self.socket.sendall(f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        handshake = GuestHandshake()
        greeting = handshake.read_greeting(self.exchange(handshake.hello()))
        challenge = self.exchange(handshake.knock(RoomCode.read(table.code).secret))
        self.channel = handshake.finish(self.exchange(handshake.confirm(challenge)))
        self.client = Client(greeting.table, greeting.key, Identity.random(), name)
        self.send(ask.Join(name, self.client.identity.public, watch, scenes=is_phone))

    def write(self, body):
        self.spoke = time.monotonic()
        if self.caller:
            self.caller.ask("POST", self.path, frame(body))
        else:
            self.socket.sendall(frame(body))

    def send(self, message):
        self.write(self.channel.seal(encode(message)))

    def fill(self):
        data = self.socket.recv(1 << 20)
        assert data, "the table hung up"
        if self.caller:
            *events, self.unread = (self.unread + data).split(b"\n\n")
            data = b"".join(base64.b64decode(event.rpartition(b"data:")[2]) for event in events)
        self.splitter.feed(data)

    def exchange(self, body):
        self.write(body)
        while (answer := self.splitter.next_frame()) is None:
            self.fill()
        return answer

    def hear(self):
        self.fill()
        while body := self.splitter.next_frame():
            message = from_host.READER.read(self.channel.open(body))
            self.lines += isinstance(message, from_host.Chat)
            if getattr(message, "kind", "") in ("round", "move"):
                self.seq, self.scene = (content(message)[key] for key in ("seq", "scene"))
            elif not self.caller:
                for effect in self.client.receive(message):
                    if isinstance(effect, Send):
                        self.send(effect.message)
                self.seq = self.client.round.seq if self.client.round else 0

    def move(self, dice):
        """Says whether it was this guest's turn. A phone sends its picks all at once."""
        if self.caller and self.scene and (following := self.scene["next_picks"]):
            pick = dice.choice([each for each in following if each != ["call", "last"]])
            is_wild = pick[0] == "card" and pick[1] // 4 == 7
            ending = [["done", 0], *[["suit", 0]] * is_wild] if pick[0] == "card" else []
            self.send(ask.MakePicks(self.seq, [pick, *ending], release=True))
        elif not self.caller and (round := self.client.round) and round.view.my_turn:
            self.send(self.client.move_request(dice.choice(round.game.moves(round.view))))
        else:
            return False
        return True


class Table:
    def __init__(self, pc, rules, is_phone):
        self.server = pc.start(
            "serve", "--rules", rules, "--port", 0, "--rounds", 10**6, "--pace", 0
        )
        self.server.next("table")
        self.is_phone, self.guests, self.dice = is_phone, [], random.Random(1)
        self.selector = selectors.DefaultSelector()

    def seat(self, count, watch):
        for _ in range(count):
            guest = Guest(self.server, len(self.guests), self.is_phone, watch)
            self.selector.register(guest.socket, selectors.EVENT_READ, guest)
            self.guests.append(guest)
            self.listen(0)

    def listen(self, seconds):
        for key, _ in self.selector.select(seconds):
            key.data.hear()
        for guest in (each for each in self.guests if time.monotonic() - each.spoke > 2):
            guest.send(ask.Ping())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            self.listen(0.1)

    def move(self):
        self.until(lambda: len({guest.seq for guest in self.guests}) == 1)
        seq = self.guests[0].seq
        if not any(guest.move(self.dice) for guest in self.guests):
            assert seq or self.guests[0].send(ask.Start()) is None
        self.until(lambda: min(guest.seq for guest in self.guests) > seq)

    def chat(self):
        lines = self.guests[0].lines
        self.guests[lines % len(self.guests)].send(ask.Say("Well played!"))
        self.until(lambda: min(guest.lines for guest in self.guests) > lines)

    def cost(self, act, times):
        """Seconds of the host's processor for each."""
        clock = Path(f"/proc/{self.server.process.pid}/task")

        def used():
            return sum(int((task / "schedstat").read_text().split()[0]) for task in clock.iterdir())

        before = used()
        for _ in range(times):
            act(self)
        return (used() - before) / times / 1e9


def measure(folder):
    (rules := folder / "rules.toml").write_text(RULES)
    with contextlib.ExitStack() as stack:
        stack.callback((pc := Laptop(folder)).switch_off)
        tables = Table(pc, rules, is_phone=True), Table(pc, rules, is_phone=False)
        for what, act, count, watch, times in (
            (f"a move among {SEATS}", Table.move, SEATS, False, MOVES),
            (f"a line of chat among {SEATS + WATCHERS}", Table.chat, WATCHERS, True, 12),
        ):
            for _, table in itertools.product(range(count), tables):
                table.seat(1, watch)
            costs = [[table.cost(act, times) for table in tables] for _ in range(BLOCKS)]
            phones, laptops = (1000 * median(each[1:]) for each in zip(*costs, strict=True))
            figures = f"{phones:.2f} ms", f"among laptops {laptops:.2f} ms"
            yield f"the host's processor for {what} phones", *figures, "3×", phones <= 3 * laptops
