"""Slow bots think in a process of their own, so that they never hold up messages or the screen."""

import asyncio
import contextlib
import pickle
import signal
import sys
from typing import Any

from lanplay.engine.bots import choose_move
from lanplay.engine.moves import Move


class BotWorker:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def choose(self, *arguments: Any) -> Move | None:
        """What `choose_move` gives, or None if the worker could not be had."""
        question = pickle.dumps(arguments)
        async with self._turn:
            try:
                self._process = self._process or await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", __name__),
                    stdin=asyncio.subprocess.PIPE,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=asyncio.subprocess.DEVNULL,
                )
                assert self._process.stdin and self._process.stdout
                self._process.stdin.write(question)
                async with asyncio.timeout(10):
                    size = int.from_bytes(await self._process.stdout.readexactly(4))
                    move: Move = pickle.loads(await self._process.stdout.readexactly(size))
                return move
            except (OSError, EOFError):
                await self.close()
                return None

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


def serve() -> None:
    """Ends with its input, and so with the table, however that dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError):
        while True:
            answer = pickle.dumps(choose_move(*pickle.load(sys.stdin.buffer)))
            sys.stdout.buffer.write(len(answer).to_bytes(4) + answer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
