"""A seat for a script: one JSON object a line."""

import asyncio

from lanplay.client import news
from lanplay.engine.cards import codes
from lanplay.present.standings import standings_of
from lanplay.runtime.guest.outbox import Refusal
from lanplay.ui.lines import sentences
from lanplay.ui.lines.json_lines import (
    line,
    match_line,
    room_line,
    seat_number,
    standings_line,
    table_line,
    view_line,
)
from lanplay.ui.lines.seat import LineSeat
from lanplay_protocol.from_guest import AnswerOffer


class JsonSeat(LineSeat):
    _accepting: asyncio.Task[object] | None = None

    def introduce(self) -> None:
        if self.session.host and not self.session.solo:
            self.console.say(table_line(self.session.host))

    def tell(self, item: news.News) -> None:
        if isinstance(item, news.Noticed) and item.about == "offer":  # there may be nobody to ask
            self._accepting = asyncio.create_task(self.session.ask(AnswerOffer(True)))
        elif isinstance(item, news.Relocated):
            self.introduce()
            if item.resealed and (me := self.client.me):
                self.tell(news.Seated(me.seat))
        elif written := self._line(item):
            self.console.say(written)
        teaching = self.teaching(item) if isinstance(item, news.Shown) else None
        if teaching and (said := teaching.in_order()):
            self.reply(said, "lesson", {})

    def refuse(self, refusal: Refusal) -> None:
        self.console.say(line(type="refused", message=refusal.text))

    def reply(self, lines: list[str], type: str, data: dict[str, object]) -> None:
        self.console.say(line(type=type, **data, text="\n".join(lines)))

    def _line(self, item: news.News) -> str:
        match item:
            case news.Shown():
                return view_line(item)
            case news.RoomChanged(room, _, sheet):
                return room_line(room, sheet)
            case news.Scored(sheet, "match"):
                return match_line(sheet)
            case news.Scored(sheet, why):  # a change is written when it is asked for
                return standings_line(standings_of(sheet)) if why == "final" else ""
            case news.Seated(seat):
                seal = codes(self.client.seal)
                return line(type="seated", seat=seat_number(seat), name=self.client.name, seal=seal)
            case news.Chatted(name, text):
                return line(type="chat", name=name, text=text)
            case news.Noticed(_, about):
                flag = {about: True} if about in ("went_back", "host_lost", "two_hosts") else {}
                return line(type="notice", text=sentences.notice(item), **flag)
            case news.Recorded(lines):
                return line(type="record", text="\n".join(lines))
            case news.SeatClaimed(member):
                return line(type="claim", name=member.name)
            case news.StatusChanged(status):
                return line(type="status", state=status)
            case news.Audited(round, verdict, redeals):
                more: dict[str, object] = {} if verdict.ok else {"reason": verdict.reason}
                if verdict.made_for_you:
                    more["made_for_you"] = verdict.made_for_you
                return line(type="audit", round=round, ok=verdict.ok, redeals=redeals, **more)
        raise AssertionError(f"there is no line for {item}")
