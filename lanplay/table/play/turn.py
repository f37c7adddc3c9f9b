"""The wait for a round's next move: bots, the timer, and a move that is held back."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from lanplay.engine.cards import Seat
from lanplay.engine.moves import Move
from lanplay.table.effects import AskBot
from lanplay.table.limits import AWAY_PATIENCE
from lanplay.table.peers import Peer, Peers
from lanplay.table.play.live_round import LiveRound
from lanplay.table.state import Player, SharedState
from lanplay_protocol.from_guest import MakeMove
from lanplay_protocol.from_host import Answer, MadeBy

MOVED_ON: Final = "The table has moved on since that move was made. Look again.", "stale"
_INTERRUPTED = "Someone spoke up first, so your cards were not played. Look again.", "stale"

MakesMove = Callable[[LiveRound, Seat, Move, MadeBy, bytes, int], None]
"""Given also the move's proof, and the id of its request."""


class Due(NamedTuple):
    """Something that the table will do by itself, unless it hears otherwise first."""

    at: float
    action: Callable[[], None]


class _Held(NamedTuple):
    peer: Peer
    player: int
    move: Move
    request: MakeMove


class Turn:
    def __init__(
        self,
        shared: SharedState,
        peers: Peers,
        make_move: MakesMove,
        stand_in: Callable[[Player], None],
    ) -> None:
        self._shared, self._settings, self._peers = shared, shared.settings, peers
        self._make_move, self._stand_in = make_move, stand_in
        self.since = peers.clock()
        """When the present turn, or the pause between rounds, began."""
        self.holding: _Held | None = None
        self._tickets = 0
        self._asked: tuple[Seat, MadeBy] | None = None
        """Whom the latest ticket is for, until it is answered."""
        self._let_it_go: set[Seat] = set()
        """The bots that chose not to interrupt this turn."""

    def begin(self) -> None:
        self.hand_back(*MOVED_ON)
        self._let_it_go.clear()
        self.restart()

    def restart(self) -> None:
        self.since, self._asked = self._peers.clock(), None

    def forget_question(self) -> None:
        self._asked = None

    def seconds_left(self, round: LiveRound) -> float:
        allowed = self._settings.turn_seconds
        return allowed and max(0, self._opens_at(round) + allowed - self._peers.clock())

    def _opens_at(self, round: LiveRound) -> float:
        return self.since + self._settings.pace * round.game.pause(round.public)

    def next_due(self, round: LiveRound) -> Due | None:
        return None if self._asked else min(self._dues(round), key=lambda d: d.at, default=None)

    def _dues(self, round: LiveRound) -> Iterator[Due]:
        """Of those due at one moment, the first is done first."""
        settings, view, opens_at = self._settings, round.public, self._opens_at(round)
        seated, paced = self._shared.seated(), self.since + settings.pace
        for seat in view.may_interrupt:
            if (seated[seat].bot or seated[seat].stand_in) and seat not in self._let_it_go:
                yield Due(paced, partial(self._ask_bot, round, seat, "bot", interrupting=True))
        if self.holding:
            yield Due(opens_at, partial(self._release, round))
            return
        for seat in view.awaited:
            player = seated[seat]
            if player.bot or player.stand_in:
                yield Due(max(paced, opens_at), partial(self._ask_bot, round, seat, "bot"))
                continue
            if seconds := settings.turn_seconds:
                yield Due(opens_at + seconds, partial(self._ask_bot, round, seat, "timer"))
            if player.id not in self._peers.present:
                given_up_at = max(opens_at, self._peers.away_since(player.id)) + AWAY_PATIENCE
                yield Due(given_up_at, partial(self._stand_in, player))

    def offer(self, round: LiveRound, player: Player, move: Move, request: MakeMove) -> None:
        """Make a person's move, now or once the others have had time. Raises `IllegalMove`."""
        seat = round.seats[player.id]
        if move.interrupts or self._peers.clock() >= self._opens_at(round):
            self._play(round, seat, move, "", request.proof, request.id)
            return
        round.game.check(round.engine.view(seat), move)
        self.hand_back("You made another move in its place.", "stale")
        self.holding = _Held(self._peers.present[player.id], player.id, move, request)

    def hand_back(self, why: str, reason: str) -> None:
        if held := self._let_go():
            self._peers.send(held.peer, Answer(held.request.id, why, reason))

    def _release(self, round: LiveRound) -> None:
        if held := self._let_go():
            request = held.request
            self._play(round, round.seats[held.player], held.move, "", request.proof, request.id)

    def _let_go(self) -> _Held | None:
        """A move lapses with its link, since the seat may by now be another device's."""
        held, self.holding = self.holding, None
        return held if held and self._peers.present.get(held.player) is held.peer else None

    def _ask_bot(
        self, round: LiveRound, seat: Seat, by: MadeBy, interrupting: bool = False
    ) -> None:
        level = self._shared.seated()[seat].bot
        self._tickets, self._asked = self._tickets + 1, (seat, "" if level else by)
        knows = round.engine.view(seat), round.remembered(seat)
        self._peers.emit(AskBot(self._tickets, level or "normal", round.game, *knows, interrupting))

    def bot_moved(self, round: LiveRound, ticket: int, move: Move | None) -> None:
        if self._asked and ticket == self._tickets:
            (seat, by), self._asked = self._asked, None
            if move:
                self._play(round, seat, move, by, b"", 0)
            else:
                self._let_it_go.add(seat)

    def _play(
        self, round: LiveRound, seat: Seat, move: Move, by: MadeBy, proof: bytes, id: int
    ) -> None:
        # One timer runs for all who move at once.
        others_choose_on = round.game.simultaneous(move) and round.public.awaited[1:]
        self._make_move(round, seat, move, by, proof, id)
        self.hand_back(*(_INTERRUPTED if move.interrupts else MOVED_ON))
        if others_choose_on:
            self._asked = None
        else:
            self.begin()
