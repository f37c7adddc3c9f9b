"""Stands between a table and one guest who asked for scenes. Messages in, messages out.

It hears only what the table would tell a laptop in that seat, so it has no other hand to leak.
"""

import secrets
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from lanplay.client.client import Client
from lanplay.engine.errors import IllegalMove
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.relay.rounds import PublicMoves
from lanplay.relay.scenes import Invitation, Scenes
from lanplay_protocol import from_guest as guest
from lanplay_protocol import from_host as host
from lanplay_protocol.codec import Message
from lanplay_protocol.identity import Identity

_ROOMS = host.Room, host.Stage
_DRAWN = host.Deal, host.Update, host.Missed, host.Current, host.Abandoned, host.Sheet


class Relay:
    def __init__(
        self,
        table: bytes,
        invitation: Invitation,
        named_rules: Callable[[], Sequence[AnyGame]],
        public: PublicMoves,
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self._client = Client(table, b"", Identity(entropy(32)), "", entropy)
        self._scenes = Scenes(self._client, invitation, named_rules, public, entropy=entropy)

    def from_table(self, messages: Iterable[host.HostMessage]) -> list[Message]:
        """What the guest is sent for these. An audit by the host would prove nothing."""
        sent: list[Message] = []
        for message in (m for m in messages if not isinstance(m, host.Disclosure)):
            if isinstance(message, (*_DRAWN, *_ROOMS, host.Welcome, host.Answer)):
                sent += filter(None, map(self._scenes.draw, self._client.receive(message)))
            if isinstance(message, _ROOMS) and self._client.room:
                sent += self._scenes.room(self._client.room)
            elif isinstance(message, host.Update) and message.id:
                sent.append(host.Answer(message.id))
            elif not isinstance(message, _DRAWN):
                sent.append(message)
        return sent

    def from_guest(self, message: Message) -> tuple[Message, list[Message]]:
        """What the table is told of a message, and what the guest is sent at once."""
        client = self._client
        if isinstance(message, (guest.Join, guest.SetHabits)):
            client.habits = message.habits
        if isinstance(message, guest.Join):
            return replace(message, seen=None), []  # a new relay needs the round from its start
        if not isinstance(message, guest.Request):
            return message, []
        outcome = self._scenes.answer(message)
        if isinstance(outcome, Move):
            try:
                request = replace(client.move_request(outcome), id=message.id)
                return request, self._scenes.while_held(outcome)
            except IllegalMove as illegal:
                outcome = [host.Answer(message.id, str(illegal))]
        if isinstance(outcome, list):
            return guest.Ping(), outcome  # so that it counts against the table's limit on messages
        return outcome, []
