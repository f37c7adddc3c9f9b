"""Standard output and error, made to behave alike on every system."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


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
            return super().write(data)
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
        return stream, outlet  # its console takes characters, by a call of its own, and not bytes
    chosen = is_terminal(stream) or os.environ.get("PYTHONIOENCODING")
    encoding = stream.encoding if stream and chosen else "utf-8"
    text = io.TextIOWrapper(io.BufferedWriter(outlet), encoding, "replace", line_buffering=True)
    return text, outlet
