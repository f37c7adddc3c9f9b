"""What the waiting room, a round and its result have in common: the log, and a line of advice."""

from collections.abc import Sequence

from lanplay.engine.showing.scene import PowerInForce
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.table.shown_table import CHAT, ShownTable
from lanplay.ui.screen.table.side import draw_side
from lanplay.ui.screen.widgets.panels import Passage

_ROOM_FOR_LOG = 76
_WIDEST_SIDE = 42
_CHAT_FIRST_SECONDS = 8.0


def is_cramped(area: Area) -> bool:
    return area.width < 56 or area.height < 20


def has_log(area: Area) -> bool:
    return area.width >= _ROOM_FOR_LOG


def side_width(area: Area) -> int:
    return min(max(24, area.width * 28 // 100), _WIDEST_SIDE) if has_log(area) else 0


def beside_log(area: Area, table: ShownTable, powers: Sequence[PowerInForce] = ()) -> Area:
    """Draw the log and the rest down the right, if they fit. Returns what is left."""
    across = side_width(area)
    if across:
        draw_side(area.part(area.width - across).inset(1), table, powers)
    return area.part(width=area.width - across)


def draw_advice(area: Area, table: ShownTable, advice: Passage, with_news: bool) -> None:
    """A notice or a banner, else `advice`. `with_news` adds the log's last line, if it fits."""
    text, style, _ = table.notice or banner(table) or advice
    area = area.inset(area.width > 56)
    if with_news and table.log and len(wrap(text, area.width)) < area.height:
        chat = table.said_within(_CHAT_FIRST_SECONDS)
        news = Passage(str(chat[-1]), CHAT) if chat else table.log[-1]
        area.line(area.height - 1, news.text, news.style or "muted", "centre")
    area.paragraph(0, text, style, "centre")


def banner(table: ShownTable) -> Passage | None:
    """Why play has stopped, if it has."""
    if table.session.status == "closed" and table.stage == "playing":
        return None  # the last moves are still being shown
    stopped = table.session.status != "connected" or table.client.held
    return Passage(why, "warning") if stopped and (why := table.session.waiting_for()) else None
