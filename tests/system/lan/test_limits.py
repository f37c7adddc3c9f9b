"""Whatever one connection to the test's own host does, it harms only itself."""

import contextlib
import random
import re
import sys
from pathlib import Path

import pytest

from lanplay.games.catalog import GAMES
from lanplay.net.listener import MAX_UNSEATED
from lanplay.table.state import Settings
from lanplay.table.table import new_table
from lanplay_protocol.frames import MAX_GUEST_FRAME, frame
from lanplay_protocol.from_guest import Ping, Say
from lanplay_protocol.from_host import Bye
from lanplay_protocol.handshake import Rejected
from lanplay_protocol.text import MAX_NAME, MAX_TITLE
from tests.support.lan.raw import RawGuest

pytestmark = pytest.mark.soak

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and 127.0.0.2")

SPOILED = {
    "garbage": lambda guest: b"\x00\x20" + random.Random(1).randbytes(32),
    "tampered": lambda guest: guest.sealed(Say("hello"))[:-16] + bytes(16),
    "replayed": lambda guest: guest.sealed(Ping()) * 2,
    "truncated": lambda guest: guest.sealed(Say("hello"))[:-5] + guest.sealed(Ping()),
    "too long": lambda guest: (MAX_GUEST_FRAME + 1).to_bytes(2),
    "too deep": lambda guest: guest.sealed(b"\x91" * 500 + b"\x01"),
}


def test_a_spoiled_frame_ends_that_connection_alone(laptop):
    host = laptop().host("matchup", "--bots", 1)
    for name, spoil in SPOILED.items():
        with RawGuest(host).join(name) as guest:
            # The chat would get through if the host shrugged the fault off.
            guest.socket.sendall(spoil(guest) + guest.sealed(Say("I am still here")))
            assert guest.is_cut_off(), name
    host.type("start")
    host.play_on()
    assert host.next("audit")["ok"] and not host.all("chat")


def test_a_handshake_that_is_never_finished_is_ended(laptop):
    host = laptop().host("matchup")
    with RawGuest(host) as silent, RawGuest(host).greet() as slow:
        assert silent.is_cut_off() and slow.is_cut_off()


def test_a_flood_of_messages_is_told_so_and_cut_off(laptop):
    host = laptop().host("matchup")
    with RawGuest(host).join("Flood") as guest:
        guest.socket.sendall(b"".join(guest.sealed(Say("spam")) for _ in range(500)))
        assert guest.until(Bye).reason == "flooding"
    host.next("chat")
    assert len(host.all("chat")) < 10


def test_parallel_handshakes_get_no_more_guesses(laptop):
    host, reasons = laptop().host("matchup"), []
    with contextlib.ExitStack() as sockets:
        guests = [sockets.enter_context(RawGuest(host)).greet() for _ in range(8)]
        for guest, confirmation in [(guest, guest.confirmation("wrong!")) for guest in guests]:
            with pytest.raises(Rejected) as rejected:
                guest.handshake.finish(guest.exchange(confirmation))
            reasons.append(rejected.value.reason)
    assert reasons.count("wrong-code") <= 5 and reasons[-3:] == ["too-many-guesses"] * 3


def test_a_rush_of_newcomers_is_told_that_the_table_is_busy(laptop):
    host, answered = laptop().host("matchup"), 0
    with pytest.raises(Rejected, match="busy"):
        for _ in range(20):
            with contextlib.ExitStack() as sockets:
                rush = [sockets.enter_context(RawGuest(host)).greet() for _ in range(60)]
                knocks = [frame(guest.handshake.knock("000000")) for guest in rush]
                for guest, knock in zip(rush, knocks, strict=True):
                    guest.socket.sendall(knock)
                for guest in rush:
                    guest.handshake.confirm(guest.read_frame())
                    answered += 1
    assert answered


def test_a_long_name_and_title_are_cut_short(laptop):
    host = laptop().host("matchup", name="M" * 100)
    assert host.next("seated")["name"] == "M" * MAX_NAME
    with RawGuest(host).join("G" * 100):
        host.sees("G" * MAX_NAME)
    assert new_table("T" * 100, GAMES["matchup"], Settings()).shared.title == "T" * MAX_TITLE


@linux_only
def test_at_the_cap_the_busiest_address_loses_its_oldest(laptop):
    host = laptop().host("matchup")
    with contextlib.ExitStack() as sockets:
        patient = sockets.enter_context(RawGuest(host))
        crowd = [
            sockets.enter_context(RawGuest(host, "127.0.0.2")) for _ in range(MAX_UNSEATED + 5)
        ]
        assert crowd[0].is_cut_off()
        patient.join("Sam")
        crowd[-1].greet()


def memory(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024


@linux_only
def test_a_round_goes_on_while_500_idle_and_garbage_connections_are_held(laptop):
    host = laptop().host("blackjack", "--players", 2)
    pc, rng = laptop(), random.Random(1)
    guest = pc.join(host, "Sam")
    host.next("view")
    before = memory(host)
    with contextlib.ExitStack() as sockets:
        for number in range(500):
            stranger = sockets.enter_context(RawGuest(host, "127.0.0.2"))
            junk = [
                b"",
                b"\x04\x00" + b"\xdc\x01\x00" * 341 + b"\0",
                rng.randbytes(60_000),
                b"\x04",
            ]
            with contextlib.suppress(ConnectionError):
                stranger.socket.sendall(junk[number % 4])
        guest.kill()
        guest = pc.join(host, "Sam", plays=True)
        host.play_on()
        assert host.next("audit")["ok"] and guest.next("audit")["ok"]
    assert memory(host) - before < 20_000_000
