"""One round, as far as one seat has been shown it."""

from msgspec import Struct

from lanplay.client.verdict import Verdict
from lanplay.games import wire
from lanplay.games.base import AnyGame, View
from lanplay.games.events import Event, seen_by
from lanplay_protocol.codec import Fault, encode
from lanplay_protocol.fair import ShareList, Terms
from lanplay_protocol.from_host import Current, Deal, Missed, Step, Update
from lanplay_protocol.text import MAX_NAME, clean

MAX_EVIDENCE = 16 << 20
"""Bytes, which is over 100,000 moves."""

Evidence = Deal | Update | Missed | Current


class Promise(Struct, frozen=True):
    """The one list of commitments for which this player revealed a secret."""

    terms: Terms
    commitments: ShareList
    secret: bytes
    reveals: int
    """How many lists they have revealed for since cards were last dealt, this one included."""


class SeenRound:
    def __init__(self, deal: Deal, game: AnyGame, player: int, promise: Promise | None) -> None:
        terms = deal.terms
        seats = len(terms.seating)
        if not (game.min_seats <= seats <= game.max_seats and terms.first < seats):
            raise Fault("a deal for seats that the game does not have")
        self.deal, self.game, self.player, self.promise = deal, game, player, promise
        self.number = terms.round
        self.digest = terms.digest()
        self.names = [clean(sitter.name, MAX_NAME) or "?" for sitter in terms.seating]
        self.seat = terms.seat_of(player)
        # Counted here as well, since a host that redeals might not own up to it.
        self.redeals = max(terms.attempt, promise.reveals if promise else 1) - 1

        self.seq = deal.seq
        self.view = self._read_view(deal.view)
        self.opening = wire.read_events(deal.events)
        self.history: list[Event] = seen_by(None, self.opening)
        """The public events so far."""
        self.steps: list[Step] = []
        """Every move from the first, as far as they are known without a gap."""
        self.evidence: list[Evidence] = [deal]
        """All that was shown, for the audit."""
        self.verdict: Verdict | None = None
        self._size = 0

    def take(self, message: Evidence) -> list[Event]:
        """Take in more of the round, and return the events in it."""
        self._size += len(encode(message))
        if self._size > MAX_EVIDENCE:
            raise Fault("a round longer than any game can be")
        view = self.view if isinstance(message, Missed) else self._read_view(message.view)
        events: list[Event] = []
        for seq, step in numbered_steps(message):
            news = wire.read_events(step.events)
            if seq == self.deal.seq + len(self.steps) + 1:
                self.steps.append(step)
            if seq > self.seq:
                self.seq = seq
                events += news
        if isinstance(message, (Update, Current)):
            self.seq, self.view = message.seq, view
        self.history += seen_by(None, events)
        self.evidence.append(message)
        return events

    def _read_view(self, data: object) -> View:
        view: View = wire.read_view(self.game, len(self.names), data)
        if view.seat != self.seat:
            raise Fault("a view for another seat")
        return view


def numbered_steps(message: Evidence) -> list[tuple[int, Step]]:
    """The moves in a message, each with the `seq` that it led to."""
    if isinstance(message, Update):
        return [(message.seq, message.step)]
    return list(enumerate(message.steps, message.seq)) if isinstance(message, Missed) else []
