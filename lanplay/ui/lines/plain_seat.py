"""A seat told in whole sentences, for screen readers and dumb terminals."""

from lanplay.client import news
from lanplay.client.seen_round import Happening, SeenRound
from lanplay.client.table_copy import possible_heirs
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import narrate
from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.engine.moves import Move
from lanplay.engine.points import tell_left_over
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.notation import typed_words
from lanplay.engine.text.spelling import folded
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View
from lanplay.present.compose import compose, on_their_last_card
from lanplay.present.standings import Standings, standings_of
from lanplay.present.waiting import DEALING
from lanplay.runtime.guest.outbox import Refusal
from lanplay.table.actions import Caution, say_claim
from lanplay.ui.lines import sentences
from lanplay.ui.lines.seat import LineSeat
from lanplay_protocol.from_guest import HandOver, Leave
from lanplay_protocol.from_host import Room

_MOVES_RECOUNTED = 10
"""Someone who listens cannot skim a whole round to find where it has got to."""


class PlainSeat(LineSeat):
    _waiting_for = ""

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
        voice = sentences.voice_of(self.client)
        self.console.say(
            voice.restyle(refusal.text) if refusal.reason == "illegal" else refusal.text
        )

    def reply(self, lines: list[str], type: str, data: dict[str, object]) -> None:
        self.console.say(*lines)
        if why := data.get("why"):
            self.console.say(f"Why: {why}")
        if isinstance(link := data.get("link"), str):
            self.console.show_qr_code(link)

    def tell(self, item: news.News) -> None:
        say = self.console.say
        match item:
            case news.Shown():
                self._show(item)
            case news.RoomChanged(room, before):
                self._room(room, before)
            case news.MatchStands(sheet):
                self._say_standing(standings_of(sheet))
            case news.Finished(standings):
                say(*standings.told_finally())
            case news.Seated(seat):
                place = "watching" if seat is None else f"in seat {seat + 1}"
                say(f"You are {self.client.name}, {place}.")
            case news.Chatted(name, text):
                say(f"{name} says: {text}")
            case news.Noticed() | news.WentBack() | news.LeftUnfinished() | news.TwoHosts():
                say(item.text)
            case news.AskedToHost(question):
                say(f"{question} Type accept or decline.")
            case news.SeatClaimed(member):
                say(f"{say_claim(member)} Type allow {member.name} or deny {member.name}.")
                self.console.ring()
            case news.HostLost():
                say(sentences.host_lost(item))
            case news.TakeoverStalled():
                say(sentences.stalled(item))
            case news.Relocated(resealed):
                say(*(sentences.invitation(self.session.host) if self.session.host else ()))
                if resealed:
                    say(sentences.seal(self.client.seal))
            case news.Audited(_, verdict, redeals):
                say(verdict.sentence(redeals))
            case news.StatusChanged(status) if status != "connected" and not self.session.failure:
                self._say_waiting()

    def _room(self, room: Room, before: Room | None) -> None:
        say = self.console.say
        if before is None or _seating(room) != _seating(before):
            say(sentences.company(room))
        me, earlier = self.client.me, before.members if before else ()
        if me and me.on_break and not any(m.id == me.id and m.on_break for m in earlier):
            say("You are on a break. Type sit when you are back.")
        if before is None or room.setup != before.setup:
            say(*(f"House rule: {line}" for line in differences(self.client.game)))
        if before and room.phase == "over" != before.phase and not self.client.sheet.match:
            say(sentences.scores(room))
        if room is self.client.room and (room.phase == "playing") == self.client.playing:
            self._say_waiting()

    def _say_standing(self, sheet: Standings) -> None:
        room = self.client.room
        if sheet.match:
            self.console.say(sheet.standing())
        if sheet.champion and self.client.leads and room and room.rounds_left is None:
            self.console.say("Type rematch to play the match again.")

    def _show(self, shown: news.Shown) -> None:
        round, view, say = shown.round, shown.view, self.console.say
        voice = Voice(round.names, round.seat, "words")
        if shown.cause != "move":
            say(f"Round {round.number} of {round.game.own_title}.")
        if shown.by and shown.mover == view.seat:
            self.console.overtake()
        teaching = self.session.teacher.teach(shown, voice) if self.session.teacher else None
        if teaching and teaching.last_move and not shown.by:
            say(teaching.last_move)
        else:
            self._recount(shown.happenings, voice)
        say(*(f"How to play: {lesson}" for lesson in (teaching.lessons if teaching else ())))
        if view.outcome:
            say(*_result(round, view, voice))
        else:
            say(*on_their_last_card(view, shown.events, voice))
        held = sentences.hand(view.hand, self.user.profile.sort)
        me = self.client.me
        if view.my_turn and not (me and me.stand_in):
            self._waiting_for = ""
            situation = round.game.words.situation(view, voice, with_choices=not teaching)
            say(f"It is your turn. {held}", *situation)
            if teaching:
                say(f"{teaching.your_turn} {_how_to_move(round.game, view, voice)}")
            if self.user.profile.bell and shown.mover != view.seat:
                self.console.ring()
        elif view.turn is not None:
            if shown.cause != "move" and view.seat is not None:
                say(held)
            self._say_waiting()

    def _recount(self, happenings: list[Happening], voice: Voice) -> None:
        """The latest few, and any before them that were made for this player."""
        say = self.console.say
        earlier, latest = happenings[:-_MOVES_RECOUNTED], happenings[-_MOVES_RECOUNTED:]
        if earlier:
            say(f"Here are the last {_MOVES_RECOUNTED} moves, after any that were made for you.")
        for happening in [*(h for h in earlier if h.by and h.mover == voice.me), *latest]:
            if remark := happening.remark(voice):
                say(remark)
            if told := narrate(happening.events, voice):
                say(" ".join(told))

    def _say_waiting(self) -> None:
        """Say what is being waited for when that changes, unless it is just a bot's pause."""
        session, round = self.session, self.client.round
        sentence = session.waiting_for()
        if session.status == "connected" and not self.client.held:
            turn = round.view.turn if round and self.client.playing else None
            if round and turn is not None and round.seating[turn].bot:
                sentence = ""
            elif self.client.leads and sentence.startswith("Waiting for you"):
                sentence += " Type start."
            elif self.client.leads and "more player" in sentence:
                sentence += " Type bot to add a bot."
        elif session.status == "connected" and self.client.room and self.client.room.given:
            sentence += " If it is gone for good, type takeover." if session.host else ""
        elif session.status == "connected" and self.client.leads:
            sentence += " Type continue."
        if sentence not in ("", DEALING, self._waiting_for):
            self.console.say(sentence)
        self._waiting_for = sentence

    async def complete(self, move: Move) -> Move | str:
        """Make the typed move by picks, and ask whatever the scene then asks."""
        round = self.client.round
        if round is None:
            return move
        game, view, voice = round.game, round.view, sentences.voice_of(self.client)
        if self.console.line_was_overtaken:
            self.console.say("A move was made for you while you were typing.")
            return self._not_played("")
        seq = round.seq
        try:
            picks = game.picks_of(view, move)
        except IllegalMove:
            return move  # to be refused as any other is
        while question := compose(game, view, Story(), picks, voice).question:
            answer = await self._ask(question.spoken)
            said = " ".join(typed_words(answer))
            offer = next((offer for offer in question.offers if said in offer.answers), None)
            if self.client.round is not round or round.seq != seq:
                self.console.say("That question has lapsed, as play has moved on.")
                return self._not_played("" if offer else answer)
            if offer is None:
                return self._not_played(answer)
            picks = game.with_pick(view, picks, offer.pick)
        return game.move_from(picks) or move

    async def confirm(self, caution: Caution | None) -> bool:
        if caution is None or not self.console.interactive:
            return True
        answer = await self._ask(f"{caution.question} {caution.text} Type yes or no.")
        if not (sure := folded(answer).rstrip(".!") in ("y", "yes")):
            self.console.say("Nothing has changed.")
        return sure

    async def confirm_leaving(self) -> bool:
        """A script's `quit` is never questioned."""
        heirs = possible_heirs(self.client) if self.console.interactive else []
        if not heirs:
            return await self.confirm(self.session.warning_for(Leave()))
        ways = [f"Let {heir.name}'s laptop carry on" for heir in heirs]
        ways += ["Save the table for later", "Stay"]
        numbered = " ".join(f"{number}: {way}." for number, way in enumerate(ways, 1))
        answer = await self._ask(f"The table runs on this laptop. {numbered} Type a number.")
        answer = folded(answer)
        chosen = {str(number): heir for number, heir in enumerate(heirs, 1)}.get(answer)
        if chosen:
            self.console.say(f"Waiting for {chosen.name} to accept.")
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


def _result(round: SeenRound, view: View, voice: Voice) -> list[str]:
    game, left_over = round.game, round.left_over
    result = compose(game, view, Story(), (), voice, left_over).result
    lines = [*game.words.result(view, voice), *([result.reason] if result else ())]
    points = game.points(view.outcome, left_over)
    return lines + (points.told(voice) if points else tell_left_over(left_over or (), voice))


def _how_to_move(game: AnyGame, view: View, voice: Voice) -> str:
    example = game.moves(view)[0].advice(voice)
    return f'Type a move, such as "{example}", or type hint.'


def _seating(room: Room) -> list[tuple[int, int | None]]:
    return [(member.id, member.seat) for member in room.members]
