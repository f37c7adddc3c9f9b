"""The people at a table: who is connected, and what is about to be saved and said to them."""

from collections.abc import Container
from dataclasses import dataclass, field

from lanplay.games.catalog import build_game
from lanplay.table import limits, seating
from lanplay.table.chat import ChatLog
from lanplay.table.effects import Effect, Hangup, Save, Send
from lanplay.table.limits import Allowance, Guesses
from lanplay.table.state import Player, SavedMove, TableState
from lanplay_protocol.from_host import Bye, HostMessage, Notice


class Refusal(Exception):
    """A request that the table will not grant, having changed nothing."""

    def __init__(self, sentence: str, reason: str = "") -> None:
        super().__init__(sentence)
        self.reason = reason


@dataclass(slots=True)
class Link:
    """A connection whose handshake is over."""

    id: int
    key: bytes | None
    """The player's key that it proved; None if it proved the code."""
    local: bool
    """It is the host's own player."""
    player: Player | None = None
    messages: Allowance = field(default_factory=lambda: Allowance(*limits.MESSAGES))
    excess: Allowance = field(default_factory=lambda: Allowance(*limits.MESSAGES))
    chat: Allowance = field(default_factory=lambda: Allowance(*limits.CHAT))


class Hall:
    def __init__(self, state: TableState, now: float) -> None:
        self.state, self.now = state, now
        self.game = build_game(state.setup.game, state.setup.options, state.setup.name)
        self.links: dict[int, Link] = {}
        self.present: dict[int, Link] = {}
        """By player id."""
        self.away_since = {player.id: now for player in state.players}
        self.guesses = Guesses()
        self.chat = ChatLog(state)
        self.warning = ""
        """The latest, for whoever watches over a table without sitting at it."""
        self.changed = False
        """Whether the state must be saved, and everyone sent the room."""
        self.ending = False
        self.unsaved = False
        self.unsaved_move: SavedMove | None = None
        self.effects: list[Effect] = []

    def send(self, link: Link, message: HostMessage) -> None:
        if link.id in self.links:  # an answer can fall due after its link has gone
            self.effects.append(Send(link.id, message))

    def tell_all(self, message: HostMessage) -> None:
        self.effects += (Send(link.id, message) for link in self.present.values())

    def notice(self, text: str, to: Container[int] | None = None) -> None:
        for player, link in self.present.items():
            if to is None or player in to:
                self.send(link, Notice(text))

    def warn_everyone(self, text: str) -> None:
        """A notice that those who are away are given when they return."""
        self.notice(text)
        self.warning, self.changed = text, True
        for player in self.state.players:
            if not player.bot and player.id not in self.present:
                player.untold = text

    def hang_up(self, link: Link, reason: str | None) -> None:
        if reason:
            self.send(link, Bye(reason))
        self.effects.append(Hangup(link.id))
        self.forget(link)

    def forget(self, link: Link) -> None:
        del self.links[link.id]
        if link.player:
            del self.present[link.player.id]
            self.away_since[link.player.id] = self.now
            self.changed = True

    def reseat(self) -> None:
        self.changed = True
        if not self.state.in_round:
            seating.settle(self.state, self.game.max_seats, self.present)

    def pass_lead(self) -> None:
        """Let the longest-seated person run the table, or else the next to arrive."""
        leader = seating.longest_seated(self.state, self.present)
        self.state.leader = leader.id if leader else 0
        self.changed = True
        if leader:
            self.notice(f"{leader.name} now runs the table.")

    def take_effects(self) -> list[Effect]:
        effects, self.effects = self.effects, []
        if self.unsaved or self.unsaved_move:
            effects.insert(0, Save(self.state if self.unsaved else None, self.unsaved_move))
        self.unsaved, self.unsaved_move = False, None
        return effects
