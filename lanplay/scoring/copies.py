"""Compares two copies of a table by the rounds that each has scored."""

import zlib
from collections.abc import Sequence

from lanplay.engine.text.spelling import listed
from lanplay_protocol.from_host import ScoredRound
from lanplay_protocol.parcels import SHEET_ROUNDS, Marks


def marks_of(rounds: Sequence[ScoredRound]) -> Marks:
    def checksum(row: ScoredRound) -> int:
        # By seat, since giving a seat to a newcomer changes the ids.
        seats = bytes((id in row.winners) + 2 * (id in row.losers) for id in row.players)
        return zlib.crc32(f"{row.game} {row.points or 0} ".encode() + seats)

    return tuple((row.round, checksum(row)) for row in rounds)


def only_in(ours: Marks, theirs: Marks) -> list[int]:
    """The numbers of our rounds that they lack."""
    if len(theirs) >= SHEET_ROUNDS and ours and ours[-1] in theirs:
        ours = tuple(mark for mark in ours if mark[0] >= theirs[0][0])
    return [number for number, checksum in ours if (number, checksum) not in theirs]


def fullness(marks: Marks) -> tuple[int, int]:
    """Greater for the copy that has more."""
    return len(marks), marks[-1][0] if marks else 0


def say_rounds(numbers: Sequence[int]) -> str:
    if len(numbers) > 2:
        return f"rounds {numbers[0]} to {numbers[-1]}"
    return f"{'rounds' if numbers[1:] else 'round'} {listed(map(str, numbers))}"


def say_as_of(rounds: Sequence[ScoredRound]) -> str:
    if rounds:
        return f"The scores stand as of round {rounds[-1].round}."
    return "The scores are from before any round was finished."
