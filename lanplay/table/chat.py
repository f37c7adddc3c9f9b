"""Chat that reaches everyone once, however links drop. Its words are never saved."""

from collections import deque

from lanplay.table.limits import CHAT_LINES_KEPT, CHAT_TOKENS_KEPT
from lanplay.table.state import Player, TableState
from lanplay_protocol.from_host import Chat


class ChatLog:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._lines: deque[tuple[Chat, int]] = deque(maxlen=CHAT_LINES_KEPT)
        """Each with the highest id that any player had when it was said."""

    def has(self, player: Player, token: bytes) -> bool:
        """Whether the line that they sent with this token has been said already."""
        return token in self._state.chat.tokens.get(player.id, ())

    def add(self, player: Player, text: str, token: bytes) -> Chat:
        count = self._state.chat
        count.lines += 1
        if token:
            tokens = [*count.tokens.get(player.id, ()), token]
            count.tokens[player.id] = tokens[-CHAT_TOKENS_KEPT:]
        line = Chat(player.name, text, count.lines)
        self._lines.append((line, self._state.counter))
        return line

    def missed_by(self, player: Player, heard: int | None) -> list[Chat]:
        """The lines after number `heard`, but none from before they first joined."""
        if heard is None:
            return []
        return [line for line, newest in self._lines if line.number > heard and player.id <= newest]
