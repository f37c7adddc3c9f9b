"""All of lanplay in plain sentences: the home prompt, and the way from there to a table."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lanplay.client.playback import Playback
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import plain_forms, quoted
from lanplay.errors import LanplayError
from lanplay.games.catalog import DEFAULT_GAME
from lanplay.net.network import read_endpoint
from lanplay.runtime.guest.joining import NO_TABLES, JoinError, read_code
from lanplay.runtime.guest.session import Session
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.backups import needed_backup
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import SavedTable, needed_ended, nothing_to_reopen, saved_tables
from lanplay.ui import destinations as to
from lanplay.ui.lines import profile_words, sentences
from lanplay.ui.lines.commands import games_on, rules_told
from lanplay.ui.lines.console import Console
from lanplay.ui.lines.plain_seat import PlainSeat
from lanplay_protocol.room_code import RoomCode

if TYPE_CHECKING:
    from lanplay.net.nearby import Nearby

_Away = to.OwnTable | to.Joining | to.Replaying

_QUIET_SECONDS = 5.0
_HELP = (
    "solo [GAME]: play against bots at once.",
    "teach [GAME]: learn a game, in a slow round that explains each turn.",
    "host [GAME] [open]: host a table. An open one needs no code.",
    "join CODE, or join NUMBER from the list of tables. Add at ADDRESS to skip the search.",
    "watch CODE: the same, without taking a seat.",
    "tables: list the nearby tables again.",
    "resume, or discard: reopen the unfinished table, or give it up.",
    "resume ended: reopen a table that was ended or given up this week.",
    "resume as host: start a table with the scores that this laptop kept as a guest.",
    "games, or rules GAME: what there is to play, and how.",
    "profile [SETTING VALUE]: show or change your profile, as in profile name Sam.",
    "history, then replay NUMBER: your latest rounds, and your record head to head.",
    "evenings, then evening NUMBER: who played and who won, and that evening's rounds.",
    "quit: leave lanplay.",
)


class Plain:
    def __init__(self, user: to.LocalUser, console: Console) -> None:
        self._console, self._say = console, console.say
        ask = self._ask_yes_or_no if console.interactive else None
        self._user = user.asked_by(ask, console.say)
        self._shelf = RuleShelf(user.laptop.home)
        self._tables: dict[bytes, Nearby] = {}
        """Every table announced so far, so that their numbers stay put."""
        self._live: set[bytes] = set()

    async def run(self, start: to.Destination) -> None:
        if not isinstance(start, to.Replaying):
            await self._ask_name()
        picking = isinstance(start, to.Joining) and not (start.code or start.address)
        if isinstance(start, to.Home) or (picking and self._console.interactive):
            await self._home(watch=isinstance(start, to.Joining) and start.watch)
        else:
            await self._go(start)

    async def _go(self, place: _Away) -> None:
        if isinstance(place, to.Replaying):
            for playback in place.playbacks:
                await self._step_through(playback)
        elif isinstance(place, to.CarryingOn) and not await self._wants(place):
            self._say("Nothing has changed.")
        else:
            seating = self._join(place) if isinstance(place, to.Joining) else self._user.sit(place)
            await PlainSeat(await seating, self._user, self._console).run()

    async def _wants(self, place: to.CarryingOn) -> bool:
        question, text, *_ = place.caution
        return not self._console.interactive or await self._ask_yes_or_no(question, text)

    async def _ask_name(self) -> None:
        user = self._user
        if self._console.interactive and not (user.given_name or user.profile.name):
            self._say(f"What is your name? Just press Enter for {user.name.text}.")
            typed = await self._console.read()
            try:
                user.profile_file.change(
                    name=profile_words.read_setting("name", typed or user.name.text)
                )
            except LanplayError as error:
                self._say(str(error))

    async def _home(self, watch: bool) -> None:
        self._say(f"Welcome to lanplay, {self._user.name.text}.")
        while True:
            if saved := self._unfinished():
                assert saved.state is not None
                self._say(f"{saved.state.title} is unfinished. Type resume to go back to it.")
            self._say("Type solo to play now, host to start a table, join and a code, or help.")
            try:
                place = await self._choose(watch)
                if place is None:
                    return
                await self._go(place)
            except LanplayError as error:
                self._say(str(error))

    async def _choose(self, watch: bool) -> _Away | None:
        """Answer lines, while announcing tables, until one leads away from home. None is quit."""
        from lanplay.net.nearby import Finder

        finder = Finder(self._user.laptop.network, lambda: self._announce(finder.tables))
        async with finder:
            advice = asyncio.get_running_loop().call_later(_QUIET_SECONDS, self._advise)
            try:
                while (line := await self._console.read()) is not None:
                    word, _, rest = " ".join(line.split()).partition(" ")
                    if word.lower() in ("quit", "exit"):
                        break
                    try:
                        if place := self._answer(word.lower(), rest, watch):
                            return place
                    except LanplayError as error:
                        self._say(str(error))
            finally:
                advice.cancel()
                self._live.clear()
        return None

    def _answer(self, word: str, rest: str, watch: bool) -> _Away | None:
        match word:
            case "solo":
                return to.Solo(TableChoices(self._game(rest)))
            case "teach" | "learn":
                return to.Solo(TableChoices.for_teaching(self._game(rest)))
            case "host":
                game = rest.lower().removesuffix("open").strip()
                is_open = len(game) < len(rest)
                return to.Hosting(TableChoices(self._game(rest[: len(game)]), open=is_open))
            case "join" | "watch":
                return self._joining(rest, watch or word == "watch")
            case "resume" if "host" in rest.lower():
                return to.CarryingOn(needed_backup(self._user.laptop.home, self._user.given_name))
            case "resume" if "ended" in rest.lower():
                return to.Resuming(_with_a_seat(needed_ended(self._user.laptop.home)[0]))
            case "resume" | "discard":
                saved = self._unfinished()
                if saved is None:
                    raise nothing_to_reopen(self._user.laptop.home, "Type host to start one.")
                if word == "resume":
                    return to.Resuming(saved)
                saved.put_away()
                self._say("The table has been given up. For a week, resume ended reopens it.")
            case "replay":
                return to.Replaying([self._recorded(rest)])
            case "history" | "evenings" | "evening":
                self._history(word, rest)
            case "tables":
                self._say(*([self._numbered(table) for table in self._live] or [NO_TABLES]))
            case "rules" if rest:
                self._say(*rules_told(self._game(rest), full=True))
            case "games" | "rules":
                self._say(*games_on(self._shelf))
            case "profile":
                self._say(*profile_words.show_or_change(self._user.profile_file, rest))
            case "help" | "?" | "":
                self._say(*_HELP)
            case _ if word[:1].isdecimal() or RoomCode.mentioned_in(f"{word} {rest}"):
                return self._joining(f"{word} {rest}", watch)
            case _:
                self._say(f"{quoted(word)} is not something to type here. Type help for the list.")
        return None

    def _game(self, text: str) -> AnyGame:
        return self._shelf.game_or_rules(text) if text else DEFAULT_GAME

    def _unfinished(self) -> SavedTable | None:
        tables = saved_tables(self._user.laptop.home)
        return next((table for table in tables if table.state and table.state.owner_name), None)

    # Joining

    def _announce(self, tables: "list[Nearby]") -> None:
        before, self._live = self._live, {table.table for table in tables}
        self._tables |= {table.table: table for table in tables}
        self._say(*(self._numbered(table) for table in self._live - before))
        self._say(*(f"{self._tables[t].listing.title} has gone." for t in before - self._live))

    def _numbered(self, table: bytes) -> str:
        number = list(self._tables).index(table) + 1
        return f"{sentences.listing(self._tables[table].listing)} Type join {number}."

    def _advise(self) -> None:
        if not self._live:
            self._say(NO_TABLES)

    def _joining(self, typed: str, watch: bool) -> to.Joining:
        which, _, address = f" {typed}".partition(" at ")
        which = which.strip()
        if not address and (not which or (which.isdecimal() and len(which) < 3)):
            numbered = dict(enumerate(self._tables.values(), 1))
            only = [n for n, table in numbered.items() if {table.table} == self._live]
            table = numbered.get(int(which) if which else sum(only))
            if table is None:
                raise LanplayError(
                    "Type join and the room code, or a number from the list of tables."
                )
            return to.Joining(None, None, watch, table)
        endpoint = read_endpoint(address) if address else None
        return to.Joining(read_code(which) if which else None, endpoint, watch)

    async def _ask_yes_or_no(self, question: str, background: str) -> bool:
        self._say(background, f"{question} Type yes or no.")
        while (typed := await self._console.read()) is not None:
            if (word := typed.lower().rstrip(".!")) in ("y", "yes", "n", "no"):
                return word.startswith("y")
            if word in ("quit", "exit"):
                break
            self._say(f"{question} Type yes or no.")
        raise LanplayError("You have not joined the table.")

    async def _join(self, place: to.Joining) -> Session:
        number = place.nearby.listing.number if place.nearby else ""
        try:
            return await self._user.sit(place)
        except JoinError as error:
            if error.reason != "need-code":
                raise
            starts = f" It starts with {number}." if number else ""
            self._say(f"Type the room code, which is on the host's screen.{starts}")
            typed = await self._console.read()
            if typed is None:
                raise
            return await self._user.sit(replace(place, code=read_code(typed, number)))

    # The past

    def _history(self, word: str, which: str) -> None:
        from lanplay.runtime.history.past_rounds import read_history
        from lanplay.ui.lines import past

        history = read_history(self._user.laptop.home)
        which = plain_forms(which)
        said = past.recent(history) if word == "history" else past.evenings(history, which)
        self._say(*said, *history.problems)

    def _recorded(self, which: str) -> Playback:
        from lanplay.runtime.history.past_rounds import read_history
        from lanplay.runtime.history.replaying import open_playback

        rounds = read_history(self._user.laptop.home).rounds
        paths = {str(number): past.path for number, past in enumerate(rounds, 1)}
        which = plain_forms(which) if which.isdecimal() else which
        if (which.isdecimal() and which not in paths) or not (which or rounds):
            raise LanplayError("There is no such round. Type history for their numbers.")
        return open_playback(paths.get(which or str(len(rounds))) or Path(which))

    async def _step_through(self, playback: Playback) -> None:
        stepping, number = self._console.interactive, 0
        if stepping:
            self._say("Press Enter for each move, or type back, all or quit.")
        while True:
            self._say(*sentences.snapshot(playback, number))
            if number == len(playback.snapshots) - 1:
                return
            typed = await self._console.read() if stepping else ""
            if typed is None or typed.lower() in ("quit", "q"):
                return
            stepping &= typed.lower() != "all"
            number = max(number - 1, 0) if typed.lower() == "back" else number + 1


def _with_a_seat(saved: SavedTable) -> SavedTable:
    if saved.state and saved.state.owner_name:
        return saved
    raise saved.problem or LanplayError("That table was only served. Run lanplay resume --ended.")
