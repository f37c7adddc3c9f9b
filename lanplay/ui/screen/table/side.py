"""Down the right of the table: the powers in force, the moves, the chat and the scores."""

from collections.abc import Iterable, Sequence

from lanplay.engine.showing.scene import PowerInForce
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import fit_name, hanging, width
from lanplay.ui.screen.table.shown_table import CHAT, Said, ShownTable

CHAT_SECONDS = 45.0
"""How long a line of chat is kept in sight where it has no pane of its own."""
_ROWS_FOR_PANES = 24


def draw_side(area: Area, table: ShownTable, powers: Sequence[PowerInForce] = ()) -> None:
    if area.height >= _ROWS_FOR_PANES:
        _draw_panes(area, table, powers)
        return
    if area.height > 1 and _has_standing(table):
        area, foot = area.split(-1)
        _draw_score_strip(foot, table)
    if table.stage == "waiting":
        draw_log(area, table)
        return
    recent = table.said_within(CHAT_SECONDS)
    rows = min(area.height // 3, sum(len(hanging(str(said), area.width)) for said in recent))
    moves, chat = area.split(area.height - rows)
    draw_log(moves, table, with_chat=False)
    _draw_chat(chat, table, recent)


def _draw_panes(area: Area, table: ShownTable, powers: Sequence[PowerInForce]) -> None:
    third = area.height // 3
    if _has_standing(table):
        scores = _scores(table)
        rows = len(scores) if 0 < len(scores) < third - 3 else 1
        pane, area = _pane(area, table.sheet.title, rows)
        if rows != len(scores):
            _draw_scores_in_a_line(pane, table)
        else:
            for y, (name, score) in enumerate(scores.items()):
                pane.line(y, fit_name(name, pane.width - 6, scores), table.colour_of(name))
                pane.line(y, str(score), "strong", "right")
    if 0 < len(powers) <= third and area.height - len(powers) >= _ROWS_FOR_PANES * 2 // 3:
        pane, area = _pane(area, "Powers", len(powers))
        _draw_powers(pane, powers)
    chat = 0 if table.session.solo and not table.chat else max(3, area.height // 3)
    moves, area = _pane(area, "Moves", area.height - 1 - (chat + 2 if chat else 0))
    draw_log(moves, table, with_chat=False)
    if chat:
        pane, _ = _pane(area, "Chat", chat)
        _draw_chat(pane, table, table.chat)
        if not table.chat:
            pane.paragraph(0, "T says something, and 1 to 4 react.", "muted")


def _pane(area: Area, title: str, rows: int) -> tuple[Area, Area]:
    """So many rows under a heading, and what is left below them."""
    x = area.line(0, title, "accent") + 1
    area.put(x, 0, "─" * (area.width - x), "muted")
    return area.part(y=1, height=rows), area.part(y=rows + 2)


def _draw_powers(area: Area, powers: Sequence[PowerInForce]) -> None:
    cards = min(max(width(power.cards) for power in powers), area.width // 3) + 1
    badges = max(len(power.badge) for power in powers) + 1
    for y, power in enumerate(powers):
        area.part(width=cards - 1).line(y, power.cards, "strong")
        area.put(cards, y, power.badge.center(badges - 1), "badge")
        if all(width(each.meaning) <= area.width - cards - badges for each in powers):
            area.put(cards + badges, y, "" if power.meaning == power.badge else power.meaning)


def _has_standing(table: ShownTable) -> bool:
    return bool(_scores(table) or (table.sheet.match and table.stage == "playing"))


def _scores(table: ShownTable) -> dict[str, int]:
    """Those of everyone who has scored. Between rounds, the felt has them in full."""
    places = table.sheet.places if table.stage == "playing" else ()
    return {place.name: place.score for place in places if place.score}


def _draw_score_strip(area: Area, table: ShownTable) -> None:
    match = table.sheet.match
    if match and not _scores(table):
        area.line(0, table.sheet.title, "muted")
    else:
        x = area.put(0, 0, f"To {match.goal.target}: " if match else "Won ", "muted")
        _draw_scores_in_a_line(area.part(x), table)


def _draw_scores_in_a_line(area: Area, table: ShownTable) -> None:
    """Whoever does not fit is counted."""
    scores = _scores(table)
    entries = [f"{fit_name(name, 8, scores)} {score}" for name, score in scores.items()]
    for shown in range(len(entries), -1, -1):
        more = [f"+{len(entries) - shown} more"] if shown < len(entries) else []
        if width(strip := "  ".join([*entries[:shown], *more])) <= area.width:
            break
    area.line(0, strip or "Nobody has scored yet.", "" if strip else "muted")


def draw_log(area: Area, table: ShownTable, with_chat: bool = True) -> None:
    """The newest entries, with the very newest in bold."""
    lines: list[tuple[str, str]] = []
    for text, style, _ in reversed(table.log):
        if len(lines) >= area.height:
            break
        if with_chat or style != CHAT:
            style = style or ("" if lines else "strong")
            lines[:0] = [(line, style) for line in hanging(text, area.width)]
    for y, (line, style) in enumerate(lines[max(0, len(lines) - area.height) :]):
        area.line(y, line, style)


def _draw_chat(area: Area, table: ShownTable, chat: Iterable[Said]) -> None:
    lines = [
        (line, "" if number else said.name)
        for said in list(chat)[-area.height :]
        for number, line in enumerate(hanging(str(said), area.width))
    ]
    for y, (line, name) in enumerate(lines[max(0, len(lines) - area.height) :]):
        area.line(y, line)
        if name and line.startswith(name):
            area.put(0, y, name, f"strong {table.colour_of(name)}")
