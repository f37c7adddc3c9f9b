"""A table, as far as the screen has shown it."""

import math
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from lanplay.client import news
from lanplay.engine.moves import Move
from lanplay.engine.text.voice import Voice
from lanplay.present.standings import Standings, standings_of
from lanplay.present.story import Line, moves_told, news_told, voice_of
from lanplay.present.waiting import grace
from lanplay.runtime.guest.outbox import Refusal
from lanplay.runtime.guest.session import Session
from lanplay.ui.screen.drawing.look import player_style
from lanplay.ui.screen.field import Field
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.table.flights import Flights
from lanplay.ui.screen.table.moments import MomentTimer
from lanplay.ui.screen.table.pacer import BEAT, Pacer
from lanplay.ui.screen.widgets.dialogs import Dialog, confirm, tell
from lanplay.ui.screen.widgets.menu import Row
from lanplay.ui.screen.widgets.panels import Passage, ReadingPage, bullets
from lanplay_protocol.from_guest import Request
from lanplay_protocol.from_host import Member, Room
from lanplay_protocol.text import MAX_CHAT

Stage = Literal["waiting", "playing", "result"]

_LOG_LINES = 500
_SHEETS = 16
_SHORTEST_BEAT = 0.03
_CHAT_LINES = 50
_JOURNEY_SECONDS = 1.0
CHAT = "accent"
"""The style of chat in the log, and of nothing else there."""
_STYLES = {"heading": "muted", "notice": "muted", "result": "strong", "chat": CHAT, "move": ""}


class Said(NamedTuple):
    name: str
    text: str
    at: float

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"


class ShownTable:
    def __init__(self, shell: Shell, session: Session, on_shown: Callable[[news.Shown], None]):
        self.shell, self.session, self.client = shell, session, session.client
        pace = session.host.pace if session.host else BEAT
        self.pacer = Pacer(
            min(BEAT, max(pace, _SHORTEST_BEAT)), lambda shown: shell.do(lambda: self._show(shown))
        )
        self.log: deque[Passage] = deque(maxlen=_LOG_LINES)
        self.chat: deque[Said] = deque(maxlen=_CHAT_LINES)
        self.flights, self.moment_timer = Flights(), MomentTimer(shell)
        self.draft = Field(MAX_CHAT)
        self.notice: Passage | None = None
        """An answer to the player's last key, which their next one clears."""
        self.last_result: news.Shown | None = None
        self.turn_ends = 0.0
        self._sheet = standings_of(self.client.sheet)
        self._sheets_to_come: deque[tuple[news.Shown | None, Standings]] = deque(maxlen=_SHEETS)
        """Each with the view that it followed."""
        self.opened_at = self.stirred_at = self.shown_at = shell.now()
        self._on_shown = on_shown
        self.left_unfinished = ""
        self._sending = self._rung = False
        self._set_aside: news.Shown | None = None
        self._unlogged: deque[tuple[news.Shown, Line]] = deque()

    @property
    def room(self) -> Room:
        assert self.client.room is not None, "a session begins with a room"
        return self.client.room

    @property
    def shown(self) -> news.Shown | None:
        return self.pacer.shown

    @property
    def behind(self) -> bool:
        """Whether newer views are waiting to be shown."""
        return bool(self.pacer.queue)

    @property
    def has_result_to_read(self) -> bool:
        latest = self.pacer.queue[-1] if self.behind else self.shown
        return bool(latest and latest.view.outcome) and self.stage != "waiting"

    @property
    def stage(self) -> Stage:
        shown = self.shown
        if shown is None or shown is self._set_aside:
            return "waiting"
        if shown.view.outcome:
            return "result" if self.shell.reached(self.pacer.result_at) else "playing"
        return "waiting" if shown.round.abandoned and not self.behind else "playing"

    @property
    def sheet(self) -> Standings:
        """As it stood at the view on screen, so that it never gives a result away."""
        while self._sheets_to_come and self._may_show_sheet_after(self._sheets_to_come[0][0]):
            self._sheet = self._sheets_to_come.popleft()[1]
        return self._sheet

    def _may_show_sheet_after(self, view: news.Shown | None) -> bool:
        if view is None or view is not self.shown:
            return not any(view is waiting for waiting in self.pacer.queue)
        if self.stage == "result" and (self.behind or self.client.dealing):
            # A rematch must not wipe out the champion whom this player is still reading about.
            return all(line.round != view.round.number for line in self._sheet.lines[-1:])
        return not (view.view.outcome and self.stage == "playing")

    @property
    def my_turn(self) -> bool:
        """True only when what is on screen is the latest that there is."""
        return self.shown is not None and self.shown.view.my_turn and self.may_move

    @property
    def may_move(self) -> bool:
        """Likewise, for any move at all, in turn or not."""
        held_up = self.behind or self._sending or self.client.held
        return self.shown is not None and self.shown.view.may_move and not held_up

    @property
    def last_moment(self) -> float:
        """When a move must leave, to be sure of reaching the table before its timer does."""
        return self.turn_ends - _JOURNEY_SECONDS if self.room.turn_seconds else math.inf

    @property
    def farewell(self) -> str:
        return f"{self.session.farewell} {self.left_unfinished}".strip()

    def voice(self, shown: news.Shown) -> Voice:
        return voice_of(shown.round, self.shell.look.card_words)

    def sitter(self, shown: news.Shown, seat: int) -> Member | None:
        """Whoever was dealt in at `seat`, if they are still at the table."""
        return self.client.member(shown.round.seating[seat].id)

    def colour_of(self, name: str) -> str:
        """The style of whoever has a seat by this name."""
        names = self.shown.round.names if self.shown else ()
        return player_style(names.index(name)) if name in names else ""

    def said_within(self, seconds: float) -> list[Said]:
        return [said for said in self.chat if not self.shell.reached(said.at + seconds)]

    def warn(self, text: str) -> None:
        self.notice = Passage(text, "warning") if text else None

    def ask(self, *requests: Request) -> None:
        """Send requests in turn, stopping at any that is refused. A loss is asked about first."""

        async def send(*requests: Request) -> None:
            for request in requests:
                if refusal := await self.session.ask(request):
                    return self._refused(refusal)
            return None

        caution, spawn, others = self.session.warning_for(requests[-1]), self.shell.spawn, []
        if caution and (instead := caution.instead):
            others.append(Row(instead[0], lambda: spawn(send(instead[1]))))
        confirm(self.shell, caution, lambda: spawn(send(*requests)), *others)

    def play(self, move: Move, seq: int) -> None:
        """Make a move that was chosen on view number `seq`, unless the table has moved on since."""

        async def send() -> None:
            try:
                round = self.client.round
                stands = round and (round.seq == seq or round.only_alongside(seq, round.seq))
                if stands and (refusal := await self.session.play(move)):
                    self._refused(refusal)
            finally:
                self._sending = False

        if self.session.status == "reconnecting":
            self.warn("The connection has dropped. Your move will be sent once it is back.")
        if not self._sending:
            self._sending = True
            self.shell.spawn(send())

    def hear(self, item: news.News) -> None:
        match item:
            case news.Shown():
                if item.cause != "return" and item.round.turn_began == item.seq:
                    allowed = grace(self.room, item.round, item.view) + self.room.turn_seconds
                    self.turn_ends = self.shell.now() + allowed
                self.pacer.add(item)
            case news.RoomChanged(room):
                self.turn_ends = self.shell.now() + room.turn_left
                shown = self.shown
                if room.phase == "waiting" and shown and shown.view.outcome:
                    self._set_aside = shown
                    self.pacer.move_on()
            case news.Scored(sheet, "changed"):
                latest = self.pacer.queue[-1] if self.behind else self.shown
                self._sheets_to_come.append((latest, standings_of(sheet)))
            case news.Chatted(name, text):
                self.chat.append(Said(name, text, self.shell.now()))
            case news.Recorded(lines):
                self.shell.open(ReadingPage(self.shell, "Family record", bullets(lines)))
            case news.SeatClaimed():
                self.shell.ring()
            case news.Noticed(text, "unchecked"):
                self.left_unfinished = text
        for line in news_told(item, self.client):
            if self.behind and line.tone not in ("chat", "notice"):
                self._unlogged.append((self.pacer.queue[-1], line))
            else:
                self._log(line)
            # One of a kind at a time, so that a host cannot bury the table in them.
            if line.alert and all(
                page.title != line.alert for page in self.shell.pages if isinstance(page, Dialog)
            ):
                tell(self.shell, line.alert, line.text, insistent=True)

    def _log(self, *lines: Line) -> None:
        for line in lines:
            if line.tone != "aside":
                text = f"─ {line.text} ─" if line.tone == "heading" else line.text
                self.log.append(Passage(text, _STYLES.get(line.tone, line.tone)))

    def _refused(self, refusal: Refusal) -> None:
        if refusal.reason != "closed":
            self.warn(refusal.said(voice_of(self.client.round, self.shell.look.card_words)))

    def _show(self, shown: news.Shown) -> None:
        view, self.shown_at = shown.view, self.shell.now()
        self._log(*moves_told(shown, self.voice(shown)))
        if view.outcome:
            self.last_result = shown
        while self._unlogged and self._unlogged[0][0] is shown:
            self._log(self._unlogged.popleft()[1])
        if shown.cause != "return":
            self.notice = None
            seconds = self.pacer.beat if self.shell.profile.animate else 0
            self.flights.begin(shown, self.shell.now(), seconds)
        if view.my_turn and not self._rung and self.shell.profile.bell:
            self.shell.ring()
        self._rung = view.my_turn
        self._on_shown(shown)
