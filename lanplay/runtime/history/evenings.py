"""Recorded rounds, gathered into the evenings on which they were played."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from lanplay.engine.text.spelling import counted, listed
from lanplay.present.standings import say_times
from lanplay.store.summaries import Summary

LONGEST_BREAK = timedelta(hours=4)


class PastRound(Summary, frozen=True):
    path: Path
    who: list[str]
    """Its `players` as they are known now, which is what results are added up by."""

    @property
    def name(self) -> str:
        return "" if self.seat is None else self.players[self.seat]

    @property
    def opponents(self) -> list[str]:
        return [who for seat, who in enumerate(self.who) if self.seat not in (None, seat)]

    @property
    def doubt(self) -> str:
        """What to say of its deal, if anything. A host that did not sit has nothing to check."""
        return (
            "" if self.audit == ("not checked" if self.seat is None else "passed") else self.audit
        )

    @property
    def winners_names(self) -> list[str]:
        return [self.players[seat] for seat in self.winners]

    @property
    def champions_name(self) -> str | None:
        return None if self.champion is None else self.players[self.champion]

    def who_won(self) -> str:
        said = f"{listed(self.winners_names) or 'Nobody'} won"
        if self.champion is None:
            return said
        who = f"{self.champions_name} " if self.winners[1:] else ""
        return f"{said}, and {who}took the match"


@dataclass
class Evening:
    rounds: list[PastRound] = field(default_factory=list)
    """The oldest first."""

    @property
    def began(self) -> datetime:
        return self.rounds[0].played

    @property
    def date(self) -> str:
        return f"{self.began:%A} {self.began.day} {self.began:%B %Y}"

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(past.title for past in self.rounds))

    @property
    def champions(self) -> list[str]:
        """One for each match that was won, in order."""
        return [p.who[p.champion] for p in self.distinct_rounds() if p.champion is not None]

    def wins(self) -> dict[str, int]:
        """By everyone who played, the most first."""
        wins = Counter({name: 0 for past in self.rounds for name in past.who})
        wins.update(past.who[seat] for past in self.distinct_rounds() for seat in past.winners)
        return dict(wins.most_common())

    def who_played(self) -> str:
        return listed(self.wins())

    def who_won(self) -> str:
        """The champions or, if no match was won, whoever won most rounds."""
        if champions := self.champions:
            each = (f"{name} {say_times(n)}" for name, n in Counter(champions).most_common())
            return f"Champions: {', '.join(each)}" if champions[1:] else f"Champion: {champions[0]}"
        wins, rounds = self.wins(), len(list(self.distinct_rounds()))
        best = max(wins.values())
        if not best:
            return "Nobody won"
        leaders = [name for name in wins if wins[name] == best]
        each_won = "each won" if leaders[1:] else "won"
        return f"{listed(leaders)} {each_won} {best} of {counted(rounds, 'round')}"

    def told(self) -> str:
        return f"{self.date}: {self.who_played()} played {listed(self.games)}. {self.who_won()}."

    def distinct_rounds(self) -> Iterator[PastRound]:
        """Two people who share a laptop each keep a record of the same round."""
        keepers: dict[tuple[bytes, int], int | None] = {}
        for past in self.rounds:
            if keepers.setdefault((past.table, past.number), past.seat) == past.seat:
                yield past


def gather(rounds: Iterable[PastRound]) -> list[Evening]:
    """Given and returned oldest first.

    A round carries on an evening at the same table, or else among the same people, as when a
    table is ended and hosted afresh. After a long break it begins another.
    """
    evenings: list[Evening] = []
    latest: dict[Hashable, Evening] = {}
    for past in rounds:
        people = frozenset(name for name, bot in zip(past.who, past.bots, strict=True) if not bot)
        keys = past.family, people
        recent = (latest[key] for key in keys if key in latest)
        evening = next(
            (each for each in recent if past.played - each.rounds[-1].played <= LONGEST_BREAK), None
        )
        if evening is None:
            evenings.append(evening := Evening())
        evening.rounds.append(past)
        latest.update(dict.fromkeys(keys, evening))
    return evenings
