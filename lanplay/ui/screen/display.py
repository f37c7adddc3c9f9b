"""Joins the shell to prompt_toolkit, which reads the terminal and repaints what has changed."""

import os
from typing import Any, TextIO, cast

from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import DynamicStyle

from lanplay.ui.destinations import LocalUser
from lanplay.ui.screen.drawing.anchoring import Anchoring
from lanplay.ui.screen.drawing.look import style_of, terminal_look
from lanplay.ui.screen.keyboard import Keyboard
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets import dialogs
from lanplay.ui.spool import Spool

_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace"}
_WHEEL = {MouseEventType.SCROLL_UP: "wheel-up", MouseEventType.SCROLL_DOWN: "wheel-down"}


class TerminalDisplay(Window):
    def __init__(self, user: LocalUser, spool: Spool) -> None:
        super().__init__()
        self._spool, output = spool, create_output(cast(TextIO, spool))
        terminal = terminal_look(output, os.environ)
        self.shell = Shell(user, terminal, self)
        self._keyboard = Keyboard(self.shell)
        self._anchoring = Anchoring()
        keys = KeyBindings()
        keys.add(Keys.Any)(self._key)
        keys.add(Keys.Escape, eager=True)(self._key)
        self.app: Application[str] = Application(
            Layout(self),
            DynamicStyle(lambda: style_of(self.shell.look)),
            include_default_pygments_style=False,
            key_bindings=keys,
            full_screen=True,
            color_depth=terminal.depth,
            mouse_support=True,
            erase_when_done=True,
            max_render_postpone_time=0,
            output=output,
        )
        self.app.ttimeoutlen = 0.05  # how long Esc waits to see whether it begins an arrow key

    def repaint(self) -> None:
        """A terminal that is behind is spared the frames that it would only paint over."""
        self._spool.when_idle(self.app.invalidate)

    def put_away(self) -> None:
        """Give the shell back its own screen and the mouse, until the next repaint."""
        self.app.renderer.erase()

    def redraw(self) -> None:
        """Paint everything afresh, since something else may have written on the screen."""
        self.put_away()
        self.repaint()

    def tell(self, title: str, text: str, insistent: bool = False) -> None:
        dialogs.tell(self.shell, title, text, insistent)

    def ring(self) -> None:
        self.app.output.bell()

    def finish(self, outcome: str | BaseException) -> None:
        if self.app.future is None or self.app.future.done():
            return
        if isinstance(outcome, str):
            self.app.exit(result=outcome)
        else:
            self.app.exit(exception=outcome)

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        columns, rows = write_position.width, write_position.height
        try:
            canvas = self.shell.draw(columns, rows)
        except Exception as error:  # left to the loop, it would be logged and the screen frozen
            self.finish(error)
            return
        for y, row in enumerate(canvas.rows):
            if y in canvas.doubtful_rows:
                row, escapes = self._anchoring.row(y, row)
                screen.zero_width_escapes[y].update(escapes)
            screen.data_buffer[y].update(enumerate(row))
        screen.height = rows
        screen.show_cursor = canvas.caret is not None
        screen.set_cursor_position(self, Point(*canvas.caret or (0, 0)))
        mouse_handlers.set_mouse_handler_for_range(0, columns, 0, rows, self._mouse)

    def _key(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if key == Keys.ControlC:
            self.finish(Interrupted())
        elif key == Keys.ControlL:
            self.redraw()
        elif key == Keys.BracketedPaste:
            self._keyboard.paste(event.data)
        else:
            self._keyboard.press(_NAMES.get(key.value, key.value) if isinstance(key, Keys) else key)

    def _mouse(self, event: MouseEvent) -> Any:
        if event.event_type in _WHEEL:
            self.shell.press(_WHEEL[event.event_type])
        elif event.event_type == MouseEventType.MOUSE_DOWN and event.button == MouseButton.LEFT:
            self._keyboard.flush()
            self.shell.click(*event.position)
        else:
            return NotImplemented  # so that moving the mouse repaints nothing
        return None


class Interrupted(Exception):
    """Ctrl-C, on its way out through a future, which `KeyboardInterrupt` must not pass through."""
