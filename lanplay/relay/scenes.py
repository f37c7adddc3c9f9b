"""One seat's news as documents for a page to draw, and that page's requests as moves."""

import secrets
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from lanplay.client import news
from lanplay.client.client import Client, game_of, setup_of
from lanplay.engine.errors import BadRules, IllegalMove
from lanplay.engine.game import AnyGame
from lanplay.engine.house_rules import differences
from lanplay.engine.moves import Move
from lanplay.present.member_notes import notes_on
from lanplay.present.menus import Offered, menu_for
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

MAX_NAMED_RULES = 30
Invitation = Callable[[str], tuple[str, tuple[str, ...]]]
"""Gives the link and the QR code for a room code."""


class Scenes:
    def __init__(
        self,
        client: Client,
        invitation: Invitation,
        named_rules: Callable[[], Sequence[AnyGame]],
        public: PublicMoves,
        solo: bool = False,
        ways_out: Sequence[Offered] = (),
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        """A laptop has `ways_out` of its own, which take the place of quitting in the menu."""
        self._client, self._solo, self._ways_out = client, solo, ways_out
        self._invitation, self._named_rules, self._entropy = invitation, named_rules, entropy
        self._rounds = Rounds(client, public)

    def room(self, room: host.Room) -> list[Message]:
        return [replace(room, code=self._client.code), self._lobby(room).sent()]

    def while_held(self, move: Move) -> list[Message]:
        return self._rounds.while_held(move)

    def answer(self, request: guest.Request) -> Move | guest.Request | list[Message]:
        """What the table must be asked, or else the whole reply."""
        client = self._client
        if not (client.room and client.me):
            return request
        if isinstance(request, guest.SceneRequest):
            try:
                result = self._carry_out(request, client.room)
            except (RequestRefused, IllegalMove, BadRules) as error:
                return [host.Answer(request.id, str(error), getattr(error, "reason", ""))]
            return result if isinstance(result, Move) else [result, host.Answer(request.id)]
        if not request.sure and (
            caution := warning_for(request, client.room, client.sheet, client.me, self._solo)
        ):
            unsure = host.Answer(request.id, caution.text, "unsure")
            return [documents.CautionContent(caution).sent(), unsure]
        return request

    def draw(self, effect: object) -> host.Document | None:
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
            self._menu(),
            [
                (say_claim(m), guest.AnswerClaim(m.id, True), guest.AnswerClaim(m.id, False))
                for m in claims_for(client.room or room, client.player)[:1]
            ],
            *(self._invitation(client.code) if client.code else ("", ())),
        )

    def _menu(self) -> list[Offered]:
        menu = menu_for(self._client, self._solo)
        if not self._ways_out:
            return menu
        return [*(offer for offer in menu if offer.word != "quit"), *self._ways_out]
