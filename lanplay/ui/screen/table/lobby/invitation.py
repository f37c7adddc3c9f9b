"""The link and the QR code by which a phone joins."""

import math
from urllib.parse import urlsplit

from prompt_toolkit.output import ColorDepth

from lanplay.net.network import Endpoint
from lanplay.net.web.invitation import QrCode, qr_code
from lanplay.ui.qr_cells import runs, size_of
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.text import wrap
from lanplay.ui.screen.shell import Page
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.panels import Passage

_ADDRESS_SECONDS = 2.0
_BLANK: QrCode = ("0" * 29,) * 29
_BLANK_SECONDS = 0.05
_WORDS_WIDTH = 40


class ShownInvitation:
    """Which of the host's addresses is on show, and how."""

    def __init__(self, table: ShownTable) -> None:
        self.table = table
        self._links: list[str] = []
        self._address = self._chosen = self._code = ""
        self._fresh_until = -math.inf
        self._first_drawn: float | None = None
        self._swapped = False

    @property
    def offered(self) -> bool:
        """Whether the table serves a page. Unlike `link`, it never lists the adapters."""
        session = self.table.session
        if session.host:
            return not session.solo and session.host.web
        return bool(session.browser_links())

    @property
    def link(self) -> str:
        """Empty when no page is served, or there is no network to serve it on."""
        self._refresh()
        chosen = (link for link in self._links if urlsplit(link).netloc == self._chosen)
        return next(chosen, self._links[0] if self._links else "")

    @property
    def address(self) -> str:
        """For a laptop's `--address`. Empty when there is no network."""
        shown = urlsplit(self.link)
        return str(Endpoint(shown.hostname, shown.port or 80)) if shown.hostname else self._address

    def keys(self) -> list[Key]:
        keys = []
        if self.link and len(self._links) > 1:
            keys.append(Key("a", "another address", self._show_next_address))
        if self.link and self.table.shell.look.depth == ColorDepth.MONOCHROME:
            keys.append(Key("x", "swap black and white", self._swap, "spare"))
        return keys

    def code(self) -> QrCode:
        """Blank at first, so that loading the library does not hold up the first screen."""
        shell = self.table.shell
        self._first_drawn = self._first_drawn or shell.now()
        return qr_code(self.link) if shell.reached(self._first_drawn + _BLANK_SECONDS) else _BLANK

    def draw(self, area: Area, code: QrCode, large: bool) -> None:
        for y, row in enumerate(runs(code, large, self._swapped)):
            x = 0
            for text, style in row:
                x = area.put(x, y, text, style)

    def _refresh(self) -> None:
        """Listing the adapters is too slow to do at every key."""
        session, code, now = self.table.session, self.table.client.code, self.table.shell.now()
        if now < self._fresh_until and code == self._code:
            return
        host = session.host
        offline = host and host.network and host.network.offline()
        self._links = [] if offline else session.browser_links()
        self._address = str(next(iter(host.addresses()), "")) if host and not offline else ""
        self._code, self._fresh_until = code, now + _ADDRESS_SECONDS

    def _show_next_address(self) -> None:
        if link := self.link:
            following = self._links[(self._links.index(link) + 1) % len(self._links)]
            self._chosen = urlsplit(following).netloc

    def _swap(self) -> None:
        self._swapped = not self._swapped


class PhonesPage(Page):
    title = "Join from a phone"

    def __init__(self, invitation: ShownInvitation) -> None:
        super().__init__(invitation.table.shell)
        self._invitation = invitation

    def keys(self) -> list[Key]:
        return [Key("escape enter i q", "back", self.close), *self._invitation.keys()]

    def draw(self, area: Area) -> None:
        invitation = self._invitation
        if not invitation.link:
            _write(area.inset(1), [Passage("There is no link just now. Connect to the Wi-Fi.")])
            return
        code = invitation.code()
        for large in (True,) if area.look.plain else (True, False):
            columns, rows = size_of(code, large)
            if columns + _WORDS_WIDTH + 2 <= area.width and rows <= area.height:
                both = area.centred(columns + _WORDS_WIDTH + 2, rows)
                invitation.draw(both.part(width=columns), code, large)
                _write(both.part(columns + 2), self._passages())
                return
            if columns <= area.width and rows < area.height:
                picture, foot = area.centred(height=rows + 1).split(rows)
                invitation.draw(picture.centred(columns), code, large)
                foot.line(0, invitation.link, "strong", "centre")
                return
        enlarge = f"For a QR code, make this window {columns} by {rows + 3} or more."
        passages = [Passage("Open this in a browser:"), Passage(invitation.link, "strong")]
        _write(area.centred(max(_WORDS_WIDTH, len(invitation.link))), [*passages, Passage(enlarge)])

    def _passages(self) -> list[Passage]:
        locked = Passage("The table is locked, so only those who were here can join.", "warning")
        return [
            Passage("Join the same Wi-Fi, and point the phone's camera at the square."),
            Passage("Or open this in any browser:"),
            Passage(self._invitation.link, "strong"),
            Passage("If it will not open, turn off the phone's mobile data.", "muted"),
            *([locked] if self._invitation.table.room.locked else []),
        ]


def _write(area: Area, passages: list[Passage]) -> None:
    """In the middle of the area's height, with a gap between them where there is room."""
    gap = area.height >= 3 * len(passages)
    rows = sum(len(wrap(passage.text, area.width)) + gap for passage in passages) - gap
    y = max(0, (area.height - rows) // 2)
    for text, style, _ in passages:
        y = area.paragraph(y, text, style) + gap
