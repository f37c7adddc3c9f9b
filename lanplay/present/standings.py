"""The score sheet as every front end shows it: sorted, added up and put into words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lanplay.engine.text.spelling import capital, counted, listed
from lanplay.games.catalog import title_of
from lanplay.scoring.goals import say_amount, say_goal
from lanplay_protocol.from_host import Entrant, Match, ScoredRound, Sheet
from lanplay_protocol.text import MAX_NAME, clean, name_key

UNLISTED_ROUNDS = "Earlier rounds are in the totals, but are not listed."


class Place(Struct, frozen=True):
    """One player's totals."""

    player: int
    name: str
    rank: int
    """From 1. Equal scores share it."""
    score: int
    """Their total in the sheet's match, or else the rounds that they have won."""
    played: int
    won: int
    lost: int
    points: int
    matches: int
    record: str
    """Those last five in words: `won 3 of 5, 67 points`."""
    race: tuple[int, ...]
    """The score before the first of the rounds that count towards it, and after each."""


class RoundRow(Struct, frozen=True):
    """One round's row."""

    round: int
    game: str
    cells: tuple[str, ...]
    """One for each place, and empty for someone who was not dealt in."""
    result: str
    crowning: str = ""
    """Who became champion, if the round ended a match."""


class Standings(Struct, frozen=True):
    title: str
    """What the scores count."""
    headline: str
    """Who leads, and by what."""
    final_headline: str
    """The same, if the table were to end now."""
    places: tuple[Place, ...]
    """The leader first."""
    lines: tuple[RoundRow, ...]
    """The oldest first."""
    note: str
    """Why there are not more lines, if that needs saying."""
    match: Match | None
    """One that is being played, or was won in the latest round."""
    target: str = ""
    """That match's, in brief: `To 3 wins`."""

    @property
    def champion(self) -> Place | None:
        id = self.match.champion if self.match else 0
        return next((place for place in self.places if place.player == id), None)

    @property
    def has_scores(self) -> bool:
        return any(place.played for place in self.places)

    def standing(self) -> str:
        """The title, the headline and every score, in a line."""
        scores = ", ".join(f"{place.name} {place.score}" for place in self.places)
        begun = any(place.score for place in self.places)
        return f"{self.title}. {self.headline} {scores + '.' if begun else ''}".rstrip()

    def at_a_glance(self, player: int) -> str:
        """The target, a player's own score and their best rival's: `To 100: you 31, Sam 67`."""
        own = [f"you {place.score}" for place in self.places if place.player == player]
        rivals = [f"{place.name} {place.score}" for place in self.places if place.player != player]
        heading = f"To {self.match.goal.target}" if self.match else "Won"
        return f"{heading}: {', '.join([*own, *rivals][:2])}"

    def told(self, latest: int) -> list[str]:
        """The `latest` rounds and the totals, in sentences."""
        if not self.has_scores:
            return [self.standing()] if self.match else ["No round has been scored yet."]
        rounds = [
            f"Round {line.round}, {line.game}: {line.result} {line.crowning}".rstrip()
            for line in self.lines[-latest:]
        ]
        notes = [self.note] if self.note else []
        return [*notes, *rounds, f"{self.title}. {self.headline}", *self._told_places()]

    def told_finally(self) -> list[str]:
        return [f"Final standings. {self.final_headline}", *self._told_places()]

    def _told_places(self) -> Iterable[str]:
        for place in self.places:
            total = ""
            if self.match:
                total = f"{say_amount(place.score, self.match.goal)} in the match. In all, "
            yield f"{place.rank}. {place.name}: {total}{place.record}."


@lru_cache(maxsize=4)
def standings_of(sheet: Sheet) -> Standings:
    match = sheet.match if sheet.match and not sheet.match.past else None
    names = names_in(sheet)
    with_points = match is None or match.goal.to == "points"
    counting = [row for row in sheet.rounds if match is None or row.match == match.id]

    def score(entrant: Entrant) -> int:
        return (entrant.total or 0) if match else entrant.won

    entrants = sorted(sheet.entrants, key=lambda e: (-score(e), -e.matches, -e.won, -e.points))
    scores = [score(entrant) for entrant in entrants]
    places = tuple(
        Place(
            each.id,
            names[each.id],
            scores.index(score(each)) + 1,
            score(each),
            *(each.played, each.won, each.lost, each.points, each.matches),
            record=_record(each, with_points),
            race=_race(each.id, score(each), counting, match),
        )
        for each in entrants
    )
    return Standings(
        capital(say_goal(match.goal)) if match else "Rounds won",
        _match_headline(places, match) if match else _headline(places, "leads", "lead"),
        _final_headline(places, match),
        places,
        tuple(
            _line(row if with_points else replace(row, points=None), places, names)
            for row in sheet.rounds
        ),
        _note(sheet),
        match,
        f"To {say_amount(match.goal.target, match.goal)}" if match else "",
    )


def names_in(sheet: Sheet) -> dict[int, str]:
    """By id, and no two alike: a name can pass from someone who has gone to a newcomer."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    for entrant in sheet.entrants:
        name = own = clean(entrant.name, MAX_NAME) or "?"
        number = 1
        while name_key(name) in taken:
            name, number = f"{own} ({'left' if number == 1 else f'left {number}'})", number + 1
        taken.add(name_key(name))
        names[entrant.id] = name
    return names


def ordinal(place: int) -> str:
    ending = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return f"{place}{ending}"


def _record(entrant: Entrant, with_points: bool) -> str:
    parts = [f"won {entrant.won} of {counted(entrant.played, 'round')}"]
    if not entrant.played:
        return "no round finished yet"
    if entrant.lost:
        parts.append(f"lost {entrant.lost}")
    if entrant.points and with_points:
        parts.append(counted(entrant.points, "point"))
    if entrant.matches:
        parts.append(f"champion {say_times(entrant.matches)}")
    return ", ".join(parts)


def say_times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _race(
    player: int, score: int, rows: Sequence[ScoredRound], match: Match | None
) -> tuple[int, ...]:
    """Worked out backwards, since the earliest rounds may no longer be on the sheet."""
    scores = [score]
    for row in reversed(rows):
        worth = (row.points or 0) if match and match.goal.to == "points" else 1
        scores.append(max(0, scores[-1] - worth) if player in row.winners else scores[-1])
    return tuple(reversed(scores))


def _leaders(places: Sequence[Place]) -> list[str]:
    return [place.name for place in places if place.rank == 1 and place.score]


def _headline(places: Sequence[Place], one_does: str, several_do: str) -> str:
    leaders = _leaders(places)
    if not leaders:
        return "Nobody has won a round."
    rounds = counted(places[0].score, "round")
    if leaders[1:]:
        return f"{listed(leaders)} {several_do} with {rounds} each."
    return f"{leaders[0]} {one_does} with {rounds}."


def _match_headline(places: Sequence[Place], match: Match) -> str:
    leaders, goal = _leaders(places), match.goal
    if not leaders:
        return "Everyone is on 0."
    best = places[0].score
    if match.champion:
        return f"{leaders[0]} is the champion, with {say_amount(best, goal)}!"
    if not leaders[1:] and best >= goal.target:  # it was lowered
        return f"{leaders[0]} has reached the target, and wins if still ahead after one more round."
    if not leaders[1:]:
        return f"{leaders[0]} leads, and needs {say_amount(goal.target - best, goal, more=True)}."
    level = f"{listed(leaders)} are level on {say_amount(best, goal)}"
    return f"{level}, so play goes on until one leads." if best >= goal.target else f"{level}."


def _final_headline(places: Sequence[Place], match: Match | None) -> str:
    if match is None:
        return _headline(places, "comes first", "share first place")
    if match.champion:
        return _match_headline(places, match)
    leaders = _leaders(places)
    ahead = f", with {listed(leaders)} ahead" if leaders else ""
    return f"The match to {say_amount(match.goal.target, match.goal)} is unfinished{ahead}."


def _line(row: ScoredRound, places: Sequence[Place], names: dict[int, str]) -> RoundRow:
    def named(players: Iterable[int]) -> str:
        return listed(names.get(player, "someone who has left") for player in players)

    result = f"{named(row.winners) or 'nobody'} won"
    if row.points:
        result += f" {counted(row.points, 'point')}{' each' if row.winners[1:] else ''}"
    if row.losers:
        result += f"; {named(row.losers)} lost"
    cells = dict.fromkeys(row.players, "-") | dict.fromkeys(row.losers, "lost")
    cells |= dict.fromkeys(row.winners, f"+{row.points}" if row.points else "won")
    return RoundRow(
        row.round,
        title_of(row.game),
        tuple(cells.get(place.player, "") for place in places),
        f"{result}.",
        f"{named([row.champion])} won the match." if row.champion else "",
    )


def _note(sheet: Sheet) -> str:
    rows_with = Counter(player for row in sheet.rounds for player in row.players)
    if all(entrant.played <= rows_with[entrant.id] for entrant in sheet.entrants):
        return ""
    return UNLISTED_ROUNDS
