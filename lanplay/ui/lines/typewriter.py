"""A console on a terminal, where announcements wait until the line being typed is done."""

import asyncio
import contextlib
import signal
from collections.abc import Iterator
from typing import TextIO

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from wcwidth import width

from lanplay.ui.lines.console import MAX_LINE, Console
from lanplay.ui.terminal import hang_up, surviving_suspension

_MAX_HELD = 2000
_PASTE_SECONDS = 0.1
"""Whatever follows a line break as fast as this was pasted along with it."""


class Typewriter(Console):
    """It echoes keys itself, as that is the only way to know that a line has been begun."""

    interactive = True

    def __init__(self, input: TextIO, output: TextIO) -> None:
        super().__init__(input, output)
        self._keys = create_input(input)
        self._typed = ""
        self._held: list[str] = []
        self._overtaken = False
        self._ending: asyncio.TimerHandle | None = None

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        with (
            self._keys.raw_mode(),
            self._keys.attach(self._read_keys),
            surviving_suspension(self._keys, put_away=lambda: None, redraw=self._retype),
        ):
            try:
                yield
            finally:
                self._erase_to(0)

    def say(self, *lines: str) -> None:
        if self._typed:
            self._held = [*self._held, *lines][-_MAX_HELD:]
        else:
            super().say(*lines)

    def overtake(self) -> None:
        self._overtaken = bool(self._typed)

    def ring(self) -> None:
        self._output.write("\a")

    def _read_keys(self) -> None:
        for press in self._keys.read_keys():
            if self._ending:
                self._ending.cancel()
                self._ending = None
                self._add(" ")
            match press.key:
                case Keys.ControlM | Keys.ControlJ if self._typed.lower().split()[:1] == ["say"]:
                    # The later lines of a pasted message must not be obeyed as commands.
                    self._ending = self._loop.call_later(_PASTE_SECONDS, self._enter)
                case Keys.ControlM | Keys.ControlJ:
                    self._enter()
                case Keys.BracketedPaste:
                    self._add("".join(c if c.isprintable() else " " for c in press.data))
                case Keys.ControlH:
                    self._erase_to(len(self._typed) - 1)
                case Keys.ControlW:
                    self._erase_to(self._typed.rstrip().rfind(" ") + 1)
                case Keys.ControlU:
                    self._erase_to(0)
                case Keys.ControlC:
                    signal.raise_signal(signal.SIGINT)
                case Keys.ControlD if not self._typed:
                    self._lines.put_nowait(None)
                case _ if press.data.isprintable():
                    self._add(press.data)
        if self._keys.closed:
            hang_up()

    def _add(self, text: str) -> None:
        text = text[: MAX_LINE - len(self._typed)]
        self._typed += text
        self._output.write(text)

    def _retype(self) -> None:
        self._output.write(f"\r{self._typed}")

    def _enter(self) -> None:
        self.line_was_overtaken = self._overtaken
        self._lines.put_nowait(self._typed.strip())
        self._output.write("\n")
        self._typed, self._ending = "", None
        self._release()

    def _erase_to(self, length: int) -> None:
        length = max(length, 0)
        self._output.write("\b \b" * (width(self._typed) - width(self._typed[:length])))
        self._typed = self._typed[:length]
        if not self._typed:
            self._release()

    def _release(self) -> None:
        held, self._held, self._overtaken = self._held, [], False
        self.say(*held)
