"""The messages that a guest sends over the private channel."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from lanplay_protocol.codec import Message, Reader
from lanplay_protocol.fair import Setup
from lanplay_protocol.fields import Addresses, Bytes32, Number, PlayerId, Port, Word
from lanplay_protocol.parcels import Part
from lanplay_protocol.succession import Pledge

MAX_TURN_SECONDS = 3600


class Ping(Message, frozen=True, tag="ping"):
    """Either end sends this when it has had nothing else to say."""


class Commit(Message, frozen=True, tag="commit"):
    terms: Bytes32
    commitment: Bytes32


class Reveal(Message, frozen=True, tag="reveal"):
    terms: Bytes32
    secret: Bytes32


class Request(Message, frozen=True, kw_only=True):
    """Gets exactly one `Answer`, which repeats the id. A move that is made gets its `Update`."""

    id: Number = 0
    sure: bool = False
    """A browser's player has been told what this would lose, and wants it anyway."""


class Seen(Struct, frozen=True, omit_defaults=True):
    """How much of its latest round a returning client already has."""

    round: Number
    moves: Number
    settled: bool
    reached: Number = 0
    """How many moves it has seen, when it asks for some again by giving fewer as `moves`."""


class Habits(Struct, frozen=True, omit_defaults=True):
    """How a player likes to be helped, and shown to the others."""

    remind: bool = False
    take_back: bool = False
    teach: bool = False
    extra_help: bool = False
    picture: Word = ""


class Join(Request, frozen=True, tag="join"):
    name: str
    key: Bytes32
    """If a returning player proved another, this takes its place."""
    watch: bool | None = None
    """None leaves a returning player as they were."""
    seen: Seen | None = None
    chat: Number | None = None
    """The number of the last line of chat heard. The host sends the later ones that it has."""
    scenes: bool = False
    """It is a browser, which knows no rules and is sent documents to draw."""
    can_host: bool = False
    """It keeps a backup of the table, follows a successor, and can be handed the table."""
    claim: bool = False
    """If the name is an absent person's, ask for their seat. The answer may take minutes."""
    habits: Habits = Habits()


class SetHabits(Request, frozen=True, tag="habits"):
    habits: Habits


class MakeMove(Request, frozen=True, tag="move"):
    seq: Number
    """The state that this move answers."""
    move: Any
    proof: Annotated[bytes, Meta(max_length=16)] = b""
    """Comes back to its sender with the move, so that the audit can tell it was theirs."""


class Say(Request, frozen=True, tag="say"):
    text: str
    token: Annotated[bytes, Meta(max_length=16)] = b""
    """Random. A line sent again with the same token is granted, and is not repeated."""


class Sit(Request, frozen=True, tag="sit"):
    """Ask for a seat, or take one's own back from a bot."""


class Watch(Request, frozen=True, tag="watch"):
    """Give up one's seat. A bot finishes any round that it is in."""


class TakeBreak(Request, frozen=True, tag="break"):
    """Keep one's seat, and have a bot play in it until `Sit`."""


class Rename(Request, frozen=True, tag="rename"):
    name: str


class AnswerClaim(Request, frozen=True, tag="answer-claim"):
    player: PlayerId
    """Whose seat is asked for."""
    on: bool


class GiveSeat(Request, frozen=True, tag="give-seat"):
    """Give an absent player's seat, name and score to a newcomer."""

    player: PlayerId
    to: PlayerId


class Leave(Request, frozen=True, tag="leave"):
    pass


class Start(Request, frozen=True, tag="start"):
    """Answered once the cards are dealt."""


class SetGame(Request, frozen=True, tag="set-game"):
    setup: Setup


class Goal(Struct, frozen=True):
    to: Word
    """`wins` or `points`."""
    target: Number


class SetMatch(Request, frozen=True, tag="set-match"):
    goal: Goal | None = None
    """None drops the match."""


class Rematch(Request, frozen=True, tag="rematch"):
    """Set the match that was won again, and start. Answered once the cards are dealt."""


class AddBot(Request, frozen=True, tag="add-bot"):
    level: Word = ""
    """Left out, the table's usual level."""


class Remove(Request, frozen=True, tag="remove"):
    """Send a person or a bot away."""

    player: PlayerId


class MoveSeat(Request, frozen=True, tag="move-seat"):
    """Put a seated player at this place in the order. The others close up."""

    player: PlayerId
    seat: Number


class AskRecord(Request, frozen=True, tag="record"):
    """The `FamilyRecord` follows the answer."""


class GiveLead(Request, frozen=True, tag="give-lead"):
    """Let someone else run the table."""

    player: PlayerId


class StandIn(Request, frozen=True, tag="stand-in"):
    """Have a bot play for someone."""

    player: PlayerId


class Mute(Request, frozen=True, tag="mute"):
    player: PlayerId
    on: bool


class Pause(Request, frozen=True, tag="pause"):
    """Turned off, this also ends the wait for players after a table is reopened."""

    on: bool


class Lock(Request, frozen=True, tag="lock"):
    on: bool


class AllowHints(Request, frozen=True, tag="hints"):
    on: bool


class SetTimer(Request, frozen=True, tag="timer"):
    seconds: Annotated[int, Meta(ge=0, le=MAX_TURN_SECONDS)]


class Abandon(Request, frozen=True, tag="abandon"):
    pass


class ResetGuesses(Request, frozen=True, tag="reset-guesses"):
    pass


class Invite(Request, frozen=True, tag="invite"):
    """Let watchers show the code again."""


class End(Request, frozen=True, tag="end"):
    pass


class HandOver(Request, frozen=True, tag="hand-over"):
    """Offer the table to someone's laptop. Answered once it has moved, or is not going to."""

    player: PlayerId


class AnswerOffer(Request, frozen=True, tag="answer-offer"):
    on: bool


class TableTaken(Message, frozen=True, tag="table-taken"):
    """The heir has saved the table, and it is open there if there is a `port`."""

    handover: Number
    ips: Addresses = ()
    port: Port = 0
    page: bool = False


class TableMissing(Message, frozen=True, tag="table-missing"):
    """The heir has no copy of the table, and never will have from that hand-over."""

    handover: Number
    cause: str = ""


class Inquire(Message, frozen=True, tag="inquire"):
    """In place of joining, ask for the table's `Standing`."""


class SceneRequest(Request, frozen=True):
    """Only for a guest who joined with `scenes`. A document comes before the answer."""


class MakePicks(SceneRequest, frozen=True, tag="pick"):
    seq: Number
    picks: Any = ()
    """The half-made move, from its start. Once it is whole, the move is made."""
    release: bool = False
    """They were being held, and the time is up."""


class AskHint(SceneRequest, frozen=True, tag="hint"):
    pass


class AskGames(SceneRequest, frozen=True, tag="games"):
    pass


class AskRules(SceneRequest, frozen=True, tag="rules"):
    """Of `setup`, or else the table's game, with the dial `key` turned to its nth `choice`."""

    setup: Setup | None = None
    focus: tuple[Number, Number] | None = None
    """The rank whose dials these are, and which of its cards."""
    key: str = ""
    choice: Number = 0


GuestMessage = (
    Ping | Commit | Reveal | Request | TableTaken | TableMissing | Inquire | Pledge | Part
)
READER: Reader[GuestMessage] = Reader(GuestMessage)
