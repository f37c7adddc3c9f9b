"""Which names may sit at one table: none reads as another's, or as one of lanplay's own words."""

import re
import unicodedata
from collections.abc import Iterable

from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player
from lanplay_protocol.text import MAX_NAME, clean, name_key

_AS_DRAWN: dict[int, int | None] = {
    # A terminal is given no skin tones, and a flag as its country's letters.
    **dict.fromkeys(range(0x1F3FB, 0x1F400)),
    **{0x1F1E6 + letter: ord("a") + letter for letter in range(26)},
    # The Cyrillic and the Greek letters whose capitals are drawn as Latin ones are.
    **str.maketrans("авекмнорстухіѕј", "abekmhopctyxisj"),
    **str.maketrans("αβεζηικμνορτυχ", "abezhikmnoptyx"),
}
_OWN_WORDS = re.compile(r"you|nobody|someone|everyone|(seat )?([1-9]|1[0-6])")
"""What sentences and typed moves put where a name could stand."""


def look_of(name: str) -> str:
    """What two names share when a reader could take one for the other."""
    drawn = " ".join("".join(filter(str.isprintable, name_key(name).translate(_AS_DRAWN))).split())
    return "" if all(unicodedata.category(char)[0] in "MZ" for char in drawn) else drawn


def read_name(typed: str) -> str:
    """The name that a table gives someone who asks for this one."""
    name = clean(typed, MAX_NAME)
    if not look_of(name):
        raise RequestRefused("A name needs at least one letter. Choose another.")
    return clean(f"Player {name}", MAX_NAME) if _OWN_WORDS.fullmatch(look_of(name)) else name


def namesake_among(players: Iterable[Player], name: str) -> Player | None:
    look = look_of(name)
    return next((player for player in players if look_of(player.name) == look), None)
