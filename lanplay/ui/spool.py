"""Output that a reader can fall behind on, or stop reading, without holding up play."""

import contextlib
import io
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import TextIO

LIMIT = 4 * 1024 * 1024
"""How many characters may wait for the reader."""
PATIENCE = 2.0
"""The seconds that tell a reader who has stopped from one who is slow."""
_BATCH = 8192
_MOMENT = 1.0
_POLL = 0.05
"""A signal's handler can take no lock to wake anyone, and on Windows it waits for the waiter."""


class Spool(io.TextIOBase):
    """Writes in a thread, the only way that suits pipes and terminals on every system.

    Past `LIMIT` the oldest writes are dropped whole, and `lost` words a line in their place.
    """

    def __init__(self, stream: TextIO, lost: Callable[[int], str]) -> None:
        self.patience = 0.0
        """At the limit, how many seconds the reader may stand still before anything is dropped."""
        self.hurried = False
        """Once this is set, nothing waits long for the reader."""
        self.on_gone: Callable[[], object] = lambda: None
        """Called in the thread, when the stream can take no more."""
        self._stream, self._lost = stream, lost
        self._changed = threading.Condition()
        self._waiting: deque[str] = deque()
        self._size = self._lines_lost = 0
        self._busy, self._moved_at = False, time.monotonic()
        self._when_idle: Callable[[], object] | None = None
        threading.Thread(target=self._pass_on, daemon=True).start()

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, text: str, /) -> int:
        text += ""  # click tells a binary stream by whether this fails
        with self._changed:
            self._wait_for(
                lambda: self._size <= LIMIT or time.monotonic() - self._moved_at >= self.patience
            )
            while self._size > LIMIT:
                self._lines_lost += self._take().count("\n")
            if text:
                self._waiting.append(text)
                self._size += len(text)
                self._busy = True
                self._changed.notify_all()
        return len(text)

    def when_idle(self, act: Callable[[], object]) -> None:
        """Call `act` once all is written, from either thread. A later call takes its place."""
        with self._changed:
            if self._busy:
                self._when_idle = act
            else:
                act()

    def drain(self) -> bool:
        """Wait until all is written or, if hurried, for a moment. Says whether it is."""
        with self._changed:
            self._wait_for(lambda: not self._busy)
        return self.drain_briefly()

    def drain_briefly(self) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._busy, _MOMENT)

    def _wait_for(self, condition: Callable[[], bool]) -> None:
        while not (condition() or self.hurried):
            self._changed.wait(_POLL)

    def _take(self) -> str:
        self._size -= len(self._waiting[0])
        return self._waiting.popleft()

    def _pass_on(self) -> None:
        while True:
            text = self._next_batch()
            try:
                self._stream.write(text)
                self._stream.flush()
            except OSError:
                with contextlib.suppress(RuntimeError):  # its loop has closed
                    self.on_gone()

    def _next_batch(self) -> str:
        with self._changed:
            self._busy = bool(self._waiting)
            if not self._busy and self._when_idle:
                act, self._when_idle = self._when_idle, None
                act()
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._waiting)
            text = f"{self._lost(self._lines_lost)}\n" if self._lines_lost else ""
            while self._waiting and len(text) < _BATCH:
                text += self._take()
            self._lines_lost, self._moved_at = 0, time.monotonic()
            self._changed.notify_all()
            return text
