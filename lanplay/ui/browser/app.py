"""The program behind the page: at home or at a table, with a tab or without, until it is quit."""

import asyncio
import contextlib
import sys
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

import msgspec

from lanplay.errors import LanplayError
from lanplay.store.files import StoreError
from lanplay.store.house_rules import RuleShelf
from lanplay.store.profile import Profile
from lanplay.table.limits import AWAY_PATIENCE
from lanplay.ui import destinations as to
from lanplay.ui.browser import messages, starting
from lanplay.ui.browser.door import Door, Tab
from lanplay.ui.browser.home import HomePage, Outing, read_past
from lanplay.ui.browser.questions import Questions
from lanplay.ui.joining_steps import TRYING
from lanplay_protocol.from_guest import Request
from lanplay_protocol.from_host import Answer
from lanplay_protocol.text import MAX_NAME, clean, name_key

if TYPE_CHECKING:
    from lanplay.ui.browser.seat import Seat

IDLE_SECONDS = 60.0
"""With no page and no table for this long, the program ends."""
_OPENING_SECONDS = 5.0
_AGAIN = "You can close this tab. To play again, start lanplay again."


async def run_browser(
    user: to.LocalUser,
    start: to.Home | to.OwnTable | to.Joining,
    has_terminal: bool,
    note_bug: Callable[[Exception], str],
) -> str:
    """Returns a last sentence to print, if any."""
    home, has_command = user.laptop.home, not isinstance(start, to.Home)
    if not isinstance(start, to.Seated) and (
        link := await starting.link_to_running(home, user.given_name or "", has_command)
    ):
        await asyncio.to_thread(starting.show(link).join, _OPENING_SECONDS)
        instead = " Leave its table before you go to another." if has_command else ""
        return f"lanplay is running already, so that is its page.{instead}"
    app, last_words = App(user, has_terminal), messages.Gone("lanplay has quit", _AGAIN)
    try:
        with starting.findable(home, app.door.port, app.door.key):
            starting.show(app.door.new_link())
            return await app.run(start)
    except to.SeatMoved:
        last_words = messages.Gone("Your seat is in the terminal", "You can close this tab.")
        raise
    except Exception as bug:
        last_words = messages.Gone("lanplay has stopped", note_bug(bug))
        raise
    finally:
        await app.close(last_words)


class App:
    def __init__(self, user: to.LocalUser, has_terminal: bool) -> None:
        self._user, self._has_terminal = user, has_terminal
        self._questions = Questions(self._changed)
        self._home = HomePage(user, self._changed, watch=False)
        self._seat: Seat | None = None
        self._tab: Tab | None = None
        self._sent: messages.State | None = None
        self._busy = ""
        self._tasks: set[asyncio.Task[Any]] = set()
        self._looking: asyncio.Task[Any] | None = None
        self._arriving: asyncio.Task[Any] | None = None
        self._loop = asyncio.get_running_loop()
        self._seen_at = self._loop.time()
        self._outcome: asyncio.Future[str] = asyncio.Future()
        self.door = Door(self)

    async def run(self, start: to.Home | to.OwnTable | to.Joining) -> str:
        if problem := self._user.profile_file.problem:
            self._spawn(self._questions.ask("Your profile could not be read", problem))
        if isinstance(start, to.Joining) and not (start.code or start.address):
            self._home = HomePage(self._user, self._changed, start.watch)
        elif not isinstance(start, to.Home):
            self._set_out(start)
        while not self._outcome.done():
            await asyncio.wait([self._outcome], timeout=IDLE_SECONDS / 60)
            alone_for = 0 if self._tab else self._loop.time() - self._seen_at
            if self._seat and self._tab:
                self._seat.review_address()
            elif self._seat and self._has_table and alone_for > AWAY_PATIENCE:
                self._spawn(self._seat.step_out())
            elif not self._has_table and alone_for > IDLE_SECONDS:
                self._finish("lanplay has quit, after a minute with no page and no table.")
        return self._outcome.result()

    async def close(self, last_words: messages.Gone) -> None:
        tab, self._tab = self._tab, None
        seat, self._seat = self._seat, None
        try:
            if seat:
                seat.close()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            if seat:
                await seat.session.close()
        finally:
            if tab:
                tab.send(last_words)
            self.door.close()
            await asyncio.sleep(0)

    def tab_opened(self, tab: Tab) -> None:
        """Only the latest is served, so that a hand is never left showing in a forgotten one."""
        if self._tab:
            text = "Carry on there, or bring it back to this one."
            self._tab.send(messages.Gone("lanplay is open in another tab", text, True))
            self._tab.close()
        self._show_on(tab)

    def tab_closed(self, tab: Tab) -> None:
        if tab is self._tab:
            self._seen_at = self._loop.time()
            self._show_on(None)

    def hear(self, message: messages.Command | Request) -> None:
        if isinstance(message, messages.Command):
            self._spawn(self._answer(message, self._tab))
        elif self._seat:
            self._spawn(self._seat.ask(message))
        elif self._tab:
            self._tab.send(Answer(message.id, "You are not at a table. Host or join one first."))

    def stands_for(self, name: str, has_command: bool) -> bool:
        """Two people can share a laptop's folder, each under a name of their own."""
        names = self._user.name.text, self._seat.session.client.name if self._seat else ""
        is_ours = not name or name_key(name) in map(name_key, names)
        if wanted := is_ours and (self._has_table or not has_command):
            self._seen_at = self._loop.time()
        return wanted

    @property
    def _has_table(self) -> bool:
        if self._seat:
            return not self._seat.session.closed.is_set()
        return bool(self._busy) and self._questions.latest is None  # it may never be answered

    def _show_on(self, tab: Tab | None) -> None:
        self._tab, self._sent = tab, None
        if self._seat:
            self._seat.show_on(tab)
        self._changed()
        if self._looking:
            self._looking.cancel()
        self._looking = self._spawn(self._home.look_around()) if tab and not self._seat else None

    def _changed(self) -> None:
        if not self._tab:
            return
        profile = msgspec.structs.asdict(self._user.profile) | {"name": self._user.name.text}
        place = (self._seat or self._home).shown()
        if (
            state := messages.State(profile, place, self._busy, self._questions.latest)
        ) != self._sent:
            self._sent = state
            self._tab.send(state)

    async def _answer(self, command: messages.Command, tab: Tab | None) -> None:
        refusal = None
        try:
            await self._obey(command)
        except LanplayError as error:
            refusal = str(error)
        if tab:
            tab.send(Answer(command.id, refusal))

    async def _obey(self, command: messages.Command) -> None:
        seat = self._seat
        match command:
            case messages.Reply():
                self._questions.take(command)
            case messages.SetProfile(changes):
                self._change_profile(changes)
            case messages.AskHistory():
                past = await read_past(self._user.laptop.home)
                if self._tab:
                    self._tab.send(past)
            case messages.Cancel() if self._arriving:
                self._arriving.cancel()
            case messages.GiveUp(which):
                if await self._questions.confirm(*to.GIVING_UP):
                    self._home.give_up(which)
            case messages.NextAddress() if seat:
                seat.review_address(skip=1)
            case messages.TakeOver() if seat:
                await seat.take_over()
            case messages.GoHome() if seat and await seat.leave():
                self._stand_up()
                self._home = HomePage(self._user, self._changed, watch=False)
                self._show_on(self._tab)
            case messages.ToTerminal() if seat and self._has_terminal and self._has_table:
                self._stand_up()
                self._finish(to.SeatMoved(seat.session))
            case messages.Quit() if seat is None or await seat.leave():
                self._finish("")
            case _ if isinstance(command, Outing) and not (seat or self._busy):
                self._set_out(self._home.place_for(command))

    def _stand_up(self) -> None:
        seat, self._seat = self._seat, None
        if seat:
            seat.close()

    def _change_profile(self, changes: dict[str, Any]) -> None:
        try:
            whole = msgspec.convert(msgspec.structs.asdict(self._user.profile) | changes, Profile)
            changes = {key: getattr(whole, key) for key in changes}
        except (msgspec.ValidationError, AttributeError) as error:
            raise LanplayError(f"The profile cannot take that: {error}.") from None
        if "name" in changes:
            changes["name"] = clean(whole.name, MAX_NAME)
            self._user = to.LocalUser(self._user.laptop, self._user.profile_file)
        try:
            self._user.profile_file.change(**changes)
        except StoreError as error:
            self._spawn(
                self._questions.ask("Not saved", f"{error} Your change holds until you quit.")
            )
        self._changed()

    def _set_out(self, place: to.OwnTable | to.Joining) -> None:
        def tell(sentence: str) -> None:
            self._busy = sentence
            self._changed()

        async def arrive() -> None:
            # The home page shows sooner without these.
            from lanplay.present.menus import Offered
            from lanplay.ui.browser import arriving
            from lanplay.ui.browser.seat import Seat

            ways_out = [
                Offered(word, label, command, personal=True)
                for word, label, command in (
                    ("terminal", "Move to the terminal", messages.ToTerminal()),
                    ("home", "Leave the table", messages.GoHome()),
                    ("quit", "Quit", messages.Quit()),
                )[not self._has_terminal :]
            ]
            if session := await arriving.arrive(self._user, place, self._questions, tell):
                shelf = RuleShelf(self._user.laptop.home)
                self._seat = Seat(
                    session, shelf, ways_out, self._questions, self._spawn, self._changed
                )
                self._busy = ""
                self._show_on(self._tab)

        tell(TRYING if isinstance(place, to.Joining) else "Setting the table…")
        self._arriving = self._spawn(arrive())
        self._arriving.add_done_callback(lambda _: tell(""))

    def _spawn(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[Any]":
        def done(task: "asyncio.Task[Any]") -> None:
            self._tasks.discard(task)
            error = None if task.cancelled() else task.exception()
            if isinstance(error, LanplayError):
                with contextlib.suppress(OSError):
                    print(error, file=sys.stderr)
                self._spawn(self._questions.ask("That did not work", str(error)))
            elif error:
                self._finish(error)

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(done)
        return task

    def _finish(self, outcome: str | BaseException) -> None:
        if self._outcome.done():
            return
        if isinstance(outcome, str):
            self._outcome.set_result(outcome)
        else:
            self._outcome.set_exception(outcome)
