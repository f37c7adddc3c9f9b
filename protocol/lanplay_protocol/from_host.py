"""The messages that a host sends over the private channel.

Moves, events and views are carried as they are: only the games can read them.
"""

from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from lanplay_protocol.codec import MAX_ITEMS, Fault, Message, Reader
from lanplay_protocol.fair import Setup, ShareList, Terms
from lanplay_protocol.fields import (
    Addresses,
    Bytes32,
    CodeText,
    Number,
    PlayerId,
    Port,
    SeatIndex,
    Seconds,
    Signature,
    Signed,
    Word,
)
from lanplay_protocol.from_guest import Goal, Ping
from lanplay_protocol.parcels import Part

Phase = Literal["waiting", "dealing", "playing", "over"]
MadeBy = Literal["", "bot", "timer"]
"""Who made a move for a seat. Empty when the seat's own player did."""


class FromHost(Message, frozen=True):
    pass


class Answer(FromHost, frozen=True, tag="answer"):
    id: Number
    refusal: str | None = None
    reason: Word = ""
    """A word for the refusals that a client may want to act on."""
    absent: str = ""
    """With a refused `Join`: its name, as the table has it, if that seat could be claimed."""


class Claiming(FromHost, frozen=True, tag="claiming"):
    """A claim is waiting to be answered. It is all that is said until then."""

    answerer: str = ""
    """Their name. Empty while it is for whoever is at the host's laptop, who has no seat."""


class Welcome(FromHost, frozen=True, tag="welcome"):
    player: PlayerId
    chat: Number = 0
    """The latest line's number."""


class WebPage(FromHost, frozen=True, tag="web-page"):
    """Where a browser near this guest can open the table."""

    ip: Annotated[bytes, Meta(max_length=16)]
    port: Annotated[int, Meta(ge=1, le=65535)]

    def __post_init__(self) -> None:
        if len(self.ip) not in (4, 16):
            raise ValueError("an IP address has 4 or 16 bytes")


class Member(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    seat: SeatIndex | None = None
    bot: Word = ""
    """A bot's level. Empty for a person."""
    away: bool = False
    stand_in: bool = False
    """A bot is playing for this person."""
    watching: bool = False
    """By choice. Someone else with no seat is waiting for one."""
    muted: bool = False
    has_played: bool = False
    can_host: bool = False
    on_break: bool = False
    extra_help: bool = False
    picture: Word = ""


class Match(Struct, frozen=True, omit_defaults=True):
    id: Number
    goal: Goal
    champion: PlayerId = 0
    past: bool = False
    """A round has been dealt since it was won."""
    game: Word = ""
    """The game that it is tied to, if that has sides or points of its own."""
    partner: PlayerId = 0
    """The champion's, who is champion too."""

    @property
    def champions(self) -> tuple[PlayerId, ...]:
        return tuple(filter(None, (self.champion, self.partner)))


class Room(FromHost, frozen=True, tag="room"):
    title: str
    code: CodeText
    setup: Setup
    members: tuple[Member, ...]
    phase: Phase
    leader: PlayerId = 0
    """Who runs the table; 0 for nobody yet."""
    owner: PlayerId = 0
    """Whose laptop hosts it; 0 for a table that is only served."""
    open: bool = False
    locked: bool = False
    paused: bool = False
    awaited: tuple[PlayerId, ...] = ()
    """A reopened table holds play until these are back."""
    hints: bool = True
    turn_seconds: Number = 0
    turn_left: Seconds = 0
    starts_at: Number = 0
    """The table starts by itself once this many seats are filled."""
    rounds_left: Number | None = None
    """Rounds that will follow one another without asking."""
    wrong_codes: Number = 0
    match: Match | None = None
    heir: PlayerId = 0
    """Who has been offered the table."""
    given: Number = 0
    """Once it has been sent to them, the number of that hand-over."""
    gone: tuple[Member, ...] = ()
    """Those who have neither a seat nor a link, and whose names and scores are kept."""
    claimed: tuple[PlayerId, ...] = ()
    """Those whose seats another device is asking for, oldest first."""
    answerer: PlayerId = 0
    """Who may answer those claims; 0 for whoever is at the host's laptop."""
    code_hidden: bool = False
    """Someone was removed. A watcher's screen may be a television, so it must not show the code."""
    kept_rules: tuple[Setup, ...] = ()
    """For each game that was last played here by house rules, those."""
    revision: Number = 1
    """Of the game's rules, as the host plays them."""
    pace: Seconds = 0
    """A game may hold a turn for so many of these, before its timer starts."""

    def since(self, earlier: Self | None) -> "Self | Stage":
        stage = Stage(self.phase, self.rounds_left, self.turn_left)
        return stage if earlier and stage.after(earlier) == self else self


class Stage(FromHost, frozen=True, tag="stage"):
    """The last room on this link, but for these. It is all that most rounds change."""

    phase: Phase
    rounds_left: Number | None = None
    turn_left: Seconds = 0

    def after(self, earlier: Room) -> Room:
        return replace(earlier, **asdict(self))


class Entrant(Struct, frozen=True, array_like=True):
    """Someone on the score sheet, who may have left the table."""

    id: PlayerId
    name: str
    played: Number
    won: Number
    lost: Number
    points: Number
    matches: Number
    """How many they have won."""
    total: Signed | None
    """In the table's match. None unless they have been dealt in to it."""


class ScoredRound(Struct, frozen=True, array_like=True):
    round: Number
    game: Word
    players: tuple[PlayerId, ...]
    winners: tuple[PlayerId, ...]
    losers: tuple[PlayerId, ...]
    points: Signed | None
    """What each winner scored. None in a game that has no points."""
    match: Number
    """The id of the match that it counted towards, or 0."""
    champion: PlayerId
    """Who won that match by it, or 0. Of two partners, the first."""
    scores: tuple[Signed, ...] = ()
    """For each of `players`, in a game where not only winners score."""

    def points_of(self, player: PlayerId) -> int:
        usual = (self.points or 0) if player in self.winners else 0
        return dict(zip(self.players, self.scores, strict=False)).get(player, usual)


class Sheet(FromHost, frozen=True, tag="sheet"):
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[ScoredRound, ...] = ()
    match: Match | None = None
    kept: Annotated[int, Meta(ge=0, le=MAX_ITEMS)] = 0
    """So many of the latest rounds on this link's last sheet come before `rounds`."""

    def is_match_news(self, earlier: Self) -> bool:
        """Whether a match or its target has been set, or a round scored at a table that has one."""
        now, was = ((m.id, m.goal) if m else None for m in (self.match, earlier.match))
        return now is not None and (now != was or self.rounds[-1:] != earlier.rounds[-1:])

    def since(self, earlier: Self) -> Self:
        """Without the rounds that `earlier` ends in, if no more than one has been added."""
        kept = self.rounds if self.rounds[-1:] == earlier.rounds[-1:] else self.rounds[:-1]
        if not kept or kept != earlier.rounds[-len(kept) :]:
            return self
        return replace(self, rounds=self.rounds[len(kept) :], kept=len(kept))

    def after(self, earlier: Self) -> Self:
        """The whole sheet, from what `since` left of it."""
        if (dropped := len(earlier.rounds) - self.kept) < 0:
            raise Fault("a sheet that keeps rounds which were never sent")
        return replace(self, rounds=earlier.rounds[dropped:] + self.rounds, kept=0)


class Prepare(FromHost, frozen=True, tag="prepare"):
    """Asks for a commitment to a fresh secret."""

    terms: Terms


class Commitments(FromHost, frozen=True, tag="commitments"):
    """Asks for the secret."""

    terms: Bytes32
    commitments: ShareList


class Deal(FromHost, frozen=True, tag="deal"):
    """The round as it began, for this seat alone."""

    terms: Terms
    commitments: ShareList
    seq: Number
    view: Any
    events: list[Any]
    catching_up: bool = False
    """`Missed` and `Current` follow."""


class Step(Struct, frozen=True, array_like=True):
    seat: SeatIndex
    move: Any
    """For any seat but the mover's, only its public part."""
    by: MadeBy
    proof: bytes
    events: list[Any]


class Update(FromHost, frozen=True, tag="update"):
    seq: Number
    step: Step
    view: Any
    left_over: list[Any] | None = None
    """By seat, the hands of those who did not win, at the end of a game that shows them."""
    id: Number = 0
    """For whoever made the move: their request's. No `Answer` follows."""


class Missed(FromHost, frozen=True, tag="missed"):
    seq: Number
    """Of the first step."""
    steps: tuple[Step, ...]


class Current(FromHost, frozen=True, tag="current"):
    seq: Number
    view: Any
    left_over: list[Any] | None = None


class Disclosure(FromHost, frozen=True, tag="disclosure"):
    """The round is over, and here is what lets anyone check it."""

    secrets: ShareList
    signature: Signature
    hidden: tuple[tuple[Any, ...], ...] = ()
    """Joined, these are the whole of each move that had a secret part, in order."""


class Abandoned(FromHost, frozen=True, tag="abandoned"):
    pass


class Chat(FromHost, frozen=True, tag="chat"):
    name: str
    text: str
    number: Number
    """From 1, never going back."""


class Notice(FromHost, frozen=True, tag="notice"):
    text: str
    about: Word = ""
    """`two-hosts`, for a warning that must not be missed."""
    leave: bool = False
    """Of two hosts, the other is the one to keep."""


class FamilyRecord(FromHost, frozen=True, tag="family-record"):
    """What the host's laptop has recorded of the people at the table, in sentences."""

    lines: tuple[str, ...]


class Moved(FromHost, frozen=True, tag="moved"):
    """The same table is now at these addresses. The host then hangs up, with no `Bye`."""

    ips: Addresses = ()
    port: Port = 0
    page: bool = False
    """Whether browsers are served there."""


class Document(FromHost, frozen=True, tag="document"):
    """Something to draw, for a guest who joined with `scenes`."""

    kind: Word
    blocks: tuple[bytes, ...]
    """Joined, they are one msgpack map and then zeros."""


class Bye(FromHost, frozen=True, tag="bye"):
    """The last message. Do not reconnect."""

    reason: Word
    """`ended`, `saved`, `left`, `removed`, `replaced` or `flooding`."""


HostMessage = Ping | Part | FromHost

READER: Reader[HostMessage] = Reader(HostMessage)
