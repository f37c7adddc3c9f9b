"""One round, as far as one seat has been shown it."""

from typing import Any

from msgspec import Struct, ValidationError

from lanplay.client.own_secrets import Promise
from lanplay.client.verdict import Verdict
from lanplay.engine import wire
from lanplay.engine.cards import Seat
from lanplay.engine.events import Event, seen_by
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.engine.points import LeftOver, Points
from lanplay.engine.showing.coaching import Coach
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View
from lanplay_protocol.codec import Fault, encode
from lanplay_protocol.from_host import Current, Deal, MadeBy, Missed, Step, Update
from lanplay_protocol.text import MAX_NAME, clean

MAX_EVIDENCE = 16 << 20
"""Bytes, which is over 100,000 moves."""

Evidence = Deal | Update | Missed | Current


class Happening(Struct, frozen=True):
    """A move or, with no mover, the deal."""

    events: list[Event]
    mover: Seat | None = None
    by: MadeBy = ""


class SeenRound:
    def __init__(
        self,
        deal: Deal,
        game: AnyGame,
        player: int,
        promise: Promise | None,
        went_back: bool = False,
    ) -> None:
        terms = deal.terms
        seats = len(terms.seating)
        if not (seats in game.table_sizes and terms.first < seats):
            raise Fault("a deal for seats that the game does not have")
        if terms.carry and not game.carry_fits(terms.carry, seats):
            raise Fault("a deal that carries over what no round could leave")
        self.deal, self.game, self.player, self.promise = deal, game, player, promise
        self.went_back = went_back
        """The table took back moves of this round, or rounds before it."""
        self.for_wins = False
        """It is part of a match to wins, where points are beside the point."""
        self.number, self.seating = terms.round, terms.seating
        self.digest = terms.digest()
        self.names = [clean(sitter.name, MAX_NAME) or "?" for sitter in terms.seating]
        self.seat = terms.seat_of(player)
        # Counted here as well, since a host that redeals might not own up to it.
        counted = promise.reveals - promise.kept_by(deal) if promise else 0
        self.redeals = max(terms.attempt - 1, counted)

        self.seq = self.turn_began = deal.seq
        """The latest state, and the one since which the turn timer has run."""
        self.view = self._read_view(deal.view)
        self.left_over: LeftOver | None = None
        """Once it is over."""
        self._opening = wire.read_events(game, deal.events)
        self.history: list[Event] = seen_by(None, self._opening)
        """The public events so far."""
        self.remembered = game.remembered(self.seat, self._opening)
        """Those, and this seat's own where its hints need them."""
        self.steps: list[Step] = []
        """Every move from the first, as far as they are known without a gap."""
        self.moves_made = 0
        """By the latest that was heard, gap or no gap."""
        self.evidence: list[Evidence] = [deal]
        """All that was shown, for the audit."""
        self.verdict: Verdict | None = None
        self.forgery: Verdict | None = None
        """Set once a move turns out not to be this player's. Play goes on, but the round fails."""
        self.untold = [Happening(self._opening)]
        """What has happened, and has yet to be shown."""
        self._size = 0

    def coach(self, voice: Voice, view: View | None = None) -> Coach[Any, Any]:
        """For the latest view, unless an earlier one is given."""
        return self.game.coach(self.game, view or self.view, self.remembered, voice)

    @property
    def points(self) -> Points | None:
        return self.game.points(self.view, self.left_over)

    @property
    def played_out(self) -> bool:
        return self.view.outcome is not None

    @property
    def abandoned(self) -> bool:
        """Whether it has been given its verdict without being played out."""
        return self.verdict is not None and not self.played_out

    def proof_number(self, number: int, move: Move) -> int:
        """Of moves that are made at once, no player can know which will come first."""
        return 0 if self.game.simultaneous(move) else number

    @property
    def next_move_number(self) -> int:
        return self.seq - self.deal.seq + 1

    @property
    def made_for_player(self) -> int:
        return sum(step.seat == self.seat and step.by != "" for step in self.steps)

    def only_alongside(self, since: int, until: int) -> bool:
        """Whether the moves between two states are all others', made at once with this seat's."""
        steps = self.steps[since - self.deal.seq : until - self.deal.seq]
        try:
            moves = [wire.read_move(self.game, s.move) for s in steps if s.seat != self.seat]
        except ValidationError:  # the audit will say so
            return False
        return len(moves) == until - since and all(map(self.game.simultaneous, moves))

    def began_with(self, deal: Deal) -> bool:
        return (deal.terms, deal.commitments) == (self.deal.terms, self.deal.commitments)

    def recount(self) -> tuple[Happening, ...]:
        """All that has happened, whether it has been told or not."""
        return Happening(self._opening), *map(self._read_step, self.steps)

    def news_in(self, message: Evidence) -> Evidence | None:
        """The message without the moves that it merely repeats, if anything is left."""
        if not isinstance(message, Missed):
            return message
        for number, step in self.numbered_steps(message):
            if not self._has(number, step):
                seq = self.deal.seq + number
                return Missed(seq, message.steps[seq - message.seq :])
        return None

    def _goes_back_to(self, message: Evidence) -> int | None:
        """How many moves still stand, if this news takes back a move or the round's end."""
        number = message.seq - self.deal.seq
        if isinstance(message, Deal):
            return None
        if isinstance(message, Missed):
            if number <= len(self.steps):
                return number - 1
        elif (standing := number - isinstance(message, Update)) < self.moves_made:
            return standing
        if self.verdict is None or (self.played_out and self._repeats_view(message)):
            return None
        return None if isinstance(message, Missed) and self.seat is None else self.moves_made

    def take(self, message: Evidence) -> int | None:
        """Take in what `news_in` left of a message. If that takes moves back, how many stand."""
        if message.seq < self.deal.seq + isinstance(message, (Update, Missed)):
            raise Fault("a move from before the deal")
        self._size += len(encode(message))
        if self._size > MAX_EVIDENCE:
            raise Fault("a round longer than any game can be")
        # All is read before anything changes, so that nonsense leaves the round as it was.
        view = self.view if isinstance(message, Missed) else self._read_view(message.view)
        left_over = self.left_over_in(message, view)
        moves = [(n, step, self._read_step(step)) for n, step in self.numbered_steps(message)]
        if (standing := self._goes_back_to(message)) is not None:
            self._go_back(standing)
        for number, step, happening in moves:
            follows = number == len(self.steps) + 1
            if follows:
                self.steps.append(step)
            if follows or number > self.moves_made:
                self.moves_made = max(self.moves_made, number)
                self._remember(happening.events)
                self.untold.append(happening)
        if isinstance(message, (Update, Current)):
            awaited, moved = view.awaited, message.seq - self.seq
            others_choose_on = awaited and len(self.view.awaited) - len(awaited) == moved
            if not others_choose_on:
                self.turn_began = message.seq
            self.seq, self.view = message.seq, view
            self.left_over = (left_over or self.left_over) if view.outcome else None
            self.moves_made = message.seq - self.deal.seq
        self.evidence.append(message)
        return standing

    def left_over_in(self, message: Evidence, view: View) -> LeftOver | None:
        if isinstance(message, (Update, Current)) and message.left_over is not None:
            return wire.read_left_over(self.game, view, message.left_over)
        return None

    def numbered_steps(self, message: Evidence) -> list[tuple[int, Step]]:
        """The moves in a message, numbered from the round's first."""
        first = message.seq - self.deal.seq
        if isinstance(message, Update):
            return [(first, message.step)]
        return list(enumerate(message.steps, first)) if isinstance(message, Missed) else []

    def _has(self, number: int, step: Step) -> bool:
        if not 1 <= number <= len(self.steps):
            return False
        known = self.steps[number - 1]
        return (known.seat, known.move, known.by) == (step.seat, step.move, step.by)

    def _repeats_view(self, message: Evidence) -> bool:
        if not isinstance(message, Current):
            return False
        return message.seq == self.seq and self._read_view(message.view) == self.view

    def _go_back(self, standing: int) -> None:
        if self.verdict:
            self.promise = None  # that verdict has counted its reveals
        taken_back, self.left_over = self.moves_made - standing, None
        self.went_back, self.verdict, self.moves_made = True, None, standing
        del self.steps[standing:], self.evidence[1:]
        del self.untold[max(0, len(self.untold) - taken_back) :]
        self.history, self.remembered = [], []
        self._remember(self._opening)
        for step in self.steps:
            self._remember(wire.read_events(self.game, step.events))

    def _remember(self, events: list[Event]) -> None:
        self.history += seen_by(None, events)
        self.remembered += self.game.remembered(self.seat, events)

    def _read_step(self, step: Step) -> Happening:
        if step.seat >= len(self.names):
            raise Fault("a move by a seat that the round does not have")
        return Happening(wire.read_events(self.game, step.events), step.seat, step.by)

    def _read_view(self, data: object) -> View:
        view: View = wire.read_view(self.game, len(self.names), data)
        if view.seat != self.seat:
            raise Fault("a view for another seat")
        return view
