"""This player's part in each deal, and their count of the deals that the host has had sight of."""

from collections.abc import Callable

from msgspec import Struct

from lanplay_protocol import fair
from lanplay_protocol.fair import ShareList, Terms
from lanplay_protocol.from_guest import Commit, Reveal
from lanplay_protocol.from_host import Commitments, Deal


class Promise(Struct, frozen=True):
    """The one list of commitments for which this player revealed a secret."""

    terms: Terms
    commitments: ShareList
    secret: bytes
    reveals: int
    """What `OwnSecrets.reveals` became with this one."""

    def kept_by(self, deal: Deal) -> bool:
        return (self.terms, self.commitments) == (deal.terms, deal.commitments)


class OwnSecrets:
    def __init__(self, entropy: Callable[[int], bytes]) -> None:
        self.promise: Promise | None = None
        """The latest, until cards are next dealt."""
        self.reveals = 0
        """Each reveal lets the host work out a deal, so it counts until a round is disclosed."""
        self._entropy = entropy
        self._offer: tuple[Terms, bytes] | None = None

    def commit(self, terms: Terms, player: int) -> Commit:
        secret = self._entropy(32)
        self._offer = terms, secret
        return Commit(terms.digest(), fair.commitment(terms, player, secret))

    def reveal(self, listed: Commitments, player: int) -> Reveal | None:
        """A secret is revealed for one list only, or the host could choose among lists."""
        promise = self.promise
        if promise and Commitments(promise.terms.digest(), promise.commitments) == listed:
            return Reveal(listed.terms, promise.secret)
        if self._offer is None:
            return None
        terms, secret = self._offer
        mine = fair.commitment(terms, player, secret)
        if listed.terms != terms.digest() or dict(listed.commitments).get(player) != mine:
            return None
        self._offer = None
        self.reveals += 1
        self.promise = Promise(terms, listed.commitments, secret, self.reveals)
        return Reveal(listed.terms, secret)

    def spend(self) -> Promise | None:
        """Cards have been dealt. No later deal can count as having this secret in it."""
        promise, self.promise, self._offer = self.promise, None, None
        return promise

    def write_off(self, reveals: int) -> None:
        """A disclosed round accounts for these, and not for any made since it was dealt."""
        self.reveals = max(0, self.reveals - reveals)
        if promise := self.promise:
            self.promise = Promise(promise.terms, promise.commitments, promise.secret, self.reveals)
