"""Keeps each laptop supplied with all that it would need to carry the table on."""

import hashlib

from msgspec.structs import replace

from lanplay.table.effects import Deliver
from lanplay.table.limits import AWAY_PATIENCE
from lanplay.table.peers import Peers
from lanplay.table.state import ChatCount, Player, SharedState
from lanplay_protocol.codec import encode
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Charter, amendment, parts_of
from lanplay_protocol.succession import Roll, TableName


class GuestCopies:
    def __init__(self, shared: SharedState, identity: Identity, peers: Peers) -> None:
        self._shared, self._identity, self._peers = shared, identity, peers
        self._latest: Charter | None = None
        self._unsent: list[Deliver] = []

    def take_deliveries(self) -> list[Deliver]:
        """All that has been issued, in the order that lets each amend the last."""
        unsent, self._unsent = self._unsent, []
        return unsent

    def issue(self, heir: int = 0) -> None:
        """The latest charter, for whoever lacks it. The table is about to be given to any `heir`.

        A table that has been given away has no more to tell its guests than it told them then.
        """
        shared = self._shared
        laptops = [
            peer
            for id, peer in self._peers.present.items()
            if peer.player and peer.player.can_host and (id == shared.owner or not shared.given_to)
        ]
        if not laptops:
            return
        if not shared.given_to:
            shared.electors = [p.id for p in shared.seated() if p.id != heir and self._elects(p)]
        state, last = encode(replace(shared, serial=0, chat=ChatCount())), self._latest
        if last and last.state == state:
            latest, change = last, []
        else:
            shared.serial += not shared.given_to
            latest = self._latest = Charter(self.roll(state), state)
            change = parts_of(amendment(last, latest)) if last else []
        for peer in laptops:
            parts = change if last and peer.charter is last else parts_of(latest)
            self._unsent += [Deliver(peer.link, part) for part in parts]
            peer.charter = latest

    def roll(self, state: bytes = b"") -> Roll:
        shared = self._shared
        return Roll(
            TableName(shared.id, self._identity.public),
            shared.serial,
            shared.handovers,
            tuple((p.id, p.key) for p in shared.players if p.can_host and p.key),
            tuple(shared.electors),
            hashlib.sha256(state).digest(),
            signature=b"",
        ).signed(self._identity)

    def _elects(self, player: Player) -> bool:
        """A laptop that has been away a while stops counting, or it could block every successor."""
        if not (player.can_host and player.key) or player.left or player.id == self._shared.owner:
            return False
        just_gone = self._peers.clock() < self._peers.away_since(player.id) + AWAY_PATIENCE
        return player.id in self._peers.present or (
            just_gone and player.id in self._shared.electors
        )
