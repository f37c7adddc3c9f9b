"""Lets the views of a round through one at a time, however fast they arrive."""

import asyncio
import math
from collections import deque
from collections.abc import Callable

from lanplay.client.news import Shown

BEAT = 0.5
"""Seconds that one move stays on screen before the next."""
_CATCH_UP = 3.0
"""However long the queue, the beat quickens so as to clear it in about this time."""
_READING_TIME = 6.0


class Pacer:
    def __init__(self, beat: float, show: Callable[[Shown], None]) -> None:
        self.shown: Shown | None = None
        self.queue: deque[Shown] = deque()
        self._usual_beat = self.beat = beat
        """For how long what is on screen is sure to stay there."""
        self._show = show
        self._loop = asyncio.get_running_loop()
        self._shown_at = -math.inf
        self._read = self._held = False
        self.dwell = 0.0
        """The least time for which a move stays on screen, however many are waiting."""
        self._timer: asyncio.TimerHandle | None = None
        self._clock: float | None = None

    @property
    def result_at(self) -> float:
        """When a round's last move has been seen for long enough to give way to the result."""
        return math.inf if self._held else self._shown_at + max(3 * self._usual_beat, self.dwell)

    def add(self, news: Shown) -> None:
        self.queue.append(news)
        self.beat = min(self.beat, _CATCH_UP / len(self.queue))
        self._run()

    def move_on(self) -> None:
        """The player has finished with the result, so the next round need not wait."""
        self._read = True
        self._run()

    def hold(self) -> None:
        self._held = True

    def release(self) -> None:
        self._held, self._shown_at = False, self._loop.time()
        self._run()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _run(self) -> None:
        self.stop()
        now = self._now()
        while self.queue and not self._held:
            due = self._due(self.queue[0])
            if due > now:
                self._timer = self._loop.call_at(due, self._run)
                return
            before, self.shown = self.shown, self.queue.popleft()
            if before is None or before.seq != self.shown.seq:
                self._shown_at, self._read = now, False
            self._show(self.shown)
        self.beat = self._usual_beat

    def _now(self) -> float:
        """Read once in a turn of the loop, so that a slow laptop never shows two moves as one."""
        if self._clock is None:
            self._clock = self._loop.time()
            self._loop.call_soon(setattr, self, "_clock", None)
        return self._clock

    def _due(self, news: Shown) -> float:
        shown = self.shown
        if shown is None or shown.seq == news.seq:
            return 0
        # A result is held for reading, unless that would leave this screen a whole round behind.
        if shown.view.outcome and not self._read and news.round is self.queue[-1].round:
            return self.result_at + _READING_TIME
        # Someone who is choosing cards must not be kept from it by those who choose alongside.
        choosing = shown.view.my_turn and news.round is shown.round
        if choosing and shown.round.only_alongside(shown.seq, news.seq):
            return 0
        own_move = news.mover is not None and news.mover == news.view.seat and not news.by
        return 0 if own_move else self._shown_at + max(self.beat, self.dwell)
