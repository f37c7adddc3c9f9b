"""Chat that reaches everyone once, however links drop. Its words are never saved."""

from collections import deque

from lanplay.table.limits import CHAT_LINES_KEPT, CHAT_TOKENS_KEPT
from lanplay.table.peers import Peers
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, SharedState
from lanplay_protocol.from_host import Chat
from lanplay_protocol.text import MAX_CHAT, clean


class ChatLog:
    def __init__(self, shared: SharedState, peers: Peers) -> None:
        self._shared, self._count, self._peers = shared, shared.chat, peers
        self._lines: deque[tuple[Chat, int]] = deque(maxlen=CHAT_LINES_KEPT)
        """Each with the highest id that any player had when it was said."""

    def say(self, player: Player, text: str, token: bytes) -> None:
        """A line whose token has been seen was said already, and is not repeated."""
        count = self._count
        tokens = count.tokens.get(player.id, [])
        if token in tokens:
            return
        if not (text := clean(text, MAX_CHAT)):
            raise RequestRefused("There was nothing to say. Type a message first.")
        self.check_may_speak(player)
        count.lines += 1
        if token:
            count.tokens[player.id] = [*tokens, token][-CHAT_TOKENS_KEPT:]
        line = Chat(player.name, text, count.lines)
        self._lines.append((line, self._shared.counter))
        self._peers.tell_all(line)

    def check_may_speak(self, player: Player) -> None:
        """Before any words of theirs are put in front of everyone, as a new name's are too."""
        if player.muted:
            raise RequestRefused("You have been muted. Ask whoever runs the table to undo that.")
        if not self._peers.present[player.id].chat.spend(self._peers.clock()):
            raise RequestRefused("That is too much chat at once. Wait a moment.", "too-fast")

    def missed_by(self, player: Player, heard: int | None) -> list[Chat]:
        """The lines after number `heard`, but none from before they first joined."""
        if heard is None:
            return []
        return [line for line, newest in self._lines if line.number > heard and player.id <= newest]
