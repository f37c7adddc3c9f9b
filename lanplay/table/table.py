"""The authoritative table. Each method takes what happened and the time, and returns effects.

After any of them, `deadline` is when `tick` should next be called.
"""

import math
import secrets
from collections.abc import Callable, Sequence

from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.table import members, requests, rewinding
from lanplay.table.effects import Effect, Ended
from lanplay.table.hall import Hall, Link, Refusal
from lanplay.table.play import AWAY_PATIENCE, Play
from lanplay.table.state import Player, SavedMove, Settings, TableState
from lanplay_protocol import from_guest as guest
from lanplay_protocol.codec import Unknown
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Answer, Member, Room, Welcome
from lanplay_protocol.handshake import Listing
from lanplay_protocol.room_code import RoomCode
from lanplay_protocol.text import MAX_TITLE, clean


def new_table(title: str, game: AnyGame, settings: Settings, bots: int = 0) -> TableState:
    state = TableState(
        id=secrets.token_bytes(16),
        host_key=secrets.token_bytes(32),
        code=str(RoomCode.random()),
        title=clean(title, MAX_TITLE),
        setup=Setup(game.id, clean(game.house_name, MAX_TITLE), game.options),
        settings=settings,
    )
    for _ in range(bots):
        members.add_bot(state, settings.bot_level)
    return state


class Table:
    def __init__(
        self,
        state: TableState,
        now: float,
        moves: Sequence[SavedMove] = (),
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.state = state
        self.hall = Hall(state, now)
        self.play = Play(self.hall, moves, entropy)
        self.deadline = math.inf
        self.closed = False
        self._starters: list[tuple[Link, int]] = []

    def listing(self) -> Listing:
        state = self.state
        return Listing(
            state.title,
            state.setup.game,
            RoomCode.read(state.code).number,
            len(state.seats),
            self.hall.game.max_seats,
            state.code if state.settings.open else None,
        )

    def listen_on(self, port: int, interfaces: tuple[str, ...]) -> list[Effect]:
        """Where the table is to be found when it is reopened, too."""
        self.state.port, self.state.interfaces = port, interfaces
        self.hall.unsaved = True
        return self.hall.take_effects()

    def has_joined(self, link: int) -> bool:
        return link in self.hall.links and self.hall.links[link].player is not None

    def connect(self, link: int, key: bytes | None, local: bool = False) -> None:
        """A handshake succeeded, by this player's key or else by the code."""
        self.hall.links[link] = Link(link, key, local)

    def receive(self, link: int, message: guest.GuestMessage | Unknown, now: float) -> list[Effect]:
        self.hall.now = now
        if sender := self.hall.links.get(link):
            self._receive(sender, message)
        return self.tick(now)

    def disconnect(self, link: int, now: float) -> list[Effect]:
        hall = self.hall
        hall.now = now
        if lost := hall.links.get(link):
            hall.forget(lost)
            if lost.player:
                hall.notice(f"{lost.player.name} is away.")
                self.play.relink(lost.player)
        return self.tick(now)

    def bot_moved(self, seq: int, move: Move, now: float) -> list[Effect]:
        self.hall.now = now
        if not self.closed:
            self.play.bot_moved(seq, move)
        return self.tick(now)

    def wrong_code(self, address: str, now: float) -> list[Effect]:
        hall = self.hall
        hall.guesses.charge(address, now)
        hall.changed = True
        text = f"Someone at {address} tried a wrong code ({hall.guesses.total} so far)."
        if hall.guesses.wait(address, now):
            text += " They must wait now, unless you reset the count."
        hall.notice(text, to={self.state.leader, self.state.owner})
        return self.tick(now)

    def close(self, reason: str) -> list[Effect]:
        """Send everyone away: `ended` for good, or `saved` for later."""
        self.closed, self.deadline = True, math.inf
        for link in list(self.hall.links.values()):
            self.hall.hang_up(link, reason)
        effects = self.hall.take_effects()
        return [*effects, Ended()] if reason == "ended" else effects

    def tick(self, now: float) -> list[Effect]:
        hall = self.hall
        hall.now = now
        if self.closed:
            return []
        self._publish()
        self.deadline = min(self._replace_absent_leader(), self.play.advance())
        self._publish()
        if self.state.phase != "dealing":
            for link, request in self._starters:
                hall.send(link, Answer(request))
            self._starters.clear()
        if hall.ending or self.state.settings.rounds_left == 0:
            return self.close("ended")
        return hall.take_effects()

    def _receive(self, link: Link, message: guest.GuestMessage | Unknown) -> None:
        hall, dealing = self.hall, self.play.dealing
        share = message if isinstance(message, (guest.Commit, guest.Reveal)) else None
        if share and dealing and link.player and dealing.take(link.player.id, share):
            return
        request = message.id if isinstance(message, (guest.Request, Unknown)) else None
        try:
            if not link.messages.spend(hall.now):
                if not link.excess.spend(hall.now):
                    hall.hang_up(link, "flooding")
                raise Refusal("That is too many messages at once. Wait a moment.", "too-fast")
            if isinstance(message, Unknown):
                raise Refusal("The host's lanplay is too old to do that. They should update it.")
            if isinstance(message, guest.Request):
                self._grant(link, message)
        except Refusal as refusal:
            if request is not None:
                hall.send(link, Answer(request, str(refusal), refusal.reason))

    def _grant(self, link: Link, request: guest.Request) -> None:
        hall = self.hall
        if isinstance(request, guest.Join):
            self._join(link, request)
        elif link.player is None:
            raise Refusal("Join the table first.")
        elif isinstance(request, guest.Leave):
            hall.send(link, Answer(request.id))  # there will be no link to answer on afterwards
            requests.grant(requests.Asker(hall, self.play, link, link.player), request)
            return
        else:
            requests.grant(requests.Asker(hall, self.play, link, link.player), request)
        if isinstance(request, guest.Start):
            self._starters.append((link, request.id))
        else:
            self._publish()
            hall.send(link, Answer(request.id))

    def _join(self, link: Link, join: guest.Join) -> None:
        if link.player:
            raise Refusal("You have joined already.")
        hall = self.hall
        player = members.admit(hall, self.play, link, join)
        hall.send(link, Welcome(player.id, self.state.chat.lines))
        self._publish()
        for line in hall.chat.missed_by(player, join.chat):
            hall.send(link, line)
        rewinding.check_return(hall, self.play, player, join.seen)
        for message in self.play.catch_up(player, join.seen):
            hall.send(link, message)

    def _replace_absent_leader(self) -> float:
        """Someone else runs the table once its leader has been away a while. Returns when."""
        hall, leader = self.hall, self.state.leader
        if not leader or leader in hall.present or not hall.present:
            return math.inf
        due = hall.away_since[leader] + AWAY_PATIENCE
        if due > hall.now:
            return due
        hall.pass_lead()
        return math.inf

    def _publish(self) -> None:
        if self.hall.changed:
            self.hall.changed, self.hall.unsaved = False, True
            self.hall.tell_all(self.room())

    def room(self) -> Room:
        state, settings, present = self.state, self.state.settings, self.hall.present
        watchers = [p for p in state.players if p.id in present and p.id not in state.seats]
        return Room(
            title=state.title,
            code=state.code,
            setup=state.setup,
            members=tuple(map(self._member, state.seated() + watchers)),
            phase=state.phase,
            leader=state.leader,
            owner=state.owner,
            open=settings.open,
            locked=settings.locked,
            paused=settings.paused,
            awaited=tuple(sorted(self.play.awaited)),
            hints=settings.hints,
            turn_seconds=settings.turn_seconds,
            turn_left=self.play.turn_left(),
            starts_at=settings.starts_at,
            rounds_left=settings.rounds_left,
            wrong_codes=self.hall.guesses.total,
        )

    def _member(self, player: Player) -> Member:
        seats = self.state.seats
        return Member(
            id=player.id,
            name=player.name,
            seat=seats.index(player.id) if player.id in seats else None,
            bot=player.bot,
            away=not player.bot and player.id not in self.hall.present,
            stand_in=player.stand_in,
            watching=player.watching,
            muted=player.muted,
            played=player.played,
            won=player.won,
            lost=player.lost,
        )
