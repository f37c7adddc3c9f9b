"""Stands between a table and one guest who asked for scenes. Messages in, messages out.

It hears only what the table would tell a laptop in that seat, so it has no other hand to leak.
"""

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from lanplay.client.client import Client, game_of
from lanplay.client.news import SheetChanged, Shown
from lanplay.engine.errors import BadRules, IllegalMove
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.engine.picks import Picks
from lanplay.relay import rulebook
from lanplay.relay.documents import LobbyContent
from lanplay.relay.lobby import describe_lobby
from lanplay.relay.score_sheet import describe_sheet
from lanplay.relay.shown_round import ShownRound
from lanplay.table.actions import Caution, warning_for
from lanplay.table.refusals import RequestRefused
from lanplay_protocol import from_guest as guest
from lanplay_protocol import from_host as host
from lanplay_protocol.codec import Fault, Message
from lanplay_protocol.identity import Identity

_OF_ROUNDS = (host.Deal, host.Update, host.Missed, host.Current, host.Abandoned, host.Disclosure)


class Invitation(NamedTuple):
    link: str = ""
    qr: tuple[str, ...] = ()


class Relay:
    def __init__(
        self,
        table: bytes,
        invitation: Callable[[str], Invitation],
        named_rules: Callable[[], Sequence[AnyGame]],
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        """`invitation` is given the room code."""
        self._client = Client(table, b"", Identity(entropy(32)), "", entropy)
        self._invitation, self._named_rules, self._entropy = invitation, named_rules, entropy
        self._shown: ShownRound | None = None
        self._lobby: LobbyContent | None = None

    def from_table(self, messages: Iterable[host.HostMessage]) -> list[Message]:
        """What the guest is sent for these."""
        sent: list[Message] = []
        for message in messages:
            if isinstance(message, (host.Answer, host.Bye)):  # each follows all that led to it
                sent += self._lobby_if_changed()
            # An audit by the host would prove nothing.
            effects = [] if isinstance(message, host.Disclosure) else self._client.receive(message)
            if isinstance(message, host.Room):
                sent.append(replace(message, code=self._client.code))
            elif not isinstance(message, (*_OF_ROUNDS, host.Sheet)):
                sent.append(message)
            for effect in effects:
                if isinstance(effect, Shown):
                    sent.append(self._show(effect))
                elif isinstance(effect, SheetChanged):
                    sent.append(describe_sheet(effect.sheet).sent())
        return sent + self._lobby_if_changed()

    def from_guest(self, message: Message) -> tuple[Message, list[Message]]:
        """What the table is told of a message, and what the guest is sent at once."""
        if isinstance(message, guest.Join):
            return replace(message, seen=None), []  # a new relay needs the round from its start
        if isinstance(message, guest.Request) and (caution := self._caution_against(message)):
            return guest.Ping(), [host.Answer(message.id, "\n".join(caution), "unsure")]
        if not (isinstance(message, guest.SceneRequest) and self._client.room):
            return message, []
        try:
            result = self._carry_out(message)
        except (RequestRefused, IllegalMove, BadRules) as error:
            reason = error.reason if isinstance(error, RequestRefused) else ""
            reply: list[Message] = [host.Answer(message.id, str(error), reason)]
        else:
            if isinstance(result, Move):
                return replace(self._client.move_request(result), id=message.id), []
            reply = [result, host.Answer(message.id)]
        return guest.Ping(), reply  # so that it counts against the table's limit on messages

    def _caution_against(self, request: guest.Request) -> Caution | None:
        room, me = self._client.room, self._client.me
        is_action = not isinstance(request, (guest.SceneRequest, guest.MakeMove))
        if not (room and me and is_action) or request.sure:
            return None
        return warning_for(request, room, self._client.sheet, me)

    def _carry_out(self, request: guest.SceneRequest) -> Move | host.Document:
        client, shown = self._client, self._shown
        match request:
            case guest.MakePicks(seq, picks):
                if not (shown and client.playing and seq == shown.round.seq):
                    raise RequestRefused("The table has moved on. Look again.", "stale")
                return shown.pick(_read_picks(picks))
            case guest.AskHint():
                move = client.hint(int.from_bytes(self._entropy(8)))
                assert shown is not None
                return shown.hint(move)
            case guest.AskRules(setup, key, choice):
                game = game_of(setup) if setup else client.game
                changed = rulebook.with_choice(game, key, choice) if key else game
                return rulebook.describe_rules(changed).sent()
            case _:
                kept = client.room.kept_rules if client.room else ()
                named = self._named_rules() if client.leads else ()
                return rulebook.list_games([game_of(setup) for setup in kept], named).sent()

    def _show(self, shown: Shown) -> host.Document:
        if self._shown is None or self._shown.round is not shown.round:
            self._shown = ShownRound(shown.round)
        return self._shown.show(shown)

    def _lobby_if_changed(self) -> list[Message]:
        room, me = self._client.room, self._client.me
        if not (room and me):
            return []
        code = self._client.code
        link, qr = self._invitation(code) if code else Invitation()
        lobby = replace(describe_lobby(self._client, room, me), link=link, qr=qr)
        before, self._lobby = self._lobby, lobby
        return [] if lobby == before else [lobby.sent()]


def _read_picks(picks: object) -> Picks:
    try:
        return msgspec.convert(picks, Picks)
    except msgspec.ValidationError as error:
        raise Fault(f"malformed pick: {error}") from None
