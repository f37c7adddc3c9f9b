"""What this terminal can show, and the colours and characters that suit it and the player.

The terminal's own background is kept. Text on it is in the default colour, or in a middle tone
that reads on dark and light alike. The felt and the cards bring their own backgrounds.
"""

import codecs
import locale
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.styles import Attrs, Style

from lanplay.engine.cards import NO_SUIT, Suit
from lanplay.store.profile import Accent, Design

Alphabet = Literal["any", "plain-drawing", "ascii"]
"""`plain-drawing` draws in ASCII, but leaves people's names as they are."""

_FEW_COLOURS = ("linux", "ansi", "cygwin", "eterm-color", "rxvt", "xterm-color")


class Tones(NamedTuple):
    felt: str
    shelf: str
    """Darker than the felt, for a hand that lies in front of the table."""
    trim: str
    """Quiet text on the felt."""
    ink: str
    """Text on the terminal's own background."""
    back: str
    """The backs of cards."""
    basic: str
    """Where there are only sixteen colours."""


TONES: dict[Accent, Tones] = {
    "green": Tones("#0f5a2b", "#0b2917", "#9fd3ae", "#23964f", "#a3232d", "ansigreen"),
    "blue": Tones("#123f7d", "#0c1f3a", "#a5c4f0", "#3d84e6", "#a3232d", "ansibrightblue"),
    "red": Tones("#741420", "#2e0b10", "#eeb0b5", "#dd4b58", "#1f4596", "ansired"),
    "purple": Tones("#4b1f78", "#22102f", "#cdb2ee", "#a066dd", "#0f6b70", "ansimagenta"),
    "orange": Tones("#9e4a00", "#2f1a08", "#ffd7af", "#cc6f14", "#1f4596", "ansiyellow"),
    "teal": Tones("#07565c", "#07282b", "#9ad6d9", "#14929b", "#a3232d", "ansicyan"),
}


_PLAYERS = (
    # On a dark plate, on the terminal's own background, and of sixteen colours.
    ("#6fd3ff", "#1e90c8", "ansicyan"),
    ("#ff9ad0", "#d9509c", "ansimagenta"),
    ("#ffb066", "#cc6f14", "ansired"),
    ("#b4e66e", "#5a9a1e", "ansigreen"),
    ("#c9a8ff", "#a066dd", "ansibrightblue"),
    ("#ff8f87", "#dd4b58", "ansibrightred"),
    ("#66e6cf", "#14929b", "ansicyan"),
    ("#e6dcb4", "#94854a", "ansibrightmagenta"),
)


@dataclass(frozen=True)
class Look:
    depth: ColorDepth
    unicode: bool
    design: Design = "classic"
    accent: Accent = "green"

    @property
    def alphabet(self) -> Alphabet:
        return "ascii" if not self.unicode else "plain-drawing" if self.design == "ascii" else "any"

    @property
    def plain(self) -> bool:
        return self.alphabet != "any"

    @property
    def rich(self) -> bool:
        """Whether there are colours and blocks enough for pictures."""
        return self.depth in (ColorDepth.DEPTH_8_BIT, ColorDepth.TRUE_COLOR) and not self.plain

    def ink_of(self, style: str) -> str:
        return f"#{_attributes(self, style).color}"

    def ground_of(self, style: str) -> str:
        return f"#{_attributes(self, style).bgcolor}"

    def suit_style(self, suit: Suit) -> str:
        if suit == NO_SUIT:
            return "blue"
        four = self.design == "four-colour"
        return (("green", "blue", "red", "") if four else ("", "red", "red", ""))[suit]

    @property
    def card_words(self) -> Literal["ascii", "symbols"]:
        return "ascii" if self.plain else "symbols"


def terminal_look(output: Output, environment: Mapping[str, str]) -> Look:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or term.startswith("vt"):
        depth = ColorDepth.MONOCHROME
    elif environment.get("COLORTERM") in ("truecolor", "24bit"):
        depth = ColorDepth.TRUE_COLOR
    elif term in _FEW_COLOURS or term.endswith("16color"):
        depth = ColorDepth.ANSI_COLORS_ONLY
    else:
        depth = output.get_default_color_depth()
    # Python writes UTF-8 under LC_ALL=C too, so the locale is asked as well as the stream.
    encodings = () if sys.platform == "win32" else (output.encoding(), locale.getencoding())
    return Look(depth, all(codecs.lookup(name).name == "utf-8" for name in encodings))


def style_string(names: str) -> str:
    """Prefixed, so as not to meet prompt_toolkit's own classes. `fg:` and `bg:` give a colour."""
    return " ".join(name if ":" in name else f"class:lp-{name}" for name in names.split())


def player_style(seat: int) -> str:
    return f"player{seat % len(_PLAYERS)}"


@cache
def _attributes(look: Look, names: str) -> Attrs:
    return style_of(look).get_attrs_for_style_str(style_string(names))


@cache
def style_of(look: Look) -> Style:
    rules = dict(_WITHOUT_COLOUR)
    if look.depth == ColorDepth.ANSI_COLORS_ONLY:
        rules |= _sixteen_colours(TONES[look.accent])
    elif look.depth != ColorDepth.MONOCHROME:
        rules |= _full_colour(TONES[look.accent])
    return Style([(style_string(names).replace("class:", ""), to) for names, to in rules.items()])


_WITHOUT_COLOUR = {
    "strong": "bold",
    "accent": "bold",
    "gold": "bold",
    "warning": "bold",
    "alarm": "bold reverse",
    "bar": "reverse",
    "chosen": "bold reverse",
    "turn": "bold reverse",
    "tag": "bold reverse",
    "badge": "bold",
    "plate": "bold",
    "bubble": "reverse",
    "cheer": "bold reverse",
    "face": "bold",
    "face dim": "nobold",
    "face focus": "reverse",
    "face picked": "underline",
    "qr-light": "reverse",
}


def _sixteen_colours(tones: Tones) -> dict[str, str]:
    players = {player_style(seat): basic for seat, (*_, basic) in enumerate(_PLAYERS)}
    return players | {
        "accent": f"bold {tones.basic}",
        "edge": tones.basic,
        "bar accent": "ansidefault",
        "warning": "bold ansibrightred",
        "alarm": "bold ansiwhite bg:ansired",
        "turn": "ansiblack bg:ansibrightyellow",
        "red": "ansibrightred",
        "blue": "ansibrightblue",
        "green": "ansigreen",
        "cheer": "bold ansiwhite bg:ansimagenta",
        "badge": "bold ansiwhite bg:ansimagenta",
        "backs": tones.basic,
        "card": "ansiblack bg:ansiwhite",
        "card dim": "bg:ansigray",
        "card focus": "bg:ansibrightyellow",
        "card back": f"{tones.basic} bg:ansiwhite",
        "face": "",
        "face focus": "",
        "card red": "ansired",
        "card blue": "ansiblue",
        "card green": "ansigreen",
        "qr-light": "noreverse ansiblack bg:ansiwhite",
        "qr-dark": "ansiwhite bg:ansiblack",
    }


def _full_colour(tones: Tones) -> dict[str, str]:
    gold = "#ffd75f"
    players: dict[str, str] = {}
    for seat, (light, middle, _) in enumerate(_PLAYERS):
        name = player_style(seat)
        players |= {name: middle, f"felt {name}": light, f"plate {name}": light}
    return players | {
        "muted": "#808080",
        "accent": f"bold {tones.ink}",
        "gold": f"bold {tones.ink}",
        "edge": tones.ink,
        "red": "#e0484f",
        "blue": "#3d84e6",
        "green": "#23964f",
        "warning": "bold #d9620f",
        "alarm": "bold #ffffff bg:#c4161c",
        "felt": f"#ffffff bg:{tones.felt}",
        "felt muted": tones.trim,
        "felt edge": tones.trim,
        "felt accent": gold,
        "felt gold": gold,
        "felt warning": gold,
        "felt red": "#ffb3b3",
        "felt blue": "#afd7ff",
        "felt green": "#afffaf",
        "felt shelf": f"bg:{tones.shelf}",
        "plate": "bold #ffffff bg:#1c1c1c",
        "plate muted": "#a8a8a8",
        "shadow": "#000000",
        "bubble": "#1c1c1c bg:#ffffff",
        "cheer": "bold #ffffff bg:#6a35b5",
        "cheer gold": gold,
        "bubble red": "#c4161c",
        "bubble blue": "#0a4fd0",
        "bubble green": "#06702c",
        "bar": "#ffffff bg:#303030",
        "bar muted": "#bcbcbc",
        "bar accent": gold,
        "button": "#ffffff bg:#585858",
        "felt button": "#1c1c1c bg:#dadada",
        "chosen": f"bold #1c1c1c bg:{gold}",
        "turn": f"bold #1c1c1c bg:{gold}",
        "card": "#1c1c1c bg:#fffdf5",
        "card rim": "#8a8a8a",
        "card dim": "bg:#bcbcbc",
        "card instead": "bg:#e4e4e4",
        "card picked": "bg:#d2ecff",
        "card focus": "bg:#ffe9a3",
        "tag": "bold #ffffff bg:#0a4fd0",
        "badge": "bold #ffffff bg:#6a35b5",
        "card focus dim": "bg:#d7c9a0",
        "card rim focus": "#875f00",
        "card back": f"#eeeeee bg:{tones.back}",
        "face focus": "",
        "card red": "#c4161c",
        "card blue": "#0a4fd0",
        "card green": "#06702c",
        "qr-light": "noreverse #000000 bg:#ffffff",
        "qr-dark": "#ffffff bg:#000000",
    }
