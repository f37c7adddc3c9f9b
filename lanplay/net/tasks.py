"""Ending background tasks tidily."""

import asyncio
from typing import Any


async def stop(*tasks: "asyncio.Task[Any] | None") -> None:
    """Cancel the tasks, wait for their clean-up, and raise any error that one had died of."""
    running = [task for task in tasks if task]
    for task in running:
        task.cancel()
    for result in await asyncio.gather(*running, return_exceptions=True):
        if isinstance(result, Exception):
            raise result
