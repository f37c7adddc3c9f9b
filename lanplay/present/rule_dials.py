"""House rules as dials to turn: a game's options, and what each of its cards does."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from lanplay.engine import house_rules
from lanplay.engine.cards import (
    COLOURS,
    JOKER_RANK,
    NO_SUIT,
    SUIT_WORDS,
    Card,
    Rank,
    Suit,
    code,
    of_rank,
    plural,
    suit_of,
)
from lanplay.engine.errors import BadRules
from lanplay.engine.game import AnyGame
from lanplay.engine.showing.scene import Data
from lanplay.engine.variants.powers import MAX_AMOUNT, Power, by_power

_ALL: tuple[Suit, ...] = (0, 1, 2, 3)
_GROUPS: dict[tuple[Suit, ...], str] = {
    _ALL: "all four",
    **COLOURS,
    **{(suit,): SUIT_WORDS[suit] for suit in _ALL},
}
Focus = tuple[Rank, int]
"""A rank, and the place of some of its suits among the groups."""


class Dial(Data, frozen=True):
    key: str
    label: str
    choices: tuple[str, ...]
    chosen: int = 0
    help: str = ""
    group: str = ""
    unusual: bool = False
    opens: Focus | None = None
    """It is not turned, but leads to a rank's own dials. Its one choice sums those up."""


class Editing(NamedTuple):
    game: AnyGame
    focus: Focus | None = None

    @property
    def dials(self) -> list[Dial]:
        return [dial for dial, _ in self._turns()]

    @property
    def effect(self) -> str:
        """What the cards in focus do."""
        power = self.game.powers[self._cards[0]]
        return f"So {power.say(self.game.power_kinds)}." if power else "They do nothing special."

    def turned(self, key: str, choice: int) -> "Editing":
        for dial, turn in self._turns():
            if dial.key == key and choice < len(dial.choices):
                return turn(choice)
        raise BadRules(f"{self.game.title} has no such house rule. Open its rules again.")

    @property
    def _cards(self) -> list[Card]:
        rank, group = self.focus or (JOKER_RANK + 1, 0)
        if not self.game.powers or rank > JOKER_RANK or group >= len(_GROUPS):
            raise BadRules(f"{self.game.title} has no such cards. Open its rules again.")
        return [c for c in of_rank(rank) if suit_of(c) in (*list(_GROUPS)[group], NO_SUIT)]

    def _turns(self) -> Iterator[tuple[Dial, Callable[[int], "Editing"]]]:
        game = self.game
        if self.focus:
            yield from self._power_turns(*self.focus)
            return
        for option in game.listed_options():
            key, words, values = option.key, option.words, option.choices
            said, chosen = tuple(map(option.say, values)), values.index(option.value)
            dial = Dial(key, words.label, said, chosen, words.help, "Options", key in game.options)
            yield dial, lambda n: Editing(house_rules.changed(game, key, values[n]))  # noqa: B023
        for rank in range(JOKER_RANK + 1) if game.powers else ():
            dial = _summary(game, rank)
            if rank != JOKER_RANK or game.has_jokers or dial.unusual:
                yield dial, lambda n: self

    def _power_turns(
        self, rank: Rank, group: int
    ) -> Iterator[tuple[Dial, Callable[[int], "Editing"]]]:
        cards, kinds = self._cards, self.game.power_kinds
        power = self.game.powers[cards[0]]
        first, name = power.joined_to or power.kind, plural(rank).capitalize()

        def among(label: str, powers: Sequence[Power], said: Any, chosen: int) -> Any:
            def give(choice: int) -> Editing:
                powers_given = dict.fromkeys(map(code, cards), str(powers[choice]))
                return self._replace(game=house_rules.changed(self.game, "powers", powers_given))

            return Dial(label, label, tuple(said), chosen, group=name), give

        if rank != JOKER_RANK:
            which = Dial("Which", "Which", tuple(_GROUPS.values()), group, group=name)
            yield which, lambda n: self._replace(focus=(rank, n))
            firsts = [Power(kind, kinds[kind].usual_amount) for kind in kinds]
            yield among("Power", firsts, (k.label for k in kinds.values()), [*kinds].index(first))
        if joins := kinds[first].joins:
            seconds = [Power(first), *(Power(k, kinds[k].usual_amount, first) for k in joins)]
            chosen = [*joins].index(power.kind) + 1 if power.joined_to else 0
            yield among("And also", seconds, (kinds[k].label for k in ("none", *joins)), chosen)
        if power.amount:
            amounts = [Power(power.kind, n + 1, power.joined_to) for n in range(MAX_AMOUNT)]
            yield among("How many", amounts, (str(p.amount) for p in amounts), power.amount - 1)


def _summary(game: AnyGame, rank: Rank) -> Dial:
    groups, name = by_power(of_rank(rank), game.powers), plural(rank)
    said = "; ".join(
        (f"{_GROUPS.get(tuple(map(suit_of, cards)), 'others')}: " if len(groups) > 1 else "")
        + power.brief(game.power_kinds)
        for power, cards in groups.items()
    )
    unusual = any(game.powers[card] != game.standard.powers[card] for card in of_rank(rank))
    help = f"Choose what {name} do."
    return Dial(name, name.capitalize(), (said,), 0, help, "What the cards do", unusual, (rank, 0))
