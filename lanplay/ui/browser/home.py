"""What the home page lists, and where each of its buttons leads."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lanplay.errors import LanplayError
from lanplay.games.catalog import DEFAULT_GAME, GAMES
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import SavedTable, ended_tables, saved_tables
from lanplay.ui import destinations as to
from lanplay.ui.browser import messages
from lanplay.ui.browser.messages import Listed
from lanplay.ui.joining_steps import for_code

if TYPE_CHECKING:
    from lanplay.net.nearby import Nearby
    from lanplay.store.backups import Backup

_ADVICE_SECONDS = 4.0
_ADVICE = "No table yet. One of you should host, and all be on the same Wi-Fi."
_BACKUP = "backup"
_EVENINGS_LISTED = 100

Outing = messages.HostTable | messages.PlaySolo | messages.JoinTable | messages.Reopen


class HomePage:
    def __init__(self, user: to.LocalUser, changed: Callable[[], None], watch: bool) -> None:
        self._user, self._changed, self._watch = user, changed, watch
        self._shelf = RuleShelf(user.laptop.home)
        named = (
            (game.house_name, f"{game.house_name} ({game.title})") for game in self._shelf.all()
        )
        self._games = [*((game.id, game.title) for game in GAMES.values()), *named]
        self._nearby: list[Nearby] = []
        self._backup: Backup | None = None
        self._remark = "Looking for tables…"
        self._read_saved()

    def shown(self) -> messages.Home:
        saved = self._saved.values()
        earlier = [_listed(table) for table in saved if table.is_ended]
        if backup := self._backup:
            about = f"Your scores as a guest · {to.about_table(backup.state, backup.saved_at)}"
            earlier.append(Listed(backup.state.title, about, messages.Reopen(_BACKUP)))
        return messages.Home(
            self._games,
            [_listed(table) for table in saved if not table.is_ended],
            earlier,
            [_listed_nearby(table) for table in self._nearby],
            "" if self._nearby else self._remark,
        )

    async def look_around(self) -> None:
        """Until it is cancelled."""
        # The page shows sooner without these.
        from lanplay.net.nearby import Finder
        from lanplay.store.backups import latest_backup

        def found() -> None:
            self._nearby = finder.tables
            self._changed()

        self._backup = latest_backup(self._user.laptop.home, self._user.given_name)
        try:
            async with Finder(self._user.laptop.network, found) as finder:
                found()
                await asyncio.sleep(_ADVICE_SECONDS)
                self._remark = _ADVICE
                self._changed()
                await asyncio.Future()
        except LanplayError as error:
            self._remark = str(error)
            self._changed()

    def place_for(self, command: Outing) -> to.OwnTable | to.Joining:
        """Raises a `LanplayError`."""
        match command:
            case messages.HostTable():
                return to.Hosting(TableChoices(self._shelf.as_last_played(DEFAULT_GAME)))
            case messages.PlaySolo(name, level, teach):
                game = self._shelf.as_last_played(
                    self._shelf.game_or_rules(name or DEFAULT_GAME.id)
                )
                usual = TableChoices(game, bot_level=level)
                return to.Solo(TableChoices.for_teaching(game) if teach else usual)
            case messages.Reopen(which) if which == _BACKUP and self._backup:
                return to.CarryingOn(self._backup)
            case messages.Reopen(which):
                return to.Resuming(self._saved_as(which))
            case messages.JoinTable(b"", code, watch):
                return for_code(to.Joining(watch=watch or self._watch)).read(code)
        for table in self._nearby:
            if table.table == command.table:
                return to.Joining(None, None, command.watch or self._watch, table)
        raise LanplayError("That table has gone. Ask its host to open it again.")

    def give_up(self, which: str) -> None:
        self._saved_as(which).put_away()
        self._read_saved()
        self._changed()

    def _read_saved(self) -> None:
        home = self._user.laptop.home
        tables = *saved_tables(home), *ended_tables(home)
        self._saved = {t.path.name: t for t in tables if not t.was_only_served}

    def _saved_as(self, which: str) -> SavedTable:
        if (saved := self._saved.get(which)) is None:
            raise LanplayError("That table is no longer kept here. Choose another.")
        if saved.problem:
            raise saved.problem
        return saved


async def read_past(home: Path) -> messages.Past:
    from lanplay.runtime.history.past_rounds import read_in_stints
    from lanplay.ui.lines.past import head_to_head, past_round

    history = await read_in_stints(home)
    evenings = [
        (each.date, each.told().partition(": ")[2], [*map(past_round, each.rounds)])
        for each in reversed(history.evenings[-_EVENINGS_LISTED:])
    ]
    return messages.Past(evenings, history.told_by_game(), head_to_head(history), history.problems)


def _listed(saved: SavedTable) -> Listed:
    state, reopen = saved.state, messages.Reopen(saved.path.name)
    if state is None:
        return Listed("A table that can't be read", "", reopen)
    give_up = None if saved.is_ended else messages.GiveUp(saved.path.name)
    return Listed(state.title, to.about_table(state, saved.saved_at), reopen, give_up)


def _listed_nearby(table: "Nearby") -> Listed:
    listing, (host, port) = table.listing, table.endpoints[0]
    # A browser takes no link-local address, which is the only kind with a scope.
    link = "" if "%" in host else f"http://{f'[{host}]' if ':' in host else host}:{port}/"
    command = messages.JoinTable(table.table)
    return Listed(listing.title, to.about_listing(listing), command, link=link)
