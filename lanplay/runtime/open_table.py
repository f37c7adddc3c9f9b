"""Opening a table on this laptop: a new one, a solo one, one that was saved, or a guest's copy."""

import contextlib
import dataclasses
from collections.abc import AsyncIterator

from lanplay.errors import LanplayError
from lanplay.net.network import DEFAULT_PORT, Network
from lanplay.present.teaching import Teacher
from lanplay.runtime.guest.session import Session
from lanplay.runtime.hosting.clock import AwakeClock
from lanplay.runtime.hosting.running import Host
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.migration.table_location import TableLocation
from lanplay.runtime.seat_store import SeatStore
from lanplay.runtime.table_choices import TableChoices
from lanplay.scoring.copies import say_as_of, say_rounds
from lanplay.store.backups import Backup, rounds_missing_from
from lanplay.store.house_rules import RuleShelf
from lanplay.store.journal import Journal, SavedTable, damaged
from lanplay.store.seats import SeatFile
from lanplay.table.migration.in_transit import tell_on_arrival
from lanplay.table.play.reopening import Inconsistent
from lanplay.table.state import MachineSettings
from lanplay.table.table import Table, new_table
from lanplay_protocol.identity import Identity


async def play_solo(laptop: Laptop, choices: TableChoices, name: str) -> Session:
    bots = choices.check(people=1, solo=True)
    state = new_table(
        "Solo", choices.game, choices.settings(starts_at=bots + 1), bots, choices.match
    )
    clock = AwakeClock()
    host = Host(Table(state, clock()), clock, None)
    session = await _sit(laptop, host, SeatStore(laptop.home, None), name)
    session.teacher = Teacher() if choices.teach else None
    return session


async def host_table(laptop: Laptop, choices: TableChoices, name: str) -> Session:
    bots = choices.check(people=1)
    async with _opening(laptop, choices, f"{name}'s table", bots) as host:
        return await _sit(laptop, host, _seat_store(laptop, host, name), name)


async def serve_table(laptop: Laptop, choices: TableChoices, title: str) -> Host:
    async with _opening(laptop, choices, title, choices.check(people=0)) as host:
        return host


async def resume_hosting(
    laptop: Laptop, saved: SavedTable, port: int | None, web: bool | None
) -> Session:
    async with _reopening(laptop, saved, port, web) as host:
        name = (saved.state and saved.state.owner_name) or "Host"
        return await _sit(laptop, host, _seat_store(laptop, host, name), name)


async def resume_serving(
    laptop: Laptop, saved: SavedTable, port: int | None, web: bool | None
) -> Host:
    async with _reopening(laptop, saved, port, web) as host:
        return host


async def host_from_backup(
    laptop: Laptop, backup: Backup, port: int | None, web: bool | None
) -> Session:
    """Any laptop that is still waiting for the old host follows, and brings its own copy."""
    from lanplay.runtime.migration.take_over import TakingOver  # it needs zeroconf at once
    from lanplay.table.migration.take_over import Gathering

    laptop.network.check()
    seat = SeatFile.at(backup.seat_path)
    if seat is None:
        raise LanplayError("That table is open in another window. Carry it on there, or quit it.")
    seat_store = SeatStore(laptop.home, seat)
    opened: list[Host] = []
    try:
        gathering = Gathering(backup.charter, backup.player, Identity(backup.seat.player_key), 0)
        taking_over = TakingOver(laptop, gathering, patient=True, alone=True)
        await taking_over.run(lambda why: None, opened.append, port, web)
        seat_store.move_to(gathering.name)
        return await _sit(laptop, opened[0], seat_store, backup.seat.name or "Host")
    except BaseException:
        seat_store.release()
        for host in opened:
            await host.close()
        raise


@contextlib.asynccontextmanager
async def _reopening(
    laptop: Laptop, saved: SavedTable, port: int | None, web: bool | None
) -> AsyncIterator[Host]:
    saved = saved.restored()
    state, moves, lock = saved.load()
    clock, machine = AwakeClock(), state.machine
    if web is not None:
        state.shared.settings.web = web
    state.shared.settings.rounds_left = state.shared.settings.rounds_left or None
    if missing := rounds_missing_from(laptop.home, state.shared):
        said = f"This is an older copy of the table. It lacks {say_rounds(missing)}, played at"
        tell_on_arrival(state.shared, f"{said} another laptop. {say_as_of(state.shared.scored)}")
    try:
        table = Table(state, clock(), moves)
        network = laptop.network if laptop.network.confined else Network(machine.interfaces)
        network.check()
    except (Inconsistent, LanplayError) as error:
        lock.release()
        raise error if isinstance(error, LanplayError) else damaged(saved.path, error) from None
    host = Host(table, clock, Journal(saved.path, lock), RuleShelf(laptop.home))
    try:
        await host.listen(network, port or machine.port or DEFAULT_PORT, bool(port))
        host.watch_for_other_hosts()
        yield host
    except BaseException:
        await host.close()
        raise


@contextlib.asynccontextmanager
async def _opening(
    laptop: Laptop, choices: TableChoices, title: str, bots: int
) -> AsyncIterator[Host]:
    laptop.network.check()
    state = new_table(title, choices.game, choices.settings(choices.players), bots, choices.match)
    state.machine = MachineSettings(interfaces=laptop.network.confined)  # should it die at once
    clock = AwakeClock()
    journal = Journal.create(laptop.home, state)
    host = Host(Table(state, clock()), clock, journal, RuleShelf(laptop.home))
    try:
        port = DEFAULT_PORT if choices.port is None else choices.port
        await host.listen(laptop.network, port, choices.port is not None)
        yield host
    except BaseException:
        await host.discard()
        raise


def _seat_store(laptop: Laptop, host: Host, name: str) -> SeatStore:
    seat = SeatFile.claim(laptop.home, host.table_id, name, replace_damaged=True)
    return SeatStore(laptop.home, seat)


async def _sit(laptop: Laptop, host: Host, seat_store: SeatStore, name: str) -> Session:
    client = seat_store.client(host.table_id, host.public_key, name, host.code)
    laptop = dataclasses.replace(laptop, network=host.network or laptop.network)
    location = TableLocation(laptop, client, seat_store, host)
    session = Session(client, seat_store, location)
    if refusal := await session.enter(location.local_link(), None):
        seat_store.release()
        raise host.failure or LanplayError(refusal.text)
    return session
