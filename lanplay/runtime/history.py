"""The rounds that this laptop has kept, and what they add up to."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from lanplay.client.client import game_of
from lanplay.client.record import Record
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay.store.records import load_record, record_paths
from lanplay_protocol.text import MAX_NAME, clean


@dataclass(frozen=True)
class PastRound:
    path: Path
    played: datetime
    number: int
    game: str
    title: str
    players: list[str]
    seat: int
    result: Literal["won", "lost", "played"]
    audit: str

    @property
    def name(self) -> str:
        return self.players[self.seat]

    @property
    def opponents(self) -> list[str]:
        return self.players[: self.seat] + self.players[self.seat + 1 :]


@dataclass
class Tally:
    """Your own results, whether by game or by opponent."""

    played: int = 0
    won: int = 0
    lost: int = 0


@dataclass
class History:
    rounds: list[PastRound] = field(default_factory=list)
    """The oldest first."""
    by_game: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_opponent: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    problems: list[str] = field(default_factory=list)


def read_history(home: Path) -> History:
    history = History()
    for path in record_paths(home):
        try:
            history.rounds.append(_past_round(path, load_record(path)))
        except LanplayError as error:
            history.problems.append(str(error) if path.name in str(error) else f"{path}: {error}")
    history.rounds.sort(key=lambda past: past.played)
    for past in history.rounds:
        opponents = (history.by_opponent[name] for name in past.opponents)
        for tally in (history.by_game[GAMES[past.game].title], *opponents):
            tally.played += 1
            tally.won += past.result == "won"
            tally.lost += past.result == "lost"
    return history


def _past_round(path: Path, record: Record) -> PastRound:
    terms, seat = record.terms, record.seat
    assert record.played is not None
    return PastRound(
        path=path,
        played=record.played,
        number=terms.round,
        game=terms.setup.game,
        title=game_of(terms.setup).full_title,
        players=[clean(sitter.name, MAX_NAME) for sitter in terms.seating],
        seat=seat,
        result="won" if seat in record.winners else "lost" if seat in record.losers else "played",
        audit="failed" if record.edited else record.audit,
    )
