"""What the waiting room, a round and its result have in common: the log, and a line of advice."""

from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit, width, wrap
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.sheets import Passage

_ROOM_FOR_LOG = 76


def is_cramped(area: Area) -> bool:
    return area.width < 56 or area.height < 20


def has_log(area: Area) -> bool:
    return area.width >= _ROOM_FOR_LOG


def beside_log(area: Area, table: ShownTable) -> Area:
    """Draw the scores and the log down the right, if they fit. Returns what is left."""
    if not has_log(area):
        return area
    across = max(24, area.width * 2 // 7)
    side = area.part(area.width - across).inset(1)
    if scores := _scores(table, side.width):
        side, foot = side.split(-1)
        foot.put(foot.put(0, 0, "Won ", "muted"), 0, scores)
    draw_log(side, table)
    return area.part(width=area.width - across)


def _scores(table: ShownTable, room: int) -> str:
    winners = sorted((m for m in table.room.members if m.won), key=lambda member: -member.won)
    if table.room.phase != "playing":
        return ""  # the result has them in full, and they must not give it away early
    entries = [f" {fit(member.name, 10)} {member.won}" for member in winners]
    while width(" ".join(entries)) > room - 4:
        entries.pop()
    return " ".join(entries)


def draw_log(area: Area, table: ShownTable) -> None:
    """The newest entries, with the very newest in bold."""
    lines: list[tuple[str, str]] = []
    for age, (text, style, _) in enumerate(reversed(table.log)):
        style = style or ("" if age else "strong")
        first, *rest = wrap(text, area.width) or [""]
        more = [f" {line}" for line in wrap(" ".join(rest), area.width - 1)]
        lines[:0] = [(line, style) for line in (first, *more)]
        if len(lines) >= area.height:
            break
    for y, (line, style) in enumerate(lines[-area.height :] if area.height else []):
        area.line(y, line, style)


def draw_advice(area: Area, table: ShownTable, advice: Passage, with_news: bool) -> None:
    """A notice if there is one, else `advice`. `with_news` adds the log's last line, if it fits."""
    text, style, _ = table.notice or advice
    area = area.inset(area.width > 56)
    if with_news and table.log and len(wrap(text, area.width)) < area.height:
        area.line(area.height - 1, table.log[-1].text, table.log[-1].style or "muted", "centre")
    area.paragraph(0, text, style, "centre")


def banner(table: ShownTable) -> str:
    """Why play has stopped, if it has."""
    if table.session.status == "closed" and table.stage == "playing":
        return ""  # the last moves are still being shown
    stopped = table.session.status != "connected" or table.client.held
    return table.session.waiting_for() if stopped else ""
