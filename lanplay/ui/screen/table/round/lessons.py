"""A taught round: a line about each move, and a box for each new rule, which stops the show."""

from functools import partial

from lanplay.client.news import Shown
from lanplay.present.teaching import Teacher, Teaching
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.shell import Page
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.panels import Passage

_CONTROLS = (
    "Your cards are at the bottom. The arrow keys choose, and Enter does it. Stuck? Press H for a"
    " good move, and why."
)
_CHAIN_CONTROLS = (
    "To play more than one card, press Space on each in turn, and then Enter. Esc puts them back."
)
_BOX_WIDTH, _BOX_ROWS = 48, 10
_STRIP_ROWS, _ROOM_FOR_STRIP = 2, 24


class Lessons:
    def __init__(self, table: ShownTable) -> None:
        self._table, self._teacher = table, Teacher(table.client)
        self._teaching: Teaching | None = None
        if table.session.taught and table.session.host:
            table.pacer.dwell = table.session.host.pace
        self._controls_taught: list[str] = []

    def show(self, shown: Shown) -> None:
        table = self._table
        self._teaching = self._teacher.teach(shown, table.voice(shown))
        if self._teaching is None:
            return
        lessons, _, your_turn = self._teaching
        table.notice = Passage(your_turn, "strong") if your_turn else None
        if your_turn:
            needed = [_CONTROLS, _CHAIN_CONTROLS] if _can_chain(shown) else [_CONTROLS]
            new = [lesson for lesson in needed if lesson not in self._controls_taught]
            self._controls_taught += new
            lessons += new
        if lessons:
            table.pacer.hold()
            table.shell.open(_LessonBox(table, lessons))

    def draw(self, area: Area) -> Area:
        """Returns what is left for the round. A short window has no rows to spare."""
        if self._teaching is None:
            return area
        if area.height < _ROOM_FOR_STRIP:
            self._add_to_notice(self._teaching, area.width - 2)
            return area
        strip, rest = area.split(_STRIP_ROWS)
        strip.inset(1).paragraph(0, self._teaching.last_move, "accent", "centre")
        return rest

    def _add_to_notice(self, said: Teaching, across: int) -> None:
        table, both = self._table, f"{said.last_move} {said.your_turn}".strip()
        if not said.your_turn:
            table.notice = table.notice or (Passage(both, "accent") if both else None)
        elif table.notice and table.notice.text == said.your_turn and len(wrap(both, across)) <= 2:
            table.notice = Passage(both, "strong")


def _can_chain(shown: Shown) -> bool:
    following = partial(shown.round.game.next_picks, shown.view)
    cards = (pick for pick in following(()) if pick.kind == "card")
    return any(pick.kind == "card" for card in cards for pick in following((card,)))


class _LessonBox(Page):
    """It lies over the log, so that the cards that it speaks of stay in sight."""

    floats = fills = True

    def __init__(self, table: ShownTable, lessons: list[str]) -> None:
        super().__init__(table.shell)
        self._table, self._lessons = table, lessons
        self._in_sight = 1

    def keys(self) -> list[Key]:
        return [Key("enter space", "go on", self._go_on), self.back_key("skip")]

    def draw(self, area: Area) -> None:
        area.on_click(self._go_on)
        if area.height >= _ROOM_FOR_STRIP:
            area = area.part(y=_STRIP_ROWS)
        across = min(_BOX_WIDTH, area.width)
        room = min(_BOX_ROWS, area.height - 2)
        lines, self._in_sight = list(wrap(self._lessons[0], across - 4)), 1
        for lesson in self._lessons[1:]:
            more = ["", *wrap(lesson, across - 4)]
            if len(lines) + len(more) > room:
                break
            lines, self._in_sight = lines + more, self._in_sight + 1
        box = area.part(area.width - across, height=len(lines) + 2)
        inside = box.boxed().inset(1)
        box.put(2, 0, " How to play ", "accent")
        box.inset(2).line(box.height - 1, " Press Enter ", "accent", "right")
        inside.lines(0, lines, "strong")

    def _go_on(self) -> None:
        del self._lessons[: self._in_sight]
        self._in_sight = 1
        if not self._lessons:
            self.close()

    def close(self) -> None:
        super().close()
        self._table.pacer.release()
