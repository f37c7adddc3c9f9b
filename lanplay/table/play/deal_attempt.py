"""One attempt at a fair deal: gather every commitment, and then every secret."""

from collections.abc import Iterable

from lanplay_protocol import fair
from lanplay_protocol.fair import TABLE, ShareList, Terms
from lanplay_protocol.from_guest import Commit, Reveal
from lanplay_protocol.from_host import Commitments, Prepare

PATIENCE = 10.0
"""Seconds allowed for committing, and again for revealing: enough to lose a link and redial."""
SHORT_PATIENCE = 4.0
"""The same, for someone who kept the last deal waiting in vain."""


class DealAttempt:
    def __init__(
        self,
        terms: Terms,
        players: Iterable[int],
        patience: dict[int, float],
        secret: bytes,
        now: float,
    ) -> None:
        self.terms = terms
        self.awaited = set(players)
        """Whose commitment is missing or, once `listed`, whose secret."""
        self.listed = False
        self._patience, self._asked_at = patience, now
        self._digest = terms.digest()
        self._commitments = {TABLE: fair.commitment(terms, TABLE, secret)}
        self._secrets = {TABLE: secret}

    @property
    def deadline(self) -> float:
        """When to stop waiting for those who are awaited."""
        return self._asked_at + max((self._patience[id] for id in self.awaited), default=0)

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

    def ask_afresh(self, player: int) -> None:
        """Await a new commitment from someone whose link has changed, if there is still time.

        Their program may have been restarted, and then it no longer has the old secret.
        """
        if not self.listed:
            self.awaited.add(player)
            self._commitments.pop(player, None)

    def excuse(self, player: int) -> None:
        """Go on without someone who has quit."""
        if not self.listed:
            self.awaited.discard(player)
            self._commitments.pop(player, None)
        elif player in self.awaited:
            self._patience[player] = min(self._patience[player], SHORT_PATIENCE)

    def close_list(self, now: float) -> None:
        self.listed, self._asked_at = True, now
        self.awaited = set(self._commitments) - {TABLE}
