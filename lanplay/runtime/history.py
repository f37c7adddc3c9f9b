"""The rounds that this laptop has kept, and what they add up to."""

from collections import defaultdict
from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict

from lanplay.client.client import game_of
from lanplay.client.record import Record
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay.store.records import record_paths
from lanplay.store.summaries import Summary, SummaryCache
from lanplay.store.toml_files import shown
from lanplay_protocol.text import MAX_NAME, clean


class PastRound(Summary, frozen=True):
    path: Path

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
    they_won: int = 0
    """An opponent's wins in those rounds."""

    def told(self, opponent: str = "") -> str:
        own = f"played {self.played}, won {self.won}, lost {self.lost}."
        return f"{own} {opponent} won {self.they_won}." if opponent else own


@dataclass
class History:
    rounds: list[PastRound] = field(default_factory=list)
    """The oldest first."""
    by_game: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_opponent: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    problems: list[str] = field(default_factory=list)

    def told_by_game(self) -> list[str]:
        return [f"{title}: {tally.told()}" for title, tally in self.by_game.items()]

    def told_by_opponent(self) -> list[str]:
        return [f"Against {name}: {tally.told(name)}" for name, tally in self.by_opponent.items()]


def read_history(home: Path) -> History:
    history = History()
    for _ in read_in_steps(home, history):
        pass
    return history


def read_in_steps(home: Path, history: History) -> Generator[float, None, None]:
    """Fill `history`, yielding the share done before each file. Closed early, no work is lost."""
    paths, cache = record_paths(home), SummaryCache(home, _summarise)
    try:
        for done, path in enumerate(paths):
            yield done / len(paths)
            try:
                history.rounds.append(_past_round(path, cache.summary_of(path)))
            except LanplayError as error:
                named = path.name in str(error)
                history.problems.append(str(error) if named else f"{shown(path)}: {error}")
    finally:
        cache.save(forget_unused=len(history.rounds) + len(history.problems) == len(paths))
    _add_up(history)


def _add_up(history: History) -> None:
    history.rounds.sort(key=lambda past: past.played)
    for past in history.rounds:
        opponents = (history.by_opponent[name] for name in past.opponents)
        for tally in (history.by_game[GAMES[past.game].title], *opponents):
            tally.played += 1
            tally.won += past.result == "won"
            tally.lost += past.result == "lost"
        for seat in past.winners:
            if seat != past.seat and seat < len(past.players):
                history.by_opponent[past.players[seat]].they_won += 1


def _past_round(path: Path, summary: Summary) -> PastRound:
    fields = asdict(summary)
    fields["played"] = summary.played.astimezone()  # the laptop may have travelled since
    return PastRound(**fields, path=path)


def _summarise(record: Record) -> Summary:
    terms, seat = record.terms, record.seat
    assert record.played is not None
    return Summary(
        played=record.played,
        number=terms.round,
        game=terms.setup.game,
        title=game_of(terms.setup).full_title,
        players=[clean(sitter.name, MAX_NAME) for sitter in terms.seating],
        seat=seat,
        result="won" if seat in record.winners else "lost" if seat in record.losers else "played",
        audit="failed" if record.edited else record.audit,
        winners=list(record.winners),
    )
