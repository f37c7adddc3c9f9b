"""What a laptop holds in case the table must move, and which successor it will follow."""

from typing import NamedTuple

from lanplay.client.client import Client
from lanplay_protocol.codec import Fault
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import (
    MAX_HOST_PARCEL,
    Assembler,
    Charter,
    Parcel,
    Part,
    Standing,
    WholeTable,
)
from lanplay_protocol.succession import Pledge, Succession, TableName, descent, is_majority


class TableCopy:
    def __init__(self, client: Client, charter: Charter | None = None) -> None:
        self._client = client
        self.charter = charter
        """The host's latest."""
        self.willing = False
        """Whether the player has accepted the table that is on offer."""
        self._whole_table: WholeTable | None = None
        self._parcels = Assembler(MAX_HOST_PARCEL)

    def link_lost(self) -> None:
        self._parcels, self._whole_table = Assembler(MAX_HOST_PARCEL), None

    def receive(self, part: Part) -> Charter | None:
        """Returns any new charter, to be kept. Raises `Fault`."""
        match parcel := self._parcels.add(part):
            case Charter(roll, state):
                if not (roll.is_of(self._client.table_name) and roll.describes(state)):
                    raise Fault("a charter that the host did not sign")
                self.charter = parcel
                return parcel
            case WholeTable() if self.willing:
                self._whole_table = parcel
        return None

    def take_table(self) -> WholeTable | None:
        table, self._whole_table, self.willing = self._whole_table, None, False
        return table

    def has_seen(self, handover: int) -> bool:
        """Whether the table is known to have got through that hand-over."""
        roll = self.charter and self.charter.roll
        return bool(roll and roll.table == self._client.table_name and roll.handovers >= handover)

    def follower(self) -> "Follower":
        client, round = self._client, self._client.round
        charter = self.charter
        if charter and charter.roll.table != client.table_name:
            charter = None
        return Follower(client.table_name, client.identity, charter, round.seq if round else 0)


class Follower(NamedTuple):
    """A player who has lost their table, and weighs up what claims to have succeeded it."""

    table: TableName
    identity: Identity
    charter: Charter | None
    seq: int
    counts_afresh: bool = True
    """Whether the electors are those on the latest roll known, or those that the heir had."""

    def trace(self, claimant: TableName, standing: Standing) -> Succession | None:
        """The succession that made `claimant`, if this player should follow it or sign for it."""
        steps = descent(standing.lineage, self.table, claimant)
        if not steps:
            return None
        first, last = steps[0], steps[-1]
        roll = self.charter.roll if self.charter and self._knows_better(first) else first.roll
        signers = first.signers(roll)
        if first.heir not in signers:
            return None
        if standing.gathering and first is last:
            return last
        signers |= {id for id, key in roll.keys if key == self.identity.public}
        carried = first.is_carried() and (standing.gathering or last.is_carried())
        agreed = is_majority(signers, roll.electors) or not self.counts_afresh
        return last if carried and agreed else None

    def started_alone(self, claimant: TableName, standing: Standing) -> Succession | None:
        """The succession, if a listed player made `claimant` without enough of the others."""
        steps = descent(standing.lineage, self.table, claimant)
        if standing.gathering or not steps:
            return None
        first = steps[0]
        roll = self.charter.roll if self.charter and self._knows_better(first) else first.roll
        return steps[-1] if first.heir in first.signers(roll) else None

    def answer(self, step: Succession) -> tuple[Parcel | None, Pledge | None]:
        """What to send a gathering: any later charter than it has, and then this player's word."""
        later = self.charter if self._knows_better(step) else None
        keys = (later or step).roll.keys
        player = next((id for id, key in keys if key == self.identity.public), None)
        if player is None:
            return None, None
        ours = self.charter and self.charter.roll.table == step.roll.table
        serial = self.charter.roll.serial if self.charter and ours else 0
        return later, step.pledge(player, self.identity, serial, self.seq)

    def _knows_better(self, step: Succession) -> bool:
        roll = self.charter and self.charter.roll
        return bool(roll and roll.table == step.roll.table and roll.serial > step.roll.serial)
