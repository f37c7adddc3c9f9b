"""House rules on disk: a file that is named, those saved here, and those that come with lanplay."""

import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from lanplay.engine.errors import BadRules
from lanplay.engine.game import LAST_USED, AnyGame
from lanplay.engine.house_rules import read_rules
from lanplay.engine.text.spelling import loose, misspelt, nearest, quoted
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES, build_game, find_game
from lanplay.games.files import read_rules_file
from lanplay.store.files import too_new, write_file
from lanplay.store.profile import ProfileFile
from lanplay.store.strays import names_without_strays
from lanplay.store.toml_files import RULES, as_saved, read_toml, shown
from lanplay_protocol.text import MAX_TITLE, clean

VERSION = 1
SHIPPED = Path(__file__).with_name("shipped_rules")

_ENDING = re.compile(r"\.toml(\.txt|\.rtf)?\Z", re.IGNORECASE)
_WINDOWS_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")


class UnknownRules(BadRules):
    """Neither a file, nor the name of saved or shipped rules."""


class RuleShelf:
    def __init__(self, home: Path) -> None:
        self.folder = home / "rules"

    def all(self) -> list[AnyGame]:
        """The saved rules that can be read, then the shipped ones."""
        return self.saved() + self.shipped()

    def saved(self) -> list[AnyGame]:
        return [game for _, game in _readable(self.folder)]

    def shipped(self) -> list[AnyGame]:
        return [game for _, game in _readable(SHIPPED)]

    def problems(self) -> list[str]:
        """Why each saved file that `all` leaves out cannot be used."""
        problems = []
        in_use = {loose(game.house_name): path for path, game in _readable(self.folder)}
        for path in _files(self.folder):
            try:
                used = in_use.get(loose(_load(path, _title(path)).house_name), path)
            except LanplayError as error:
                problems.append(str(error))
                continue
            if used != path:
                problems.append(
                    f"{shown(path)} has the same name as {shown(Path(used.name))}, which is used"
                    " in its place. Delete one of them, or change its `name`."
                )
        return problems

    def find(self, text: str) -> AnyGame:
        """The rules in the file at `text`, or else the saved or shipped rules of that name."""
        # Unlike Path's methods, these answer for a name that no file system could hold.
        path = Path(os.path.expanduser(text.replace("\0", "")))  # noqa: PTH111
        exists = bool(text) and os.path.exists(path)  # noqa: PTH110
        if exists and not path.is_dir():
            return _load(path)
        renamed = as_saved(path)
        if renamed != path and path.suffix:
            return _load(renamed)
        for folder in (self.folder, SHIPPED):
            for _, game in _readable(folder):
                if loose(game.house_name) == loose(text):
                    return game
            for file in _files(folder):
                if loose(_ENDING.sub("", text)) == loose(_title(file)):
                    return _load(file, _title(file))
        if exists or renamed != path or _ENDING.search(text) or path.name != text:
            return _load(renamed)
        raise UnknownRules(
            f"{quoted(text)} is neither a file nor the name of any house rules. The nearest is"
            f' "{nearest(text, (game.house_name for game in self.all()))}";'
            " `lanplay rules` lists them all."
        )

    def game_or_rules(self, text: str) -> AnyGame:
        """The standard game of that name, or else what `find` gives."""
        with suppress(BadRules):
            return find_game(text)
        try:
            return self.find(text)
        except UnknownRules:
            known = [*GAMES, *(game.house_name for game in self.all())]
            slip = misspelt(text, known)
            advice = f'The nearest is "{slip}"' if slip else "That game is not included"
            raise BadRules(
                f"{quoted(text)} is not a game, a file or the name of any house rules."
                f" {advice}; `lanplay rules` lists them all."
            ) from None

    def save(self, game: AnyGame, name: str) -> Path:
        """Keep the rules of `game` under `name`, in place of any saved under it before."""
        name = clean(name, MAX_TITLE)
        if not name:
            raise BadRules("House rules need a name to be saved under. Type one.")
        path = self._place_for(name)
        fields = {"version": VERSION, "name": name, "base": game.id, **game.options}
        write_file(path, tomli_w.dumps(fields).encode())
        return path

    def remember(self, game: AnyGame) -> None:
        """For `as_last_played`. Rules that were never named are saved too."""
        name, file = game.house_name, ProfileFile(self.folder.parent)
        if game.options and not name:
            self.save(game, name := LAST_USED + game.title)
        if name != file.profile.last_rules.get(game.id, ""):
            file.change(last_rules=file.profile.last_rules | {game.id: name})

    def as_last_played(self, game: AnyGame) -> AnyGame:
        name = ProfileFile(self.folder.parent).profile.last_rules.get(game.id)
        if game.house_name or not name:
            return game
        return next((g for g in self.all() if (g.id, g.house_name) == (game.id, name)), game)

    def _place_for(self, name: str) -> Path:
        for path, game in _readable(self.folder):
            if loose(game.house_name) == loose(name):
                return path
        # Any other file, be it damaged, newer or just similarly named, is somebody's work.
        taken = {_title(path).casefold() for path in _files(self.folder)}
        stem = _stem(name)
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return self.folder / f"{next(s for s in stems if s not in taken)}.toml"


def _stem(name: str) -> str:
    """A file name that is safe on every system."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))[:MAX_TITLE] or "rules"
    return f"{stem}-rules" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def _files(folder: Path) -> list[Path]:
    return [folder / name for name in names_without_strays(folder) if _ENDING.search(name)]


def _title(path: Path) -> str:
    return _ENDING.sub("", path.name)


def _readable(folder: Path) -> list[tuple[Path, AnyGame]]:
    """One file for each name: the shortest, since a copy such as "nan 2.toml" is given a longer."""
    by_name: dict[str, tuple[Path, AnyGame]] = {}
    for path in sorted(_files(folder), key=lambda path: len(path.name)):
        with suppress(LanplayError):
            game = _load(path, _title(path))
            by_name.setdefault(loose(game.house_name), (path, game))
    return sorted(by_name.values(), key=lambda found: found[0])


def _load(path: Path, default_name: str = "") -> AnyGame:
    data = read_toml(path, RULES)
    for version in (value for key, value in data.items() if loose(key) == "version"):
        number = re.fullmatch(r'"?([0-9]+)(\.0)?"?', quoted(version))
        if not number or int(number[1]) < 1:
            raise BadRules(
                f"{shown(path)}, `version`: {quoted(version)} is not a version. Leave the line out."
            )
        if int(number[1]) > VERSION:
            raise too_new(Path(shown(path)))
    game = read_rules_file(_on_its_base(data, path), shown(path))
    return build_game(game.id, game.options, clean(game.house_name or default_name, MAX_TITLE))


def _on_its_base(data: dict[str, Any], path: Path) -> dict[str, Any]:
    """A `base` may name rules that come with lanplay, which then lie under the file's own."""
    key = next((key for key in data if loose(key) == "base"), None)
    shipped = _readable(SHIPPED) if key and path.parent != SHIPPED else []
    base = next((g for _, g in shipped if loose(g.house_name) == loose(str(data[key or ""]))), None)
    if base is None:
        return data
    own = {name: value for name, value in data.items() if name != key}
    game = read_rules(base, own, shown(path))
    return {"base": game.id, "name": game.house_name, **game.options}
