"""A seat told in whole sentences, for screen readers and dumb terminals."""

import asyncio
import contextlib

from lanplay.client import news
from lanplay.engine.errors import IllegalMove
from lanplay.engine.house_rules import differences
from lanplay.engine.moves import Move
from lanplay.engine.text.notation import typed_words
from lanplay.engine.text.spelling import folded
from lanplay.present import changing_hosts as asks
from lanplay.present import waiting
from lanplay.present.picking import Picking
from lanplay.present.standings import standings_of
from lanplay.present.story import Line, moves_told, news_told, voice_of
from lanplay.present.waiting import Wait, nudge, waiting_for
from lanplay.runtime.guest.outbox import Refusal
from lanplay.table.actions import Caution
from lanplay.ui.lines import sentences
from lanplay.ui.lines.seat import LineSeat
from lanplay_protocol.from_guest import HandOver, Leave, Request
from lanplay_protocol.from_host import Room, Sheet

_MOVES_RECOUNTED = 10
"""Someone who listens cannot skim a whole round to find where it has got to."""


_TO_TYPE = {
    "start": "Type start.",
    "bot": "Type bot to add a bot.",
    "continue": "Type continue.",
    "takeover": "If it is gone for good, type takeover.",
    "offer": "Type accept or decline.",
}


class PlainSeat(LineSeat):
    _waiting_for = ""
    _picking: Picking | None = None

    def introduce(self) -> None:
        session, room = self.session, self.client.room
        assert room is not None
        title = "Solo play" if session.solo else room.title
        self.console.say(f"{title}: {self.client.game.own_title}. Type help at any time.")
        if session.host and not session.solo:
            self.console.say(*sentences.invitation(session.host))
        if not session.solo:
            self.console.say(sentences.seal(self.client.seal))

    def refuse(self, refusal: Refusal) -> None:
        self.console.say(refusal.said(voice_of(self.client.round, "words")))

    def reply(self, lines: list[str], type: str, data: dict[str, object]) -> None:
        self.console.say(*lines)
        if why := data.get("why"):
            self.console.say(f"Why: {why}")
        if isinstance(link := data.get("link"), str):
            self.console.show_qr_code(link)

    def tell(self, item: news.News) -> None:
        say, room = self.console.say, self.client.room
        said = [line.text for line in news_told(item, self.client) if line.tone != "chat"]
        match item:
            case news.Shown():
                self._show(item)
            case news.RoomChanged():
                self._room(item.room, item.before, item.sheet)
            case news.Noticed():
                said = [f"{sentences.notice(item)} {_TO_TYPE.get(item.about, '')}".rstrip()]
            case news.SeatClaimed(member):
                said[0] += f" Type allow {member.name} or deny {member.name}."
                self.console.ring()
            case news.Scored(sheet, "match") if standings_of(sheet).champion:
                if self.client.leads and room and room.rounds_left is None:
                    said.append("Type rematch to play the match again.")
            case news.Relocated(resealed):
                said += sentences.invitation(self.session.host) if self.session.host else ()
                said += [sentences.seal(self.client.seal)] if resealed else []
            case news.StatusChanged(status) if status != "connected" and not self.session.failure:
                self._say_waiting()
        say(*said)

    def _room(self, room: Room, before: Room | None, sheet: Sheet) -> None:
        say = self.console.say
        if before is None or _seating(room) != _seating(before):
            say(sentences.company(room))
        me, earlier = self.client.me, before.members if before else ()
        if me and me.on_break and not any(m.id == me.id and m.on_break for m in earlier):
            say("You are on a break. Type sit when you are back.")
        if before is None or room.setup != before.setup:
            say(*(f"House rule: {line}" for line in differences(self.client.game)))
        if before and room.phase == "over" != before.phase and not standings_of(sheet).match:
            say(sentences.scores(room, sheet))
        if room is self.client.room and (room.phase == "playing") == self.client.playing:
            self._say_waiting()

    def _show(self, shown: news.Shown) -> None:
        round, view, say = shown.round, shown.view, self.console.say
        voice, me = voice_of(round, "words"), self.client.me
        if self._picking is None or self._picking.shown.round is not round:
            self._picking = Picking(self.client, shown, voice, timed=False)
        asked_already = not self._picking.show(shown) and shown.cause == "move"
        if shown.by and shown.mover == view.seat:
            self.console.overtake()
        lines, teaching = moves_told(shown, voice, _MOVES_RECOUNTED), self.teaching(shown)
        if teaching and teaching.last_move and not shown.by:
            lines = [Line(teaching.last_move), *(line for line in lines if line.tone != "move")]
        say(*(line.text for line in lines))
        say(*(f"How to play: {lesson}" for lesson in (teaching.lessons if teaching else ())))
        if asked_already:
            return
        held = sentences.hand(round.game, view.hand, self.user.profile.sort)
        if view.may_move and not view.my_turn:
            say(self._picking.scene.prompt)
        if view.my_turn and not (me and me.stand_in):
            self._waiting_for = ""
            situation = round.game.words.situation(
                view, voice, with_choices=not (teaching and teaching.your_turn)
            )
            say(f"It is your turn. {held}", *situation)
            if teaching and teaching.your_turn:
                example = round.game.moves(view)[0].advice(voice)
                say(f'{teaching.your_turn} Type a move, such as "{example}", or type hint.')
            if self.user.profile.bell and shown.mover != view.seat:
                self.console.ring()
        elif view.turn is not None:
            if shown.cause != "move" and view.seat is not None:
                say(held)
            self._say_waiting()
            asyncio.get_running_loop().call_later(waiting.NUDGE_SECONDS, self._nudge, shown)

    def _nudge(self, shown: news.Shown) -> None:
        still = self._picking and self._picking.shown is shown and self.client.playing
        if still and self.session.status == "connected" and not self.client.held:
            self.console.say(*filter(None, [nudge(shown.round, shown.view)]))

    def _say_waiting(self) -> None:
        connected = self.session.status == "connected"
        wait = waiting_for(self.client) if connected else Wait(self.session.waiting_for())
        sentence = "" if wait.brief else f"{wait.text} {_TO_TYPE.get(wait.remedy, '')}".strip()
        if sentence not in ("", self._waiting_for):
            self.console.say(sentence)
        self._waiting_for = sentence

    async def complete(self, move: Move) -> Move | str:
        """Make the typed move by picks, and ask whatever the scene then asks."""
        picking = self._picking
        if picking is None or picking.shown.round is not self.client.round:
            return move
        if self.console.line_was_overtaken:
            self.console.say("A move was made for you while you were typing.")
            return self._not_played("")
        seq = picking.shown.seq
        try:
            made = picking.settle(picking.game.picks_of(picking.shown.view, move))
        except IllegalMove:
            return move  # to be refused as any other is
        while not made and (question := picking.scene.question):
            answer = await self._ask(question.spoken)
            said = " ".join(typed_words(answer))
            offer = next((offer for offer in question.offers if said in offer.answers), None)
            if self._picking is not picking or picking.shown.seq != seq:
                self.console.say("That question has lapsed, as play has moved on.")
                return self._not_played("" if offer else answer)
            if offer is None:
                return self._not_played(answer)
            made = picking.pick(offer.pick)
        if picking.hold and not self.console.interactive:  # a script takes nothing back
            return picking.release() or move
        if picking.hold:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(picking.hold):
                    return self._not_played(
                        await self._ask(f"{picking.holding} Enter takes it back.")
                    )
            return (picking.shown.seq == seq and picking.release()) or self._not_played("")
        return made or move

    async def confirm(self, caution: Caution | None) -> bool | Request:
        if caution is None or not self.console.interactive:
            return True
        other = f" Or type instead: {caution.instead[0]}." if caution.instead else ""
        answer = await self._ask(f"{caution.question} {caution.text} Type yes or no.{other}")
        if caution.instead and folded(answer) == "instead":
            return caution.instead[1]
        if not (sure := folded(answer).rstrip(".!") in ("y", "yes")):
            self.console.say("Nothing has changed.")
        return sure

    async def confirm_leaving(self) -> bool:
        """A script's `quit` is never questioned."""
        text, heirs, _ = asks.before_the_host_leaves(self.client)
        if not (heirs and self.console.interactive):
            return bool(await self.confirm(self.session.warning_for(Leave())))
        ways = enumerate([*heirs, asks.SAVE, asks.STAY], 1)
        numbered = " ".join(f"{number}: {way}." for number, way in ways)
        self.console.say(text)
        answer = folded(await self._ask(f"{numbered} Type a number."))
        chosen = {str(number): heir for number, heir in enumerate(heirs.values(), 1)}.get(answer)
        if chosen:
            self.console.say(asks.while_handing_over(chosen))
            if refusal := await self.session.ask(HandOver(chosen.id)):
                self.refuse(refusal)
            return not refusal
        if not (leaving := answer in (str(len(heirs) + 1), "quit")):
            self.console.say("You are still at the table.")
        return leaving

    async def _ask(self, question: str) -> str:
        self.console.say(question)
        answer = await self.console.read()
        return "quit" if answer is None else answer

    def _not_played(self, instead: str) -> str:
        self.console.say("Nothing was played.")
        return instead or "moves"


def _seating(room: Room) -> list[tuple[int, int | None]]:
    return [(member.id, member.seat) for member in room.members]
