"""A layer that acts on the shell that it is in. Every screen and dialog is one."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from lanplay.ui.screen.layer import Key, Layer
from lanplay.ui.screen.shell import Shell


class Page(Layer):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._tasks: list[asyncio.Task[None]] = []

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run `work` for as long as this page is open."""
        self._tasks = [task for task in self._tasks if not task.done()]
        self._tasks.append(self.shell.spawn(work))

    def close(self) -> None:
        self.shell.remove(self)
        for task in self._tasks:
            if task is not asyncio.current_task():
                task.cancel()

    def back_key(self, label: str = "back") -> Key:
        return Key("escape", label, self.close)
