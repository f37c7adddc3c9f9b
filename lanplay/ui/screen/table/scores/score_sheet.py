"""The score sheet: the totals, the race, and a row for each round. At the end, the standings."""

from collections.abc import Sequence

from lanplay.present.standings import Place, RoundRow, Standings
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Action, Area
from lanplay.ui.screen.drawing.text import fit, fit_name, width, wrap
from lanplay.ui.screen.shell import Page
from lanplay.ui.screen.table.scores.race import draw_race, has_race
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.scroll import Scroll

_WIDEST = 104
_NAME, _NARROWEST_CELL, _GAME = 14, 5, 18
_NARROWEST_RACE, _RACE_ROWS, _TALL_RACE_ROWS = 30, 7, 11


class ScoreSheetPage(Page):
    title = "Score sheet"

    def __init__(self, table: ShownTable) -> None:
        super().__init__(table.shell)
        self.table, self.scroll = table, Scroll()

    def keys(self) -> list[Key]:
        return [*self.scroll.keys(), Key("escape enter q =", "back", self.close)]

    def sheet_and_headline(self) -> tuple[Standings, str]:
        sheet = self.table.sheet
        scored = sheet.has_scores or sheet.match
        return sheet, sheet.headline if scored else "Each round is added here as it ends."

    def draw(self, area: Area) -> None:
        sheet, headline = self.sheet_and_headline()
        area = area.centred(_WIDEST)
        framed = area.width >= 56 and area.height >= 16
        margin, race_rows = 4 * framed, _TALL_RACE_ROWS if area.height > 30 else _RACE_ROWS
        # A drawing with no rows shows nothing, and says how many it needs.
        nowhere = area.part(width=area.width - margin - 2, height=0)
        rows = _Drawing(nowhere, 0, self.table, race_rows).whole(sheet, headline)
        felt = area.centred(height=rows + 2 * framed)
        felt = felt.boxed("felt").inset(1) if framed else felt.filled("felt")
        top = -self.scroll.window(felt, rows).start
        _Drawing(felt.part(width=nowhere.width), top, self.table, race_rows).whole(sheet, headline)


class FinalStandingsPage(ScoreSheetPage):
    title = "The table has ended: final standings"

    def __init__(self, table: ShownTable, sheet: Standings, leave: Action) -> None:
        super().__init__(table)
        self._sheet, self._leave = sheet, leave

    def keys(self) -> list[Key]:
        keys = [*self.scroll.keys(), Key("enter space q", "close", self._leave)]
        if self.table.has_result_to_read:
            return [*keys, self.back_key("the last round")]
        return [*keys, Key("escape", "", self._leave)]

    def sheet_and_headline(self) -> tuple[Standings, str]:
        return self._sheet, self._sheet.final_headline


class _Drawing:
    """Works down the sheet from row `y`, which is negative once it has been scrolled."""

    def __init__(self, area: Area, y: int, table: ShownTable, race_rows: int) -> None:
        self._area, self._y, self._table, self._race_rows = area, y, table, race_rows

    def whole(self, sheet: Standings, headline: str) -> int:
        """Returns the row after it."""
        area = self._area
        if sheet.match:
            self._words(sheet.title, "muted")
        self._words(f"★ {headline} ★" if sheet.champion else headline, "gold")
        if sheet.places:
            self._y += 1
            top, used = self._y, self._totals(sheet) + 3
            if has_race(sheet) and area.width >= _NARROWEST_RACE + 14:
                beside = area.width - used >= _NARROWEST_RACE
                top = top if beside else self._y + 1
                chart = area.part(used) if beside else area
                draw_race(chart, top, self._race_rows, sheet, self._table.colour_of)
                self._y = max(self._y, top + self._race_rows)
        if sheet.lines:
            self._y += 1
            self._rounds(sheet)
        self._words(sheet.note, "muted")
        return self._y

    def _words(self, text: str, style: str, centred: bool = True) -> None:
        for line in wrap(text, self._area.width):
            self._area.line(self._y, line, style, "centre" if centred else "left")
            self._y += 1

    def _totals(self, sheet: Standings) -> int:
        """Returns how many columns they take."""
        area, places = self._area, sheet.places
        names = min(max(width(place.name) for place in places), _NAME)
        for y, place in enumerate(places, self._y + 1):
            first = place.rank == 1 and any(each.score for each in sheet.places)
            area.put(0, y, " ★" if first else f"{place.rank:2}", "gold" if first else "muted")
            area.put(
                3, y, fit_name(place.name, names, (p.name for p in places)), self._style_of(place)
            )
        x = names + 3
        for number, (heading, figures) in enumerate(_columns(sheet).items()):
            across = max(len(heading), *(len(str(figure)) for figure in figures)) + 2
            if x + across > area.width:
                break
            area.put(x, self._y, heading.rjust(across), "muted")
            for y, figure in enumerate(figures, self._y + 1):
                area.put(x, y, str(figure).rjust(across), "" if number else "gold")
            x += across
        self._y += len(places) + 1
        return x

    def _style_of(self, place: Place) -> str:
        own = place.player == self._table.client.player
        return f"{self._table.colour_of(place.name)} {'strong' if own else ''}"

    def _rounds(self, sheet: Standings) -> None:
        """The newest first, in a column for each player if there is room, or else in words."""
        area, places = self._area, sheet.places
        left = 7 + min(max(width(line.game) for line in sheet.lines), _GAME)
        longest = min(max(width(place.name) for place in places), _NAME)
        across = min((area.width - left) // len(places), max(longest, _NARROWEST_CELL) + 3)
        gridded = across > _NARROWEST_CELL
        if gridded:
            area.put(0, self._y, "Round", "muted")
            names = [fit_name(place.name, across - 1, (p.name for p in places)) for place in places]
            self._cells(left, across, names, [self._style_of(place) for place in places])
        for line in reversed(sheet.lines):
            if gridded:
                self._row(line, left, across)
            else:
                self._words(f"{line.round}. {line.game}: {line.result} {line.crowning}", "", False)

    def _row(self, line: RoundRow, left: int, across: int) -> None:
        area, y = self._area, self._y
        area.put(0, y, f"{line.round:5}", "muted")
        area.put(7, y, fit(line.game, _GAME))
        styles = ["muted" if cell in ("-", "lost") else "gold" for cell in line.cells]
        end = self._cells(left, across, line.cells, styles) + 2
        if line.crowning:
            whole = f"★ {line.crowning}"
            area.put(end - 1, y, f" {whole}" if width(whole) <= area.width - end else "★", "gold")

    def _cells(self, x: int, across: int, cells: Sequence[str], styles: Sequence[str]) -> int:
        """Returns the column after them."""
        for cell, style in zip(cells, styles, strict=True):
            x = self._area.put(x + across - width(cell), self._y, cell, style)
        self._y += 1
        return x


def _columns(sheet: Standings) -> dict[str, list[int]]:
    """The score comes first. A column that would be all zeros, or would repeat it, is left out."""
    places, goal = sheet.places, sheet.match.goal.to if sheet.match else None
    score = [place.score for place in places]
    others = {
        "Won": [place.won for place in places],
        "Lost": [place.lost for place in places],
        "Points": [place.points if goal in (None, "points") else 0 for place in places],
        "Matches": [place.matches for place in places],
        "Played": [place.played for place in places],
    }
    counted = "Points" if goal == "points" else "Won"
    first = counted if others[counted] == score else "Match"
    return {first: score} | {name: figures for name, figures in others.items() if any(figures)}
