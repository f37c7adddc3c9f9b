"""Moves and chat that the table has yet to confirm. Each gets there once, or the player is told."""

import asyncio
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from lanplay.client.client import Client
from lanplay.client.news import News, Noticed, Shown
from lanplay.client.seen_round import SeenRound
from lanplay.engine.errors import IllegalMove
from lanplay.engine.moves import Move
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View
from lanplay_protocol.from_guest import MakeMove, Request, Say

MAX_WAITING_LINES = 20
_CHAT_PAUSE = 0.5
"""Seconds after which a table takes another line."""


class Refusal(NamedTuple):
    text: str
    reason: str = ""
    """The table's word for it or, when no answer came, `offline`, `closed` or `silent`."""
    absent: str = ""
    """Whose seat could be claimed, in place of joining as someone new."""

    def said(self, voice: Voice) -> str:
        """Only a broken rule names cards. Any other may name a player called JD."""
        return voice.restyle(self.text) if self.reason == "illegal" else self.text


OFFLINE = Refusal("The connection dropped. Try that again once it is back.", "offline")
"""The request was never sent."""
UNANSWERED = Refusal("The connection dropped. Once it is back, see if that was done.", "offline")
"""The request was sent, and may have arrived."""


@dataclass
class _Move:
    request: MakeMove
    round: SeenRound
    view: View
    withheld: Shown | None = None

    def answers(self, round: SeenRound | None) -> bool:
        if round is not self.round:
            return False
        if round.seq == self.request.seq:
            return round.view == self.view
        return round.only_alongside(self.request.seq, round.seq)


class Outbox:
    def __init__(
        self,
        client: Client,
        send: Callable[[Request], Awaitable[Refusal | None]],
        tell: Callable[[News], None],
    ) -> None:
        self._client, self._send, self._tell = client, send, tell
        self._move: _Move | None = None
        self._lines: deque[Say] = deque()

    async def play(self, move: Move) -> Refusal | None:
        try:
            request = self._client.move_request(move)
        except IllegalMove as illegal:
            return Refusal(str(illegal), "illegal")
        round = self._client.round
        assert round is not None
        self._move = _Move(request, round, round.view)
        return await self._send_move(self._move)

    def withholds(self, shown: Shown) -> bool:
        """A view that has been answered is not offered again, or it would be answered twice."""
        move = self._move
        if move is None or shown.happenings or not move.answers(shown.round):
            return False
        move.withheld = shown
        return True

    async def say(self, text: str) -> Refusal | None:
        line = Say(text, secrets.token_bytes(16))
        if len(self._lines) >= MAX_WAITING_LINES:
            return OFFLINE
        refusal = OFFLINE if self._lines else await self._send(line)
        if refusal not in (OFFLINE, UNANSWERED):
            return refusal
        self._lines.append(line)
        return None

    async def resend(self) -> None:
        """The connection is back."""
        # A move names the state that it answers, so sending it twice can never apply it twice.
        if self._move and self._move.answers(self._client.round):
            if (refusal := await self._send_move(self._move)) and refusal.reason != "closed":
                self._tell(Noticed(refusal.text))
        else:
            self._move = None
        while self._lines:
            line = self._lines[0]
            if refusal := await self._send(line):
                if refusal.reason in ("offline", "closed"):
                    return
                if refusal.reason == "too-fast":
                    await asyncio.sleep(_CHAT_PAUSE)
                    continue
                self._tell(Noticed(f'"{line.text}" was not sent. {refusal.text}'))
            if self._lines:  # unless the table closed just after answering
                self._lines.popleft()

    def give_up(self) -> None:
        while self._lines:
            text = self._lines.popleft().text
            self._tell(Noticed(f'The connection dropped, so "{text}" may not have been heard.'))

    async def _send_move(self, move: _Move) -> Refusal | None:
        refusal = await self._send(move.request)
        if refusal in (OFFLINE, UNANSWERED):
            return None
        if self._move is move:
            self._move = None
        # A table that is still on hold offers the view again by itself, when it carries on.
        still_held = refusal and refusal.reason == "held" and self._client.held
        offer_again = refusal and refusal.reason != "closed" and not still_held
        if offer_again and move.withheld and move.answers(self._client.round):
            self._tell(move.withheld)
        return refusal
