"""Tells the keys that were meant from a key that is held down, and from the start of a sentence.

A terminal reports neither, so both are told by timing. Keys always act in the order pressed.
"""

import asyncio
import math

from lanplay.ui.screen.shell import Page, Shell

LETTER_SECONDS = 0.3
"""How long a letter key waits, where another letter would make it a word."""
_STRAY_SECONDS = 1.5
"""The same for a letter that is no key, which can wait for the slowest typist."""
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 1.1, 0.13
"""A keyboard begins to repeat within the first, and then does so faster than a finger."""
_RUN_OF_A_HELD_KEY = 3
_MEANT_TO_REPEAT = frozenset(
    ("left", "right", "up", "down", "pageup", "pagedown", "tab", "s-tab", "backspace", "delete")
)


class Keyboard:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._words = shell, _Words(shell)
        self._last, self._last_at = "", -math.inf
        self._may_repeat, self._run = False, 0
        self._doubtful: asyncio.TimerHandle | None = None
        """For the same key again, which acts unless it turns out to begin a run."""

    def press(self, name: str) -> None:
        now = self._shell.now()
        gap = now - self._last_at if name == self._last else math.inf
        self._last_at = now
        if gap > _FIRST_REPEAT_SECONDS:
            self._trust()
            pages = self._shell.pages
            typing = len(name) == 1 and bool(pages and pages[-1].field)
            self._last, self._run = name, 0
            self._may_repeat = typing or name in _MEANT_TO_REPEAT
            self._words.press(name)
        elif self._may_repeat:
            self._words.press(name)
        else:
            self._again(in_a_run=gap < _REPEAT_SECONDS or self._doubtful is not None)

    def _again(self, in_a_run: bool) -> None:
        self._run = self._run + 1 if in_a_run else 1
        if self._doubtful:
            self._doubtful.cancel()
            self._doubtful = None
        if self._run < _RUN_OF_A_HELD_KEY:
            self._doubtful = asyncio.get_running_loop().call_later(_REPEAT_SECONDS, self._trust)

    def paste(self, text: str) -> None:
        self._trust()
        self._last = ""
        self._shell.paste(self._words.take() + text)

    def flush(self) -> None:
        """Let whatever is waiting act now, as the mouse is about to."""
        self._trust()
        self._words.flush()
        self._last = ""

    def _trust(self) -> None:
        if self._doubtful:
            self._doubtful.cancel()
            self._doubtful = None
            self._words.press(self._last)


class _Words:
    """On a page where people talk, holds a letter back until it is clear that it is a key."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._letters = ""
        """One letter, perhaps more than once."""
        self._presses = 0
        """How many of those came while it was a key."""
        self._page: Page | None = None
        self._timer: asyncio.TimerHandle | None = None

    def press(self, name: str) -> None:
        shell, character = self._shell, len(name) == 1
        page = shell.pages[-1] if shell.pages else None
        if page is not self._page:
            self.take()
        self._page = page
        if self._letters and name.lower() != self._letters[0].lower():
            if character or (name == "enter" and not self._presses):
                shell.paste(self.take() + (name if character else ""))
            else:
                self.flush()
                shell.press(name)
        elif page and character and page.may_begin_a_message(name):
            self._hold(name, is_key=page.key_for(name) is not None)
        else:
            shell.press(name)

    def take(self) -> str:
        """The letters that are waiting, which now will not act."""
        if self._timer:
            self._timer.cancel()
        letters, self._letters, self._presses = self._letters, "", 0
        return letters

    def flush(self) -> None:
        presses, letters = self._presses, self.take()
        for letter in letters[:presses]:
            if self._shell.pages[-1:] == [self._page]:
                self._shell.press(letter)

    def _hold(self, letter: str, is_key: bool) -> None:
        self._presses, self._letters = self._presses + is_key, self.take() + letter
        seconds = LETTER_SECONDS if is_key else _STRAY_SECONDS
        self._timer = asyncio.get_running_loop().call_later(seconds, self.flush)
