"""How long lanplay takes to show its first screen, to seat a guest, and to list a new table."""

import asyncio
import select
import sys
import time
from statistics import median

from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from lanplay.games.catalog import GAMES
from lanplay.net.network import Network
from lanplay.runtime import laptop
from lanplay.runtime.hosting.opening import open_new
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.profile import ProfileFile
from tests.support.lan import program
from tests.support.screen.terminal import Terminal

TRIES = 15
LIBRARIES = (
    "import click, cryptography.hazmat.primitives.ciphers.aead, msgpack, msgspec, platformdirs,"
    " prompt_toolkit, spake2, sqlite3, tomllib, zeroconf.asyncio; print('imported')"
)


def written_at(terminal):
    """The time of the program's next output, taken before the emulator spends any on it."""
    assert select.select([terminal._master], [], [], 10)[0], terminal.text
    now = time.perf_counter()
    terminal.read()
    return now


def shows(terminal, text):
    """The time at which `text` is on the screen."""
    for _ in range(10_000):
        arrived = written_at(terminal)
        if text in terminal.text:
            return arrived
    raise AssertionError(f"{text} never showed")


def launching(home, text, *arguments, command=None):
    began = time.perf_counter()
    with Terminal(home, *arguments, command=command) as terminal:
        return shows(terminal, text) - began


def one_try(folder, code):
    return (
        launching(folder, "imported", command=[sys.executable, "-c", LIBRARIES]),
        launching(folder, "Host a table"),
        launching(folder, "Rex", "join", code, "--name", f"P{time.monotonic_ns() % 10**9}"),
    )


async def appearing(folder, terminal, title):
    here = laptop.Laptop(folder, Network(["127.0.0.1"]))
    seen, began = (
        asyncio.create_task(asyncio.to_thread(shows, terminal, title)),
        time.perf_counter(),
    )
    host = await open_new(here, TableChoices(GAMES["blackjack"]), title, 0)
    seconds = await seen - began
    await host.close("ended")
    return seconds


async def default_registration(number):
    kind, seen = "_bench._tcp.local.", asyncio.Queue()
    async with AsyncZeroconf(["127.0.0.1"]) as guest, AsyncZeroconf(["127.0.0.1"]) as host:
        handlers = [lambda **_: seen.put_nowait(time.perf_counter())]
        async with AsyncServiceBrowser(guest.zeroconf, kind, handlers=handlers):
            info = ServiceInfo(kind, f"t{number}.{kind}", 1, parsed_addresses=["127.0.0.1"])
            began = time.perf_counter()
            await (await host.async_register_service(info))
            return await seen.get() - began


def measure(folder):
    ProfileFile(folder).change(name="Sam")
    pc = program.Laptop(folder / "host")
    try:
        server = pc.start("serve", "twenty-one", "--bots", 1)
        server.next("table")
        tries = [one_try(folder, server.code) for _ in range(TRIES)]
    finally:
        pc.switch_off()
    imports, home, seated = map(median, zip(*tries, strict=True))
    baseline = f"importing its libraries {imports * 1000:.0f} ms"
    for what, ours, limit in (("the first screen", home, 1.5), ("a seat, by code", seated, 2)):
        met = ours <= limit * imports
        yield f"from launch to {what}", f"{ours * 1000:.0f} ms", baseline, f"{limit}×", met

    with Terminal(folder) as terminal:
        terminal.wait_for("Host a table")
        ours = median(asyncio.run(appearing(folder, terminal, f"New {n}.")) for n in range(7))
    default = median(asyncio.run(default_registration(n)) for n in range(3))
    what, baseline = (
        "a new table shows on the home screen",
        f"zeroconf's default {default * 1000:.0f} ms",
    )
    yield what, f"{ours * 1000:.0f} ms", baseline, "20%", ours <= 0.2 * default
