"""The stack of open pages, and the one way by which keys, clicks and tasks reach them."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from lanplay.engine.text.spelling import plain_forms
from lanplay.errors import LanplayError
from lanplay.store.files import StoreError
from lanplay.store.profile import Profile
from lanplay.ui.destinations import LocalUser
from lanplay.ui.screen import bars
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Action, Area, Canvas
from lanplay.ui.screen.drawing.look import Look

if TYPE_CHECKING:
    from lanplay.runtime.guest.session import Session
    from lanplay.ui.screen.field import Field

_WIDEST, _TALLEST = 132, 44
"""On a bigger page of words than this, the eye would have too far to travel."""


class Page(ABC):
    """Something to draw, and the keys that work on it now. Every screen and dialog is one."""

    title = ""
    floats = False
    """Whether the page beneath shows round it."""
    fills = False
    """Whether it makes use of a window of any size."""
    insistent = False
    """Whether it stays on top until it is dismissed, whatever opens or closes beneath."""
    field: "Field | None" = None
    """What letters are being typed into, if anything."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run `work` for as long as this page is open."""
        self.shell.spawn(work, self)

    def close(self) -> None:
        self.shell.remove(self)

    def back_key(self, label: str = "back") -> Key:
        return Key("escape", label, self.close)

    @abstractmethod
    def draw(self, area: Area) -> None: ...

    @abstractmethod
    def keys(self) -> list[Key]: ...

    def heading(self) -> tuple[str, str]:
        """The top line's title, and a detail for when there is room."""
        return self.title, ""

    def reminder(self) -> str:
        """What the player must know of this page while another covers it."""
        return ""

    def key_for(self, name: str) -> Key | None:
        """`name` is a key's name, or a single character."""
        name = "space" if name == " " else plain_forms(name).lower()
        return next((key for key in self.keys() if name in key.names.split()), None)

    def press(self, name: str) -> None:
        if self.field and self.field.press(name):
            return
        if key := self.key_for(name):
            key.action()

    def may_begin_a_message(self, character: str) -> bool:
        """If so, and more is typed straight after it, all of that goes to `paste`."""
        return False

    def paste(self, text: str) -> None:
        if self.field:  # pasted text must never act as keys
            self.field.insert(text)

    def stirred(self) -> None:  # noqa: B027
        """A key or a click is about to be handled."""


class Display(Protocol):
    def repaint(self) -> None: ...

    def ring(self) -> None: ...

    def tell(self, title: str, text: str, insistent: bool = False) -> None: ...

    def finish(self, outcome: str | BaseException) -> None: ...


class Shell:
    def __init__(self, user: LocalUser, terminal: Look, display: Display) -> None:
        self.user, self._tell = user, display.tell
        self.repaint, self.ring, self.finish = display.repaint, display.ring, display.finish
        self.pages: list[Page] = []
        self.session: Session | None = None
        self.home: Callable[[Shell], Page] | None = None
        """The page to come back to from a table. Without one, the program ends."""
        self._look = terminal
        self._canvas = Canvas(0, 0, terminal)
        self._loop = asyncio.get_running_loop()
        self._tasks: dict[asyncio.Task[Any], Page | None] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._told_unsaved = self._outdated = False

    @property
    def profile(self) -> Profile:
        return self.user.profile

    @property
    def look(self) -> Look:
        profile = self.profile
        if (self._look.design, self._look.accent) != (profile.cards, profile.accent):
            self._look = replace(self._look, design=profile.cards, accent=profile.accent)
        return self._look

    def now(self) -> float:
        return self._loop.time()

    def remember(self, **changes: object) -> None:
        """Change the profile. If it can't be saved, say so once."""
        try:
            self.user.profile_file.change(**changes)
        except StoreError as error:
            if not self._told_unsaved:
                self._told_unsaved = True
                self._tell("Not saved", f"{error} Your change holds until you quit.", True)

    # Moving between pages

    def open(self, page: Page) -> None:
        self.pages.append(page)
        self.pages.sort(key=lambda page: page.insistent)
        self.repaint()

    def remove(self, page: Page) -> None:
        if page in self.pages:
            self.pages.remove(page)
            self.repaint()
        for task, owner in self._tasks.items():
            if owner is page and task is not asyncio.current_task():
                task.cancel()

    def start_over(self, page: Page) -> None:
        for old in self.pages[::-1]:
            if not old.insistent:
                old.close()
        self.open(page)

    # Drawing

    def draw(self, columns: int, rows: int) -> Canvas:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        canvas = self._canvas = Canvas(columns, rows, self.look)
        self._outdated = False
        if not self.pages:
            return canvas
        top, rest = canvas.whole.split(1)
        body, bottom = rest.split(-1)
        solid = max((i for i, page in enumerate(self.pages) if not page.floats), default=0)
        for page in self.pages[solid:]:
            canvas.targets.clear()
            canvas.caret = None
            page.draw(body if page.fills else body.centred(_WIDEST, _TALLEST))
        keys = self.pages[-1].keys()
        title, detail = ("", "") if self.pages[solid].floats else self.pages[solid].heading()
        bars.draw_top(top, title or "lanplay", detail, keys)
        if solid and (reminder := self.pages[0].reminder()):
            top.line(0, f" {reminder} ", "turn", "right")
        bars.draw_bottom(bottom, keys)
        return canvas

    def reached(self, moment: float) -> bool:
        """Whether it is that time yet. If not, the screen is drawn again when it is."""
        if self.now() >= moment:
            return True
        if self._alarm is None or moment < self._alarm.when():
            if self._alarm:
                self._alarm.cancel()
            self._alarm = self._loop.call_at(moment, self.repaint)
        return False

    # Acting

    def press(self, name: str) -> None:
        self._for_player(lambda: self.pages[-1].press(name))

    def paste(self, text: str) -> None:
        self._for_player(lambda: self.pages[-1].paste(text))

    def click(self, x: int, y: int) -> None:
        if self._outdated:  # what was under the pointer may be gone
            self.draw(self._canvas.whole.width, self._canvas.whole.height)
        if action := self._canvas.action_at(x, y):
            self._for_player(action)

    def _for_player(self, action: Action) -> None:
        if self.pages:
            self.pages[-1].stirred()
            self.do(action)

    def do(self, action: Action) -> None:
        try:
            action()
        except Exception as error:
            self._fail(error)
        self._settle()

    def spawn(
        self, work: Coroutine[Any, Any, object], owner: Page | None = None
    ) -> asyncio.Task[Any]:
        def done(task: asyncio.Task[Any]) -> None:
            del self._tasks[task]
            if not task.cancelled() and (error := task.exception()):
                self._fail(error)
            self._settle()

        task = asyncio.create_task(work)
        self._tasks[task] = owner
        task.add_done_callback(done)
        return task

    def _settle(self) -> None:
        self._outdated = True
        if not self.pages:
            self.finish("")
        self.repaint()

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, LanplayError) and not all(page.insistent for page in self.pages):
            self._tell("That did not work", str(error))
        else:
            self.finish(error)

    async def close(self) -> None:
        for page in self.pages[::-1]:
            page.close()
        for task in self._tasks:
            task.cancel()
        try:
            await asyncio.gather(*self._tasks, return_exceptions=True)
        finally:
            if self.session:
                await self.session.close()
