"""All that one player knows of the table: the host's messages in, effects and news out."""

import secrets
from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from lanplay.client import news
from lanplay.client.audit import audit, move_proof
from lanplay.client.effects import BeginNotes, Effect, KeepPromise, KeepRecord, Note, Send
from lanplay.client.seen_round import Evidence, Promise, SeenRound
from lanplay.client.verdict import Verdict
from lanplay.games import wire
from lanplay.games.base import AnyGame, IllegalMove
from lanplay.games.catalog import DEFAULT_GAME, build_game
from lanplay.games.moves import Move
from lanplay_protocol import fair, from_host
from lanplay_protocol.codec import Fault
from lanplay_protocol.fair import Setup, Terms
from lanplay_protocol.from_guest import Commit, Join, MakeMove, Reveal, Seen
from lanplay_protocol.from_host import Commitments, Deal, HostMessage, Member, Room
from lanplay_protocol.identity import Identity
from lanplay_protocol.text import MAX_CHAT, MAX_NAME, MAX_SENTENCE, MAX_TITLE, clean

_NEVER_REVEALED = Verdict(None, "the host never revealed its secret")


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
        self.player = 0
        self.room: Room | None = None
        self.game: AnyGame = DEFAULT_GAME
        """The game that the next deal will be of."""
        self.round: SeenRound | None = None
        """The latest round, which may be over."""
        self.held = False
        """Whether the table is paused, or waiting for players after being reopened."""
        self._entropy = entropy
        self._offer: tuple[Terms, bytes] | None = None
        self._promise: Promise | None = None
        self._catching_up = False

    def recall(
        self,
        player: int,
        promise: Promise | None,
        round_promise: Promise | None,
        notes: Sequence[Evidence | Verdict],
    ) -> None:
        """Pick up from what an earlier run of the program kept."""
        self.player, self._promise = player, promise
        if notes and isinstance(deal := notes[0], Deal):
            self.round = SeenRound(deal, game_of(deal.terms.setup), player, round_promise)
            for entry in notes[1:]:
                if isinstance(entry, Verdict):
                    self.round.verdict = entry
                else:
                    self.round.take(entry)
            if promise and promise.terms.round <= deal.terms.round:
                self._promise = None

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
        return self.round is not None and not (self.round.verdict or self.round.view.outcome)

    @property
    def dealing(self) -> bool:
        return self.room is not None and self.room.phase == "dealing" and not self.held

    def member(self, player: int) -> Member | None:
        members = self.room.members if self.room else ()
        return next((member for member in members if member.id == player), None)

    def join_request(self, watch: bool | None) -> Join:
        round = self.round
        seen = Seen(round.number, len(round.steps), bool(round.verdict)) if round else None
        return Join(self.name, self.identity.public, watch, seen)

    def move_request(self, move: Move) -> MakeMove:
        """The request for a move on the latest view, or `IllegalMove`."""
        round = self.round
        if round is None or (round.verdict and not round.view.outcome):
            raise IllegalMove("No round is being played, so there is no move to make yet.")
        round.game.check(round.view, move)
        number = round.seq - round.deal.seq + 1
        proof = move_proof(self.identity.private, round.digest, number, move)
        return MakeMove(round.seq, wire.write(move), proof)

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
                self.player, self._catching_up, self.held = message.player, True, False
            case from_host.Answer() if self._catching_up:
                # The host has now sent all it will of what was missed.
                self._catching_up = False
                if self.room and self.room.phase != "playing":
                    return self._settle(_NEVER_REVEALED)
            case Room():
                return self._enter(message)
            case from_host.Prepare():
                return self._commit(message.terms)
            case Commitments():
                return self._reveal(message)
            case Deal():
                return self._begin(message)
            case from_host.Disclosure():
                return self._audit(message)
            case from_host.Abandoned():
                return self._settle(Verdict(None, "the round was abandoned"))
            case from_host.Chat():
                return [news.Chatted(clean(message.name, MAX_NAME), clean(message.text, MAX_CHAT))]
            case from_host.Notice():
                return [news.Noticed(clean(message.text, MAX_SENTENCE))]
            case from_host.Bye(reason="ended"):
                return self._settle(_NEVER_REVEALED)
        return []

    def _enter(self, room: Room) -> list[Effect]:
        before, was = self.room, self.me
        if before is None or room.setup != before.setup:
            self.game = game_of(room.setup)
        members = tuple(replace(m, name=clean(m.name, MAX_NAME) or "?") for m in room.members)
        if all(member.id != self.player for member in members):
            raise Fault("a room without this player in it")
        self.room = replace(room, title=clean(room.title, MAX_TITLE), members=members)
        me = self.me
        assert me is not None
        self.name = me.name
        effects: list[Effect] = [news.RoomChanged(self.room, before)]
        if was is None or was.seat != me.seat:
            effects.insert(0, news.Seated(me.seat))
        was_held, self.held = self.held, room.paused or bool(room.awaited)
        round = self.round
        if was_held and not self.held and round and self.playing and round.view.my_turn:
            effects.append(news.Shown("return", round, round.seq, round.view, []))
        return effects

    def _commit(self, terms: Terms) -> list[Effect]:
        if terms.table != self.table:
            raise Fault("a deal for another table")
        effects: list[Effect] = []
        if terms.attempt > 1 or self._promise:
            effects.append(news.Noticed("The deal is starting over, with fresh secrets."))
        secret = self._entropy(32)
        self._offer = terms, secret
        commit = Commit(terms.digest(), fair.commitment(terms, self.player, secret))
        return [*effects, Send(commit)]

    def _reveal(self, listed: Commitments) -> list[Effect]:
        promise = self._promise
        if promise and (promise.terms.digest(), promise.commitments) == (
            listed.terms,
            listed.commitments,
        ):
            return [Send(Reveal(listed.terms, promise.secret))]
        if self._offer is None:
            return []
        terms, secret = self._offer
        mine = fair.commitment(terms, self.player, secret)
        if listed.terms != terms.digest() or dict(listed.commitments).get(self.player) != mine:
            return []
        # A secret is revealed for one list only, or the host could choose among lists.
        self._offer = None
        reveals = 1 + (promise.reveals if promise else 0)
        self._promise = Promise(terms, listed.commitments, secret, reveals)
        return [KeepPromise(self._promise), Send(Reveal(listed.terms, secret))]

    def _begin(self, deal: Deal) -> list[Effect]:
        if deal.terms.table != self.table:
            raise Fault("a deal for another table")
        if self.round and self.round.deal.terms == deal.terms:
            return self._follow(deal)
        effects = self._settle(_NEVER_REVEALED)
        promise = self._promise
        setup = deal.terms.setup
        game = self.game if self.room and self.room.setup == setup else game_of(setup)
        round = self.round = SeenRound(deal, game, self.player, promise)
        self._promise = self._offer = None
        effects += [BeginNotes(promise), Note(deal)]
        if not deal.catching_up:
            effects.append(news.Shown("deal", round, deal.seq, round.view, round.opening))
        return effects

    def _follow(self, message: Evidence) -> list[Effect]:
        round = self.round
        if round is None or message.seq < round.deal.seq:
            raise Fault("a move from no round")
        events = round.take(message)
        effects: list[Effect] = [Note(message)]
        if isinstance(message, from_host.Update):
            seat, by = message.step.seat, message.step.by
            effects.append(news.Shown("move", round, round.seq, round.view, events, seat, by))
        elif isinstance(message, from_host.Current):
            effects.append(news.Shown("return", round, round.seq, round.view, []))
        return effects

    def _audit(self, disclosure: from_host.Disclosure) -> list[Effect]:
        if self.round is None or self.round.verdict:
            return []
        verdict, record = audit(self.round, disclosure, self.identity.private, self.host_key)
        kept: list[Effect] = [KeepRecord(record)] if record else []
        return kept + self._settle(verdict)

    def _settle(self, verdict: Verdict) -> list[Effect]:
        round = self.round
        if round is None or round.verdict:
            return []
        round.verdict = verdict
        return [news.Audited(round.number, verdict, round.redeals), Note(verdict)]
