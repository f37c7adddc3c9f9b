"""All that one player knows of the table: the host's messages in, effects and news out."""

import math
import secrets
from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from lanplay.client import news
from lanplay.client import verdict as verdicts
from lanplay.client.audit import move_proof
from lanplay.client.effects import BeginNotes, Effect, Keep, KeepPromise, Note, NoteEntry, Send
from lanplay.client.fair_play import FairPlay
from lanplay.client.scores import Scores
from lanplay.client.seen_round import Evidence, Happening, SeenRound
from lanplay.client.verdict import Verdict
from lanplay.engine import wire
from lanplay.engine.bots import choose_interruption, choose_move
from lanplay.engine.errors import BadRules, IllegalMove
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.games.catalog import DEFAULT_GAME, build_game
from lanplay_protocol import fair, from_host
from lanplay_protocol.codec import Fault
from lanplay_protocol.fair import Setup, Terms
from lanplay_protocol.from_guest import Habits, Join, MakeMove, Seen
from lanplay_protocol.from_host import Commitments, Deal, HostMessage, Member, Room, Sheet
from lanplay_protocol.identity import Identity
from lanplay_protocol.succession import TableName
from lanplay_protocol.text import MAX_CHAT, MAX_NAME, MAX_SENTENCE, MAX_TITLE, clean


def setup_of(game: AnyGame) -> Setup:
    return Setup(game.id, game.house_name, game.options)


def game_of(setup: Setup) -> AnyGame:
    return build_game(setup.game, setup.options, clean(setup.name, MAX_TITLE))


class Client:
    def __init__(
        self,
        table: bytes,
        host_key: bytes,
        identity: Identity,
        name: str,
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.table, self.host_key, self.identity, self.name = table, host_key, identity, name
        self.seal = fair.seal(table, host_key)
        self.player, self.habits = 0, Habits()
        self.room: Room | None = None
        self.game: AnyGame = DEFAULT_GAME
        """The game that the next deal will be of."""
        self.round: SeenRound | None = None
        """The latest round, which may be over."""
        self.held = False
        """Whether the table is paused, or waiting for players after being reopened."""
        self.sheet = Sheet()
        self._fair_play = FairPlay(identity.private, entropy)
        self._secrets = self._fair_play.secrets
        self._scores = Scores()
        self._catching_up = False
        self._last_chat: int | None = None

    def recall(self, kept: KeepPromise, begun: BeginNotes, notes: Sequence[NoteEntry]) -> None:
        """Pick up from what an earlier run of the program kept."""
        self._secrets.promise, self._secrets.reveals = kept.promise, kept.reveals
        self.player = begun.player
        if not (notes and isinstance(deal := notes[0], Deal)):
            return
        if kept.promise and kept.promise.terms.round <= deal.terms.round:
            self._secrets.spend()
        game = game_of(deal.terms.setup)
        round = self.round = SeenRound(deal, game, self.player, begun.promise, begun.went_back)
        for entry in notes[1:]:
            if isinstance(entry, Verdict):
                round.verdict = entry
            elif isinstance(entry, Scores):
                self._scores = entry
            elif fresh := round.news_in(entry):
                round.take(fresh)
                self._fair_play.look_for_forgery(round, fresh)

    def follow(self, successor: TableName) -> None:
        self.table, self.host_key = successor
        self.seal = fair.seal(*successor)

    @property
    def table_name(self) -> TableName:
        return TableName(self.table, self.host_key)

    @property
    def code(self) -> str:
        """The room code, or nothing while this screen should not show it."""
        room, me = self.room, self.me
        if room is None or me is None:
            return ""
        hidden = room.code_hidden and me.watching and me.id not in (room.leader, room.owner)
        return "" if hidden else room.code

    @property
    def me(self) -> Member | None:
        return self.member(self.player)

    @property
    def leads(self) -> bool:
        """Whether this player runs the table."""
        return self.room is not None and self.room.leader == self.player

    @property
    def playing(self) -> bool:
        """Whether a round is on."""
        return self.round is not None and not (self.round.verdict or self.round.played_out)

    @property
    def dealing(self) -> bool:
        return self.room is not None and self.room.phase == "dealing" and not self.held

    def member(self, player: int) -> Member | None:
        members = self.room.members if self.room else ()
        return next((member for member in members if member.id == player), None)

    def as_it_stands(self) -> list[news.News]:
        """For a screen that has been shown nothing so far."""
        room, round = self.room, self.round
        if room is None:
            return []
        told = news.RoomChanged(room, room, self.sheet), news.Scored(self.sheet, "changed")
        if round is None or round.abandoned or room.phase == "waiting":
            return [*told]
        return [
            *told,
            news.Shown("return", round, round.seq, round.view, [], missed=round.recount()),
        ]

    def join_request(self, watch: bool | None) -> Join:
        round, promise, seen = self.round, self._secrets.promise, None
        # Every move is asked for again, since nothing less shows that the table still has them.
        if promise and (round is None or round.verdict):
            seen = Seen(promise.terms.round, moves=0, settled=False)
        elif round:
            seen = Seen(
                round.number, moves=0, settled=bool(round.verdict), reached=round.moves_made
            )
        return Join(
            self.name, self.identity.public, watch, seen, self._last_chat, habits=self.habits
        )

    def move_request(self, move: Move) -> MakeMove:
        """The request for a move on the latest view, or `IllegalMove`."""
        round = self.round
        if round is None or round.abandoned:
            raise IllegalMove("No round is being played, so there is no move to make yet.")
        round.game.check(round.view, move)
        number = round.proof_number(round.next_move_number, move)
        proof = move_proof(self.identity.private, round.digest, number, move)
        return MakeMove(round.seq, wire.write(move), proof)

    def hint(self, seed: int) -> Move:
        """Raises `IllegalMove` when there is none to give."""
        round = self.round
        if self.room and not self.room.hints:
            raise IllegalMove("Hints are turned off at this table.")
        if not (round and self.playing and round.view.may_move):
            raise IllegalMove("There is a hint only on your turn.")
        question = round.game, round.view, round.remembered, seed
        if interruption := choose_interruption("normal", *question):
            return interruption
        if not round.view.my_turn:
            raise IllegalMove("Hint: let this one go. You have no good reason to speak up.")
        return choose_move("normal", *question)

    def receive(self, message: HostMessage) -> list[Effect]:
        """Raises `Fault` for nonsense, and `BadRules` for a game that this release lacks."""
        try:
            return self._receive(message)
        except msgspec.ValidationError as error:
            raise Fault(f"not part of this game: {error}") from None

    def _receive(self, message: HostMessage) -> list[Effect]:
        match message:
            case from_host.Update() | from_host.Missed() | from_host.Current():
                return self._follow(message)
            case from_host.Welcome():
                return self._welcome(message)
            case from_host.Answer() if self._catching_up:
                # The host has now sent all it will of what was missed.
                effects = self._settle_if_dropped()
                effects += self._fair_play.never_shown(self.round, self.sheet, before=math.inf)
                self._catching_up = False
                if self.sheet.match:
                    effects.append(news.Scored(self.sheet, "match"))
                return effects
            case Sheet():
                return self._take_sheet(message.after(self.sheet))
            case Room():
                return self._enter(message)
            case from_host.Stage() if self.room:
                return self._enter(message.after(self.room))
            case from_host.Prepare(terms) | Deal(terms) if terms.table != self.table:
                raise Fault("a deal for another table")
            case from_host.Prepare():
                return self._commit(message.terms)
            case Commitments() if reveal := self._secrets.reveal(message, self.player):
                return [self._fair_play.keep_promise(), Send(reveal)]
            case Deal():
                return self._begin(message)
            case from_host.Disclosure():
                return self._audit(message)
            case from_host.Abandoned():
                return self._settle(verdicts.ABANDONED)
            case from_host.Chat():
                self._last_chat = message.number
                return [news.Chatted(clean(message.name, MAX_NAME), clean(message.text, MAX_CHAT))]
            case from_host.FamilyRecord(lines):
                return [news.Recorded([clean(line, MAX_SENTENCE) for line in lines])]
            case from_host.Notice(text, about, leave):
                return [
                    news.Noticed(clean(text, MAX_SENTENCE), "two_hosts" if about else "", leave)
                ]
            case from_host.Bye(reason="ended" | "removed"):
                # The verdict is not noted, since the table may be reopened and the round go on.
                said = [each for each in self._settle_undisclosed() if not isinstance(each, Keep)]
                is_final = message.reason == "ended" and any(e.played for e in self.sheet.entrants)
                return [
                    *said,
                    *self.part(),
                    *([news.Scored(self.sheet, "final")] if is_final else []),
                ]
        return []

    def _enter(self, room: Room) -> list[Effect]:
        before, was = self.room, self.me
        if before is None or room.setup != before.setup:
            self.game = game_of(room.setup)
        if room.revision != self.game.revision:
            older = "The host's" if room.revision < self.game.revision else "This"
            raise BadRules(f"{older} laptop has an older revision of {self.game.title}'s rules.")
        members, gone = _cleaned(room.members), _cleaned(room.gone)
        me = next((member for member in members if member.id == self.player), None)
        if me is None:
            raise Fault("a room without this player in it")
        self.room = replace(room, title=clean(room.title, MAX_TITLE), members=members, gone=gone)
        self.name = me.name
        effects: list[Effect] = [news.RoomChanged(self.room, before, self.sheet)]
        if was is None or (was.seat, was.name) != (me.seat, me.name):
            effects.insert(0, news.Seated(me.seat))
        if room.heir == me.id and not room.given and not (before and before.heir == me.id):
            host = self.member(room.owner)
            asker = host.name if host else "The host"
            question = f"{asker} would like this laptop to host the table from now on."
            effects.append(news.Noticed(question, "offer"))
        asked = before.claimed if before and before.answerer == me.id else ()
        if room.answerer == me.id:
            fresh = (m for m in (*members, *gone) if m.id in room.claimed and m.id not in asked)
            effects += map(news.SeatClaimed, fresh)
        effects += self._note_scores(members)
        if not self._catching_up:
            effects += self._settle_if_dropped()
        was_held, self.held = self.held, room.paused or bool(room.awaited)
        round = self.round
        if was_held and not self.held and round and self.playing and round.view.may_move:
            effects.append(_show("return", round))
        return effects

    def _take_sheet(self, sheet: Sheet) -> list[Effect]:
        before, self.sheet = self.sheet, sheet
        if sheet == before:
            return []
        effects: list[Effect] = [news.Scored(sheet, "changed")]
        if not self._catching_up and sheet.is_match_news(before):
            effects.append(news.Scored(sheet, "match"))
        return effects

    def _welcome(self, welcome: from_host.Welcome) -> list[Effect]:
        effects: list[Effect] = []
        if welcome.player != self.player and self.round:
            # The table had forgotten this key, and has seated it as someone new.
            effects, self.round = self._settle(verdicts.ENDED_UNSEEN), None
        self.player, self.held = welcome.player, False
        self._catching_up = True
        heard = self._last_chat
        self._last_chat = welcome.chat if heard is None else min(heard, welcome.chat)
        return effects

    def _note_scores(self, members: Sequence[Member]) -> list[Effect]:
        before, (self._scores, fallen) = self._scores, self._scores.after(members, self.sheet)
        effects: list[Effect] = [] if self._scores == before else [Note(self._scores)]
        if fallen:
            effects.append(_went_back(f"to lower scores. Before, {'; '.join(fallen)}"))
        return effects

    def _commit(self, terms: Terms) -> list[Effect]:
        effects: list[Effect] = []
        if terms.attempt > 1 or self._secrets.promise:
            effects.append(news.Noticed("The deal is starting over, with fresh secrets."))
        return [*effects, Send(self._secrets.commit(terms, self.player))]

    def _begin(self, deal: Deal) -> list[Effect]:
        last, number, setup = self.round, deal.terms.round, deal.terms.setup
        if last and last.began_with(deal):
            return self._follow(deal)
        game = self.game if self.room and self.room.setup == setup else game_of(setup)
        went_back = last is not None and number <= last.number
        round = SeenRound(deal, game, self.player, self._secrets.promise, went_back)
        if last and went_back:
            where = f"from round {last.number} to round {number}"
            if number == last.number:
                where = f"and dealt round {number} afresh"
            effects = [_went_back(where), *self._settle(verdicts.WENT_BACK)]
        else:
            effects = self._settle_undisclosed()
            effects += self._fair_play.never_shown(last, self.sheet, before=number)
        self.round, match = round, self.sheet.match
        to_wins = match and match.goal.to == "wins" and not match.champion
        round.for_wins = bool(to_wins and not game.match_rules.own_points)
        begun = BeginNotes(self.player, self._secrets.spend(), went_back)
        effects += [begun, Note(deal), Note(self._scores)]
        return effects if deal.catching_up else [*effects, _show("deal", round)]

    def _follow(self, message: Evidence) -> list[Effect]:
        round = self.round
        if round is None:
            raise Fault("a move from no round")
        fresh = round.news_in(message)
        if fresh is None:
            return []
        reached = round.moves_made
        standing = round.take(fresh)
        effects: list[Effect] = [Note(fresh)]
        if standing is not None:
            where = f"from move {reached} to move {standing} of round {round.number}"
            effects.append(
                _went_back(where if standing < reached else f"into round {round.number}")
            )
        if isinstance(fresh, from_host.Update):
            effects.append(_show("move", round))
        elif isinstance(fresh, from_host.Current):
            effects.append(_show("return", round))
        self._fair_play.look_for_forgery(round, fresh)
        return effects + self._fair_play.fail_if_forged(round)

    def _audit(self, disclosure: from_host.Disclosure) -> list[Effect]:
        round = self.round
        if round is None or round.verdict:
            return []
        verdict, kept = self._fair_play.check(round, disclosure, self.host_key, self.sheet)
        if round.untold and round.played_out:  # or moves could be slipped in unshown
            kept.append(_show("return", round))
        return kept + self._settle(verdict)

    def _settle_if_dropped(self) -> list[Effect]:
        return self._settle_undisclosed() if self.room and self.room.phase != "playing" else []

    def _settle_undisclosed(self) -> list[Effect]:
        """The table has moved on without a word about the round. Say only what is known."""
        if self._catching_up:
            return self._settle(verdicts.ENDED_UNSEEN)
        played_out = self.round and self.round.played_out
        return self._settle(verdicts.NEVER_REVEALED if played_out else verdicts.UNFINISHED)

    def _settle(self, verdict: Verdict) -> list[Effect]:
        return self._fair_play.settle(self.round, verdict)

    def part(self) -> list[news.News]:
        return self._fair_play.part(self.round)


def _cleaned(members: Sequence[Member]) -> tuple[Member, ...]:
    return tuple(replace(member, name=clean(member.name, MAX_NAME) or "?") for member in members)


def _show(cause: news.Cause, round: SeenRound) -> news.Shown:
    missed, round.untold = round.untold, []
    last = Happening([]) if cause == "return" else missed.pop()
    return news.Shown(
        cause, round, round.seq, round.view, last.events, last.mover, last.by, tuple(missed)
    )


def _went_back(where: str) -> Effect:
    return news.Noticed(
        f"The table has gone back {where}. The host may have lost its latest save, be running"
        " an older copy, or have taken over at an earlier point: ask them.",
        "went_back",
    )
