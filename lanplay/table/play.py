"""The course of play: dealing, turns, bots, timers, scores and the next round."""

import math
from collections.abc import Callable, Iterator, Sequence

from lanplay.engine.errors import IllegalMove
from lanplay.engine.moves import Move
from lanplay.table import seating
from lanplay.table.dealing import Dealing
from lanplay.table.effects import AskBot
from lanplay.table.hall import Hall, Link, Refusal
from lanplay.table.live_round import LiveRound
from lanplay.table.reopening import replay_rounds
from lanplay.table.state import SETTLED, Dealt, Player, Progress, SavedMove
from lanplay_protocol.fair import Sitter, Terms
from lanplay_protocol.from_guest import Seen
from lanplay_protocol.from_host import Abandoned, HostMessage, MadeBy
from lanplay_protocol.identity import Identity

AWAY_PATIENCE = 60.0
"""Seconds that an away player may hold up the table."""


class Play:
    def __init__(
        self, hall: Hall, moves: Sequence[SavedMove], entropy: Callable[[int], bytes]
    ) -> None:
        self.hall, self.state, self._entropy = hall, hall.state, entropy
        self.host = Identity(self.state.host_key)
        self.rounds = replay_rounds(self.state, moves, self.host)
        self.dealing: Dealing | None = None
        self.awaited: set[int] = set()
        """After reopening, who has yet to come back."""
        self.waiting_since = hall.now
        """When the present turn, or the pause between rounds, began."""
        self._asked: tuple[int, MadeBy] | None = None
        self._silent: set[int] = set()
        """Who has let an attempt at this deal run out of time, and has no part in the next."""
        self._doubted: set[int] = set()
        """Who did that at the deal before."""
        if self.state.in_round or (self.state.round and self.state.settings.rounds_left):
            people = (player for player in self.state.seated() if not player.bot)
            self.awaited = {player.id for player in people if not player.stand_in}
        for player in self.state.players:
            if not player.bot:
                player.shown_at_most = player.shown_at_most or self.progress

    @property
    def round(self) -> LiveRound | None:
        """The round being played."""
        return self.rounds[-1] if self.state.phase == "playing" else None

    @property
    def progress(self) -> Progress:
        if round := self.round:
            return Progress(round.terms.round, round.seq - round.dealt.seq)
        if self.state.redeals:  # a guest may name the round that they have revealed a secret for
            return Progress(self.state.round + 1, 0)
        return Progress(self.state.round, SETTLED)

    @property
    def held(self) -> bool:
        return self.state.settings.paused or bool(self.awaited)

    def restart_clocks(self) -> None:
        self.waiting_since, self._asked = self.hall.now, None

    def carry_on(self) -> None:
        self.state.settings.paused = False
        self.awaited.clear()
        self.hall.changed = True
        self.restart_clocks()

    def turn_left(self) -> float:
        allowed = self.state.settings.turn_seconds
        return allowed if self.held else max(0, allowed - (self.hall.now - self.waiting_since))

    def catch_up(self, player: Player, seen: Seen | None) -> Iterator[HostMessage]:
        rounds = self.rounds
        if seen and self._is_void(player, seen):
            if not seen.settled:
                yield Abandoned()
            rounds = [r for r in rounds if r is self.round or r.terms.round > seen.round]
            seen = None
        for round in rounds:
            known = seen if seen and seen.round == round.terms.round else None
            just_ended = round is self.rounds[-1] and self.state.phase == "over"
            if (
                round is self.round
                or (just_ended and player.id in round.seats)
                or (known and not known.settled)
            ):
                yield from round.catch_up(player.id, known.moves if known else 0)
        if self.dealing and player.id in self.dealing.awaited:
            yield self.dealing.question()

    def _is_void(self, player: Player, seen: Seen) -> bool:
        """Whether the round that they last saw can never be finished as they saw it."""
        return (
            seen.round in self.state.abandoned
            or seen.round == player.stray_round
            or Progress.of(seen) > self.progress
        )

    # Moving on

    def advance(self) -> float:
        """Do whatever is due, and return the time at which something next will be."""
        while (due := self._next_due()) and due[0] <= self.hall.now:
            due[1]()
        return due[0] if due else math.inf

    def _next_due(self) -> tuple[float, Callable[[], None]] | None:
        state, settings = self.state, self.state.settings
        if self.dealing:
            return self.dealing.deadline, self._move_deal_on
        if self.held:
            return None
        if state.phase == "dealing":
            return 0, self._attempt_deal
        if round := self.round:
            return None if self._asked else self._turn_due(round)
        if len(state.seats) < self.hall.game.min_seats or settings.rounds_left == 0:
            return None
        if state.round and settings.rounds_left:
            return self.waiting_since + settings.pace, self.start
        here = sum(bool(p.bot) or p.id in self.hall.present for p in state.seated())
        return (0, self.start) if 0 < settings.starts_at <= here else None

    def _turn_due(self, round: LiveRound) -> tuple[float, Callable[[], None]] | None:
        settings, since = self.state.settings, self.waiting_since
        player = self.state.player(round.mover or 0)
        assert player is not None
        if player.bot or player.stand_in:
            return since + settings.pace, lambda: self._ask(player, "" if player.bot else "bot")
        due: list[tuple[float, Callable[[], None]]] = []
        if settings.turn_seconds:
            due.append((since + settings.turn_seconds, lambda: self._ask(player, "timer")))
        if player.id not in self.hall.present:
            since = max(since, self.hall.away_since[player.id])
            due.append((since + AWAY_PATIENCE, lambda: self.stand_in(player)))
        return min(due, key=lambda item: item[0], default=None)

    def stand_in(self, player: Player) -> None:
        player.stand_in = self.hall.changed = True
        self.stop_awaiting(player)
        self.hall.notice(f"A bot is playing for {player.name}.")

    def take_back(self, player: Player) -> None:
        if player.stand_in:
            player.stand_in, self.hall.changed = False, True
            if self.round and self.round.mover == player.id:
                self.restart_clocks()

    def stop_awaiting(self, player: Player) -> None:
        if player.id in self.awaited:
            self.awaited.remove(player.id)
            self.restart_clocks()

    # Dealing

    def start(self) -> None:
        self.carry_on()
        seating.rotate(self.state, self.hall.present)
        self.state.phase, self.state.settings.starts_at = "dealing", 0
        self._doubted, self._silent = self._silent, set()

    def _attempt_deal(self) -> None:
        state, hall = self.state, self.hall
        sitters = tuple(Sitter(p.id, p.name, bool(p.bot)) for p in state.seated())
        first = (state.first + 1) % len(sitters)
        attempt, revision = state.redeals + 1, hall.game.revision
        terms = Terms(state.id, state.round + 1, attempt, state.setup, revision, first, sitters)
        players = (set(state.seats) & hall.present.keys()) - self._silent
        self.dealing = Dealing(terms, players, self._doubted, self._entropy(32), hall.now)
        self._question(self.dealing)

    def relink(self, player: Player) -> None:
        """Someone has dropped or connected, and may yet have a part in a deal under way."""
        if self.dealing and player.id in self.state.seats and player.id not in self._silent:
            self.dealing.ask_afresh(player.id)

    def _question(self, dealing: Dealing) -> None:
        for player in dealing.awaited & self.hall.present.keys():
            self.hall.send(self.hall.present[player], dealing.question())

    def _move_deal_on(self) -> None:
        dealing = self.dealing
        assert dealing is not None
        self._silent |= dealing.awaited
        if not dealing.listed:
            dealing.close_list(self.hall.now)
            # Saved before any secret is asked for, so that a crash cannot hide a redeal.
            self.state.redeals += 1
            self.hall.unsaved = True
            self._question(dealing)
        elif dealing.awaited:
            names = ", ".join(s.name for s in dealing.terms.seating if s.id in dealing.awaited)
            self.hall.notice(f"No secret came from {names}, so the cards are being dealt again.")
            self.dealing = None
        else:
            self._deal(dealing)

    def _deal(self, dealing: Dealing) -> None:
        state, hall, terms = self.state, self.hall, dealing.terms
        dealt = Dealt(terms, dealing.commitments, dealing.secrets, state.next_seq)
        round = LiveRound(dealt, hall.game, self.host)
        self.dealing, self.rounds = None, [*self.rounds[-1:], round]
        state.dealt = [kept.dealt for kept in self.rounds]
        state.phase, state.first = "playing", terms.first
        state.round = max(state.round, terms.round)
        state.redeals, hall.changed = 0, True
        for player, link in hall.present.items():
            hall.send(link, round.deal_for(player))
        self._after_change(round)

    # Moves

    def move(self, link: Link, seq: int, move: Move, proof: bytes) -> None:
        round, player = self.round, link.player
        assert player is not None
        if round is None:
            raise Refusal("No round is being played, so there is no move to make.", "stale")
        if seq != round.seq:
            raise Refusal("The table has moved on since that move was made. Look again.", "stale")
        if self.held:
            raise Refusal("Play is on hold. Make your move when the table carries on.", "held")
        if player.id not in round.seats:
            raise Refusal("You are watching this round, so you have no move.", "illegal")
        try:
            self._play(round, round.seats[player.id], move, "", proof)
        except IllegalMove as illegal:
            raise Refusal(str(illegal), "illegal") from None
        self.take_back(player)

    def _ask(self, player: Player, by: MadeBy) -> None:
        round = self.round
        assert round is not None
        self._asked = round.seq, by
        view = round.engine.view(round.engine.turn)
        level = player.bot or "normal"
        self.hall.effects.append(AskBot(round.seq, level, round.game, view, round.history))

    def bot_moved(self, seq: int, move: Move) -> None:
        round = self.round
        if round and self._asked and self._asked[0] == seq and not self.held:
            assert round.engine.turn is not None
            self._play(round, round.engine.turn, move, self._asked[1], b"")

    def _play(self, round: LiveRound, seat: int, move: Move, by: MadeBy, proof: bytes) -> None:
        self.hall.unsaved_move = round.play(seat, move, by, proof)
        for player, link in self.hall.present.items():
            self.hall.send(link, round.update_for(player))
        self._after_change(round)

    def _after_change(self, round: LiveRound) -> None:
        self.restart_clocks()
        outcome = round.engine.outcome
        if outcome is None:
            return
        for seat, player in enumerate(self.state.seated()):
            player.played += 1
            player.won += seat in outcome.winners
            player.lost += seat in outcome.losers
        if self.state.settings.rounds_left:
            self.state.settings.rounds_left -= 1
        self.hall.tell_all(round.disclosure())
        seating.note_sitting_out(self.state, self.hall.present)
        self._close_round(round)

    def abandon(self) -> None:
        round = self.round
        if round is None:
            raise Refusal("No round is being played, so there is none to abandon.")
        self.carry_on()
        self.throw_in(round)

    def throw_in(self, round: LiveRound) -> None:
        self.hall.tell_all(Abandoned())
        self.rounds.pop()
        self.state.dealt.pop()
        self.state.note_abandoned(round.terms.round)
        self.restart_clocks()
        self._close_round(round)
        self.awaited &= set(self.state.seats)

    def _close_round(self, round: LiveRound) -> None:
        self.state.phase = "over" if round.engine.outcome else "waiting"
        self.state.next_seq = max(self.state.next_seq, round.seq + 1)
        for player in self.state.seated():
            player.stand_in &= player.id not in self.hall.present
        self.hall.reseat()
