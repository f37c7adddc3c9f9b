"""The evenings played on this laptop, and their rounds, each of which can be replayed."""

import asyncio
from collections.abc import Iterator
from functools import partial

from lanplay.runtime.history.evenings import Evening, PastRound
from lanplay.runtime.history.past_rounds import History, OwnResults, read_in_steps
from lanplay.runtime.history.replaying import open_playback
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.pages.replay import ReplayPage
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.menu import Row
from lanplay.ui.screen.widgets.panels import MenuPage, Passage, ReadingPage, bullets, panel

_ROPE = 16
_STINT = 0.03
"""Seconds of reading between two chances for the screen to answer a key."""


class HistoryPage(MenuPage):
    title = "Your history"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history = History()
        self._rows: list[Row] = []
        self._steps = read_in_steps(shell.user.laptop.home, self._history)
        self._share_read: float | None = 0
        """None once it has all been read."""
        self._read_a_stint()  # a short history is there at once, with no flash of "Reading"
        self.spawn(self._read_the_rest())

    def close(self) -> None:
        super().close()
        self._steps.close()

    async def _read_the_rest(self) -> None:
        while self._share_read is not None:
            self.shell.repaint()
            await asyncio.sleep(0.001)  # with no delay at all, a repaint would wait its turn
            self._read_a_stint()

    def _read_a_stint(self) -> None:
        until = self.shell.now() + _STINT
        for share in self._steps:
            self._share_read = share
            if self.shell.now() > until:
                return
        self._share_read = None
        self._make_rows()

    def _make_rows(self) -> None:
        history = self._history
        if history.rounds:
            won = sum(past.result == "won" for past in history.rounds)
            record = partial(self._show, "Your record", list(self._record()))
            summary = f"won {won} of {sum(past.seat is not None for past in history.rounds)}"
            self._rows += (
                Row("Your record", record, summary, under="By game, and head to head"),
                Row(),
            )
        if history.problems:
            problems = partial(self._show, "Unreadable files", list(map(Passage, history.problems)))
            self._rows += Row("Some files can't be read. Why?", problems), Row()
        if history.rounds:
            self._rows += Row("Choose an evening"), *map(self._row, history.evenings[::-1])

    def rows(self) -> list[Row]:
        return self._rows

    def draw(self, area: Area) -> None:
        if self._rows:
            super().draw(area)
            return
        if self._share_read is None:
            text = "Nothing yet. Each round that you finish is kept here, to replay."
        else:
            text = f"Reading your rounds: {self._share_read:.0%}"
        panel(area).centred(height=3).paragraph(0, text, align="centre")

    def _row(self, evening: Evening) -> Row:
        failed = any(past.audit == "failed" for past in evening.rounds)
        return Row(
            f"{evening.began:%a %d %b %Y}",
            lambda: self.shell.open(EveningPage(self.shell, evening)),
            evening.who_won(),
            under=f"{'A DEAL FAILED ITS CHECK · ' if failed else ''}"
            f"{evening.who_played()} · {', '.join(evening.games)}",
            id=evening.rounds[0].path,
        )

    def _record(self) -> Iterator[Passage]:
        yield Passage("By game", "accent")
        yield from bullets(self._history.told_by_game())
        yield from (Passage(), Passage("Head to head", "accent"))
        for name, tally in self._history.rivals():
            yield Passage(
                f"You {tally.won} {_tug_of_war(tally)} {tally.they_won} {name}", "strong", "· "
            )
            yield Passage(tally.against(name), "muted", "  ")

    def _show(self, title: str, passages: list[Passage]) -> None:
        self.shell.open(ReadingPage(self.shell, title, passages))


class EveningPage(MenuPage):
    def __init__(self, shell: Shell, evening: Evening) -> None:
        super().__init__(shell)
        self.title = evening.date
        wins = ", ".join(f"{name} {count}" for name, count in evening.wins().items())
        self._rows = [
            Row(evening.who_won(), under=f"Rounds won: {wins}"),
            Row(),
            Row("Choose a round to replay"),
            *map(self._row, evening.rounds),
        ]

    def rows(self) -> list[Row]:
        return self._rows

    def _row(self, past: PastRound) -> Row:
        audit = {"": "", "failed": "DEAL FAILED ITS CHECK; "}.get(past.doubt, "not checked; ")
        return Row(
            f"{past.played:%H:%M}  {past.title}",
            lambda: self.shell.open(ReplayPage(self.shell, [open_playback(past.path)])),
            audit + past.who_won(),
            id=past.path,
        )


def _tug_of_war(tally: OwnResults) -> str:
    """Your share of the rounds that either of you won, and then theirs."""
    decided = tally.won + tally.they_won
    yours = round(_ROPE * tally.won / decided) if decided else _ROPE // 2
    return "▮" * yours + "░" * (_ROPE - yours)
