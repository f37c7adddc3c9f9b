"""Standard output and error, made to behave alike on every system."""

import errno
import io
import os
import select
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_PROCESS_ESCAPES = 0x0001 | 0x0004
"""Windows' ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING."""


class Outlet(io.FileIO):
    """Raises `BrokenPipeError` at the first failure, of whatever kind, and then writes nothing.

    A pipe with no reader is EINVAL on Windows, and a closed terminal is EIO. Further up, neither
    could be told from a bug.
    """

    failure: OSError | None = None

    def write(self, data: "ReadableBuffer", /) -> int:
        if self.failure:
            return memoryview(data).nbytes
        try:
            while (written := super().write(data)) is None:  # another program made it non-blocking
                select.select([], [self], [])
            return written
        except OSError as error:
            self.failure = error
            raise BrokenPipeError(errno.EPIPE, "the output has gone") from error


def is_terminal(stream: TextIO | None) -> bool:
    if sys.platform == "win32":  # where NUL claims to be one too, but is opened as a file
        binary = getattr(stream, "buffer", None)
        if isinstance(getattr(binary, "raw", binary), io.FileIO):
            return False
    return stream is not None and stream.isatty()


def reopen(stream: TextIO | None) -> tuple[TextIO, Outlet]:
    """A terminal keeps its encoding. A pipe or a file gets UTF-8, which is how input is read."""
    descriptor = stream.fileno() if stream else os.open(os.devnull, os.O_WRONLY)
    outlet = Outlet(descriptor, "w", closefd=False)
    if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper) and is_terminal(stream):
        stream.reconfigure(errors="replace")
        _allow_escapes(descriptor)
        return stream, outlet  # its console takes characters, by a call of its own, and not bytes
    chosen = is_terminal(stream) or os.environ.get("PYTHONIOENCODING")
    encoding = stream.encoding if stream and chosen else "utf-8"
    text = io.TextIOWrapper(io.BufferedWriter(outlet), encoding, "replace", line_buffering=True)
    return text, outlet


def _allow_escapes(console: int) -> None:
    """prompt_toolkit allows them only while it writes, which is before the spool does."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(console))
        if kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            kernel.SetConsoleMode(handle, mode.value | _PROCESS_ESCAPES)
