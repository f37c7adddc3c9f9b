"""What a guest that asked for scenes is sent, in place of views and events."""

import math
from functools import lru_cache
from typing import Any, ClassVar

from msgspec import Raw
from msgspec.structs import replace

from lanplay.engine.events import Motion
from lanplay.engine.picks import Pick
from lanplay.engine.showing.scene import Data, Scene
from lanplay.present.menus import Offered
from lanplay.present.rule_dials import Dial, Focus
from lanplay.present.standings import UNLISTED_ROUNDS, Standings, standings_of
from lanplay.present.story import Line
from lanplay.present.teaching import Teaching
from lanplay.table.actions import Caution
from lanplay_protocol.codec import encode
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Document, Sheet
from lanplay_protocol.text import MAX_SENTENCE, clean

BLOCK = 1024
_PLACES, _ROUNDS = 20, 50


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
    waiting: str
    ready: Pick | None
    """The first pick of a hinted move, which for a call is all of it."""
    hold: float
    holding: str
    public: Raw
    """A watcher's scene, for a device that several people share."""
    lines: tuple[Line, ...] = ()
    """New lines for the log."""
    fresh: bool = False
    """The log starts again with these."""
    motions: tuple[Motion, ...] = ()
    teaching: Teaching | None = None
    refusal: str = ""
    """Why the last pick was not taken."""
    hint: str = ""
    aloud: str = ""
    """For a player with extra help. It names no card that only they can see."""
    places: tuple[str, ...] = ()
    """One for each of the result's finishers."""
    nudge: str = ""
    began: int = 0
    """The `seq` at which this turn began. It stays while several players choose at once."""
    grace: float = 0


class MoveContent(Content, frozen=True):
    """For a seat that a move leaves alone: a watcher's scene, in which it keeps its own hand."""

    kind = "move"
    seq: int
    scene: Raw
    waiting: str
    lines: tuple[Line, ...]
    motions: tuple[Motion, ...]
    nudge: str
    began: int
    grace: float = 0


class LobbyContent(Content, frozen=True):
    kind = "lobby"
    game: str
    blurb: str
    players: str
    house_rules: list[str]
    waiting: str
    notes: list[tuple[int, str]]
    """What to say of each member, by id."""
    actions: list[Offered]
    claims: list[tuple[str, Any, Any]]
    """The oldest, with the requests that allow and deny it."""
    link: str
    qr: tuple[str, ...]


class CautionContent(Content, frozen=True):
    kind = "caution"
    caution: Caution


class SheetContent(Content, frozen=True):
    kind = "sheet"
    sheet: Standings


class GamesContent(Content, frozen=True):
    kind = "games"
    games: list[tuple[str, str, Setup]]
    """Each one's title, and what to say under that."""


class RulesContent(Content, frozen=True):
    kind = "rules"
    title: str
    setup: Setup
    sections: dict[str, list[str]]
    dials: list[Dial]
    focus: Focus | None
    effect: str


@lru_cache(maxsize=2)
def sheet_document(sheet: Sheet) -> Document:
    """Cut down to what one frame can carry. It is the same for everyone, so is made once."""
    whole = standings_of(sheet)
    places = (replace(place, race=place.race[-_ROUNDS - 1 :]) for place in whole.places[:_PLACES])
    # The cells say all that a line's result does, in far fewer bytes.
    lines = (
        replace(line, cells=line.cells[:_PLACES], result="") for line in whole.lines[-_ROUNDS:]
    )
    cut = replace(
        whole,
        headline=clean(whole.headline, MAX_SENTENCE),
        final_headline=clean(whole.final_headline, MAX_SENTENCE),
        places=tuple(places),
        lines=tuple(lines),
        note=UNLISTED_ROUNDS if len(whole.lines) > _ROUNDS else whole.note,
    )
    return SheetContent(cut).sent()
