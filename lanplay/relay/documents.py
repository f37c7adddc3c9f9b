"""What a guest that asked for scenes is sent, in place of views and events."""

import math
from typing import Any, ClassVar

from lanplay.engine.events import Motion
from lanplay.engine.picks import Pick
from lanplay.engine.showing.scene import Data, Scene
from lanplay.present.standings import Standings
from lanplay_protocol.codec import encode
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Document

BLOCK = 1024


class Content(Data, frozen=True):
    kind: ClassVar[str]

    def sent(self, size: int = 0) -> Document:
        """In whole blocks, and as many as `size` bytes would take if that is more."""
        data = encode(self)
        data = data.ljust(BLOCK * math.ceil(max(size, len(data)) / BLOCK), b"\0")
        return Document(self.kind, tuple(data[n : n + BLOCK] for n in range(0, len(data), BLOCK)))


class RoundContent(Content, frozen=True):
    kind = "round"

    number: int
    seq: int
    scene: Scene
    players: tuple[int, ...]
    """Their ids, by seat."""
    lines: tuple[str, ...] = ()
    """New lines for the log."""
    fresh: bool = False
    """The log starts again with these."""
    motions: tuple[Motion, ...] = ()
    refusal: str = ""
    """Why the last pick was not taken."""
    hint: str = ""
    hinted: Pick | None = None
    """The first pick of the hinted move, which for a call is all of it."""


class ActionChoice(Data, frozen=True):
    label: str
    request: Any
    player: int = 0
    chosen: bool = False
    """It is how things stand now."""


class OfferedAction(Data, frozen=True):
    word: str
    label: str
    request: Any = None
    choices: tuple[ActionChoice, ...] = ()


class ClaimToAnswer(Data, frozen=True):
    text: str
    allow: Any
    deny: Any


class LobbyContent(Content, frozen=True):
    kind = "lobby"

    game: str
    blurb: str
    players: str
    house_rules: tuple[str, ...]
    waiting: str
    notes: tuple[tuple[int, str], ...]
    """What to say of each member, by id."""
    actions: tuple[OfferedAction, ...]
    claims: tuple[ClaimToAnswer, ...] = ()
    """Only the oldest, while there are several."""
    link: str = ""
    qr: tuple[str, ...] = ()


class SheetContent(Content, frozen=True):
    kind = "sheet"

    sheet: Standings


class ListedGame(Data, frozen=True):
    title: str
    blurb: str
    players: str
    setup: Setup


class GamesContent(Content, frozen=True):
    kind = "games"

    games: tuple[ListedGame, ...]


class Section(Data, frozen=True):
    heading: str
    lines: tuple[str, ...]


class ListedOption(Data, frozen=True):
    key: str
    label: str
    help: str
    group: str
    choices: tuple[str, ...]
    chosen: int


class RulesContent(Content, frozen=True):
    kind = "rules"

    title: str
    setup: Setup
    sections: tuple[Section, ...]
    house_rules: tuple[str, ...]
    options: tuple[ListedOption, ...]
