"""Setting house rules: the options, and what each card does."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from lanplay.games import house_rules
from lanplay.games.base import AnyGame
from lanplay.games.cards import COLOURS, RANKS, SUIT_WORDS, Rank, Suit, card_of, code, plural
from lanplay.games.catalog import GAMES, build_game
from lanplay.games.rulebook import say_power
from lanplay.games.settings import Setting, Value, settings
from lanplay.games.shedding.game import Shedding
from lanplay.games.shedding.options import MAX_AMOUNT, Power, PowerKind
from lanplay.ui.screen.page import Key
from lanplay.ui.screen.pages.rules import offer_to_save
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import Choice, dismiss
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.sheets import MenuPage

_ALL: tuple[Suit, ...] = (0, 1, 2, 3)
_GROUPS: dict[tuple[Suit, ...], str] = {
    _ALL: "all four",
    **COLOURS,
    **{(suit,): SUIT_WORDS[suit] for suit in _ALL},
}
_USUAL_AMOUNTS = {"draw": 2, "skip": 1}
_KINDS: dict[PowerKind, str] = {
    "none": "nothing",
    "suit": "names the suit",
    "wild": "wild",
    "draw": "next player draws",
    "cancel": "cancels a penalty",
    "skip": "skips",
    "reverse": "turns play round",
    "again": "play again",
    "dump": "sheds its suit",
}


class RulesEditor(MenuPage):
    def __init__(self, shell: Shell, game: AnyGame, edited: Callable[[AnyGame], None]) -> None:
        super().__init__(shell)
        self.game, self._edited = game, edited
        self._suits = _ALL

    def heading(self) -> tuple[str, str]:
        return f"House rules for {self.game.title}", "* differs from the usual"

    def keys(self) -> list[Key]:
        return [
            *self.menu.keys(self.rows()),
            self.back_key("done"),
            Key("s", "save as…", partial(offer_to_save, self.shell, self.game, self._named)),
            Key("r", "reset", partial(self._use, GAMES[self.game.id]), "spare"),
        ]

    def rows(self) -> list[Row]:
        rows = [Row("Options"), *map(self._option_row, settings(self.game))]
        if isinstance(self.game, Shedding):
            rows += Row(), Row("What the cards do")
            rows += (self._rank_row(rank) for rank in range(len(RANKS)))
        save = partial(offer_to_save, self.shell, self.game, self._named)
        return [*rows, Row(), Row("Save under a name…", save), Row("Done", self.close)]

    def _option_row(self, setting: Setting) -> Row:
        def change(value: Value) -> None:
            self._use(house_rules.changed(self.game, setting.key, value))

        def say(value: Value) -> str:
            return setting.say(value) + " *" * (setting.key in self.game.options)

        return dial(setting.label, setting.value, setting.choices, change, say, setting.help)

    def _rank_row(self, rank: Rank) -> Row:
        powers = _powers(self.game, rank)
        groups = {p: tuple(s for s in _ALL if powers[s] == p) for p in dict.fromkeys(powers)}
        said = [
            _brief(power) if suits == _ALL else f"{_group_name(suits)}: {_brief(power)}"
            for power, suits in groups.items()
        ]
        value = "; ".join(said) + " *" * (powers != _powers(GAMES[self.game.id], rank))
        help = f"Enter chooses what {plural(rank)} do."
        return Row(plural(rank).capitalize(), partial(self._edit_rank, rank), value, help=help)

    def _edit_rank(self, rank: Rank) -> None:
        self._suits = _ALL
        title = plural(rank).capitalize()
        self.shell.open(Choice(self.shell, title, "", partial(self._power_rows, rank)))

    def _power_rows(self, rank: Rank) -> list[Row]:
        power = _powers(self.game, rank)[self._suits[0]]

        def give(kind: PowerKind, amount: int = 0) -> None:
            given = Power(kind, amount or _USUAL_AMOUNTS.get(kind, 0))
            for suit in self._suits:
                self._use(house_rules.with_power(self.game, code(card_of(rank, suit)), given))

        rows = [
            dial("Which", self._suits, list(_GROUPS), self._select, _GROUPS.__getitem__),
            dial("Power", power.kind, get_args(PowerKind), give, _KINDS.__getitem__),
        ]
        if power.amount:
            amounts = range(1, MAX_AMOUNT + 1)
            rows.append(dial("How many", power.amount, amounts, partial(give, power.kind)))
        return [*rows, Row(under=f"So {say_power(power)}."), dismiss("Done")]

    def _select(self, suits: tuple[Suit, ...]) -> None:
        self._suits = suits

    def _named(self, name: str) -> None:
        self._use(build_game(self.game.id, self.game.options, name))

    def _use(self, game: AnyGame) -> None:
        self.game = game
        self._edited(game)


def _powers(game: AnyGame, rank: Rank) -> list[Power]:
    assert isinstance(game, Shedding)
    return [game.powers[card_of(rank, suit)] for suit in _ALL]


def _brief(power: Power) -> str:
    return f"{power.kind} {power.amount}" if power.amount else _KINDS[power.kind]


def _group_name(suits: tuple[Suit, ...]) -> str:
    return _GROUPS.get(suits, "others")
