"""The authoritative table. Each method takes what happened and the time, and returns effects.

After any of them, `deadline` is when `tick` should next be called. No part of the table asks for
a save or for the room to be sent: both follow here, from finding that something has changed.
"""

import contextlib
import math
import secrets
from collections.abc import Callable, Sequence

from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.scoring.goals import tied_to
from lanplay.table.effects import Departed, Effect, Ended, Save
from lanplay.table.limits import OTHER_VERSIONS_TOLD, Guesses
from lanplay.table.migration.guest_copies import GuestCopies
from lanplay.table.migration.hand_over import HandingOver
from lanplay.table.migration.two_hosts import TwoHosts
from lanplay.table.noticeboard import Noticeboard
from lanplay.table.peers import ByeReason, Credentials, Peer, Peers
from lanplay.table.people.chat import ChatLog
from lanplay.table.people.claims import Claims
from lanplay.table.people.rejoining import Rejoining
from lanplay.table.people.roster import Roster, add_bot
from lanplay.table.play.dealer import Dealer
from lanplay.table.play.scorekeeper import Scorekeeper
from lanplay.table.play.turn import Due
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
from lanplay_protocol.codec import Fault
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Answer, Match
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
        shared.match = Match(shared.count(), match, game=tied_to(match, game))
    return TableState(shared, HostSecrets(secrets.token_bytes(32)))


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
        self._starters: list[tuple[Peer, int]] = []
        self._other_versions: set[str] = set()

        shared, self.guesses = state.shared, Guesses()
        self._name = name = TableName(shared.id, self.identity.public)
        # Each part is given only those made before it, so a message passes one way through them.
        self.peers = peers = Peers(self._effects.append, lambda: self._now)
        self.scorekeeper = scorekeeper = Scorekeeper(shared, peers)
        self.dealer = dealer = Dealer(state, moves, peers, scorekeeper, entropy)
        roster = Roster(shared, peers, dealer)
        self._claims = claims = Claims(shared, peers, roster)
        self._copies = copies = GuestCopies(shared, self.identity, peers)
        self._handing_over = handing_over = HandingOver(state, peers, dealer, copies)
        self.two_hosts = two_hosts = TwoHosts(shared, name, peers, copies, secrets.token_bytes(16))
        self.board = board = Noticeboard(
            state, peers, dealer, scorekeeper, roster, claims, handing_over, self.guesses
        )
        self._rejoining, chat = Rejoining(shared, dealer), ChatLog(shared, peers)
        self._requests = RequestHandler(shared, peers, board, chat, self._rejoining, two_hosts)
        self._timed = handing_over, claims, roster, dealer

    @property
    def code(self) -> RoomCode:
        return RoomCode.read(self.shared.code)

    def listing(self) -> Listing:
        shared, game, number = self.shared, self.dealer.game, self.code.number
        code = shared.code if shared.settings.open else None
        return Listing(shared.title, game.id, number, len(shared.seats), game.max_seats, code)

    def listen_on(self, machine: MachineSettings) -> list[Effect]:
        """Where the table is to be found when it is reopened, too."""
        self.state.machine = machine
        return self._take_effects()

    def has_joined_or_claimed(self, link: int) -> bool:
        peer = self.peers.by_link.get(link)
        return bool(peer and (peer.player or peer.claim))

    def connect(self, link: int, credentials: Credentials) -> None:
        self.peers.by_link[link] = Peer(link, credentials)

    def receive(self, link: int, message: guest.GuestMessage, now: float) -> list[Effect]:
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

    def bot_moved(self, ticket: int, move: Move | None, now: float) -> list[Effect]:
        self._now = now
        if not self.closed:
            self.dealer.bot_moved(ticket, move)
        return self.tick(now)

    def wrong_code(self, address: str, now: float) -> list[Effect]:
        self.guesses.charge(address, now)
        text = f"Someone at {address} tried a wrong code ({self.guesses.total} so far)."
        if self.guesses.wait(address, now):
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
            self.peers.notice(text, to={self.shared.leader, self.shared.owner}, report=True)
        return self.tick(now)

    def answer_claim(self, player: int, allowed: bool, now: float) -> list[Effect]:
        """By whoever is at a served table's laptop. Raises nothing: the claim may have lapsed."""
        self._now = now
        if player in self._claims.claimed() and (claimed := self.shared.player(player)):
            with contextlib.suppress(RequestRefused):
                self._requests.answer_claim("", claimed, allowed)
        return self.tick(now)

    def meet(self, key: bytes, standing: Standing, now: float) -> list[Effect]:
        """Another host, who proved `key`, has answered a call."""
        self._now = now
        self._meet(key, standing)
        return self._take_effects()

    def tick(self, now: float) -> list[Effect]:
        self._now = now
        self.board.show_changes()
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
        if successor := self.two_hosts.meet(key, standing):
            self._depart_for(successor)

    # Messages

    def _receive(self, peer: Peer, message: guest.GuestMessage) -> bool:
        """Returns whether it was a request, and was granted."""
        share = message if isinstance(message, (guest.Commit, guest.Reveal)) else None
        attempt = self.dealer.attempt
        if share and attempt and peer.player and attempt.take(peer.player.id, share):
            return False
        try:
            if not (self._is_first_answer(peer, message) or peer.messages.spend(self._now)):
                if not peer.excess.spend(self._now):
                    self.peers.hang_up(peer, "flooding")
                    self.board.show_changes()
                sentence = "That is too many messages at once. Wait a moment."
                raise RequestRefused(sentence, "too-fast")
            if not isinstance(message, guest.Request):
                self._hear_of_other_hosts(peer, message)
            elif not self._handing_over.holds_back(peer, message):
                self._grant(peer, message)
                return True
        except RequestRefused as refusal:
            if isinstance(message, guest.Request):
                answer = Answer(message.id, str(refusal), refusal.reason, refusal.absent)
                self.peers.send(peer, answer)
        return False

    def _is_first_answer(self, peer: Peer, message: guest.GuestMessage) -> bool:
        """Play itself limits how fast those can come, even if another's move gets in first."""
        if not (isinstance(message, guest.MakeMove) and (rounds := self.dealer.rounds)):
            return False
        if is_first := peer.answered < message.seq and rounds[-1].has_had(message.seq):
            peer.answered = message.seq
        return is_first

    def _grant(self, peer: Peer, request: guest.Request) -> None:
        self._requests.grant(peer, request)
        if isinstance(request, guest.MakeMove) and self.state.snapshot() == self._saved_state:
            return  # most moves change nothing but the round
        self.board.show_changes()
        if isinstance(request, (guest.Start, guest.Rematch)):
            self._starters.append((peer, request.id))
        elif not (peer.claim or isinstance(request, (guest.HandOver, guest.MakeMove))):
            self.peers.send(peer, Answer(request.id))

    def _hear_of_other_hosts(self, peer: Peer, message: guest.GuestMessage) -> None:
        key, theirs = peer.credentials.key, None
        if isinstance(message, (guest.TableTaken, guest.TableMissing)):
            if self._handing_over.take_receipt(peer, message):
                self._depart_for(self._name)
            else:
                self.board.show_changes()
        elif key and not (peer.player or peer.has_inquired):
            try:
                theirs = peer.parcels.add(message) if isinstance(message, Part) else None
            except Fault:
                self.peers.hang_up(peer, None)
            if isinstance(message, guest.Inquire) or isinstance(theirs, Standing):
                peer.has_inquired = True
                self.peers.send(peer, *parts_of(self.two_hosts.standing()))
            if isinstance(theirs, Standing):
                self._meet(key, theirs)

    # What follows from them

    def _do_what_is_due(self) -> list[Effect]:
        if self.closed:
            return []
        while (due := self._next_due()) and due.at <= self._now:
            due.action()
            self.board.show_changes()
        self.deadline = due.at if due else math.inf
        if self.shared.phase != "dealing" or self.dealer.held:
            for peer, request in self._starters:
                self.peers.send(peer, Answer(request))
            self._starters.clear()
        if self.shared.settings.rounds_left == 0:
            return self.close("ended")
        return self._take_effects()

    def _next_due(self) -> Due | None:
        dues = filter(None, (part.next_due() for part in self._timed))
        return min(dues, key=lambda due: due.at, default=None)

    def _take_effects(self) -> list[Effect]:
        state, move = self.state.snapshot(), self.dealer.last_move
        if state != self._saved_state or move is self._saved_move:  # not for a mere move
            self._copies.issue()
            state = self.state.snapshot()
        # GuestCopies go ahead of the rest, so that whoever sees a round end holds its score.
        effects = [*self._copies.take_deliveries(), *self._effects]
        self._effects.clear()
        changed, moved = state != self._saved_state, move is not self._saved_move
        self._saved_state, self._saved_move = state, move
        if changed or moved:
            effects.insert(0, Save(self.state if changed else None, move if moved else None))
        return effects
