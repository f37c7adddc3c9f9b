"""Stands between a table and one guest who asked for scenes. Messages in, messages out.

It hears only what the table would tell a laptop in that seat, so it has no other hand to leak.
"""

import secrets
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from lanplay.client import news
from lanplay.client.client import Client, game_of, setup_of
from lanplay.engine.errors import BadRules, IllegalMove
from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.engine.moves import Move
from lanplay.present.member_notes import notes_on
from lanplay.present.menus import menu_for
from lanplay.present.rule_dials import Editing
from lanplay.present.rulebook import games_on_offer, rules_of
from lanplay.present.waiting import waiting_for
from lanplay.relay import documents
from lanplay.relay.rounds import PublicMoves, Rounds
from lanplay.table.actions import claims_for, say_claim, warning_for
from lanplay.table.refusals import RequestRefused
from lanplay_protocol import from_guest as guest
from lanplay_protocol import from_host as host
from lanplay_protocol.codec import Message
from lanplay_protocol.identity import Identity

MAX_NAMED_RULES = 30
_DRAWN = host.Deal, host.Update, host.Missed, host.Current, host.Abandoned, host.Sheet


class Relay:
    def __init__(
        self,
        table: bytes,
        invitation: Callable[[str], tuple[str, tuple[str, ...]]],
        named_rules: Callable[[], Sequence[AnyGame]],
        public: PublicMoves,
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        """`invitation` gives the link and the QR code for a room code."""
        self._client = Client(table, b"", Identity(entropy(32)), "", entropy)
        self._invitation, self._named_rules, self._entropy = invitation, named_rules, entropy
        self._rounds = Rounds(self._client, public)

    def from_table(self, messages: Iterable[host.HostMessage]) -> list[Message]:
        """What the guest is sent for these. An audit by the host would prove nothing."""
        sent: list[Message] = []
        for message in (m for m in messages if not isinstance(m, host.Disclosure)):
            if isinstance(message, (*_DRAWN, host.Room, host.Welcome, host.Answer)):
                sent += filter(None, map(self._draw, self._client.receive(message)))
            if isinstance(message, host.Room):
                sent += replace(message, code=self._client.code), self._lobby(message).sent()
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
        if not (isinstance(message, guest.Request) and client.room and client.me):
            return message, []
        reply: list[Message]
        if isinstance(message, guest.SceneRequest):
            try:
                result = self._carry_out(message, client.room)
                if isinstance(result, Move):
                    return replace(client.move_request(result), id=message.id), []
                reply = [result, host.Answer(message.id)]
            except (RequestRefused, IllegalMove, BadRules) as error:
                reply = [host.Answer(message.id, str(error), getattr(error, "reason", ""))]
        elif not message.sure and (
            caution := warning_for(message, client.room, client.sheet, client.me)
        ):
            unsure = host.Answer(message.id, caution.text, "unsure")
            reply = [documents.CautionContent(caution).sent(), unsure]
        else:
            return message, []
        return guest.Ping(), reply  # so that it counts against the table's limit on messages

    def _draw(self, effect: object) -> host.Document | None:
        if isinstance(effect, news.Scored) and effect.why == "changed":
            return documents.sheet_document(effect.sheet)
        return self._rounds.show(effect) if isinstance(effect, news.Shown) else None

    def _carry_out(self, request: guest.SceneRequest, room: host.Room) -> Move | host.Document:
        match request:
            case guest.MakePicks():
                return self._rounds.pick(request)
            case guest.AskHint():
                return self._rounds.hint(self._client.hint(int.from_bytes(self._entropy(8))))
            case guest.AskRules(setup, focus, key, choice):
                editing = Editing(game_of(setup or room.setup), focus)
                game, focus = editing = editing.turned(key, choice) if key else editing
                about = game.full_title, setup_of(game), rules_of(game), editing.dials
                return documents.RulesContent(*about, focus, editing.effect if focus else "").sent()
        named = self._named_rules()[-MAX_NAMED_RULES:] if self._client.leads else ()
        return documents.GamesContent(games_on_offer(room.kept_rules, named)).sent()

    def _lobby(self, room: host.Room) -> documents.LobbyContent:
        client, game = self._client, self._client.game
        return documents.LobbyContent(
            game.own_title,
            game.blurb,
            game.players,
            differences(game),
            waiting_for(client).text,
            [(member.id, notes_on(member, room, client.player)) for member in room.members],
            menu_for(client),
            [
                (say_claim(m), guest.AnswerClaim(m.id, True), guest.AnswerClaim(m.id, False))
                for m in claims_for(client.room or room, client.player)[:1]
            ],
            *(self._invitation(client.code) if client.code else ("", ())),
        )
