"""Runs the real program in a pseudo-terminal, and reads its screen as a person would."""

import contextlib
import os
import re
import select
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pyte
import pytest

from lanplay.ui.screen.table.frame import side_width
from tests.support.luck import seeds

if sys.platform != "win32":
    import termios

PATIENCE = 60.0
"""Generous, since it is only ever used up by a failure."""

KEYS = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "c-c": "\x03",
}
_IDLE_KEY = "\x1b[24~"
"""F12 does nothing. Between two Enters, it shows that the key is not being held down."""
_REDRAW_KEY, _REDRAW_BEGINS = b"\x0c", b"\x1b[?1049h"
_REPAINT_ENDS = re.compile(rb"\x1b\[0m(\x1b\[\?12l\x1b\[\?25h)?\x07*\Z")


class Terminal:
    """Use as `with Terminal(home, "solo") as terminal`. `environment` overrides variables."""

    def __init__(self, home, *arguments, size=(80, 24), environment=None, command=None):
        if sys.platform == "win32":
            pytest.skip("needs a POSIX pseudo-terminal")
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._typed = ""
        self._stream = pyte.ByteStream(self.screen)
        self._master, self._slave = os.openpty()
        self._set_size(*size)
        self.modes_before = self.modes()
        inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLORTERM")}
        variables = {
            "LANPLAY_HOME": str(home),
            "LANPLAY_INTERFACE": "127.0.0.1",
            "TERM": "xterm-256color",
            "LC_ALL": "C.UTF-8",
            **seeds.for_a_program(),
        }
        self.process = subprocess.Popen(
            [*(command or [sys.executable, "-m", "lanplay"]), *map(str, arguments)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=inherited | variables | (environment or {}),
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self._slave)

    @property
    def lines(self):
        """A wide character counts as one, so `find` is the way to a column."""
        rows, columns = range(self.screen.lines), range(self.screen.columns)
        return ["".join(self.screen.buffer[y][x].data for x in columns) for y in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def modes(self):
        return termios.tcgetattr(self._slave)

    def read(self, seconds=0.0):
        """Take in what has been written, waiting up to `seconds` for it. Says if there was any."""
        if not select.select([self._master], [], [], seconds)[0]:
            return False
        self.feed(os.read(self._master, 1 << 16))
        return True

    def feed(self, data):
        self.output += data
        self._stream.feed(data)

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            ended = self.process.poll() is not None
            if self.read():
                continue
            if (ended or self._between_repaints()) and (result := condition()):
                return result
            if ended:
                break
            self.read(0.02)
        raise AssertionError(f"Waited in vain for {what}. The screen:\n{self.text}")

    def wait_for(self, pattern):
        """Returns the match of a regular expression, once the screen has one."""
        return self.wait_until(lambda: re.search(pattern, self.text), repr(pattern))

    def wait_gone(self, pattern):
        self.wait_until(lambda: not re.search(pattern, self.text), f"{pattern!r} to go")

    def wait_exit(self):
        self.wait_until(lambda: self.process.poll() is not None, "the program to end")
        while self.read():
            pass
        return self.process.returncode

    def type(self, text):
        self._typed = text
        os.write(self._master, text.encode())

    def press(self, *keys):
        typed = self._typed[-1:] + "".join(KEYS.get(key, key) for key in keys)
        apart = re.sub("(?<=\r)(?=\r)", _IDLE_KEY, typed)
        self.type(apart[len(self._typed[-1:]) :])

    def catch_up(self):
        """Wait until the screen shows what came of every key so far, by asking for it afresh."""
        seen = len(self.output)
        os.write(self._master, _REDRAW_KEY)
        self.wait_until(lambda: _REDRAW_BEGINS in self.output[seen:], "the screen to be redrawn")

    def find(self, text):
        """The column and row at which `text` begins, once it shows."""
        self.wait_for(re.escape(text))
        y = next(y for y, line in enumerate(self.lines) if text in line)
        cells = [self.screen.buffer[y][x].data for x in range(self.screen.columns)]
        return next(x for x, c in enumerate(cells) if c and "".join(cells[x:]).startswith(text)), y

    def click_at(self, x, y):
        self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def click(self, text):
        self.click_at(*self.find(text))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)
        with contextlib.suppress(ProcessLookupError):
            self.process.send_signal(signal.SIGWINCH)

    def _set_size(self, columns, rows):
        termios.tcsetwinsize(self._slave, (rows, columns))

    def _between_repaints(self):
        """A repaint can come in pieces, and half of one must not be judged."""
        cursor = self.screen.cursor
        parked = not cursor.hidden or (cursor.x, cursor.y) == (0, 0)
        return parked and bool(_REPAINT_ENDS.search(self.output[-40:]))


class Teletype(Terminal):
    """For plain mode, which never repaints."""

    def _between_repaints(self):
        return True


def wait_for_words(terminal, words):
    """Plain mode has no repaints, which `Terminal.wait_for` goes by."""
    for _ in range(int(PATIENCE * 20)):
        if words in terminal.text:
            return
        terminal.read(0.05)
    raise AssertionError(f"Waited in vain for {words!r}. The screen:\n{terminal.text}")


def log_of(terminal):
    """The words in the panel down the right, however they are wrapped."""
    columns = len(terminal.lines[0])
    left = columns - side_width(SimpleNamespace(width=columns))
    return " ".join(" ".join(line[left:] for line in terminal.lines).split())
