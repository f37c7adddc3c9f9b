"""Showing the page: that of a lanplay which is running already, or else this one's."""

import asyncio
import contextlib
import json
import sys
import threading
import webbrowser
from collections.abc import Iterator
from pathlib import Path

from lanplay.store.files import StoreError, write_file
from lanplay.store.locks import is_free, try_lock

_ANSWER_SECONDS = 5.0
_WITHOUT_SCRIPTS = ("links", "elinks", "lynx", "w3m", "www-browser")


@contextlib.contextmanager
def findable(home: Path, port: int, key: str) -> Iterator[None]:
    """Leave a note for a lanplay that is started later. Its lock says that this one still runs."""
    note = home / "running" / f"{port}.json"
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(StoreError):  # play matters more, and a table will report the disk
            if lock := try_lock(note):
                undo.callback(_remove, note)
                undo.callback(lock.release)
                write_file(note, json.dumps({"port": port, "key": key}).encode())
        yield


async def link_to_running(home: Path, name: str, has_command: bool) -> str:
    """Nothing, if this program should go on by itself."""
    for note in (home / "running").glob("*.json"):
        with contextlib.suppress(StoreError, OSError, ValueError, LookupError, TypeError):
            if is_free(note):
                _remove(note)
            elif link := await _ask(**json.loads(note.read_bytes()), name=name, go=has_command):
                return link
    return ""


async def _ask(port: int, key: str, name: str, go: bool) -> str:
    head = f"POST /again?{'command' * go} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n"
    head += f"Authorization: Bearer {key}\r\nContent-Length: {len(name.encode())}\r\n\r\n"
    async with asyncio.timeout(_ANSWER_SECONDS):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.closing(writer):
            writer.write(f"{head}{name}".encode())
            link = (await reader.read()).decode().partition("\r\n\r\n")[2]
    return link if link.startswith(f"http://127.0.0.1:{port}/open/") else ""


def _remove(note: Path) -> None:
    for path in (note, note.with_suffix(".lock")):
        with contextlib.suppress(OSError):
            path.unlink()


def show(link: str) -> threading.Thread:
    """In a thread, since some ways of opening a browser last as long as it does."""

    def open_browser() -> None:
        with contextlib.suppress(webbrowser.Error, OSError, ValueError):
            # Such a browser would use the link up, and have nothing to show for it.
            if webbrowser.get().name not in _WITHOUT_SCRIPTS and webbrowser.open(link):
                return
        said = "No browser could be opened. Open that link in one on this laptop."
        with contextlib.suppress(OSError):
            print(said, file=sys.stderr)

    print(link)
    opening = threading.Thread(target=open_browser, daemon=True)
    opening.start()
    return opening
