"""Racing background tasks, and ending them tidily."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from typing import Any, Generic, Self, TypeVar

_T = TypeVar("_T")


async def stop(*tasks: "asyncio.Task[Any] | None") -> None:
    """Cancel the tasks, wait for their clean-up, and raise any error that one had died of."""
    running = [task for task in tasks if task]
    for task in running:
        task.cancel()
    for result in await asyncio.gather(*running, return_exceptions=True):
        if isinstance(result, Exception):
            raise result


class Changes(asyncio.Event):
    """It is set whenever something changes that a task may be waiting on."""

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self.clear()
                    await self.wait()


class Race(Generic[_T]):
    """Attempts that run at once, each of which gives a result or None.

    Leaving the `with` block cancels those still running, and discards results that nobody took.
    """

    def __init__(self, discard: Callable[[_T], None]) -> None:
        self._discard = discard
        self._attempts: list[asyncio.Task[_T | None]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for attempt in self._attempts:
            attempt.cancel()
            attempt.add_done_callback(self._discard_result)

    def start(self, attempt: Coroutine[Any, Any, _T | None]) -> None:
        self._attempts.append(asyncio.create_task(attempt))

    async def winner(self, seconds: float | None = None) -> _T | None:
        """The first result. None after `seconds`, or as soon as every attempt has given None."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._attempts:
                    done, _ = await asyncio.wait(self._attempts, return_when="FIRST_COMPLETED")
                    self._attempts.remove(attempt := done.pop())
                    if (result := attempt.result()) is not None:
                        return result
        return None

    def _discard_result(self, attempt: "asyncio.Task[_T | None]") -> None:
        if attempt.cancelled() or attempt.exception():
            return
        if (result := attempt.result()) is not None:
            self._discard(result)
