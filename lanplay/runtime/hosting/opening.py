"""Opening a table here: a new one, one that was on another laptop, or one that was saved."""

from collections.abc import Iterable, Sequence

from lanplay.errors import LanplayError
from lanplay.net.network import DEFAULT_PORT, Network
from lanplay.runtime.hosting.running import Host
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.table_choices import TableChoices
from lanplay.scoring.copies import say_as_of, say_rounds
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import Journal, SavedTable, damaged
from lanplay.table.migration.in_transit import distrusting, tell_on_arrival
from lanplay.table.play.reopening import Inconsistent
from lanplay.table.state import MachineSettings, SavedMove, TableState
from lanplay.table.table import Table, new_table


async def open_new(laptop: Laptop, choices: TableChoices, title: str, people: int) -> Host:
    bots = choices.check(people)
    laptop.network.check()
    state = new_table(title, choices.game, choices.settings(choices.players), bots, choices.match)
    return await open_here(laptop, state, (), None, choices.port, choices.port is not None)


async def open_here(
    laptop: Laptop,
    state: TableState,
    moves: Sequence[SavedMove],
    expected: Iterable[int] | None,
    port: int | None = None,
    insist: bool = False,
) -> Host:
    """If this raises a `LanplayError`, no copy of the table is left here."""
    state.machine = MachineSettings(interfaces=laptop.network.confined)  # should it die at once
    with distrusting():
        table = Table(state, 0, moves)
    if expected is not None:
        table.dealer.expect(expected)
    host = Host(table, Journal.create(laptop.home, state, moves), RuleShelf(laptop.home))
    try:
        await host.listen(laptop.network, DEFAULT_PORT if port is None else port, insist)
    except BaseException:
        await host.discard()
        raise
    if state.shared.lineage or state.shared.handovers:
        host.watch_for_other_hosts()
    return host


async def reopen(
    laptop: Laptop, saved: SavedTable, port: int | None = None, web: bool | None = None
) -> Host:
    from lanplay.store.backups import rounds_missing_from  # `serve` starts sooner without it

    saved = saved.restored()
    state, moves, lock = saved.load()
    settings, machine = state.shared.settings, state.machine
    settings.web = settings.web if web is None else web
    settings.rounds_left = settings.rounds_left or None
    if missing := rounds_missing_from(laptop.home, state.shared):
        said = f"This is an older copy of the table. It lacks {say_rounds(missing)}, played at"
        tell_on_arrival(state.shared, f"{said} another laptop. {say_as_of(state.shared.scored)}")
    try:
        table = Table(state, 0, moves)
        network = laptop.network if laptop.network.confined else Network(machine.interfaces)
        network.check()
    except (Inconsistent, LanplayError) as error:
        lock.release()
        raise error if isinstance(error, LanplayError) else damaged(saved.path, error) from None
    host = Host(table, Journal(saved.path, lock), RuleShelf(laptop.home))
    try:
        await host.listen(network, port or machine.port or DEFAULT_PORT, bool(port))
    except BaseException:
        await host.close()
        raise
    host.watch_for_other_hosts()
    return host
