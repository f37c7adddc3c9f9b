"""The course of play: dealing, moves, and the next round."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final

import msgspec

from lanplay.engine import wire
from lanplay.engine.errors import IllegalMove
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.games.catalog import build_game
from lanplay.table.effects import KeepRound
from lanplay.table.limits import AWAY_PATIENCE, FOLLOWING_PATIENCE, ROUNDS_KEPT_FOR_THE_ABSENT
from lanplay.table.peers import Peers
from lanplay.table.play import seating
from lanplay.table.play.deal_attempt import PATIENCE, SHORT_PATIENCE, DealAttempt
from lanplay.table.play.live_round import LiveRound
from lanplay.table.play.reopening import replay_rounds
from lanplay.table.play.scorekeeper import Scorekeeper
from lanplay.table.play.turn import MOVED_ON, Due, Turn
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import SETTLED, Dealt, Player, Progress, SavedMove, TableState
from lanplay_protocol.fair import Setup, Sitter, Terms
from lanplay_protocol.from_guest import MakeMove
from lanplay_protocol.from_host import Abandoned, MadeBy
from lanplay_protocol.identity import Identity

_ON_HOLD: Final = "Play is on hold. Make your move when the table carries on.", "held"


class Dealer:
    def __init__(
        self,
        state: TableState,
        moves: Sequence[SavedMove],
        peers: Peers,
        scorekeeper: Scorekeeper,
        entropy: Callable[[int], bytes],
    ) -> None:
        shared = self._shared = state.shared
        self._secrets, self._settings = state.secrets, shared.settings
        self._peers, self._clock, self._entropy = peers, peers.clock, entropy
        self._identity = Identity(state.secrets.host_key)
        self.game = build_game(shared.setup.game, shared.setup.options, shared.setup.name)
        """What the next deal will be of."""
        self._scorekeeper = scorekeeper
        self.rounds = replay_rounds(state, moves, self._identity)
        self.last_move: SavedMove | None = None
        self.attempt: DealAttempt | None = None
        self.awaited: set[int] = set()
        """After reopening, who has yet to come back."""
        self.expected: set[int] = set()
        """After coming from another laptop, who has yet to follow."""
        self._opened_at = self._clock()
        self.turn = Turn(shared, peers, self._play, self.stand_in)
        self._silent: set[int] = set()
        """Who has let an attempt at this deal run out of time, and has no part in the next."""
        self._doubted: set[int] = set()
        """Who did that at the deal before."""
        people = [p for p in shared.seated() if not (p.bot or p.stand_in)]
        if shared.in_round or (shared.round and self._settings.rounds_left):
            self.awaited = {p.id for p in people}
        self._on_their_way = {p.id for p in people if not p.phone}
        """Laptops that have yet to find the reopened table, and would miss checking a deal."""
        self._awaited_until: float | None = None

    @property
    def round(self) -> LiveRound | None:
        """The round being played."""
        return self.rounds[-1] if self._shared.phase == "playing" else None

    @property
    def progress(self) -> Progress:
        if round := self.round:
            return Progress(round.number, moves=round.seq - round.dealt.seq)
        if self._shared.redeals:  # a guest may name the round that they revealed a secret for
            return Progress(self._shared.round + 1, 0)
        return Progress(self._shared.round, SETTLED)

    @property
    def held(self) -> bool:
        return self._settings.paused or bool(self.awaited or self._shared.given_to)

    def expect(self, players: Iterable[int]) -> None:
        """The table has just come from another laptop. Only a deal waits for them to follow it."""
        self.awaited, self._on_their_way, self.expected = set(), set(), set(players)

    def carry_on(self) -> None:
        self._settings.paused = False
        self.awaited, self._on_their_way, self._awaited_until = set(), set(), None
        self.turn.restart()

    def turn_left(self) -> float:
        allowed, round = self._settings.turn_seconds, self.round
        return allowed if self.held or round is None else self.turn.seconds_left(round)

    # What is due

    def next_due(self) -> Due | None:
        shared, settings = self._shared, self._settings
        if self.attempt:
            return Due(self.attempt.deadline, partial(self._move_deal_on, self.attempt))
        if self.awaited and self._awaited_until is not None and not settings.paused:
            return Due(self._awaited_until, self.carry_on)
        if self.held:
            return Due(0, partial(self.turn.hand_back, *_ON_HOLD)) if self.turn.holding else None
        if shared.phase == "dealing":
            following = self.expected.intersection(shared.seats)
            return Due(self._opened_at + FOLLOWING_PATIENCE if following else 0, self._attempt_deal)
        if round := self.round:
            return self.turn.next_due(round)
        if self.game.short_of(len(shared.seats)) or settings.rounds_left == 0:
            return None
        if shared.round and settings.rounds_left:
            return Due(self.turn.since + settings.pace, self.start)
        here = sum(bool(p.bot) or p.phone or p.id in self._peers.present for p in shared.seated())
        return Due(0, self.start) if 0 < settings.starts_at <= here else None

    # Players who come and go

    def reseat(self) -> None:
        if not self._shared.in_round:
            seating.settle(self._shared, self.game.max_seats, self._peers.present)
            self.awaited &= set(self._shared.seats)

    def player_arrived(self, player: Player) -> None:
        self.expected.discard(player.id)
        if not player.on_break:
            self.take_back(player)
        self._stop_awaiting(player)
        self.link_changed(player)

    def link_changed(self, player: Player) -> None:
        """Someone has dropped or connected, and may yet have a part in a deal under way."""
        if self.attempt and player.phone:  # the seat has just moved to it
            self.attempt.excuse(player.id)
        elif self.attempt and player.id in self._shared.seats and player.id not in self._silent:
            self.attempt.ask_afresh(player.id)

    def player_quit(self, player: Player) -> None:
        """A bot finishes their round."""
        self._stop_awaiting(player)
        if self.attempt:
            self.attempt.excuse(player.id)
        if self._shared.in_round and player.id in self._shared.seats:
            self.stand_in(player)

    def stand_in(self, player: Player) -> None:
        player.stand_in = True
        self._stop_awaiting(player)
        self._peers.notice(f"A bot is playing for {player.name}.")

    def take_back(self, player: Player) -> None:
        if player.stand_in and not player.watching:
            player.stand_in = player.on_break = False
            if self.round and self.round.mover == player.id:
                self.turn.restart()
            self.turn.forget_question()

    def _stop_awaiting(self, player: Player) -> None:
        self._on_their_way.discard(player.id)
        if player.id in self.awaited:
            self.awaited.remove(player.id)
            self.turn.restart()

    # Dealing

    def change_game(self, setup: Setup, game: AnyGame) -> None:
        self.game = game
        shared = self._shared
        played = {each.game: each for each in (*shared.kept_rules, shared.setup, setup)}
        shared.kept_rules = tuple(each for each in played.values() if each.options)
        shared.setup, shared.phase = setup, "waiting"
        self._settings.starts_at = min(self._settings.starts_at, self.game.max_seats)

    def start(self) -> None:
        on_their_way, until = self._on_their_way, self._opened_at + AWAY_PATIENCE
        self.carry_on()
        seating.rotate(self._shared, self._peers.present)
        if self._clock() < until:
            self.awaited, self._awaited_until = on_their_way & set(self._shared.seats), until
        self._shared.phase, self._settings.starts_at = "dealing", 0
        self._doubted, self._silent = self._silent, set()

    def _attempt_deal(self) -> None:
        shared = self._shared
        sitters = tuple(Sitter(p.id, p.name, bool(p.bot)) for p in shared.seated())
        first = (shared.first + 1) % len(sitters)
        number, revision = shared.redeals + 1, self.game.revision
        about = shared.setup, revision, first, sitters, self._scorekeeper.carry_for(self.game)
        terms = Terms(shared.id, shared.round + 1, number, *about)
        # A browser checks no deal, so its secret would prove nothing, and could only come late.
        laptops = {player.id for player in shared.seated() if not player.phone}
        players = (laptops & self._peers.present.keys()) - self._silent
        patience = {id: SHORT_PATIENCE if id in self._doubted else PATIENCE for id in shared.seats}
        self.attempt = DealAttempt(terms, players, patience, self._entropy(32), self._clock())
        self._peers.tell_all(self.attempt.question(), among=self.attempt.awaited)

    def _move_deal_on(self, attempt: DealAttempt) -> None:
        self._silent |= attempt.awaited
        if not attempt.listed:
            attempt.close_list(self._clock())
            # Saved before any secret is asked for, so that a crash cannot hide a redeal.
            self._shared.redeals += 1
            self._peers.tell_all(attempt.question(), among=attempt.awaited)
        elif attempt.awaited:
            names = ", ".join(s.name for s in attempt.terms.seating if s.id in attempt.awaited)
            self._peers.notice(f"No secret came from {names}, so the cards are being dealt again.")
            self.attempt = None
        else:
            self._deal(attempt)

    def _deal(self, attempt: DealAttempt) -> None:
        shared, terms = self._shared, attempt.terms
        dealt = Dealt(terms, attempt.commitments, attempt.secrets, shared.next_seq)
        round = LiveRound(dealt, self.game, self._identity)
        owed = [kept for kept in self.rounds[:-1] if self._is_owed(kept)]
        self.attempt, self.rounds = None, [*owed, *self.rounds[-1:], round]
        self._secrets.dealt = [kept.dealt for kept in self.rounds]
        shared.phase, shared.first, shared.redeals = "playing", terms.first, 0
        shared.round = max(shared.round, terms.round)
        self._scorekeeper.round_dealt(self.game)
        self.turn.begin()
        for player, peer in self._peers.present.items():
            self._peers.send(peer, round.deal_for(player))
        self._after_change(round)

    def _is_owed(self, round: LiveRound) -> bool:
        """Whether a laptop that is away will want to be told of it."""
        absent = (p for p in self._shared.players if p.id not in self._peers.present)
        is_recent = round.number > self._shared.round - ROUNDS_KEPT_FOR_THE_ABSENT
        return is_recent and any(p.key and not p.phone and p.id in round.seats for p in absent)

    # Moves

    def move(self, player: Player, request: MakeMove) -> None:
        round = self.round
        if round is None:
            raise RequestRefused("No round is being played, so there is no move to make.", "stale")
        try:
            move = wire.read_move(round.game, request.move)
        except msgspec.ValidationError:
            raise RequestRefused("That is not a move in this game.", "illegal") from None
        if not round.is_fresh(request.seq, move):
            raise RequestRefused(*MOVED_ON)
        if self.held:
            raise RequestRefused(*_ON_HOLD)
        if player.id not in round.seats:
            raise RequestRefused("You are watching this round, so you have no move.", "illegal")
        try:
            self.turn.offer(round, player, move, request)
        except IllegalMove as illegal:
            raise RequestRefused(str(illegal), "illegal") from None
        self.take_back(player)

    def bot_moved(self, ticket: int, move: Move | None) -> None:
        if self.round and not self.held:
            self.turn.bot_moved(self.round, ticket, move)

    def _play(
        self, round: LiveRound, seat: int, move: Move, by: MadeBy, proof: bytes, id: int = 0
    ) -> None:
        self.last_move = round.play(seat, move, by, proof)
        present = self._peers.present
        for peer, update in zip(present.values(), round.updates_for(present, id), strict=True):
            self._peers.send(peer, update)
        self._after_change(round)

    def _after_change(self, round: LiveRound) -> None:
        if round.engine.outcome is None:
            return
        self._scorekeeper.round_over(round)
        if self._settings.rounds_left:
            self._settings.rounds_left -= 1
        self._peers.tell_all(round.disclosure())
        if self._shared.owner not in round.seats:
            self._peers.emit(KeepRound(round.record(self._shared.scored[-1].champion)))
        seating.note_sitting_out(self._shared, self._peers.present)
        self._close_round(round)

    def abandon(self) -> None:
        """Throw in the round being played."""
        round = self.rounds.pop()
        self._secrets.dealt.pop()
        self._shared.note_abandoned(round.number)
        self._peers.tell_all(Abandoned())
        self.turn.begin()
        self._close_round(round)

    def _close_round(self, round: LiveRound) -> None:
        self._shared.phase = "over" if round.engine.outcome else "waiting"
        self._shared.next_seq = max(self._shared.next_seq, round.seq + 1)
        for player in self._shared.seated():
            player.stand_in &= player.on_break or player.id not in self._peers.present
