"""Who is who among the recorded rounds, whatever they were called at the time.

At one table, and at those that took it over, a player is their id. A record holds no key, so from
one id to another there are only names to go by.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lanplay.store.summaries import Summary
from lanplay_protocol.text import name_key


@dataclass(eq=False)
class _Player:
    """Rounds are counted by their place in the history."""

    bot: bool
    first_round: int
    ids: list[tuple[bytes, int]]
    names: dict[str, int] = field(default_factory=dict)
    """The last round under each, in the order in which they were first borne."""
    tables: dict[bytes, int] = field(default_factory=dict)
    """The last round at each."""

    @property
    def name(self) -> str:
        return max(self.names, key=self.names.__getitem__)

    @property
    def last_round(self) -> int:
        return max(self.names.values())

    def absorb(self, other: "_Player") -> None:
        self.ids += other.ids
        self.tables |= other.tables
        for name, round in other.names.items():
            self.names[name] = max(round, self.names.get(name, 0))


def who_sat(rounds: Sequence[Summary]) -> list[list[str]]:
    """Given rounds oldest first, the players of each by their latest names, no two alike."""
    by_id: dict[tuple[bytes, int], _Player] = {}
    for number, past in enumerate(rounds):
        table = past.family
        for seat, id in enumerate(past.ids):
            if (player := by_id.get((table, id))) is None:
                player = by_id[table, id] = _Player(past.bots[seat], number, [(table, id)])
            player.names[past.players[seat]] = player.tables[table] = number
    players = _linked_by_old_names(_linked_on_arrival(by_id.values()))
    named: dict[str, _Player] = {}
    for player in sorted(players, key=lambda each: (each.bot, -each.last_round)):
        name, count = f"{player.name} (bot)" if player.bot else player.name, 1
        label = name if player.name in named else player.name
        while label in named:
            label = f"{name} ({(count := count + 1)})"
        named[label] = player
    labels = {id: label for label, player in named.items() for id in player.ids}
    return [[labels[table, id] for id in past.ids] for past in rounds for table in [past.family]]


def _linked_on_arrival(arrivals: Iterable[_Player]) -> list[_Player]:
    """A new id is whoever is called that by then, unless they go on playing at the same table.

    That follows a player to a new table, and a seat that was given to a newcomer.
    """
    called: dict[tuple[str, bool], list[_Player]] = defaultdict(list)
    for new in arrivals:
        (table,) = new.tables
        # A bot that had to give up its name is not the bot of that name at other tables.
        namesakes = called[name_key(new.name if new.bot else next(iter(new.names))), new.bot]
        free = [each for each in namesakes if each.tables.get(table, -1) < new.first_round]
        if known := max(free, key=lambda each: each.last_round, default=None):
            namesakes.remove(known)
            known.absorb(new)
        player = known or new
        called[name_key(player.name), new.bot].append(player)
    return [player for namesakes in called.values() for player in namesakes]


def _linked_by_old_names(players: list[_Player]) -> list[_Player]:
    """People who have borne one name are one person, unless they were ever at one table.

    A new name is often for one evening, and the next begins with the profile's again.
    """
    linked: list[_Player] = []
    bearers: dict[str, list[_Player]] = defaultdict(list)
    for new in sorted(players, key=lambda each: each.first_round):
        names = [] if new.bot else list(map(name_key, new.names))
        namesakes = (each for name in names for each in bearers[name])
        known = next(
            (each for each in namesakes if each.tables.keys().isdisjoint(new.tables)), None
        )
        if known:
            known.absorb(new)
        else:
            linked.append(new)
        for name in names:
            bearers[name].append(known or new)
    return linked
