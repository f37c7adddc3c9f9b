"""The page for a table, from joining it to leaving."""

from functools import partial

from lanplay.client.news import News, Scored, Shown, StatusChanged
from lanplay.present.changing_hosts import is_unused
from lanplay.present.standings import standings_of
from lanplay.runtime.guest.session import Session
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.shell import Page, Shell
from lanplay.ui.screen.table import frame, menus
from lanplay.ui.screen.table.changing_hosts import Relocation
from lanplay.ui.screen.table.chat import ChatLine, reaction_keys
from lanplay.ui.screen.table.claim_strip import claim_keys, draw_claim
from lanplay.ui.screen.table.lobby.invitation import PhonesPage, ShownInvitation
from lanplay.ui.screen.table.lobby.waiting_room import WaitingRoom
from lanplay.ui.screen.table.round.board import Board
from lanplay.ui.screen.table.round.layout import RoundPicture
from lanplay.ui.screen.table.round.lessons import Lessons
from lanplay.ui.screen.table.scores.result import Scoreboard
from lanplay.ui.screen.table.scores.score_sheet import FinalStandingsPage
from lanplay.ui.screen.table.shown_table import ShownTable
from lanplay.ui.screen.widgets.buttons import Button, ButtonRow
from lanplay.ui.screen.widgets.dialogs import confirm, tell
from lanplay_protocol.from_guest import Leave, Pause, Sit

_CHAT_KEY = "t"


class TablePage(Page):
    fills = True

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session
        self.table = ShownTable(shell, session, self._show)
        self.board: Board | None = None
        self._invitation = ShownInvitation(self.table)
        self._before_round, self._after_round = ButtonRow(), ButtonRow()
        self._waiting_room = WaitingRoom(self.table, self._invitation, self._before_round)
        self._scoreboard: Scoreboard | None = None
        self._standings: FinalStandingsPage | None = None
        self._relocation = Relocation(self.table)
        self._shows_scores = True
        """Whether the window is wide enough to have them beside the felt."""
        self._lessons = Lessons(self.table)
        self._leaving = False
        self.spawn(self._listen())

    async def _listen(self) -> None:
        """From a task, so that the page is open by the time any news closes it."""
        self.session.listen(lambda news: self.shell.do(partial(self._hear, news)))

    def heading(self) -> tuple[str, str]:
        table, shown = self.table, self.table.shown
        parts = [table.client.game.own_title]
        if shown and table.stage != "waiting":
            over = " complete" if table.stage == "result" else ""
            parts = [shown.round.game.own_title, f"round {shown.round.number}{over}"]
        if table.stage == "playing" and table.sheet.match and not self._shows_scores:
            parts.insert(0, table.sheet.at_a_glance(table.client.player))
        if self.session.solo:
            return " · ".join(parts), ""
        code = table.client.code
        return " · ".join([*parts, table.room.title]), code and f"code {code}"

    def reminder(self) -> str:
        if claim_keys(self.table):
            return "SOMEONE WANTS A SEAT BACK"
        return "YOUR TURN" if self.table.my_turn and not self.session.closed.is_set() else ""

    def draw(self, area: Area) -> None:
        stage, room = self.table.stage, self.table.room
        self._shows_scores = frame.has_log(area)
        if stage == "playing" and self.board:
            RoundPicture(self.table, self.board).draw(self._lessons.draw(area))
        elif stage == "result" and self._scoreboard:
            self._scoreboard.draw_page(area, self._after_round, self._result_buttons())
        elif room.phase in ("dealing", "playing") and not frame.banner(self.table):
            area.centred(height=1).line(0, "Shuffling and dealing…", "muted", "centre")
        else:
            self._waiting_room.draw(area)
        draw_claim(area, self.table)

    def _result_buttons(self) -> list[Button]:
        table = self.table
        if table.behind:
            return [Button("Go to the next round", table.pacer.move_on)]
        if self.session.closed.is_set():
            standings = [Button("Final standings", self._show_standings)] if self._standings else []
            return [*standings, Button("Close", self._leave)]
        if not table.client.leads or table.client.dealing or table.room.rounds_left:
            return []
        deals = [menus.offers(table, word) for word in ("rematch", "start")]
        return [
            *(
                Button(deal.label, partial(menus.start, table, deal.request))
                for deal in deals
                if deal
            ),
            Button("Change game", partial(menus.change_game, table)),
            Button("Match", partial(menus.choose_match, table)),
            Button("Leave", self._quit),
        ]

    def keys(self) -> list[Key]:
        table, stage = self.table, self.table.stage
        if self._leaving:
            return []
        if stage == "playing" and self.board:
            keys = self.board.keys()
        elif stage == "result" and self._scoreboard:
            keys = self._scoreboard.scroll.keys() + self._after_round.keys(self._result_buttons())
        else:
            keys = self._waiting_room.keys()
        if table.sheet.has_scores:
            sheet = partial(menus.show_sheet, table)
            keys.append(Key("=", "score sheet", sheet, "spare" if stage == "playing" else "bottom"))
        keys = claim_keys(table) + keys + self._seat_keys()
        rules = Key("? f1", "help", partial(menus.show_help, table), "top")
        leave = Key("q", "quit", self._quit, "top")
        lettered = [key for key in keys if key.label and key.shown_as.isalpha()]
        listed = [key for key in lettered if len(key.shown_as) == 1] + [rules, leave]
        menu = Key("m escape", "menu", partial(menus.show_menu, table, listed), "top")
        early = [Key("enter space", "", self._too_soon)] if stage == "playing" else []
        return [*keys, *early, menu, rules, leave]

    def _too_soon(self) -> None:
        if self.board and self.board.scene.turn not in (None, self.board.scene.seat):
            self.table.warn(self.session.waiting_for())

    def _seat_keys(self) -> list[Key]:
        table, me = self.table, self.table.client.me
        if self.session.closed.is_set():
            return []
        keys = self._relocation.keys()
        if menus.offers(table, "continue") and not table.room.given:
            keys.append(Key("c enter", "carry on", partial(table.ask, Pause(False))))
        if me and menus.offers(table, "sit"):
            label = "take my seat back" if me.stand_in else "ask for a seat"
            keys.append(Key("b", label, partial(table.ask, Sit())))
        if menus.offers(table, "say"):
            keys.append(Key(_CHAT_KEY, "chat", lambda: self.shell.open(ChatLine(table)), "spare"))
            if self._invitation.offered:
                invite = partial(self.shell.open, PhonesPage(self._invitation))
                keys.append(Key("i", "invite a phone", invite, "spare"))
            keys += reaction_keys(table)
        return keys

    def may_begin_a_message(self, character: str) -> bool:
        if self._leaving or self.session.closed.is_set() or character.isspace():
            return False
        if self.key_for(character) is None:
            return True
        return character.isalnum() and character != _CHAT_KEY  # its capital may begin "Thanks"

    def paste(self, text: str) -> None:
        if not (self._leaving or self.session.closed.is_set()):
            self.table.draft.insert(text)
            self.shell.open(ChatLine(self.table))

    def stirred(self) -> None:
        self.table.notice, self.table.stirred_at = None, self.shell.now()
        self.table.flights.skip()

    def close(self) -> None:
        self.table.pacer.stop()
        self.session.listen(lambda news: None)
        super().close()

    def _hear(self, news: News) -> None:
        self.table.hear(news)
        self._relocation.hear(news)
        table = self.table
        if isinstance(news, Scored) and news.why == "final":
            self._standings = FinalStandingsPage(table, standings_of(news.sheet), self._leave)
            # After the last of a set number of rounds, there is its result to read first.
            if not (table.has_result_to_read and (table.behind or table.room.rounds_left == 0)):
                self._show_standings()
        elif news == StatusChanged("closed") and (
            self.session.failure or not (table.has_result_to_read or self._standings)
        ):
            self._leave()

    def _show_standings(self) -> None:
        if self._standings and not self._leaving:
            self.shell.open(self._standings)

    def _show(self, shown: Shown) -> None:
        if self.board is None or self.board.shown.round is not shown.round:
            self.board = Board(self.table, shown)
            self._before_round.index = self._after_round.index = 0
        self.board.show(shown)
        self._lessons.show(shown)
        self._scoreboard = Scoreboard(self.table, shown) if shown.view.outcome else None

    def _quit(self) -> None:
        session = self.session
        if session.closed.is_set():
            self._leave()
        elif session.host and not (session.solo or is_unused(session.client)):
            self._relocation.ask_the_host(self._leave)
        else:
            confirm(self.shell, session.warning_for(Leave()), partial(self._leave, unused=True))

    def _leave(self, unused: bool = False) -> None:
        """A table of this laptop's that is `unused` is not worth keeping."""
        if not self._leaving:
            self._leaving = True
            self.shell.spawn(self._depart(unused))

    async def _depart(self, unused: bool) -> None:
        session, shell = self.session, self.shell
        # Someone who chose to go, or has read why the table closed, needs no telling.
        told = self.table.stage == "result" or self._standings
        unexplained = session.closed.is_set() and (session.failure or not told)
        if unused and session.host:
            await session.host.discard()
        await session.leave()
        shell.session = None
        if shell.home is None:
            shell.finish(session.failure or ("" if session.solo else self.table.farewell))
            return
        shell.start_over(shell.home(shell))
        if unexplained:
            tell(shell, "The table has closed", self.table.farewell)
        elif self.table.left_unfinished and not session.solo:
            tell(shell, "Deals that were not checked", self.table.left_unfinished)
