"""Opening, on a guest's laptop, a table that was another's."""

from collections.abc import Iterable, Sequence

from lanplay.net.network import DEFAULT_PORT
from lanplay.runtime.hosting.clock import AwakeClock
from lanplay.runtime.hosting.running import Host
from lanplay.runtime.laptop import Laptop
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import Journal, SavedTable
from lanplay.table.migration.in_transit import distrusting
from lanplay.table.state import MachineSettings, SavedMove, TableState
from lanplay.table.table import Table


async def open_here(
    laptop: Laptop,
    state: TableState,
    moves: Sequence[SavedMove],
    expected: Iterable[int] | None,
    port: int = DEFAULT_PORT,
) -> Host:
    """If this raises a `LanplayError`, no copy of the table is left here."""
    state.machine = MachineSettings(interfaces=laptop.network.confined)
    clock = AwakeClock()
    with distrusting():
        table = Table(state, clock(), moves)
    if expected is not None:
        table.dealer.expect(expected)
    journal = Journal.create(laptop.home, state, moves)
    host = Host(table, clock, journal, RuleShelf(laptop.home))
    try:
        await host.listen(laptop.network, port, False)
    except BaseException:
        await host.discard()
        raise
    host.watch_for_other_hosts()
    return host


async def reopen(laptop: Laptop, saved: SavedTable) -> Host:
    """A table that arrived just before this laptop's last program stopped."""
    state, moves, lock = saved.load()
    clock = AwakeClock()
    try:
        with distrusting():
            table = Table(state, clock(), moves)
    except BaseException:
        lock.release()
        raise
    host = Host(table, clock, Journal(saved.path, lock), RuleShelf(laptop.home))
    try:
        await host.listen(laptop.network, DEFAULT_PORT, False)
    except BaseException:
        await host.close()
        raise
    host.watch_for_other_hosts()
    return host
