"""The history, in whole sentences."""

from collections.abc import Iterator

from lanplay.errors import LanplayError
from lanplay.runtime.history.evenings import Evening, PastRound
from lanplay.runtime.history.past_rounds import History

_ROUNDS_TOLD = 10


def past_round(past: PastRound) -> str:
    audit = past.doubt and f" Deal: {past.doubt}."
    lost = f" {past.name} lost." if past.result == "lost" else ""
    return f"{past.played:%H:%M}, {past.title}: {past.who_won()}.{lost}{audit}"


def latest(history: History, count: int) -> Iterator[tuple[int, Evening, list[PastRound]]]:
    """Each evening that has any of the last `count` rounds: its number, itself, and those."""
    wanted = {past.path for past in history.rounds[-count:]}
    for number, evening in enumerate(history.evenings, 1):
        if rounds := [past for past in evening.rounds if past.path in wanted]:
            yield number, evening, rounds


def head_to_head(history: History) -> list[str]:
    return [tally.against(name) for name, tally in history.rivals()]


def recent(history: History) -> list[str]:
    if not history.rounds:
        return ["No round has been finished yet."]
    said = [line for each in latest(history, _ROUNDS_TOLD) for line in _numbered(history, *each)]
    if len(history.rounds) > _ROUNDS_TOLD:
        said.append("For earlier rounds, type evenings, and then evening and a number.")
    return [*said, *history.told_by_game(), *head_to_head(history)]


def evenings(history: History, which: str) -> list[str]:
    """All of them or, given a number, the rounds of one."""
    numbered = {str(number): each for number, each in enumerate(history.evenings, 1)}
    if not which:
        return [_heading(n, each) for n, each in numbered.items()] or recent(history)
    if which not in numbered:
        raise LanplayError("There is no such evening. Type evenings for their numbers.")
    return _numbered(history, int(which), numbered[which], numbered[which].rounds)


def _heading(number: int | str, evening: Evening) -> str:
    return f"Evening {number}, {evening.told()}"


def _numbered(
    history: History, number: int, evening: Evening, rounds: list[PastRound]
) -> list[str]:
    """Under the numbers that `replay` takes."""
    numbers = {past.path: n for n, past in enumerate(history.rounds, 1)}
    return [_heading(number, evening), *(f"{numbers[p.path]}. {past_round(p)}" for p in rounds)]
