"""A table as it travels from one laptop to another, and the checks on one that has arrived."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Struct

from lanplay.errors import LanplayError
from lanplay.games.catalog import build_game
from lanplay.table.state import HostSecrets, Player, SavedMove, SharedState, TableState
from lanplay_protocol.codec import encode
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import WholeTable
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.succession import TableName


class UnusableTable(LanplayError):
    """Another laptop sent a table that cannot be played here."""


class TableInTransit(Struct):
    shared: SharedState
    secrets: HostSecrets
    moves: list[SavedMove]
    present: list[int]
    """Who was connected as it left, and will be along in a moment."""

    def state(self) -> TableState:
        return TableState(self.shared, self.secrets)


def pack_for(
    heir: Player, state: TableState, moves: list[SavedMove], present: Iterable[int]
) -> WholeTable:
    shared = msgspec.msgpack.decode(encode(state.shared), type=SharedState)
    news = f"The table has moved to {heir.name}'s laptop, with the same code and seal."
    if shared.phase == "playing":
        news += f" That laptop now knows this round's hands, as {shared.owner_name}'s did."
    shared.give_to(heir)
    shared.handovers += 1
    tell_on_arrival(shared, news)
    return WholeTable(encode(TableInTransit(shared, state.secrets, moves, list(present))))


def tell_on_arrival(shared: SharedState, news: str) -> None:
    for player in shared.players:
        player.untold = "" if player.bot else news


def unpack(parcel: WholeTable, table: TableName, heir: int, handover: int) -> TableInTransit:
    with distrusting():
        sent = msgspec.msgpack.decode(parcel.contents, type=TableInTransit)
        shared, key = sent.shared, Identity(sent.secrets.host_key).public
        if ((shared.id, key), shared.owner, shared.handovers) != (table, heir, handover):
            raise ValueError("it is not the table that was offered")
        check_playable(shared)
        for dealt in sent.secrets.dealt:
            setup = dealt.terms.setup
            if build_game(setup.game, setup.options, setup.name).revision != dealt.terms.revision:
                raise UnusableTable("The two laptops have different revisions of the game's rules.")
        return sent


def check_playable(shared: SharedState) -> None:
    RoomCode.read(shared.code)
    build_game(shared.setup.game, shared.setup.options, shared.setup.name)
    if shared.given_to or len({player.id for player in shared.seated()}) != len(shared.seats):
        raise ValueError("its seats make no sense")


@contextmanager
def distrusting() -> Iterator[None]:
    """Around the reading of another laptop's table, which can be wrong in any way at all."""
    try:
        yield
    except UnusableTable:
        raise
    except Exception as error:
        raise UnusableTable(
            f"The table could not be read ({str(error)[:80]}). Update lanplay on both laptops."
        ) from error
