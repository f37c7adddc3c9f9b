"""What the waiting room, a round and its result have in common: the log, and a line of advice."""

from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit, width, wrap
from lanplay.ui.screen.table.stay import Stay
from lanplay.ui.screen.widgets.sheets import Passage

_ROOM_FOR_LOG = 76


def is_cramped(area: Area) -> bool:
    return area.width < 56 or area.height < 20


def has_log(area: Area) -> bool:
    return area.width >= _ROOM_FOR_LOG


def beside_log(area: Area, stay: Stay) -> Area:
    """Draw the scores and the log down the right, if they fit. Returns what is left."""
    if not has_log(area):
        return area
    across = max(24, area.width * 2 // 7)
    side = area.part(area.width - across).inset(1)
    if scores := _scores(stay, side.width):
        side, foot = side.split(-1)
        foot.put(foot.put(0, 0, "Won ", "muted"), 0, scores)
    draw_log(side, stay)
    return area.part(width=area.width - across)


def _scores(stay: Stay, room: int) -> str:
    winners = sorted((m for m in stay.room.members if m.won), key=lambda member: -member.won)
    if stay.room.phase != "playing":
        return ""  # the result has them in full, and they must not give it away early
    entries = [f" {fit(member.name, 10)} {member.won}" for member in winners]
    while width(" ".join(entries)) > room - 4:
        entries.pop()
    return " ".join(entries)


def draw_log(area: Area, stay: Stay) -> None:
    """The newest entries, with the very newest in bold."""
    lines: list[tuple[str, str]] = []
    for age, (text, style, _) in enumerate(reversed(stay.log)):
        style = style or ("" if age else "strong")
        first, *rest = wrap(text, area.width) or [""]
        more = [f" {line}" for line in wrap(" ".join(rest), area.width - 1)]
        lines[:0] = [(line, style) for line in (first, *more)]
        if len(lines) >= area.height:
            break
    for y, (line, style) in enumerate(lines[-area.height :] if area.height else []):
        area.line(y, line, style)


def draw_advice(area: Area, stay: Stay, advice: Passage, with_news: bool) -> None:
    """A notice if there is one, else `advice`. `with_news` adds the log's last line, if it fits."""
    text, style, _ = stay.notice or advice
    area = area.inset(area.width > 56)
    if with_news and stay.log and len(wrap(text, area.width)) < area.height:
        area.line(area.height - 1, stay.log[-1].text, stay.log[-1].style or "muted", "centre")
    area.paragraph(0, text, style, "centre")


def banner(stay: Stay) -> str:
    """Why play has stopped, if it has."""
    if stay.session.status == "closed" and stay.stage == "playing":
        return ""  # the last moves are still being shown
    stopped = stay.session.status != "connected" or stay.client.held
    return stay.session.waiting_for() if stopped else ""
