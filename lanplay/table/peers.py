"""Who is connected to a table, and what is about to be said to them."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lanplay.table import limits
from lanplay.table.effects import Deliver, Effect, Hangup, Report
from lanplay.table.limits import Allowance
from lanplay.table.state import Player
from lanplay_protocol.from_guest import Join
from lanplay_protocol.from_host import Bye, Claiming, HostMessage, Notice, Room, Sheet
from lanplay_protocol.parcels import MAX_GUEST_PARCEL, Assembler, Charter

ByeReason = Literal["ended", "saved", "left", "removed", "replaced", "flooding"]


class Credentials(NamedTuple):
    """What the other end of a link has proved. With neither of these, it was the room code."""

    key: bytes | None = None
    """A player's public key."""
    owner: bool = False
    """It is the person whose laptop runs the table."""


@dataclass(slots=True)
class PendingClaim:
    player: int
    join: Join
    since: float
    told: Claiming | None = None


@dataclass(slots=True)
class Peer:
    """The other end of a link, from when its handshake is over."""

    link: int
    credentials: Credentials
    player: Player | None = None
    """None until it has joined."""
    claim: PendingClaim | None = None
    room: Room | None = None
    sheet: Sheet | None = None
    charter: Charter | None = None
    """Those three as they were last sent."""
    answered: int = 0
    """The latest `seq` that it has sent a move for."""
    has_inquired: bool = False
    parcels: Assembler = field(default_factory=lambda: Assembler(MAX_GUEST_PARCEL))
    messages: Allowance = field(default_factory=lambda: Allowance(*limits.MESSAGES))
    excess: Allowance = field(default_factory=lambda: Allowance(*limits.MESSAGES))
    chat: Allowance = field(default_factory=lambda: Allowance(*limits.CHAT))


class Peers:
    def __init__(self, emit: Callable[[Effect], None], clock: Callable[[], float]) -> None:
        self.emit, self.clock = emit, clock
        self.by_link: dict[int, Peer] = {}
        self.present: dict[int, Peer] = {}
        """Those that have joined, by player id."""
        self._opened_at = clock()
        self._lost_at: dict[int, float] = {}

    def away_since(self, player: int) -> float:
        return self._lost_at.get(player, self._opened_at)

    def send(self, peer: Peer, *messages: HostMessage) -> None:
        for message in messages if peer.link in self.by_link else ():  # an answer can come late
            self.emit(Deliver(peer.link, message))

    def tell_all(self, message: HostMessage, among: Container[int] | None = None) -> None:
        for player, peer in self.present.items():
            if among is None or player in among:
                self.send(peer, message)

    def notice(self, text: str, to: Container[int] | None = None, report: bool = False) -> None:
        if report:
            self.emit(Report(Notice(text)))
        self.tell_all(Notice(text), among=to)

    def hang_up(self, peer: Peer, reason: ByeReason | None) -> None:
        if reason:
            self.send(peer, Bye(reason))
        self.emit(Hangup(peer.link))
        self.drop(peer)

    def hang_up_on_strangers(self) -> None:
        """Those who proved the code, and have yet to join."""
        for peer in list(self.by_link.values()):
            if peer.credentials == Credentials() and not peer.player:
                self.hang_up(peer, None)

    def drop(self, peer: Peer) -> None:
        del self.by_link[peer.link]
        if peer.player:
            del self.present[peer.player.id]
            self.note_absence(peer.player.id)

    def note_absence(self, player: int) -> None:
        self._lost_at[player] = self.clock()

    def forget(self, player: int) -> None:
        self._lost_at.pop(player, None)
