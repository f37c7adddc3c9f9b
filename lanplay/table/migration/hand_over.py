"""Giving the whole table to a guest's laptop, so that at most one laptop ever has it to open.

It is saved as given before any of it is sent. From then on it plays no more here, unless the
heir says that it never arrived. If their answer is lost, that waits until the two next meet.
"""

from dataclasses import dataclass

from lanplay.table.migration.guest_copies import GuestCopies
from lanplay.table.migration.in_transit import pack_for
from lanplay.table.peers import Peer, Peers
from lanplay.table.play.dealer import Dealer
from lanplay.table.play.turn import Due
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, TableState
from lanplay_protocol import from_guest as guest
from lanplay_protocol.from_host import Answer, Moved
from lanplay_protocol.parcels import MAX_HOST_PARCEL, parts_of
from lanplay_protocol.text import MAX_CHAT, clean

OFFER_SECONDS = 45.0
RECEIPT_SECONDS = 10.0


@dataclass
class _Offer:
    heir: Player
    heirs_link: Peer
    asker: Peer
    request: int
    expires: float
    accepted: bool = False


class HandingOver:
    def __init__(
        self, state: TableState, peers: Peers, dealer: Dealer, copies: GuestCopies
    ) -> None:
        self._state, self._shared = state, state.shared
        self._peers, self._dealer, self._copies, self._clock = peers, dealer, copies, peers.clock
        self._offer: _Offer | None = None
        self._unanswered: set[int] = set()
        """Links that asked for something while the table was on its way."""

    @property
    def heir(self) -> int:
        return self._offer.heir.id if self._offer else self._shared.given_to

    @property
    def in_doubt(self) -> bool:
        return bool(self._shared.given_to) and self._offer is None

    def offer(self, asker: Player, heir: Player, request: int) -> None:
        """The request is answered once the table has moved, or is not going to."""
        links = self._peers.present[heir.id], self._peers.present[asker.id]
        self._offer = _Offer(heir, *links, request, self._clock() + OFFER_SECONDS)

    def answer_offer(self, accepted: bool) -> None:
        assert self._offer is not None
        if accepted:
            self._offer.accepted = True
        else:
            self._withdraw(f"{self._offer.heir.name} would rather not host. The table stays here.")

    def holds_back(self, peer: Peer, request: guest.Request) -> bool:
        """Whether it goes unanswered, to be sent again to the new host. Raises `RequestRefused`."""
        if self.in_doubt:
            returning = isinstance(request, guest.Join) and any(peer.credentials)
            if not (returning or isinstance(request, guest.Leave)):
                raise RequestRefused(self._doubt(), "held")
        elif self._shared.given_to:
            self._unanswered.add(peer.link)
            return True
        return False

    def take_receipt(self, peer: Peer, receipt: guest.TableTaken | guest.TableMissing) -> bool:
        """Returns whether the table is now the heir's."""
        shared, heir = self._shared, peer.player
        if heir is None or (heir.id, receipt.handover) != (shared.given_to, shared.handovers + 1):
            return False
        if isinstance(receipt, guest.TableMissing):
            shared.given_to = 0
            self._dealer.turn.restart()
            cause = clean(receipt.cause, MAX_CHAT)
            self._give_up(f"The table did not reach {heir.name}'s laptop, so it stays. {cause}")
            return False
        if offer := self._offer:
            self._peers.send(offer.asker, Answer(offer.request))
        self._peers.tell_all(Moved(receipt.ips, receipt.port, receipt.page))
        return True

    def next_due(self) -> Due | None:
        offer = self._offer
        if offer is None:
            return None
        name, gone = offer.heir.name, offer.heirs_link.link not in self._peers.by_link
        if self._shared.given_to:
            return Due(0 if gone else offer.expires, lambda: self._give_up(self._doubt()))
        if gone:
            return Due(0, lambda: self._withdraw(f"{name} has gone. The table stays here."))
        if offer.accepted:  # a deal that was cut short would count as a redeal
            return None if self._dealer.attempt else Due(0, lambda: self._give(offer))
        sentence = f"{name} did not answer, so the table stays here. Ask them, and try again."
        return Due(offer.expires, lambda: self._withdraw(sentence))

    def _give(self, offer: _Offer) -> None:
        self._copies.issue(offer.heir.id)
        moves = [move for round in self._dealer.rounds for move in round.saved_moves()]
        parts = parts_of(pack_for(offer.heir, self._state, moves, self._peers.present.keys()))
        if sum(len(part.data) for part in parts) > MAX_HOST_PARCEL:
            self._withdraw("This round has too many moves to hand over. Abandon it first.")
            return
        self._shared.given_to, offer.expires = offer.heir.id, self._clock() + RECEIPT_SECONDS
        self._peers.send(offer.heirs_link, *parts)

    def _withdraw(self, why: str) -> None:
        offer, self._offer = self._offer, None
        if offer:
            self._peers.send(offer.asker, Answer(offer.request, why))

    def _give_up(self, why: str) -> None:
        asker = self._offer and self._offer.asker
        self._withdraw(why.strip())
        self._peers.notice(why.strip(), {id for id, p in self._peers.present.items() if p != asker})
        while self._unanswered:  # they reconnect, and ask again
            if peer := self._peers.by_link.get(self._unanswered.pop()):
                self._peers.hang_up(peer, None)

    def _doubt(self) -> str:
        heir = self._shared.player(self._shared.given_to)
        return (
            f"The table was sent to {heir.name if heir else 'a guest'}'s laptop, which has not said"
            " whether it arrived. Play waits until that laptop is back, or the host takes over."
        )
