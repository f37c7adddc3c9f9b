"""Sitting down at a table that runs on this laptop."""

import dataclasses

from lanplay.errors import LanplayError
from lanplay.runtime.guest.session import Session
from lanplay.runtime.hosting.running import Host
from lanplay.runtime.laptop import Laptop
from lanplay.runtime.migration.table_location import TableLocation
from lanplay.runtime.table_choices import TableChoices
from lanplay.store.backups import Backup
from lanplay.store.seats import SeatFile
from lanplay.table.table import Table, new_table
from lanplay_protocol.identity import Identity


async def play_solo(laptop: Laptop, choices: TableChoices, name: str) -> Session:
    bots = choices.check(people=1, solo=True)
    state = new_table("Solo", choices.game, choices.settings(bots + 1), bots, choices.match)
    session = await sit_at(laptop, Host(Table(state, 0), None), name, SeatFile(laptop.home))
    session.taught = choices.teach
    return session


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
    opened: list[Host] = []
    try:
        gathering = Gathering(backup.charter, backup.player, Identity(backup.seat.player_key), 0)
        taking_over = TakingOver(laptop, gathering, patient=True, alone=True)
        await taking_over.run(lambda why: None, opened.append, port, web)
    except BaseException:
        seat.release()
        for host in opened:
            await host.close()
        raise
    seat.move_to(gathering.name)
    return await sit_at(laptop, opened[0], backup.seat.name or "Host", seat)


async def sit_at(
    laptop: Laptop, host: Host, name: str, seat: SeatFile | None = None, is_new: bool = False
) -> Session:
    """If this fails the table is closed, and if it `is_new`, forgotten."""
    try:
        seat = seat or SeatFile.claim(laptop.home, host.table_id, name, replace_damaged=True)
        seat = seat or SeatFile(laptop.home)
        client = seat.client(host.table_id, host.public_key, name, host.code)
        laptop = dataclasses.replace(laptop, network=host.network or laptop.network)
        location = TableLocation(laptop, client, seat, host)
        session = Session(client, seat, location)
        if refusal := await session.enter(location.local_link(), None):
            raise host.failure or LanplayError(refusal.text)
    except BaseException:
        if seat:
            seat.release()
        await (host.discard() if is_new else host.close())
        raise
    return session
