"""The rounds that this laptop has kept, and what they add up to."""

import asyncio
from collections import defaultdict
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path

from msgspec.structs import asdict

from lanplay.client.client import game_of
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay.runtime.history.evenings import Evening, PastRound, gather
from lanplay.runtime.history.people import who_sat
from lanplay.scoring.record import Record
from lanplay.store.records import record_paths
from lanplay.store.summaries import Summary, SummaryCache
from lanplay.store.toml_files import shown
from lanplay_protocol.text import MAX_NAME, clean

_RECORDS_AT_A_STRETCH = 20


@dataclass
class OwnResults:
    """Your own results, whether by game or by opponent."""

    played: int = 0
    won: int = 0
    lost: int = 0
    they_won: int = 0
    """An opponent's wins in those rounds."""

    matches: int = 0
    their_matches: int = 0

    def told(self) -> str:
        return f"played {self.played}, won {self.won}{f', lost {self.lost}' * bool(self.lost)}."

    def against(self, name: str) -> str:
        lead = self.won - self.they_won
        ahead = f"You lead by {lead}." if lead > 0 else f"{name} leads by {-lead}."
        said = f"Against {name}: {self.told()} {name} won {self.they_won}."
        said += f" {ahead}" if lead else " You are level."
        if self.matches or self.their_matches:
            said += f" Matches won: you {self.matches}, {name} {self.their_matches}."
        return said


@dataclass
class History:
    rounds: list[PastRound] = field(default_factory=list)
    """The oldest first."""
    evenings: list[Evening] = field(default_factory=list)
    """Likewise."""
    by_game: dict[str, OwnResults] = field(default_factory=lambda: defaultdict(OwnResults))
    by_opponent: dict[str, OwnResults] = field(default_factory=lambda: defaultdict(OwnResults))
    problems: list[str] = field(default_factory=list)

    def told_by_game(self) -> list[str]:
        return [f"{title}: {tally.told()}" for title, tally in self.by_game.items()]

    def rivals(self) -> list[tuple[str, OwnResults]]:
        """Your opponents, the most often played first."""
        return sorted(self.by_opponent.items(), key=lambda rival: -rival[1].played)


def read_history(home: Path) -> History:
    history = History()
    for _ in read_in_steps(home, history):
        pass
    return history


async def read_in_stints(home: Path) -> History:
    """Since play must not wait on a long history."""
    with closing(read_in_steps(home, history := History())) as steps:
        for _ in islice(steps, 0, None, _RECORDS_AT_A_STRETCH):
            await asyncio.sleep(0)
    return history


def read_in_steps(home: Path, history: History) -> Generator[float, None, None]:
    """Fill `history`, yielding the share done before each file. Closed early, no work is lost."""
    paths, cache = record_paths(home), SummaryCache(home, _summarise)
    read: list[tuple[Summary, Path]] = []
    try:
        for done, path in enumerate(paths):
            yield done / len(paths)
            try:
                read.append((cache.summary_of(path), path))
            except LanplayError as error:
                named = path.name in str(error)
                history.problems.append(str(error) if named else f"{shown(path)}: {error}")
    finally:
        cache.save(forget_unused=len(read) + len(history.problems) == len(paths))
    read.sort(key=lambda each: each[0].played)
    seatings = who_sat([summary for summary, _ in read])
    history.rounds = [_past_round(*each, who) for each, who in zip(read, seatings, strict=True)]
    _add_up(history)


def _add_up(history: History) -> None:
    history.evenings = gather(history.rounds)
    for past in (each for each in history.rounds if each.seat is not None):
        won, lost, crowned = past.result == "won", past.result == "lost", past.champions
        opponents = (history.by_opponent[name] for name in past.opponents)
        for tally in (history.by_game[GAMES[past.game].title], *opponents):
            tally.played += 1
            tally.won += won
            tally.lost += lost
            tally.matches += past.seat in crowned
        for seat in {*past.winners, *crowned} - {past.seat}:
            tally = history.by_opponent[past.who[seat]]
            tally.they_won += seat in past.winners
            tally.their_matches += seat in crowned


def _past_round(summary: Summary, path: Path, who: list[str]) -> PastRound:
    fields = asdict(summary)
    fields["played"] = summary.played.astimezone()  # the laptop may have travelled since
    return PastRound(**fields, path=path, who=who)


@lru_cache
def _clean_name(name: str) -> str:
    return clean(name, MAX_NAME)


def _summarise(record: Record) -> Summary:
    terms, seat, won, lost = record.terms, record.seat, record.winners, record.losers
    assert record.played is not None
    return Summary(
        played=record.played,
        number=terms.round,
        game=terms.setup.game,
        title=game_of(terms.setup).full_title,
        players=[_clean_name(sitter.name) for sitter in terms.seating],
        seat=seat,
        result=None
        if seat is None
        else "won"
        if seat in won
        else "lost"
        if seat in lost
        else "played",
        audit="failed" if record.edited else record.audit,
        winners=list(record.winners),
        champion=record.champion,
        table=terms.table,
        ids=[sitter.id for sitter in terms.seating],
        bots=[sitter.bot for sitter in terms.seating],
    )
