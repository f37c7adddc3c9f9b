"""The search behind `hard`: try each move on the same imagined deals, and keep the best.

Results are integers, and effort is counted rather than timed, so that one seed gives one move on
any machine.
"""

from collections.abc import Callable, Sequence

from lanplay.engine.game import Round
from lanplay.engine.moves import Move
from lanplay.engine.view import V

WIN = 1000
"""What a playout is worth when it is won. A lost one is worth nothing."""

THINKING = 60_000
"""The work allowed for a move. A unit is about a microsecond on a recent processor."""

MAX_MOVES = 8
"""How many of a turn's moves are tried."""

_BATCH = 8
_DROP, _SWITCH = 15, 7
"""The leads, in tenths of a standard error, that rule a move out and that overrule `normal`."""

Trial = Callable[[Move], int]
"""Plays one imagined deal out from a move, and says what that was worth."""


class Budget:
    def __init__(self, work: int = THINKING) -> None:
        self.left = work


def search(moves: Sequence[Move], imagine: Callable[[], Trial], budget: Budget) -> Move:
    """The best of `moves`. The first is `normal`'s choice, and stands unless it is shown up.

    `imagine` deals the hidden cards. It and its trials must spend from `budget`.
    """
    usual = moves[0]
    results: dict[Move, list[int]] = {move: [] for move in moves[:MAX_MOVES]}
    while len(results) > 1 and budget.left > 0:
        trial = imagine()
        row = [trial(move) for move in results if budget.left > 0]
        if budget.left <= 0:
            break  # the last playouts were cut short
        for values, value in zip(results.values(), row, strict=True):
            values.append(value)
        deals = len(results[usual])
        if deals > _BATCH and deals % _BATCH == 0:
            budget.left -= deals * len(results) // 8
            lead = max(results.values(), key=sum)
            results = {
                move: values
                for move, values in results.items()
                if move == usual or not _ahead(lead, values, _DROP)
            }
            if len(results) == 2 and _ahead(lead, results[usual], 2 * _DROP):
                break
    best = max(results, key=lambda move: sum(results[move]))
    return best if _ahead(results[best], results[usual], _SWITCH) else usual


def _ahead(ours: Sequence[int], theirs: Sequence[int], tenths: int) -> bool:
    """A paired t-test, squared so that it needs no roots."""
    gains = [a - b for a, b in zip(ours, theirs, strict=True)]
    gain, deals = sum(gains), len(gains)
    scatter = deals * sum(each * each for each in gains) - gain * gain
    return gain > 0 and 100 * gain * gain * (deals - 1) > tenths * tenths * scatter


def play_out(
    round: Round[V], move: Move, policy: Callable[[V], Move], horizon: int, budget: Budget
) -> int | None:
    """Make `move`, then let `policy` play every seat for up to `horizon` moves in all.

    Returns what that was worth to the first mover, or None if it is too early to say.
    """
    seat = me = round.turn
    assert seat is not None
    cost = 5 + len(round.hands) // 3
    for _ in range(horizon):
        round.apply(seat, move)
        budget.left -= cost
        if round.outcome and (me in round.outcome.winners or me not in round.out):
            return WIN * (me in round.outcome.winners)
        if me in round.out:
            return WIN if me == round.out[0] else WIN // 2
        if budget.left <= 0:
            break
        seat = round.turn
        assert seat is not None
        move = policy(round.view(seat))
    return None


def share(mine: int, theirs: int) -> int:
    """The worth of an unfinished race, from how far we and the best rival have to go."""
    return WIN * theirs * theirs // (mine * mine + theirs * theirs)
