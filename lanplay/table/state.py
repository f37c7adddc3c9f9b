"""What a table must remember to be reopened. Its field names are the journal's format."""

from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from lanplay.engine.bots import Level
from lanplay.table.limits import ABANDONED_ROUNDS_KEPT, REVOKED_KEYS_KEPT
from lanplay_protocol.codec import encode
from lanplay_protocol.fair import Setup, ShareList, Terms
from lanplay_protocol.from_guest import Seen
from lanplay_protocol.from_host import Entrant, MadeBy, Match, Phase, ScoredRound
from lanplay_protocol.succession import Succession
from lanplay_protocol.text import MAX_TITLE, clean

SETTLED = 2**32
"""As a count of moves: the round is over, however that came about."""


class Progress(NamedTuple):
    """A point in a table's history. A later one is greater."""

    round: int
    moves: int

    @classmethod
    def of(cls, seen: Seen) -> Self:
        return cls(seen.round, SETTLED if seen.settled else max(seen.moves, seen.reached))


class Player(Struct, kw_only=True, omit_defaults=True):
    id: int
    name: str
    key: bytes = b""
    revoked: tuple[bytes, ...] = ()
    """The keys of the last devices that this seat has moved from."""
    bot: Level | Literal[""] = ""
    """A bot's level. Empty for a person."""
    phone: bool = False
    """They play in a browser, which drops its link whenever the screen locks."""
    watching: bool = False
    left: bool = False
    """They quit. Their score waits for them."""
    can_host: bool = False
    """They last came on a laptop that can be handed the table, and can follow a successor."""
    joined_at: int = 0
    """The serial of the first charter since that laptop last connected."""
    missed_play: bool = False
    """A person has moved since that laptop was last connected."""
    stand_in: bool = False
    on_break: bool = False
    """They asked for the stand-in, so it stays through new rounds and new links."""
    muted: bool = False
    extra_help: bool = False
    picture: str = ""
    played: int = 0
    won: int = 0
    lost: int = 0
    points: int = 0
    matches: int = 0
    """How many they have won."""
    match_total: int | None = None
    """None until they are dealt in to the table's match."""
    since: int = 0
    """Orders players by when they last sat down or began to wait."""
    sat_out: int = 0
    """Rounds that they have waited through."""
    shown_at_most: Progress | None = None
    """Where the table stood when it was reopened, if they have not been back since."""
    stray_round: int = 0
    """A round of which they have seen more than the table saved."""
    untold: str = ""
    """A warning that was given while they were away."""
    seat_news: str = ""
    """The latest seat to change hands while they were away, in words."""

    @property
    def is_on_sheet(self) -> bool:
        return bool(self.played) or self.match_total is not None

    def revoke(self, *keys: bytes) -> None:
        self.revoked = (*self.revoked, *keys)[-REVOKED_KEYS_KEPT:]

    def change_key(self, key: bytes) -> None:
        self.revoke(self.key)
        self.key = key

    def entrant(self) -> Entrant:
        scores = self.played, self.won, self.lost, self.points, self.matches, self.match_total
        return Entrant(self.id, self.name, *scores)


class ChatCount(Struct):
    lines: int = 0
    tokens: dict[int, list[bytes]] = {}
    """Those of each player's latest lines, by player id."""


class Settings(Struct, kw_only=True):
    pace: float = 1.0
    bot_level: Level = "normal"
    turn_seconds: int = 0
    starts_at: int = 0
    rounds_left: int | None = None
    open: bool = False
    locked: bool = False
    paused: bool = False
    hints: bool = True
    web: bool = True
    """Whether browsers are served."""
    code_hidden: bool = False


class Dealt(Struct, frozen=True):
    """With its moves, this is enough to play a round again."""

    terms: Terms
    commitments: ShareList
    secrets: ShareList
    seq: int


class SavedMove(Struct, frozen=True, array_like=True):
    seq: int
    """The state that it led to."""
    move: Any
    by: MadeBy
    proof: bytes
    seat: int | None = None
    """Who made it, unless it was their turn."""


class SharedState(Struct, kw_only=True):
    """What everyone at the table may know."""

    id: bytes
    code: str
    title: str
    setup: Setup
    settings: Settings
    kept_rules: tuple[Setup, ...] = ()
    """For each game that was last played here by house rules, those."""
    players: list[Player] = []
    seats: list[int] = []
    """Player ids, in seat order."""
    leader: int = 0
    owner: int = 0
    counter: int = 0
    """Hands out player ids and `since` values."""
    phase: Phase = "waiting"
    round: int = 0
    """The number of the last round dealt."""
    first: int = -1
    """The seat that moved first in it."""
    redeals: int = 0
    """Attempts at the next deal that got as far as asking for secrets."""
    next_seq: int = 1
    """The `seq` of the next deal."""
    abandoned: list[int] = []
    """The numbers of the latest rounds that were thrown in, for a player who missed that."""
    chat: ChatCount = field(default_factory=ChatCount)
    match: Match | None = None
    scored: tuple[ScoredRound, ...] = ()
    """The latest rounds that were finished."""
    carry: tuple[int, ...] = ()
    """What the last of them left to the next."""
    side_totals: tuple[int, ...] = ()
    """In a match between sides, once it has had a round."""
    former: list[Entrant] = []
    """Those who are on the score sheet, and no longer among the players."""
    serial: int = 0
    """That of the latest charter."""
    electors: list[int] = []
    """The players of whom more than half must sign for a successor."""
    lineage: list[Succession] = []
    """The latest takeovers that led to this table."""
    handovers: int = 0
    given_to: int = 0
    """Who the table has been sent to, without word yet of its arrival."""

    def count(self) -> int:
        self.counter += 1
        return self.counter

    def give_to(self, heir: Player) -> None:
        """Its title changes too, which tells two hosts of one table apart in a list."""
        self.owner, self.title = heir.id, clean(f"{heir.name}'s table", MAX_TITLE)

    def note_abandoned(self, round: int) -> None:
        self.abandoned = [*self.abandoned, round][-ABANDONED_ROUNDS_KEPT:]

    def player(self, id: int) -> Player | None:
        return next((player for player in self.players if player.id == id), None)

    def seated(self) -> list[Player]:
        by_id = {player.id: player for player in self.players}
        return [by_id[id] for id in self.seats]

    @property
    def owner_name(self) -> str | None:
        """Who sat at it on the hosting laptop. None for a table that was only served."""
        owner = self.player(self.owner)
        return owner.name if owner else None

    @property
    def last_of_match(self) -> ScoredRound | None:
        """The latest round of the match that is being played, if it has had one."""
        match, last = self.match, self.scored[-1] if self.scored else None
        return last if match and not match.champion and last and last.match == match.id else None

    @property
    def fixed_seats(self) -> tuple[int, ...]:
        """Who had each seat, while a match between sides keeps them in it."""
        last = self.last_of_match
        return last.players if last and self.side_totals else ()

    @property
    def in_round(self) -> bool:
        return self.phase in ("dealing", "playing")


class HostSecrets(Struct):
    """What would let someone pass for the table, or work out the hands."""

    host_key: bytes
    """The private half."""
    dealt: list[Dealt] = []
    """The last two rounds, and any just before them that an absent player was dealt in to."""


class MachineSettings(Struct, frozen=True):
    """What is true only of the laptop that the table is on."""

    port: int = 0
    interfaces: tuple[str, ...] = ()


class TableState(Struct):
    """The journal stores the three parts as one map, so no two may have a field of one name."""

    shared: SharedState
    secrets: HostSecrets
    machine: MachineSettings = field(default_factory=MachineSettings)

    def snapshot(self) -> object:
        """Equal to an earlier one only if nothing has changed.

        What is long is frozen, and so is compared by identity in place of being encoded.
        """
        shared, secrets = self.shared, self.secrets
        short = replace(shared, scored=(), lineage=[]), replace(secrets, dealt=[])
        long = shared.scored, tuple(shared.lineage), tuple(secrets.dealt)
        return encode(TableState(*short, self.machine)), long
