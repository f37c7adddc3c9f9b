"""Rounds between bots, counted up. Each round follows from the seed and its own number alone."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from functools import partial, reduce
from itertools import islice
from typing import Any

from msgspec import Struct

from lanplay.engine.bots import Level, choose_interruption, choose_move
from lanplay.engine.cards import Seat
from lanplay.engine.dice import Dice
from lanplay.engine.events import CalledOff
from lanplay.engine.game import AnyGame, AnyRound
from lanplay.engine.moves import Move
from lanplay.errors import LanplayError

_BATCH_SECONDS = 0.2
_POOL_SECONDS = 1.0
"""Less work than this is over before worker processes would have paid for their start."""
_MAX_WORKERS = 32
_Play = Callable[[int], "Tally"]


class Tally(Struct):
    wins: list[int]
    losses: list[int]
    rounds: int = 0
    moves: int = 0
    longest: int = 0
    first_wins: int = 0
    """Rounds won by the seat after the dealer."""
    called_off: int = 0

    def add(self, other: "Tally") -> "Tally":
        self.wins = [a + b for a, b in zip(self.wins, other.wins, strict=True)]
        self.losses = [a + b for a, b in zip(self.losses, other.losses, strict=True)]
        self.rounds += other.rounds
        self.moves += other.moves
        self.longest = max(self.longest, other.longest)
        self.first_wins += other.first_wins
        self.called_off += other.called_off
        return self


def wilson(hits: int, tries: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    z = 1.96
    middle = hits + z * z / 2
    reach = z * (hits * (tries - hits) / tries + z * z / 4) ** 0.5
    scale = tries + z * z
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


def simulate(
    game: AnyGame,
    levels: Sequence[Level],
    rounds: int,
    seed: int,
    progress: Callable[[int], None] = lambda rounds: None,
    workers: int | None = None,
) -> Tally:
    """Play with a bot in each seat, telling `progress` how many more rounds are done.

    By default there is a worker process for each core, unless the run proves to be short.
    """
    play, began = partial(play_round, game, levels, seed), time.monotonic()
    total = play(0)
    progress(1)

    def count(batch: Tally) -> None:
        total.add(batch)
        progress(batch.rounds)

    while workers is None and total.rounds < rounds and time.monotonic() - began < _BATCH_SECONDS:
        count(play(total.rounds))
    each = max(time.monotonic() - began, 0.001) / total.rounds
    if workers is None:
        workers = _cores() if each * (rounds - total.rounds) > _POOL_SECONDS else 1
    if workers > 1:
        size = int(_BATCH_SECONDS / each) + 1
        batches = (range(n, min(n + size, rounds)) for n in range(total.rounds, rounds, size))
        _share_out(play, batches, workers, count)
    while total.rounds < rounds:
        count(play(total.rounds))
    return total


def play_round(game: AnyGame, levels: Sequence[Level], seed: int, number: int) -> Tally:
    seats = range(len(levels))
    first = number % len(levels)
    # The cards have dice of their own, so that other bots would be dealt the same hands.
    cards, choices = Dice(seed, 2 * number), Dice(seed, 2 * number + 1)
    round = game.deal(len(levels), first, cards.shuffle)
    moves = play_out(round, levels, choices)
    assert round.outcome is not None
    return Tally(
        wins=[int(seat in round.outcome.winners) for seat in seats],
        losses=[int(seat in round.outcome.losers) for seat in seats],
        rounds=1,
        moves=moves,
        longest=moves,
        first_wins=int(first in round.outcome.winners),
        called_off=int(CalledOff() in round.events),
    )


def play_out(round: AnyRound, levels: Sequence[Level], dice: Dice) -> int:
    """Let bots play it to its end. Returns how many moves that took."""
    game, moves = round.game, 0
    histories = [game.remembered(seat, round.events) for seat in range(len(levels))]

    def next_move(turn: Seat) -> tuple[Seat, Move]:
        view = round.view(turn)
        for seat in view.may_interrupt:
            own = round.view(seat)
            if move := choose_interruption(levels[seat], game, own, histories[seat], dice.seed()):
                return seat, move
        return turn, choose_move(levels[turn], game, view, histories[turn], dice.seed())

    while round.turn is not None:
        events = round.apply(*next_move(round.turn))
        for seat, history in enumerate(histories):
            history += game.remembered(seat, events)
        moves += 1
    return moves


def _play_batch(play: _Play, numbers: range) -> Tally:
    return reduce(Tally.add, map(play, numbers))


def _cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MAX_WORKERS)
    return min(os.cpu_count() or 1, _MAX_WORKERS)


def _share_out(
    play: _Play, batches: Iterator[range], workers: int, count: Callable[[Tally], None]
) -> None:
    """Have worker processes play every batch, or none on a system that cannot have workers."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    try:
        pool = ProcessPoolExecutor(workers, context, _start_worker, (lifeline,))
    except (OSError, NotImplementedError):
        return
    running: set[Future[Tally]] = set()
    try:
        # Letting go of the lifeline comes first, so that Ctrl-C need not wait for a long round.
        with closing(lifeline), pool, closing(held_end):
            while True:
                with _interrupts_held():
                    for batch in islice(batches, 2 * workers - len(running)):
                        running.add(pool.submit(_play_batch, play, batch))
                if not running:
                    return
                # Windows cannot interrupt a wait that has no end.
                done, running = wait(running, _BATCH_SECONDS, FIRST_COMPLETED)
                for future in done:
                    count(future.result())
    except BrokenExecutor:
        raise LanplayError(
            "One of the simulation's worker processes was stopped, perhaps for lack of memory."
            " Run it again."
        ) from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile is deaf to them from birth, and so prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    """Leave Ctrl-C to the parent, and stop as soon as it lets go, be it only by dying."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
