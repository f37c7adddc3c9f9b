"""A round at the table, and the messages that show each seat its own part of it."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from lanplay.engine import wire
from lanplay.engine.cards import Seat
from lanplay.engine.events import Event, Private, seen_by
from lanplay.engine.game import AnyGame, Round
from lanplay.engine.moves import Move
from lanplay.engine.view import View
from lanplay.scoring.record import Record, RecordingShuffle
from lanplay.table.state import Dealt, SavedMove
from lanplay_protocol import fair
from lanplay_protocol.codec import MAX_ITEMS
from lanplay_protocol.from_host import (
    Current,
    Deal,
    Disclosure,
    HostMessage,
    MadeBy,
    Missed,
    Step,
    Update,
)
from lanplay_protocol.identity import Identity

STEPS_PER_MESSAGE = 50
STEPS_FOR_WATCHERS = 200


class _Made(NamedTuple):
    seat: Seat
    move: Move
    by: MadeBy
    proof: bytes
    events: list[Event]
    line: str
    in_turn: bool

    def saved(self, seq: int) -> SavedMove:
        seat = None if self.in_turn else self.seat
        return SavedMove(seq, wire.write(self.move), self.by, self.proof, seat)


class LiveRound:
    def __init__(self, dealt: Dealt, game: AnyGame, host: Identity) -> None:
        self.dealt, self.game, self._host = dealt, game, host
        self.terms = terms = dealt.terms
        self.number = terms.round
        self.seats = {sitter.id: seat for seat, sitter in enumerate(terms.seating)}
        self._seed = fair.joint_seed(terms, dict(dealt.secrets))
        self._shuffle = shuffle = RecordingShuffle(self._seed)
        self.engine: Round[View] = game.deal(len(self.seats), terms.first, shuffle, terms.carry)
        self._opening = self.engine.events
        self._first_views = {s: self.engine.view(s) for s in (None, *self.seats.values())}
        self._made: list[_Made] = []
        self.history = seen_by(None, self._opening)
        """The public events so far."""
        self.public = self._first_views[None]
        """A watcher's view."""

    @property
    def seq(self) -> int:
        return self.dealt.seq + len(self._made)

    @property
    def mover(self) -> int | None:
        """The id of the player to move."""
        turn = self.engine.turn
        return None if turn is None else self.terms.seating[turn].id

    def play(self, seat: Seat, move: Move, by: MadeBy = "", proof: bytes = b"") -> SavedMove:
        line, in_turn = self.engine.line(seat, move), seat == self.engine.turn
        events = self.engine.apply(seat, move)
        self._made.append(_Made(seat, move, by, proof, events, line, in_turn))
        self.history += seen_by(None, events)
        self.public = self.engine.view(None)
        return self._made[-1].saved(self.seq)

    def has_had(self, seq: int) -> bool:
        return self.dealt.seq <= seq <= self.seq

    def is_fresh(self, seq: int, move: Move) -> bool:
        """Whether a move that answers `seq` still means what it did then."""
        if not self.has_had(seq):
            return False
        if seq == self.seq:
            return True
        since = (made.move for made in self._made[seq - self.dealt.seq :])
        return self.game.simultaneous(move) and all(map(self.game.simultaneous, since))

    def remembered(self, seat: Seat) -> list[Event]:
        if not self.game.hides_moves:
            return self.history
        events = chain(self._opening, *(made.events for made in self._made))
        return self.game.remembered(seat, events)

    def saved_moves(self) -> list[SavedMove]:
        return [made.saved(seq) for seq, made in enumerate(self._made, self.dealt.seq + 1)]

    def deal_for(self, player: int, catching_up: bool = False) -> Deal:
        seat, dealt = self.seats.get(player), self.dealt
        view, events = wire.write(self._first_views[seat]), seen_by(seat, self._opening)
        return Deal(self.terms, dealt.commitments, dealt.seq, view, wire.write(events), catching_up)

    def updates_for(self, players: Iterable[int], request: int = 0) -> Iterator[Update]:
        """The latest move, as each of them may see it."""
        made, seq, left_over = self._made[-1], self.seq, self._left_over()
        public = _step(made, None)
        told_more = {made.seat, *(e.seat for e in made.events if isinstance(e, Private))}
        for seat in map(self.seats.get, players):
            step = _step(made, seat) if seat in told_more else public
            id = request if seat == made.seat else 0
            yield Update(seq, step, self.engine.view(seat), left_over, id)  # frozen, so it can wait

    def _left_over(self) -> list[Any] | None:
        left = self.engine.left_over()
        return list(left) if left else None

    def disclosure(self) -> Disclosure:
        assert self.engine.outcome is not None, "the secrets would show every hand"
        summary = fair.round_summary(self._seed, ((made.line, made.by) for made in self._made))
        whole = [wire.write(made.move) for made in self._made if made.move.public() != made.move]
        hidden = (tuple(whole[n : n + MAX_ITEMS]) for n in range(0, len(whole), MAX_ITEMS))
        return Disclosure(self.dealt.secrets, self._host.sign(summary), tuple(hidden))

    def record(self, champion: int) -> Record:
        """The host's own, which no player has checked."""
        assert self.engine.outcome is not None
        return Record(
            terms=self.terms,
            commitments=dict(self.dealt.commitments),
            secrets=dict(self.dealt.secrets),
            moves=[(made.line, made.by) for made in self._made],
            host_key=self._host.public,
            signature=self.disclosure().signature,
            shuffles=self._shuffle.results,
            winners=self.engine.outcome.winners,
            losers=self.engine.outcome.losers,
            seat=None,
            redeals=self.terms.attempt - 1,
            audit="not checked",
            champion=self.seats.get(champion),
        )

    def catch_up(self, player: int, known: int) -> Iterator[HostMessage]:
        """All that a player needs who already has the first `known` moves."""
        seat = self.seats.get(player)
        if seat is None:
            known = max(known, len(self._made) - STEPS_FOR_WATCHERS)
        yield self.deal_for(player, catching_up=True)
        for start in range(known, len(self._made), STEPS_PER_MESSAGE):
            steps = (_step(made, seat) for made in self._made[start : start + STEPS_PER_MESSAGE])
            yield Missed(self.dealt.seq + start + 1, tuple(steps))
        yield Current(self.seq, wire.write(self.engine.view(seat)), self._left_over())
        if self.engine.outcome:
            yield self.disclosure()


def _step(made: _Made, seat: Seat | None) -> Step:
    move, proof = (made.move, made.proof) if made.seat == seat else (made.move.public(), b"")
    events = wire.write(seen_by(seat, made.events))
    return Step(made.seat, wire.write(move), made.by, proof, events)
