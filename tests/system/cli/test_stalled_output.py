"""A reader that stops reading, or a terminal that is stopped, holds up nobody's play."""

import contextlib
import json
import os
import re
import select
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from lanplay.ui.spool import LIMIT
from tests.support.lan.program import LANPLAY, PATIENCE
from tests.support.screen.terminal import Terminal

pytestmark = pytest.mark.soak

termios = pytest.importorskip("termios", reason="needs POSIX pipes and pseudo-terminals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
CODE = r"\d\d-\d{3}-\d{3}"
TABLE = "matchup", "--port", 0, "--pace", 0


def until(condition):
    for _ in range(PATIENCE * 100):
        if found := condition():
            return found
        time.sleep(0.01)
    raise AssertionError("waited in vain")


class Piped:
    """lanplay, writing to a pipe that is read only when the test says so."""

    def __init__(self, pc, arguments):
        reading, self._writing = os.pipe()
        self.output, self.unread = b"", os.fdopen(reading, "rb", 0)
        command, pipe = [*LANPLAY, *map(str, arguments)], subprocess.PIPE
        self.process = subprocess.Popen(
            command, env=pc.environment, stdin=pipe, stdout=self._writing, stderr=pipe
        )

    def read_until(self, pattern):
        def found():
            start = max(0, len(self.output) - 1000)
            while select.select([self.unread], [], [], 0)[0]:
                self.output += self.unread.read(1 << 16)
            return re.search(pattern.encode(), self.output[start:])

        return until(found)[0].decode()

    def read_to_the_end(self):
        os.close(self._writing)
        self._writing = None
        return [json.loads(line) for line in (self.output + self.unread.readall()).splitlines()]

    def is_full(self):
        return not select.select([], [self._writing], [], 0)[1]

    def fill(self):
        """With blank space, so that the very next line is stuck."""
        os.set_blocking(self._writing, False)
        with contextlib.suppress(BlockingIOError):
            for _ in range(1 << 22):
                os.write(self._writing, b" ")
        os.set_blocking(self._writing, True)

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(PATIENCE), self.process.stderr.read().strip()

    def close(self):
        with self.process:
            self.process.kill()
        self.unread.close()
        if self._writing:
            os.close(self._writing)


@pytest.fixture
def piped():
    with contextlib.ExitStack() as cleanup:
        yield lambda pc, *arguments: cleanup.enter_context(contextlib.closing(Piped(pc, arguments)))


def seat(laptop, code, name="Sam"):
    return laptop().join(SimpleNamespace(code=code), name)


def talk(guest, text):
    guest.type(f"say {text}")
    guest.next("chat", text=text)


def shows(terminal, pattern):
    return until(lambda: (terminal.read(), re.search(pattern, terminal.text))[1])[0]


@pytest.mark.parametrize("command", ["serve --json", "serve", "host --json", "host --plain"])
def test_a_table_whose_pipe_is_full_goes_on_and_is_saved_by_ctrl_c(command, laptop, piped):
    word, *flags = command.split()
    host = piped(pc := laptop(), word, *TABLE, *flags)
    code = host.read_until(CODE)
    host.fill()
    talk(sam := seat(laptop, code), "still here")
    assert host.interrupt() == (130, b"")
    sam.next("status", state="closed")
    assert not sam.all("status", state="reconnecting")
    assert pc.start("resume").next("table")["code"] == code


def test_a_guest_whose_pipe_is_full_still_takes_part_and_is_told_all_later(laptop, piped):
    mum = laptop().host("matchup")
    sam = piped(laptop(), "join", mum.code, "--name", "Sam", *mum.address, "--json")
    sam.read_until('"seated"')
    sam.fill()
    sam.type("say one", "say two", "quit")
    mum.next("chat", text="two")
    mum.next("room", gone=["Sam"])
    lines = sam.read_to_the_end()
    assert [line["text"] for line in lines if line["type"] == "chat"] == ["one", "two"]
    assert (lines[-1], sam.process.wait(PATIENCE)) == ({"type": "status", "state": "closed"}, 0)


def asks_past_the_limit(program):
    """Has it write half as much again as may wait. Returns how many answers that takes."""
    program.type("help")
    count = 3 * LIMIT // 2 // len(program.read_until(r'\{"type": "help".*\n'))
    program.type(*["help"] * count)
    return count + 1


def test_past_the_limit_old_lines_are_counted_and_the_newest_view_arrives(laptop, piped):
    mum = piped(laptop(), "host", *TABLE, "--json")
    sam = seat(laptop, mum.read_until(CODE))
    mum.read_until('"name": "Sam"')
    asked = asks_past_the_limit(mum)
    mum.type("start", "quit")
    sam.next("status", state="closed")
    lines = mum.read_to_the_end()
    (notice,) = (line for line in lines if "lost" in line)
    assert notice["type"] == "notice" and str(notice["lost"]) in notice["text"]
    assert sum(line["type"] == "help" for line in lines) + notice["lost"] == asked
    assert LIMIT < sum(len(json.dumps(line)) + 1 for line in lines) < 1.1 * LIMIT
    assert [line["seq"] for line in lines if line["type"] == "view"] == [sam.last("view")["seq"]]


def is_asleep(process):
    """Whether it has used no processor time for a while, as when it waits for its reader."""

    def used():
        return Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]

    before = used()
    time.sleep(0.3)
    return used() == before


@linux
@pytest.mark.parametrize("ending", ["read", "interrupted"])
def test_solo_play_waits_for_its_reader_and_loses_nothing(ending, laptop, piped):
    solo = piped(laptop(), "solo", "matchup", "--json")
    asked = asks_past_the_limit(solo)
    solo.type("quit")
    until(lambda: solo.is_full() and is_asleep(solo.process))
    if ending == "read":
        assert sum(line["type"] == "help" for line in solo.read_to_the_end()) == asked
    else:
        assert solo.interrupt() == (130, b"")


def test_a_served_table_whose_reader_has_gone_ends_quietly_and_is_saved(laptop, piped):
    host = piped(pc := laptop(), "serve", *TABLE, "--json")
    code = host.read_until(CODE)
    host.unread.close()
    laptop().start("join", code, "--name", "Sam")
    assert (host.process.wait(PATIENCE), host.process.stderr.read()) == (1, b"")
    assert pc.start("resume").next("table")["code"] == code


def test_ctrl_s_in_a_served_tables_terminal_holds_up_only_its_words(home, laptop):
    with Terminal(home, "serve", *TABLE) as terminal:
        code = shows(terminal, CODE)
        terminal.type("\x13")
        until(lambda: not select.select([], [terminal._slave], [], 0)[1])
        talk(seat(laptop, code), "still here")
        while terminal.read():
            pass
        assert "Sam" not in terminal.text
        terminal.type("\x11")
        shows(terminal, "Sam")


@pytest.mark.parametrize("interface", [[], ["--plain"]], ids=str)
def test_a_host_whose_terminal_stops_goes_on_catches_up_and_obeys_ctrl_c(interface, home, laptop):
    """These two take Ctrl-S as a key, so this stops the terminal as a stalled ssh would."""
    with Terminal(home, "host", *TABLE, "--name", "Mum", *interface) as terminal:
        code = shows(terminal, CODE)
        termios.tcflow(terminal._slave, termios.TCOOFF)
        talk(sam := seat(laptop, code), "still here")
        termios.tcflow(terminal._slave, termios.TCOON)
        shows(terminal, "still here")

        termios.tcflow(terminal._slave, termios.TCOOFF)
        talk(sam, "and again")
        terminal.press("c-c")
        assert terminal.process.wait(PATIENCE) == 130
        assert terminal.modes() == terminal.modes_before
    sam.next("status", state="closed")


@linux
def test_ctrl_c_ends_a_command_with_no_table_whose_pipe_is_full(laptop, piped, tmp_path):
    (position := tmp_path / "p.toml").write_text('game = "matchup"\nhands = ["2H", "3H"]')
    replay = piped(laptop(), "replay", "--json", *[position] * 2000)
    until(lambda: replay.is_full() and is_asleep(replay.process))
    assert replay.interrupt() == (130, b"")
