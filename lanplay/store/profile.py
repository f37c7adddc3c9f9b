"""The player's profile: their name, and how they like the table to look."""

import getpass
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec
import tomli_w
from msgspec import Struct

from lanplay.store.files import StoreError, too_new, write_file
from lanplay.store.toml_files import PROFILE, read_toml
from lanplay_protocol.text import MAX_NAME, clean

VERSION = 1

Design = Literal["classic", "four-colour", "large-print", "ascii"]
Accent = Literal["green", "blue", "red", "purple", "orange", "teal"]
PICTURES = ("none", "cat", "dog", "fox", "frog", "owl", "panda", "lion", "rabbit", "star", "rocket")
DESIGNS: tuple[Design, ...] = get_args(Design)
ACCENTS: tuple[Accent, ...] = get_args(Accent)


class Profile(Struct, frozen=True, kw_only=True):
    name: str = ""
    """Empty until the player has been asked."""
    cards: Design = "classic"
    accent: Accent = "green"
    bell: bool = True
    animate: bool = True
    """Cards travel across the table."""
    plain: bool = False
    remind: bool = False
    """Ask about "Last Card", in place of leaving the player to remember it."""
    take_back: bool = False
    """Hold each move for a moment, in which it can be taken back."""
    extra_help: bool = False
    picture: str = "none"
    """For this player's seat, in browsers."""
    sort: Literal["suit", "rank"] = "suit"
    in_browser: dict[str, str | bool] = {}
    """The settings that only the page has, such as light or dark."""
    last_rules: dict[str, str] = {}
    """For each game, the name of the saved house rules last used with it."""


def login_name() -> str:
    try:
        return clean(getpass.getuser(), MAX_NAME).capitalize() or "Player"
    except (OSError, KeyError, ImportError):
        return "Player"


class ProfileFile:
    """If the file is damaged, `problem` says so, the defaults apply, and it is never written."""

    def __init__(self, home: Path) -> None:
        self.path = home / "profile.toml"
        self.profile = Profile()
        self.on_change: Callable[[], None] = lambda: None
        self.problem: str | None = None
        try:
            self.profile = self._read()[0]
        except StoreError as error:
            self.problem = f"{error} The default profile is being used."

    @property
    def name(self) -> str:
        return self.profile.name or login_name()

    def change(self, **changes: object) -> None:
        """The changes hold for this run even when `StoreError` says that they were not saved."""
        self.profile = msgspec.structs.replace(self.profile, **changes)
        self.on_change()
        _, data = self._read()  # another window may have changed other settings
        write_file(self.path, tomli_w.dumps({"version": VERSION} | data | changes).encode())

    def _read(self) -> tuple[Profile, dict[str, Any]]:
        try:
            self.path.stat()
        except OSError:
            return Profile(), {}
        typed = read_toml(self.path, PROFILE)
        data = {key.lower().replace("-", "_"): value for key, value in typed.items()}
        if isinstance(version := data.get("version"), int) and version > VERSION:
            raise too_new(self.path)
        for key in ("cards", "accent", "sort"):
            if isinstance(data.get(key), str):
                data[key] = choice_key(data[key])
        try:
            profile = msgspec.convert(data, Profile)
        except msgspec.ValidationError as error:
            raise StoreError(
                f"{self.path} is damaged ({clean(str(error), 100)}): correct it or delete it."
            ) from None
        return msgspec.structs.replace(profile, name=clean(profile.name, MAX_NAME)), data


def choice_key(text: str) -> str:
    """A design or an accent, however it was typed."""
    return "-".join(text.lower().replace("_", " ").split()).replace("color", "colour")
