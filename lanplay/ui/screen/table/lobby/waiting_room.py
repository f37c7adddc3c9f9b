"""Before a round: the code to share, who is here, and what whoever runs the table can do."""

import sys
from functools import partial

from lanplay.engine.text.spelling import counted
from lanplay.present.member_notes import notes_on
from lanplay.present.waiting import CODE_HIDDEN
from lanplay.ui.qr_cells import size_of
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.felt import draw_table
from lanplay.ui.screen.drawing.text import fit_name, width, wrap
from lanplay.ui.screen.forms.rules import offer_to_save
from lanplay.ui.screen.table import frame, menus
from lanplay.ui.screen.table.lobby.invitation import ShownInvitation
from lanplay.ui.screen.table.scores.score_tables import draw_standing
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.table.side import draw_log
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.panels import Passage
from lanplay_protocol.from_guest import AddBot, Remove, ResetGuesses

LONELY_SECONDS = 20.0
_FIREWALLS = {
    "win32": "Let Python through the firewall; tick Public too.",
    "darwin": "Allow Python in Settings > Network > Firewall.",
}
_FELT_WIDTH = 43
"""Of the code in big print, with a margin."""


class WaitingRoom:
    def __init__(self, table: ShownTable, invitation: ShownInvitation, row: ButtonRow) -> None:
        self.table, self._invitation, self._row = table, invitation, row
        self._visited = False
        self._shows_qr_code = False
        self._code_asked_for = False

    def keys(self) -> list[Key]:
        table = self.table
        keys = self._row.keys(self._buttons())
        if menus.offers(table, "reset"):
            keys.append(Key("r", "reset wrong codes", partial(table.ask, ResetGuesses())))
        if table.sheet.has_scores and not table.session.solo:
            label = "scores" if self._code_asked_for else "code for joining"
            keys.append(Key("j", label, self._turn_over))
        return keys + self._invitation.keys() if self._shows_qr_code else keys

    def _turn_over(self) -> None:
        self._code_asked_for = not self._code_asked_for

    def _buttons(self) -> list[Button]:
        table = self.table
        if table.client.dealing:
            return []
        if not table.client.leads:
            game = table.client.game
            save = Button("Save these house rules", partial(offer_to_save, table.shell, game))
            read = Button("Read the rules", partial(menus.show_help, table))
            return [read, save] if game.options else [read]
        bots = [member for member in table.room.members if member.bot]
        buttons = [
            Button("Start", partial(menus.start, table)),
            Button("Change game", partial(menus.change_game, table)),
            Button("Add a bot", partial(table.ask, AddBot())),
        ]
        if bots:
            buttons.append(Button("Remove a bot", partial(table.ask, Remove(bots[-1].id))))
        buttons.append(Button("Players", partial(menus.show_players, table)))
        return [*buttons, Button("Match", partial(menus.choose_match, table))]

    def draw(self, area: Area) -> None:
        table, cramped = self.table, frame.is_cramped(area)
        advice = frame.banner(table) or self._advice()
        lines = len(wrap((table.notice or advice).text, area.width - 2))
        scored = table.sheet.has_scores and not self._code_asked_for
        self._shows_qr_code = not scored and self._draw_with_qr_code(area, advice, max(lines, 2))
        if self._shows_qr_code:
            return
        upper, lower = area.centred(96, 28).split(-1 - max(lines, 2) - 2 * (not cramped))
        if scored:
            wanted = len(table.sheet.places) + (1 if cramped else 5)
            felt, company = upper.split(min(wanted, upper.height - (2 if cramped else 5)))
            draw_standing(felt.filled("felt") if cramped else draw_table(felt), table.sheet)
        elif cramped:
            felt, company = upper.split(1 if table.session.solo else 2)
            self._draw_brief_invitation(felt.filled("felt"))
        else:
            felt, company = upper.split(5 if table.session.solo else 10 + area.look.plain)
            self._draw_invitation(draw_table(felt))
        company = frame.beside_log(
            company.part(y=company.height > len(table.room.members) + 1), table
        )
        self._draw_company(company.inset(1))
        buttons, foot = lower.part(y=not cramped).split(1 if cramped else 2)
        self._row.draw(buttons, self._buttons())
        frame.draw_advice(foot, table, advice, not frame.has_log(area))

    def _draw_with_qr_code(self, area: Area, advice: Passage, advice_rows: int) -> bool:
        """The host's layout. Says whether there was a code to draw, and room for it."""
        table, invitation, large = self.table, self._invitation, area.look.plain
        if not (table.session.host and invitation.link) or table.room.locked:
            return False
        columns, rows = size_of(code := invitation.code(), large)
        spare_rows = area.height - rows - 1 - advice_rows
        if spare_rows < 0 or area.width < _FELT_WIDTH + columns:
            return False
        gap, framed = spare_rows >= 2, area.width >= _FELT_WIDTH + columns + 4
        whole = area.centred(columns + 59, area.height - max(0, spare_rows - 6))
        upper, lower = whole.split(-1 - advice_rows - 2 * gap)
        invitation.draw(upper.part(upper.width - columns, height=rows), code, large)
        felt, rest = upper.part(width=upper.width - columns - 2 * framed).split(12 + large)
        felt = draw_table(felt) if framed else felt.filled("felt").inset(1, 1)
        self._draw_invitation(felt.part(height=felt.height - 2))
        self._draw_link(felt.part(y=felt.height - 2))
        company, log = rest.inset(1).split(max(4, len(table.room.members) + 2))
        self._draw_company(company)
        draw_log(log, table)
        buttons, foot = lower.part(y=gap).split(1 + gap)
        self._row.draw(buttons, self._buttons())
        frame.draw_advice(foot, table, advice, not log.height)
        return True

    def _draw_link(self, felt: Area) -> None:
        table, host = self.table, self.table.session.host
        unvisited = host and not host.browser_has_called
        if unvisited and table.shell.reached(table.opened_at + LONELY_SECONDS):
            felt.line(0, "Phone won't open it? Turn off mobile data", "gold", "centre")
        else:
            felt.line(0, "On a phone, scan the square or open", align="centre")
        felt.line(1, self._invitation.link, "strong", "centre")

    def _draw_invitation(self, felt: Area) -> None:
        room, game = self.table.room, self.table.client.game
        if self.table.session.solo:
            felt.line(0, game.own_title, "gold", "centre")
            felt.inset(1).paragraph(1, game.blurb, align="centre")
            return
        if not self.table.client.code:
            felt.inset(1).paragraph(1, CODE_HIDDEN, align="centre")
            return
        invitation = "Share this code with the other players"
        if room.locked or room.open:
            invitation = "The table is locked" if room.locked else "Anyone nearby can join, or use"
        felt.line(0, invitation, align="centre")
        felt.lines(1 if felt.look.plain else 2, big(room.code, felt.look.plain), "gold", "centre")
        felt.line(felt.height - 2, self._where(), "muted", "centre")

    def _draw_brief_invitation(self, felt: Area) -> None:
        if self.table.session.solo:
            felt.line(0, self.table.client.game.own_title, "gold", "centre")
            return
        code = self.table.client.code
        felt.line(0, f"Share this code: {code}" if code else "The code is hidden", "gold", "centre")
        felt.line(1, self._where(), "muted", "centre")

    def _where(self) -> str:
        if self.table.session.host is None:
            return ""
        address = self._invitation.address
        return f"Address {address}" if address else "No network: connect to the Wi-Fi"

    def _draw_company(self, area: Area) -> None:
        room, game = self.table.room, self.table.client.game
        if area.height > 3:
            seated = sum(member.seat is not None for member in room.members)
            area.line(0, f"{game.own_title} · {seated} of {game.max_seats} seats", "accent")
            area = area.part(y=1)
        columns = -(-len(room.members) // max(1, area.height))
        across = max(9, area.width // columns)
        places = area.width // across * area.height
        shown = room.members if len(room.members) <= places else room.members[: max(0, places - 1)]
        for index, member in enumerate(shown):
            column, y = divmod(index, area.height)
            cell = area.part(column * across, y, across - 1, 1)
            name = fit_name(member.name, cell.width, (m.name for m in room.members))
            x = cell.put(0, 0, name, "strong")
            about = notes_on(member, room, self.table.client.player)
            while width(about) >= cell.width - x and about:
                about = about.rpartition(", ")[0]
            cell.put(x + 1, 0, about, "muted")
        if hidden := len(room.members) - len(shown):
            area.part((area.width // across - 1) * across).line(area.height - 1, f"+{hidden} more")

    def _advice(self) -> Passage:
        table, room = self.table, self.table.room
        if menus.offers(table, "reset"):
            return Passage(f"{counted(room.wrong_codes, 'wrong code')} tried so far.", "warning")
        self._visited |= sum(not member.bot for member in room.members) > 1
        self._visited |= bool(table.session.host and table.session.host.browser_has_called)
        alone = table.session.host and not (
            table.session.solo or self._visited or table.client.round
        )
        if alone and table.shell.reached(table.opened_at + LONELY_SECONDS):
            return Passage(_advice_for_the_lonely())
        if table.client.leads and not table.client.dealing and not room.starts_at:
            if menus.seats_short(table) > 0:
                return Passage(f"{table.session.waiting_for()} Bots can fill in.")
            if table.session.solo:
                return Passage()
            return Passage("Start when everyone is here.")
        return Passage(table.session.waiting_for())


def _advice_for_the_lonely() -> str:
    firewall = _FIREWALLS.get(sys.platform, "Let lanplay through this laptop's firewall.")
    return (
        f"Nobody can get in? {firewall}"
        " Any Mac may need its terminal allowed in Privacy & Security > Local Network."
    )
