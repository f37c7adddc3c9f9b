"""Collecting the pledges that let a guest carry on a table whose host has gone.

Nothing is saved and nothing is played until there are enough, so it can be dropped at any time.
"""

import secrets
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from lanplay.engine.text.spelling import listed
from lanplay.games.catalog import build_game
from lanplay.scoring.copies import say_as_of
from lanplay.table.migration.in_transit import (
    UnusableTable,
    check_playable,
    distrusting,
    tell_on_arrival,
)
from lanplay.table.people.rejoining import SEQ_LEAP
from lanplay.table.state import HostSecrets, SharedState, TableState
from lanplay_protocol.handshake import Listing
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import MAX_LINEAGE, Charter, Standing
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.succession import FAMILY_BYTES, Pledge, Succession, TableName


class Gathering:
    def __init__(
        self,
        charter: Charter,
        heir: int,
        heirs_identity: Identity,
        seq: int,
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        """Raises `UnusableTable`. `seq` is that of the heir's last view."""
        self.heir, self.identity = heir, Identity(entropy(32))
        id = charter.roll.table.id[:FAMILY_BYTES] + entropy(16 - FAMILY_BYTES)
        self.name = TableName(id, self.identity.public)
        self._step = step = Succession(charter.roll, heir, self.name)
        self._own = step.pledge(heir, heirs_identity, charter.roll.serial, seq)
        self._pledges: dict[object, Pledge] = {}
        """By link. One whose link has gone may have been given to another heir since."""
        self._go_by(charter)

    def listing(self) -> Listing:
        shared, setup = self._shared, self._shared.setup
        seats = build_game(setup.game, setup.options, setup.name).max_seats
        number = RoomCode.read(shared.code).number
        return Listing(shared.title, setup.game, number, len(shared.seats), seats)

    def standing(self, gathering: bool = True) -> Standing:
        return Standing((*self._shared.lineage, self._succession())[-MAX_LINEAGE:], gathering)

    def take_charter(self, charter: Charter) -> None:
        """A guest heard from the host later than the heir did. Raises `UnusableTable`."""
        roll, ours = charter.roll, self._step.roll
        if roll.serial > ours.serial and roll.is_of(ours.table) and roll.describes(charter.state):
            self._go_by(charter)

    def take_pledge(self, link: object, pledge: Pledge) -> bool:
        signed = self._step.is_signed(pledge, self._step.roll)
        if signed:
            self._pledges[link] = pledge
        return signed

    def lose(self, link: object) -> None:
        self._pledges.pop(link, None)

    @property
    def carried(self) -> bool:
        return self._succession().is_carried()

    def missing(self) -> list[str]:
        """The names of the electors who have not signed."""
        roll = self._step.roll
        absent = set(roll.electors) - self._succession().signers(roll)
        return [player.name for player in self._shared.players if player.id in absent]

    def successor(self, alone: bool = False) -> tuple[TableState, list[int]]:
        """The table to open, and who is about to join it. It ends the gathering.

        `alone` opens it without a majority, and so in its waiting room, for the others to find.
        """
        shared, succession = self._shared, self._succession()
        heir, old_host = shared.player(self.heir), shared.player(shared.owner)
        assert heir is not None and (alone or succession.is_carried())
        news = f"{heir.name}'s laptop has taken over the table, with the same code and a new seal."
        news += f" {say_as_of(shared.scored)}"
        if shared.phase == "playing":
            news += f" Round {shared.round} was lost with its host, so the cards are dealt afresh."
            shared.note_abandoned(shared.round)
        if stranded := [p.name for p in shared.seated() if not (p.bot or p.can_host or p.left)]:
            news += f" {listed(stranded)} must join again, by the code on {heir.name}'s screen."
        if old_host and old_host is not heir and old_host.id in shared.seats:
            old_host.stand_in = True
        for player in shared.players:
            player.joined_at, player.missed_play, player.shown_at_most = 0, False, None
        shared.lineage = list(self.standing().lineage)
        shared.id, shared.handovers = self.name.id, 0
        shared.give_to(heir)
        shared.leader = heir.id
        shared.phase = "dealing" if shared.in_round and not alone else "waiting"
        if alone:
            shared.settings.rounds_left, shared.settings.starts_at = None, 0
        shared.next_seq += SEQ_LEAP
        shared.settings.paused = False
        tell_on_arrival(shared, news)
        state = TableState(shared, HostSecrets(self.identity.private))
        return state, [pledge.player for pledge in succession.pledges]

    def _succession(self) -> Succession:
        pledges = {pledge.player: pledge for pledge in (*self._pledges.values(), self._own)}
        return replace(self._step, pledges=tuple(pledges.values()))

    def _go_by(self, charter: Charter) -> None:
        with distrusting():
            shared = msgspec.msgpack.decode(charter.state, type=SharedState)
            shared.given_to = 0
            check_playable(shared)
        if not (shared.player(self.heir) and self._step.is_signed(self._own, charter.roll)):
            raise UnusableTable("You were removed from this table, so you can't carry it on.")
        self._shared, self._step = shared, replace(self._step, roll=charter.roll)
