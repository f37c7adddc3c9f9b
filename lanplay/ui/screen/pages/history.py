"""The rounds played on this laptop, each of which can be replayed."""

from collections.abc import Iterator
from functools import partial

from lanplay.runtime.history import PastRound, Tally, read_history
from lanplay.runtime.replaying import open_playback
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.pages.replay import ReplayPage
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.menu import Row
from lanplay.ui.screen.widgets.sheets import MenuPage, Passage, Reader, sheet


class HistoryPage(MenuPage):
    title = "Your history"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        history = self._history = read_history(shell.visitor.laptop.home)
        self._rows: list[Row] = []
        if history.rounds:
            won = sum(past.result == "won" for past in history.rounds)
            record = partial(self._read, "Your record", list(self._record()))
            summary = f"won {won} of {len(history.rounds)}"
            self._rows += (
                Row("Your record", record, summary, under="By game and by opponent"),
                Row(),
            )
        if history.problems:
            problems = partial(self._read, "Unreadable files", list(map(Passage, history.problems)))
            self._rows += Row("Some files can't be read. Why?", problems), Row()
        if history.rounds:
            self._rows += Row("Choose a round to replay"), *map(self._row, history.rounds[::-1])

    def rows(self) -> list[Row]:
        return self._rows

    def draw(self, area: Area) -> None:
        if self._rows:
            super().draw(area)
        else:
            text = "Nothing yet. Each round that you finish is kept here, to replay."
            sheet(area).centred(height=3).paragraph(0, text, align="centre")

    def _row(self, past: PastRound) -> Row:
        audit = {"passed": "", "failed": ", DEAL FAILED ITS CHECK"}.get(past.audit, ", not checked")
        return Row(
            f"{past.played:%d %b %H:%M}  {past.title}",
            lambda: self.shell.open(ReplayPage(self.shell, [open_playback(past.path)])),
            past.result + audit,
            under=f"{past.name} against {', '.join(past.opponents)}",
            id=past.path,
        )

    def _record(self) -> Iterator[Passage]:
        history = self._history
        for heading, tallies in (
            ("By game", history.by_game),
            ("By opponent", history.by_opponent),
        ):
            yield Passage(heading, "accent")
            yield from (Passage(_told(name, tally), lead="· ") for name, tally in tallies.items())
            yield Passage()

    def _read(self, title: str, passages: list[Passage]) -> None:
        self.shell.open(Reader(self.shell, title, lambda: passages))


def _told(name: str, tally: Tally) -> str:
    return f"{name}: you played {tally.played}, won {tally.won} and lost {tally.lost}."
