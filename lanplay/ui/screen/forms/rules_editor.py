"""Setting house rules: the options, and what each card does."""

from collections.abc import Callable
from functools import partial

from lanplay.engine import house_rules
from lanplay.engine.cards import (
    COLOURS,
    JOKER_RANK,
    NO_SUIT,
    SUIT_WORDS,
    Rank,
    Suit,
    code,
    of_rank,
    plural,
    suit_of,
)
from lanplay.engine.game import AnyGame
from lanplay.engine.variants.options import Option, Value
from lanplay.engine.variants.powers import MAX_AMOUNT, Power, by_power
from lanplay.ui.screen.forms.rules import offer_to_save
from lanplay.ui.screen.layer import Key
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import Choice, choose, dismiss
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.panels import MenuPage

_ALL: tuple[Suit, ...] = (0, 1, 2, 3)
_GROUPS: dict[tuple[Suit, ...], str] = {
    _ALL: "all four",
    **COLOURS,
    **{(suit,): SUIT_WORDS[suit] for suit in _ALL},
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
            Key("r", "reset", self._offer_to_reset, "spare"),
        ]

    def _offer_to_reset(self) -> None:
        if self.game.options:
            text = f"These house rules give way to the usual {self.game.standard.title}."
            reset = Row("Reset them", partial(self._use, self.game.standard))
            choose(self.shell, "Reset the rules?", text, dismiss("Keep them"), reset)

    def rows(self) -> list[Row]:
        rows = [Row("Options"), *map(self._option_row, self.game.listed_options())]
        if self.game.powers:
            rows += Row(), Row("What the cards do")
            rows += (self._rank_row(rank) for rank in self._ranks())
        save = partial(offer_to_save, self.shell, self.game, self._named)
        return [*rows, Row(), Row("Save under a name…", save), Row("Done", self.close)]

    def _option_row(self, option: Option) -> Row:
        def change(value: Value) -> None:
            self._use(house_rules.changed(self.game, option.key, value))

        def say(value: Value) -> str:
            return option.say(value) + (" *" if option.key in self.game.options else "")

        return dial(
            option.words.label, option.value, option.choices, change, say, option.words.help
        )

    def _ranks(self) -> range:
        """Jokers are listed while there are any, or while a power is left over from them."""
        jokers = self.game.has_jokers or self._differs(JOKER_RANK)
        return range(JOKER_RANK + 1 if jokers else JOKER_RANK)

    def _differs(self, rank: Rank) -> bool:
        return any(self.game.powers[c] != self.game.standard.powers[c] for c in of_rank(rank))

    def _rank_row(self, rank: Rank) -> Row:
        groups, kinds = by_power(of_rank(rank), self.game.powers), self.game.power_kinds
        said = [
            f"{_GROUPS.get(tuple(map(suit_of, cards)), 'others')}: {power.brief(kinds)}"
            if len(groups) > 1
            else power.brief(kinds)
            for power, cards in groups.items()
        ]
        value = "; ".join(said) + (" *" if self._differs(rank) else "")
        help = f"Enter chooses what {plural(rank)} do."
        edit = partial(self._edit_rank, rank)
        return Row(plural(rank).capitalize(), edit, value, help=help, id=("rank", rank))

    def _label(self, kind: str) -> str:
        return self.game.power_kinds[kind].label

    def _edit_rank(self, rank: Rank) -> None:
        self._suits = _ALL
        title = plural(rank).capitalize()
        self.shell.open(Choice(self.shell, title, "", partial(self._power_rows, rank)))

    def _power_rows(self, rank: Rank) -> list[Row]:
        cards = [card for card in of_rank(rank) if suit_of(card) in (*self._suits, NO_SUIT)]
        power, kinds = self.game.powers[cards[0]], self.game.power_kinds
        first = power.joined_to or power.kind

        def give(given: Power) -> None:
            for card in cards:
                self._use(house_rules.with_power(self.game, code(card), given))

        def give_first(kind: str) -> None:
            give(Power(kind, kinds[kind].usual_amount))

        def give_second(kind: str) -> None:
            give(Power(first) if kind == "none" else Power(kind, kinds[kind].usual_amount, first))

        def give_amount(amount: int) -> None:
            give(Power(power.kind, amount, power.joined_to))

        rows = []
        if rank != JOKER_RANK:
            rows.append(
                dial("Which", self._suits, list(_GROUPS), self._select, _GROUPS.__getitem__)
            )
            rows.append(dial("Power", first, list(kinds), give_first, self._label))
        if joins := kinds[first].joins:
            second = power.kind if power.joined_to else "none"
            rows.append(dial("And also", second, ["none", *joins], give_second, self._label))
        if power.amount:
            rows.append(dial("How many", power.amount, range(1, MAX_AMOUNT + 1), give_amount))
        return [*rows, Row(under=f"So {power.say(kinds)}."), dismiss("Done")]

    def _select(self, suits: tuple[Suit, ...]) -> None:
        self._suits = suits

    def _named(self, name: str) -> None:
        self._use(self.game.with_rules(self.game.options, name))

    def _use(self, game: AnyGame) -> None:
        self.game = game
        self._edited(game)
