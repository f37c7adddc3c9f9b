"""Lines in and lines out, over pipes, files or a terminal."""

import asyncio
import contextlib
import io
import threading
from collections.abc import Iterator
from typing import TextIO, cast

from lanplay.ui.terminal import hang_up

MAX_LINE = 4096


class Console:
    """Reads in a thread, since Windows cannot wait on standard input."""

    interactive = False
    line_was_overtaken = False
    """Whether the line last read was being typed when `overtake` was called."""

    def __init__(self, input: TextIO | None, output: TextIO) -> None:
        self._input, self._output = input, output
        self._loop = asyncio.get_running_loop()
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._wanted = threading.Semaphore(0)
        self._ended = False
        self._terminals = [stream for stream in (input, output) if stream and stream.isatty()]

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        threading.Thread(target=self._read_lines, daemon=True).start()
        yield

    async def read(self, outlive_terminal: bool = False) -> str | None:
        """The next line, or None from the end of input on."""
        if self._ended:
            return None
        line = await self._lines.get()
        self._wanted.release()
        self._ended = line is None
        if self._ended and not (outlive_terminal or all(t.isatty() for t in self._terminals)):
            hang_up()
        return line

    def end_input(self) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._lines.put_nowait, None)

    def say(self, *lines: str) -> None:
        self._output.write("".join(f"{line}\n" for line in lines))

    def show_qr_code(self, link: str) -> None:
        from lanplay.ui.lines.qr_code import write_qr_code

        write_qr_code(link, self._output)

    def overtake(self) -> None:
        """Any line that is being typed answers something that no longer holds."""

    def ring(self) -> None:
        """Sound the bell, where there is one."""

    def _read_lines(self) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            with contextlib.suppress(OSError, ValueError):
                for line in _split(self._input) if self._input else ():
                    self._loop.call_soon_threadsafe(self._lines.put_nowait, line)
                    self._wanted.acquire()
            self.end_input()


def _split(input: TextIO) -> Iterator[str]:
    # Unbuffered, since a thread holding a buffer's lock would abort Python as it exits.
    # Not `os.read`, which a Windows console answers in an old code page instead of UTF-8.
    unbuffered = cast(io.BufferedReader, input.buffer).raw
    pending = b""
    while data := unbuffered.read(65536):
        *whole, pending = (pending + data).split(b"\n")
        yield from map(_decode, whole)
        pending = pending[:MAX_LINE]
    if pending:
        yield _decode(pending)


def _decode(line: bytes) -> str:
    return line[:MAX_LINE].decode("utf-8-sig", "replace").strip()
