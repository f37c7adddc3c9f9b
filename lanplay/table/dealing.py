"""One attempt at a fair deal: gather every commitment, and then every secret."""

from collections.abc import Iterable

from lanplay_protocol import fair
from lanplay_protocol.fair import TABLE, ShareList, Terms
from lanplay_protocol.from_guest import Commit, Reveal
from lanplay_protocol.from_host import Commitments, Prepare

PATIENCE = 2.5
"""Seconds allowed for committing, and again for revealing."""


class Dealing:
    def __init__(self, terms: Terms, players: Iterable[int], secret: bytes, now: float) -> None:
        self.terms = terms
        self.awaited = set(players)
        """Whose commitment is missing or, once `listed`, whose secret."""
        self.listed = False
        self.deadline = now + PATIENCE
        self._digest = terms.digest()
        self._commitments = {TABLE: fair.commitment(terms, TABLE, secret)}
        self._secrets = {TABLE: secret}

    @property
    def commitments(self) -> ShareList:
        return tuple(sorted(self._commitments.items()))

    @property
    def secrets(self) -> ShareList:
        return tuple(sorted(self._secrets.items()))

    def question(self) -> Prepare | Commitments:
        """What each awaited player is asked."""
        return Commitments(self._digest, self.commitments) if self.listed else Prepare(self.terms)

    def take(self, player: int, message: Commit | Reveal) -> bool:
        """Take an awaited share. Late, repeated and false ones count as silence."""
        if player not in self.awaited or message.terms != self._digest:
            return False
        if isinstance(message, Commit):
            if self.listed:
                return False
            self._commitments[player] = message.commitment
        elif fair.commitment(self.terms, player, message.secret) == self._commitments.get(player):
            self._secrets[player] = message.secret
        else:
            return False
        self.awaited.remove(player)
        return True

    def excuse(self, player: int) -> None:
        """Go on without someone who has gone, if nobody has been asked for a secret yet."""
        if not self.listed:
            self.awaited.discard(player)
            self._commitments.pop(player, None)

    def close_list(self, now: float) -> None:
        self.listed, self.deadline = True, now + PATIENCE
        self.awaited = set(self._commitments) - {TABLE}
