"""The first page: tables to come back to or to join, and everything else that can be done."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from lanplay.engine.cards import BY_CODE
from lanplay.engine.game import AnyGame
from lanplay.errors import LanplayError
from lanplay.games.catalog import DEFAULT_GAME
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.journal import SavedTable, ended_tables, saved_tables
from lanplay.ui.destinations import (
    GIVING_UP,
    CarryingOn,
    Joining,
    Resuming,
    Solo,
    about_listing,
    about_table,
)
from lanplay.ui.joining_steps import for_address, for_code
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.big_print import big
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import SMALL, draw_fan
from lanplay.ui.screen.forms import choosing
from lanplay.ui.screen.forms.profile import ProfilePage
from lanplay.ui.screen.forms.rules import rules_page, shelf_of
from lanplay.ui.screen.pages import setup
from lanplay.ui.screen.pages.arriving import join, open_table
from lanplay.ui.screen.shell import Page, Shell
from lanplay.ui.screen.widgets.dialogs import choose, confirm, tell
from lanplay.ui.screen.widgets.menu import Menu, Row, height_of

if TYPE_CHECKING:
    from lanplay.net.nearby import Finder, Nearby
    from lanplay.store.backups import Backup

ADVICE_SECONDS = 4.0
_ADVICE = (
    "No table yet. One of you should host, and all be on the same Wi-Fi."
    " If it still doesn't show, join by the address on the host's screen, or run: lanplay doctor"
)
_BRIEF_ADVICE = "No table nearby. Check your Wi-Fi, or join by the host's address."
_FAN = [BY_CODE[code] for code in ("10C", "JD", "QS", "KH", "AS")]
_WHICH_BLACKJACK = "Shed your cards: not 21"


class HomePage(Page):
    def __init__(self, shell: Shell, watch: bool = False) -> None:
        super().__init__(shell)
        self._watch = watch
        self._menu = Menu()
        self._saved = [t for t in saved_tables(shell.user.laptop.home) if not t.was_only_served]
        self._ended: list[SavedTable] = []
        self._backup: Backup | None = None
        self._finder: Finder | None = None
        self._trouble = ""
        self._looking_since: float | None = None

    def heading(self) -> tuple[str, str]:
        return "lanplay", f"playing as {self.shell.user.name.text}"

    def keys(self) -> list[Key]:
        tables, actions = self._tables(), self._actions()
        across = Key("left right", "", partial(self._cross, tables, actions))
        return [*self._menu.keys(tables + actions), across, Key("q", "quit", self.close)]

    def draw(self, area: Area) -> None:
        if self._looking_since is None:  # begun only now, so that the first screen shows sooner
            self._looking_since = self.shell.now()
            self.spawn(self._look())
        tables, actions, remark = self._tables(), self._actions(), self._remark()
        if area.width < 72 or area.height < 12:
            area, foot = area.inset(1).split(-2 if remark else area.height)
            self._menu.draw(area, [*(tables[:-1] if remark else tables), *actions])
            foot.paragraph(0, remark.replace(_ADVICE, _BRIEF_ADVICE), "muted")
            return
        area = area.centred(min(area.width - 2, 88), 24)
        if area.height >= 21:
            banner, area = area.part(y=area.height > 21).split(7)
            _draw_banner(banner.boxed("felt"))
        area = area.part(y=1).inset(1)
        left = area.part(width=area.width - 34)
        self._menu.draw(left, tables, tables + actions)
        left.part(2).paragraph(height_of(tables), remark, "muted")
        self._menu.draw(area.part(area.width - 31), actions, tables + actions)

    def _tables(self) -> list[Row]:
        rows = [Row("Unfinished"), *map(self._saved_row, self._saved), Row()] if self._saved else []
        nearby = self._finder.tables if self._finder else []
        return [*rows, Row("Tables nearby"), *map(self._nearby_row, nearby)]

    def _actions(self) -> list[Row]:
        shell, unknown = self.shell, Joining(watch=self._watch)
        set_up = partial(setup.set_up_table, shell, TableChoices(DEFAULT_GAME))
        earlier = self._ended or self._backup
        return [
            Row("Play"),
            Row("Host a table", partial(set_up, solo=False), key="h"),
            Row("Solo: Blackjack at once", self._play_at_once, key="s", under=_WHICH_BLACKJACK),
            Row("Solo: choose a game", partial(set_up, solo=True), key="g"),
            Row("Learn a game", self._learn, key="l"),
            Row("Join with a code", lambda: join(shell, for_code(unknown)), key="j"),
            Row("Join by address", lambda: join(shell, for_address(unknown)), key="a"),
            Row(),
            Row("More"),
            Row("Rules of the games", self._browse_rules, key="r"),
            Row("Your history", self._show_history, key="y"),
            *([Row("Earlier tables", self._earlier, key="e")] if earlier else []),
            Row("Profile: name and cards", lambda: shell.open(ProfilePage(shell)), key="p"),
        ]

    def _remark(self) -> str:
        if self._finder and self._finder.tables:
            return ""
        long_enough = self.shell.reached((self._looking_since or 0) + ADVICE_SECONDS)
        return self._trouble or (_ADVICE if long_enough else "Looking for tables…")

    async def _look(self) -> None:
        from lanplay.net.nearby import Finder

        self._read_earlier()
        try:
            async with Finder(self.shell.user.laptop.network, self._changed) as self._finder:
                await asyncio.Future()
        except LanplayError as error:
            self._trouble = str(error)

    def _changed(self) -> None:
        self._looking_since = self.shell.now()
        self.shell.repaint()

    def _nearby_row(self, table: "Nearby") -> Row:
        listing, under = table.listing, about_listing(table.listing)
        knock = partial(join, self.shell, Joining(watch=self._watch, nearby=table))
        return Row(listing.title, knock, f"no. {listing.number}", under=under, id=table.table)

    def _read_earlier(self) -> None:
        from lanplay.store.backups import latest_backup

        user = self.shell.user
        self._ended = [t for t in ended_tables(user.laptop.home) if not t.was_only_served]
        self._backup = latest_backup(user.laptop.home, user.given_name)
        self.shell.repaint()

    def _earlier(self) -> None:
        rows = [Row("Ended this week"), *map(self._saved_row, self._ended)] if self._ended else []
        if backup := self._backup:
            label = "Start a new table with these scores"
            carry_on = partial(open_table, self.shell, CarryingOn(backup))
            about = f"{backup.state.title} · {about_table(backup.state, backup.saved_at)}"
            rows += Row("Where you were last a guest"), Row(label, carry_on, under=about)
        choose(self.shell, "Carry on an earlier table", "", *rows)

    def _saved_row(self, saved: SavedTable) -> Row:
        shell, state = self.shell, saved.state
        if state is None:
            explain = partial(tell, shell, "This table can't be reopened", str(saved.problem))
            return Row("A table that can't be read", explain, id=saved.path)
        text = f"With {', '.join(player.name for player in state.seated()) or 'nobody seated'}."
        reopen = Row("Reopen it", partial(open_table, shell, Resuming(saved)))
        discard = [] if saved.is_ended else [Row("Give it up", partial(self._give_up, saved))]
        offer = partial(choose, shell, state.title, text, reopen, *discard)
        return Row(state.title, offer, under=about_table(state, saved.saved_at), id=saved.path)

    def _give_up(self, saved: SavedTable) -> None:
        def give_up() -> None:
            saved.put_away()
            self._saved.remove(saved)
            self._read_earlier()

        confirm(self.shell, GIVING_UP, give_up)

    def _cross(self, tables: list[Row], actions: list[Row]) -> None:
        other = actions if self._menu.chosen(tables + actions) in tables else tables
        self._menu.identity = next((row.identity for row in other if row.live), self._menu.identity)

    def _play_at_once(self) -> None:
        game = shelf_of(self.shell).as_last_played(DEFAULT_GAME)
        open_table(self.shell, Solo(TableChoices(game)))

    def _learn(self) -> None:
        def teach(game: AnyGame) -> None:
            open_table(self.shell, Solo(TableChoices.for_teaching(game)))

        self.shell.open(choosing.GamePicker(self.shell, "Learn a game", teach))

    def _browse_rules(self) -> None:
        shell = self.shell
        shell.open(
            choosing.GamePicker(shell, "Rules", lambda game: shell.open(rules_page(shell, game)))
        )

    def _show_history(self) -> None:
        from lanplay.ui.screen.pages.history import HistoryPage

        self.shell.open(HistoryPage(self.shell))


def _draw_banner(felt: Area) -> None:
    felt = felt.centred(64)
    words = felt.part(draw_fan(felt, 0, 0, _FAN, SMALL, step=4) + 5)
    words.lines(0, ("", "L A N P L A Y") if felt.look.plain else big("LANPLAY"), "gold")
    words.line(4, "Cards with the people around you")
