"""The authoritative table. Each method takes what happened and the time, and returns effects.

After any of them, `deadline` is when `tick` should next be called. No part of the table asks for
a save or for the room to be sent: both follow here, from finding that something has changed.
"""

import contextlib
import math
import secrets
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.table.effects import Departed, Effect, Ended, Report, Save
from lanplay.table.limits import OTHER_VERSIONS_TOLD, Guesses
from lanplay.table.migration.guest_copies import GuestCopies
from lanplay.table.migration.hand_over import HandingOver
from lanplay.table.migration.two_hosts import TwoHosts
from lanplay.table.peers import ByeReason, Credentials, Peer, Peers
from lanplay.table.people.chat import ChatLog
from lanplay.table.people.claims import Claims
from lanplay.table.people.rejoining import Rejoining
from lanplay.table.people.roster import Roster, add_bot
from lanplay.table.play.dealer import Dealer, Due
from lanplay.table.play.scorekeeper import Scorekeeper
from lanplay.table.refusals import RequestRefused
from lanplay.table.requests import RequestHandler
from lanplay.table.state import (
    HostSecrets,
    MachineSettings,
    SavedMove,
    Settings,
    SharedState,
    TableState,
)
from lanplay_protocol import from_guest as guest
from lanplay_protocol.codec import Fault, Unknown
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Answer, Match, Notice, Room, Sheet, Welcome
from lanplay_protocol.handshake import Listing
from lanplay_protocol.identity import Identity
from lanplay_protocol.parcels import Part, Standing, parts_of
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.succession import TableName
from lanplay_protocol.text import MAX_TITLE, clean


def new_table(
    title: str, game: AnyGame, settings: Settings, bots: int = 0, match: guest.Goal | None = None
) -> TableState:
    shared = SharedState(
        id=secrets.token_bytes(16),
        code=str(RoomCode.random()),
        title=clean(title, MAX_TITLE),
        setup=Setup(game.id, clean(game.house_name, MAX_TITLE), game.options),
        settings=settings,
    )
    for _ in range(bots):
        add_bot(shared, settings.bot_level)
    if match:
        shared.match = Match(shared.count(), match)
    return TableState(shared, HostSecrets(secrets.token_bytes(32)), MachineSettings())


class Table:
    def __init__(
        self,
        state: TableState,
        now: float,
        moves: Sequence[SavedMove] = (),
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.state, self.shared = state, state.shared
        self.identity = Identity(state.secrets.host_key)
        self.deadline = math.inf
        self.closed = False
        self._now = now
        self._effects: list[Effect] = []
        self._saved_state: object = None
        self._saved_move: SavedMove | None = None
        self._room_sources: object = None
        self._starters: list[tuple[Peer, int]] = []
        self._other_versions: set[str] = set()

        shared, emit, clock = state.shared, self._effects.append, lambda: self._now
        self._guesses = Guesses()
        self.peers = peers = Peers(emit, clock)
        self._scorekeeper = Scorekeeper(shared, peers, emit)
        self.dealer = dealer = Dealer(state, moves, peers, self._scorekeeper, emit, clock, entropy)
        self._roster = roster = Roster(shared, peers, dealer)
        self._chat = ChatLog(shared, peers, clock)
        self._name = name = TableName(shared.id, self.identity.public)
        self._charters = charters = GuestCopies(shared, self.identity, peers, clock)
        self._handing_over = HandingOver(state, peers, dealer, charters, clock)
        self._two_hosts = TwoHosts(
            shared, name, peers, charters, emit, clock, secrets.token_bytes(16)
        )
        self._claims = Claims(shared, peers, roster, clock, self._join)
        self._requests = RequestHandler(
            shared,
            peers,
            dealer,
            self._scorekeeper,
            roster,
            self._chat,
            self._guesses,
            self._handing_over,
            self._claims,
        )
        self._rejoining = Rejoining(shared, dealer)
        self.room = self._describe_room()
        """As everyone was last shown it, but for the time left."""

    @property
    def code(self) -> RoomCode:
        return RoomCode.read(self.shared.code)

    @property
    def sheet(self) -> Sheet:
        return self._scorekeeper.sheet

    def listing(self) -> Listing:
        shared, game, number = self.shared, self.dealer.game, self.code.number
        code = shared.code if shared.settings.open else None
        return Listing(shared.title, game.id, number, len(shared.seats), game.max_seats, code)

    def listen_on(self, machine: MachineSettings) -> list[Effect]:
        """Where the table is to be found when it is reopened, too."""
        self.state.machine = machine
        return self._take_effects()

    def has_joined(self, link: int) -> bool:
        peer = self.peers.by_link.get(link)
        return peer is not None and peer.player is not None

    def is_claiming(self, link: int) -> bool:
        peer = self.peers.by_link.get(link)
        return peer is not None and peer.claim is not None

    def connect(self, link: int, credentials: Credentials) -> None:
        self.peers.by_link[link] = Peer(link, credentials)

    def receive(self, link: int, message: guest.GuestMessage | Unknown, now: float) -> list[Effect]:
        self._now = now
        peer = self.peers.by_link.get(link)
        granted = peer is not None and self._receive(peer, message)
        if self.closed:
            return self._take_effects()
        if granted and isinstance(message, guest.End):
            return self.close("ended")
        return self._do_what_is_due()

    def disconnect(self, link: int, now: float) -> list[Effect]:
        self._now = now
        if peer := self.peers.by_link.get(link):
            self.peers.drop(peer)
            if peer.player:
                if not peer.player.phone:
                    self.peers.notice(f"{peer.player.name} is away.")
                self.dealer.link_changed(peer.player)
        return self.tick(now)

    def bot_moved(self, seq: int, move: Move, now: float) -> list[Effect]:
        self._now = now
        if not self.closed:
            self.dealer.bot_moved(seq, move)
        return self.tick(now)

    def wait_to_guess(self, address: str, now: float) -> int:
        """Seconds until `address` may try a code; 0 if it may now."""
        return self._guesses.wait(address, now)

    def wrong_code(self, address: str, now: float) -> list[Effect]:
        self._guesses.charge(address, now)
        text = f"Someone at {address} tried a wrong code ({self._guesses.total} so far)."
        if self._guesses.wait(address, now):
            text += " They must wait now, unless you reset the count."
        self.peers.notice(text, to={self.shared.leader, self.shared.owner})
        return self.tick(now)

    def other_version(self, address: str, newer: bool, now: float) -> list[Effect]:
        told = self._other_versions
        if address not in told and len(told) < OTHER_VERSIONS_TOLD:
            told.add(address)
            age, whose = ("a newer", "the host's") if newer else ("an older", "its own")
            text = f"The laptop at {address} has {age} lanplay, and can't join until {whose} is"
            text += " updated."
            if self.shared.settings.web:
                text += " Meanwhile the table's link opens in any browser there."
            self.peers.notice(text, to={self.shared.leader, self.shared.owner})
            self._effects.append(Report(Notice(text)))
        return self.tick(now)

    def answer_claim(self, player: int, allowed: bool, now: float) -> list[Effect]:
        """By whoever is at a served table's laptop. Raises nothing: the claim may have lapsed."""
        self._now = now
        if player in self._claims.claimed() and (claimed := self.shared.player(player)):
            with contextlib.suppress(RequestRefused):
                self._claims.answer("", claimed, allowed)
        return self.tick(now)

    def standing(self) -> Standing:
        return self._two_hosts.standing()

    def meet(self, key: bytes, standing: Standing, now: float) -> list[Effect]:
        """Another host, who proved `key`, has answered a call."""
        self._now = now
        self._meet(key, standing)
        return self._take_effects()

    def tick(self, now: float) -> list[Effect]:
        self._now = now
        self._show_changes()
        return self._do_what_is_due()

    def close(self, reason: ByeReason | None) -> list[Effect]:
        """Send everyone away: `ended` for good, `saved` for later, or None to look elsewhere."""
        self._hang_up_on_all(reason)
        effects = self._take_effects()
        return [*effects, Ended()] if reason == "ended" else effects

    def _hang_up_on_all(self, reason: ByeReason | None) -> None:
        self.closed, self.deadline = True, math.inf
        for peer in list(self.peers.by_link.values()):
            may_be_elsewhere = self.shared.given_to and not peer.credentials.owner
            self.peers.hang_up(peer, None if may_be_elsewhere else reason)

    def _depart_for(self, successor: TableName) -> None:
        self._hang_up_on_all(None)
        self._effects.append(Departed(successor, bool(self.shared.given_to)))

    def _meet(self, key: bytes, standing: Standing) -> None:
        if successor := self._two_hosts.meet(key, standing):
            self._depart_for(successor)

    # Messages

    def _receive(self, peer: Peer, message: guest.GuestMessage | Unknown) -> bool:
        """Returns whether it was a request, and was granted."""
        share = message if isinstance(message, (guest.Commit, guest.Reveal)) else None
        if share and peer.player and self.dealer.take_share(peer.player, share):
            return False
        try:
            if not peer.messages.spend(self._now):
                if not peer.excess.spend(self._now):
                    self.peers.hang_up(peer, "flooding")
                    self._show_changes()
                sentence = "That is too many messages at once. Wait a moment."
                raise RequestRefused(sentence, "too-fast")
            if isinstance(message, Unknown):
                raise RequestRefused("The table does not know that request.")
            if not isinstance(message, guest.Request):
                self._hear_of_other_hosts(peer, message)
            elif not self._handing_over.holds_back(peer, message):
                self._grant(peer, message)
                return True
        except RequestRefused as refusal:
            if isinstance(message, (guest.Request, Unknown)) and message.id is not None:
                answer = Answer(message.id, str(refusal), refusal.reason, refusal.absent)
                self.peers.send(peer, answer)
        return False

    def _hear_of_other_hosts(self, peer: Peer, message: guest.GuestMessage) -> None:
        key, theirs = peer.credentials.key, None
        if isinstance(message, (guest.TableTaken, guest.TableMissing)):
            if self._handing_over.take_receipt(peer, message):
                self._depart_for(self._name)
            else:
                self._show_changes()
        elif key and not (peer.player or peer.has_inquired):
            try:
                theirs = peer.parcels.add(message) if isinstance(message, Part) else None
            except Fault:
                self.peers.hang_up(peer, None)
            if isinstance(message, guest.Inquire) or isinstance(theirs, Standing):
                peer.has_inquired = True
                for part in parts_of(self.standing()):
                    self.peers.send(peer, part)
            if isinstance(theirs, Standing):
                self._meet(key, theirs)

    def _grant(self, peer: Peer, request: guest.Request) -> None:
        if isinstance(request, guest.Join):
            if self._claims.lodge(peer, request):
                self._show_changes()
                return
            self._join(peer, request)
        elif peer.player is None:
            raise RequestRefused("Join the table first.")
        elif isinstance(request, guest.SceneRequest):
            raise RequestRefused("That is only for a guest who joined with scenes.")
        elif isinstance(request, guest.MakeMove):
            self.dealer.move(peer.player, request.seq, request.move, request.proof)
            self._two_hosts.person_moved(peer.player, request.seq + 1)
            peer.messages.refund()  # turns already limit how fast moves can come
        else:
            if isinstance(request, guest.Leave):  # there will be no link to answer on afterwards
                self.peers.send(peer, Answer(request.id))
            self._requests.grant(self.room, peer.player, request)
        self._show_changes()
        if isinstance(request, (guest.Start, guest.Rematch)):
            self._starters.append((peer, request.id))
        elif not isinstance(request, guest.HandOver):
            self.peers.send(peer, Answer(request.id))

    def _join(self, peer: Peer, join: guest.Join) -> None:
        if peer.player:
            raise RequestRefused("You have joined already.")
        player, send = self._roster.admit(peer, join), self.peers.send
        send(peer, Welcome(player.id, self.shared.chat.lines))
        self._show_changes()
        for line in self._chat.missed_by(player, join.chat):
            send(peer, line)
        for missed in filter(None, [player.untold, player.seat_news]):
            send(peer, Notice(missed))
        for notice in self._two_hosts.warnings():
            send(peer, notice)
        if warning := self._rejoining.check(player, join.seen):
            self._warn_everyone(warning)
        player.untold = player.seat_news = ""
        for message in self._rejoining.catch_up(player, join.seen):
            send(peer, message)

    def _warn_everyone(self, text: str) -> None:
        """Those who are away are told when they return."""
        self.peers.notice(text)
        self._effects.append(Report(Notice(text)))
        for player in self.shared.players:
            if not player.bot and player.id not in self.peers.present:
                player.untold = text

    # What follows from them

    def _do_what_is_due(self) -> list[Effect]:
        if self.closed:
            return []
        while (due := self._next_due()) and due.at <= self._now:
            due.action()
            self._show_changes()
        self.deadline = due.at if due else math.inf
        if self.shared.phase != "dealing" or self.dealer.held:
            for peer, request in self._starters:
                self.peers.send(peer, Answer(request))
            self._starters.clear()
        if self.shared.settings.rounds_left == 0:
            return self.close("ended")
        return self._take_effects()

    def _next_due(self) -> Due | None:
        first = None
        for part in (self._handing_over, self._claims, self._roster, self.dealer):
            if (due := part.next_due()) and (first is None or due.at < first.at):
                first = due
        return first

    def _show_changes(self) -> None:
        """Give out the seats that are free, and bring everyone's sheet and room up to date."""
        self.dealer.reseat()
        self._claims.review()
        # All that the room is made from. To compare this is far quicker than to describe it again.
        present, awaited = set(self.peers.present), self._awaited()
        unsaved = self._guesses.total, self._handing_over.heir, self._claims.claimed()
        sources = self.state.snapshot(), present, awaited, unsaved
        if sources != self._room_sources:
            self._room_sources = sources
            self._scorekeeper.redraw_sheet()
            if (room := self._describe_room()) != self.room:
                self.room = room
                self._effects.append(Report(room))
        self._scorekeeper.send_sheet()
        for peer in self.peers.present.values():
            if peer.room is not self.room:
                peer.room = self.room
                self.peers.send(peer, replace(self.room, turn_left=self.dealer.turn_left()))

    def _take_effects(self) -> list[Effect]:
        state, move = self.state.snapshot(), self.dealer.last_move
        if state != self._saved_state or move is self._saved_move:  # not for a mere move
            self._charters.issue()
            state = self.state.snapshot()
        # GuestCopies go ahead of the rest, so that whoever sees a round end holds its score.
        effects = [*self._charters.take_deliveries(), *self._effects]
        self._effects.clear()
        changed, moved = state != self._saved_state, move is not self._saved_move
        self._saved_state, self._saved_move = state, move
        if changed or moved:
            effects.insert(0, Save(self.state if changed else None, move if moved else None))
        return effects

    def _awaited(self) -> set[int]:
        return {self.shared.given_to} if self._handing_over.in_doubt else set(self.dealer.awaited)

    def _describe_room(self) -> Room:
        shared, settings, claimed = self.shared, self.shared.settings, self._claims.claimed()
        return Room(
            title=shared.title,
            code=shared.code,
            setup=shared.setup,
            members=self._roster.members(),
            phase=shared.phase,
            leader=shared.leader,
            owner=shared.owner,
            open=settings.open,
            locked=settings.locked,
            paused=settings.paused,
            awaited=tuple(sorted(self._awaited())),
            hints=settings.hints,
            turn_seconds=settings.turn_seconds,
            starts_at=settings.starts_at,
            rounds_left=settings.rounds_left,
            wrong_codes=self._guesses.total,
            match=shared.match,
            heir=self._handing_over.heir,
            given=shared.handovers + 1 if shared.given_to else 0,
            gone=self._roster.gone(),
            claimed=claimed,
            answerer=self._claims.answerer() if claimed else 0,
            code_hidden=settings.code_hidden,
            kept_rules=shared.kept_rules,
        )
