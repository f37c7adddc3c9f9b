"""Rebuilds a saved table's rounds by playing their moves again."""

from collections.abc import Sequence

import msgspec

from lanplay.engine import wire
from lanplay.engine.errors import IllegalMove
from lanplay.games.catalog import build_game
from lanplay.table.play import seating
from lanplay.table.play.live_round import LiveRound
from lanplay.table.state import HostSecrets, SavedMove, SharedState, TableState
from lanplay_protocol.identity import Identity


class Inconsistent(Exception):
    """The saved moves do not lead to the saved state."""


def replay_rounds(state: TableState, moves: Sequence[SavedMove], host: Identity) -> list[LiveRound]:
    by_seq = {saved.seq: saved for saved in moves}
    rounds = []
    for dealt in state.secrets.dealt:
        setup = dealt.terms.setup
        game = build_game(setup.game, setup.options, setup.name)
        if dealt.terms.revision != game.revision:
            _drop_rounds(state.shared, state.secrets, max([dealt.seq, *by_seq]), game.max_seats)
            return []
        round = LiveRound(dealt, game, host)
        try:
            while round.engine.turn is not None and (saved := by_seq.get(round.seq + 1)):
                seat = round.engine.turn if saved.seat is None else saved.seat
                round.play(seat, wire.read_move(game, saved.move), saved.by, saved.proof)
        except (IllegalMove, msgspec.ValidationError):
            raise Inconsistent(f"move {round.seq + 1} cannot be played") from None
        rounds.append(round)
    if state.shared.phase == "playing" and (
        not rounds or rounds[-1].engine.outcome or rounds[-1].seq < max(by_seq, default=0)
    ):
        raise Inconsistent("moves are missing from the round in progress")
    return rounds


def _drop_rounds(shared: SharedState, secrets: HostSecrets, last_seq: int, max_seats: int) -> None:
    """A round cannot go on under changed rules. The seats and scores can."""
    latest = secrets.dealt[-1]
    shared.next_seq = max(shared.next_seq, last_seq + 1, latest.seq + 1)
    if shared.phase == "playing":
        shared.note_abandoned(latest.terms.round)
    secrets.dealt, shared.phase = [], "waiting"
    seating.settle(shared, max_seats, present=())
