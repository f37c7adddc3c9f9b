"""What passes between the program and its own page, beyond what a table tells any browser.

Both ends are always of one release, so none of this is part of the wire protocol.
"""

from typing import Any

from msgspec import Struct

from lanplay.engine.bots import Level
from lanplay_protocol.codec import Message, Reader
from lanplay_protocol.from_guest import Request


class Command(Message, frozen=True, kw_only=True):
    """Gets exactly one `Answer`, as a table's request does."""

    id: int = 0


class HostTable(Command, frozen=True, tag="host"):
    pass


class PlaySolo(Command, frozen=True, tag="solo"):
    game: str = ""
    level: Level = "normal"
    teach: bool = False


class JoinTable(Command, frozen=True, tag="join-table"):
    """A nearby `table`, or else the one with this code."""

    table: bytes = b""
    code: str = ""
    watch: bool = False


class Reopen(Command, frozen=True, tag="reopen"):
    which: str


class GiveUp(Command, frozen=True, tag="give-up"):
    which: str


class Cancel(Command, frozen=True, tag="cancel"):
    """Stop getting to a table."""


class AskHistory(Command, frozen=True, tag="history"):
    pass


class SetProfile(Command, frozen=True, tag="profile"):
    changes: dict[str, Any]


class Reply(Command, frozen=True, tag="reply"):
    question: int
    text: str | None = None
    """The answer that was chosen or typed. None if the question was waved away."""


class TakeOver(Command, frozen=True, tag="take-over"):
    pass


class NextAddress(Command, frozen=True, tag="next-address"):
    pass


class GoHome(Command, frozen=True, tag="go-home"):
    pass


class ToTerminal(Command, frozen=True, tag="to-terminal"):
    pass


class Quit(Command, frozen=True, tag="quit"):
    pass


READER: Reader[Command | Request] = Reader(Command | Request)


class Question(Struct, frozen=True):
    id: int
    title: str
    text: str
    answers: tuple[str, ...]
    field: str = ""
    """The label of a box to type in, whose text the first answer sends."""
    typed: str = ""


class Listed(Struct, frozen=True):
    """A table on the home page, and what to send in order to go there."""

    title: str
    about: str
    command: Command
    give_up: Command | None = None
    link: str = ""
    """Where a television can open it."""


class Home(Struct, frozen=True):
    games: list[tuple[str, str]]
    """Each one's name for `PlaySolo`, and its title."""
    unfinished: list[Listed]
    earlier: list[Listed]
    nearby: list[Listed]
    remark: str


class AtTable(Struct, frozen=True):
    visit: int
    """It changes when the page should forget all that it knew of a table."""
    seal: list[int]
    solo: bool
    addresses: int | None
    """How many a phone could try, if this laptop serves the table's page."""
    lost: str
    """While the table is out of reach, what is being waited for."""
    may_take_over: bool
    checked: tuple[int, str, bool | None] | None
    """The latest round to have been audited, the verdict in words, and whether it passed."""
    farewell: str


class State(Message, frozen=True, tag="laptop"):
    profile: dict[str, Any]
    place: Home | AtTable
    busy: str
    question: Question | None


class Past(Message, frozen=True, tag="past"):
    evenings: list[tuple[str, str, list[str]]]
    """The latest first: its date, who played and won, and its rounds."""
    record: list[str]
    rivals: list[str]
    problems: list[str]


class Gone(Message, frozen=True, tag="gone"):
    """The last message to a tab."""

    heading: str
    text: str
    still_running: bool = False
