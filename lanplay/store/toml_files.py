"""The one reader of TOML files, however an editor saved them."""

import contextlib
import os
import re
import stat
import tomllib
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import rtoml

from lanplay.store import slips
from lanplay.store.files import StoreError, diagnose
from lanplay_protocol.text import clean

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 16

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_ADDED_BY_EDITORS = (".txt", ".rtf", ".toml")


class FileKind(NamedTuple):
    max_tokens: int
    """Far more than a real one has. With `MAX_BYTES`, it bounds the time that a wrong one takes."""
    mends_slips: bool = True


RULES = FileKind(5_000)
POSITION = FileKind(100_000)
PROFILE = FileKind(5_000)
RECORD = FileKind(MAX_BYTES, mends_slips=False)


def as_saved(path: Path) -> Path:
    """`path`, or else the file that an editor made of that name, such as Notepad's nan.toml.txt."""
    # Unlike Path's method, this answers for a name that no file system could hold.
    names = (f"{path}{ending}" for ending in ("", *_ADDED_BY_EDITORS))
    return Path(next(filter(os.path.exists, names), path))


def shown(path: Path | str) -> str:
    """A path as messages give it."""
    return clean(str(path), 300)


def read_toml(path: Path, kind: FileKind) -> dict[str, Any]:
    return parse_toml(read_bytes(path), path, kind)


def read_bytes(path: Path) -> bytes:
    """As much of the file as it takes to see whether it is over `MAX_BYTES`."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe or a device could wait for ever
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
            raise StoreError(f"{shown(path)} is {what}. Give the path of a .toml file.")
        with path.open("rb") as file:
            return file.read(min(status.st_size, MAX_BYTES) + 1)
    except FileNotFoundError:
        raise StoreError(f"There is no file {shown(path)}. Check its name and folder.") from None
    except PermissionError as error:
        raise StoreError(
            f"Could not read {shown(path)}: {diagnose(error).cause}."
            " Close whatever has it open, and check that it is yours."
        ) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise StoreError(f"Could not read {shown(path)}: {reason}. Check the path.") from None


def parse_toml(raw: bytes, path: Path | str, kind: FileKind) -> dict[str, Any]:
    """Valid TOML, which is UTF-8, is read exactly. Only another file has its slips mended."""
    if len(raw) <= kind.max_tokens:
        with contextlib.suppress(ValueError):
            return rtoml.loads(raw.decode())  # ten times as fast as tomllib, for a long history
    return _parse_typed(raw, shown(path), kind)


def _parse_typed(raw: bytes, source: str, kind: FileKind) -> dict[str, Any]:
    if len(raw) > MAX_BYTES:
        raise StoreError(
            f"{source} is over 1 MiB, far more than lanplay reads. Check that it is the right file."
        )
    text = _plain_text(raw, source)
    tokens = [found[0] for found in islice(slips.TOKEN.finditer(text), kind.max_tokens + 1)]
    content = slips.without_comments(tokens)
    if _depth(content) > MAX_DEPTH:
        raise StoreError(f"{source} is nested too deeply. Check that it is the right file.")
    toml = "".join(content)
    if len(tokens) + toml.count("\\") > kind.max_tokens:  # an escape takes as long as a token
        raise StoreError(
            f"{source} has far more in it than such a file needs. Check that it is the right file."
        )
    try:
        try:
            return tomllib.loads(toml)
        except ValueError:
            if not kind.mends_slips:
                raise
            return tomllib.loads(slips.mended(content))
    except ValueError as error:
        raise StoreError(f"{source}, {_explained(error, tokens, content)}") from None


def _plain_text(raw: bytes, source: str) -> str:
    import chardet  # slow to load, and no file that lanplay wrote gets this far

    found = chardet.detect(raw, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    text = raw.decode(found["encoding"] or "utf-8", "replace")
    if "\0" in text or "\ufffd" in text:
        raise StoreError(
            f"{source} is not plain text, or its encoding is unclear."
            " Save it again as text, in UTF-8."
        )
    if text.startswith(r"{\rtf"):
        raise StoreError(
            f"{source} is rich text, not plain text. In TextEdit, choose Format > Make Plain Text"
            " and save it again. In another editor, save it as plain text."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _depth(tokens: list[str]) -> int:
    """`tomllib` overflows the stack on deep brackets, and takes minutes over a long a.b.c key."""
    deepest = brackets = dots = 0
    for token in tokens:
        if token in ("[", "{"):
            brackets += 1
        elif token in ("]", "}"):
            brackets = max(brackets - 1, 0)
        elif token == ".":
            dots += 1
        elif token in ("\n", ",", "="):
            dots = 0
        deepest = max(deepest, brackets + dots)
    return deepest


def _explained(error: ValueError, tokens: list[str], content: list[str]) -> str:
    lines = "".join(tokens).rstrip().split("\n")
    found = re.search(r"at line (\d+)", str(error))
    number = min(_line_typed(int(found[1]), tokens, content), len(lines)) if found else len(lines)
    where = f"line {number}: `{clean(lines[number - 1], 60)}`"
    if re.match("Cannot (overwrite|declare|redefine|mutate)|Duplicate", str(error)):
        return f"{where} sets something a second time. Keep one of the two."
    return (
        f"{where} cannot be read."
        ' Write each line as key = "value", and close every quote and bracket.'
    )


def _line_typed(line: int, tokens: list[str], content: list[str]) -> int:
    """The number that a line of `content` had before the comments and blank lines were dropped."""
    reached, dropped = 1, 0
    for token, kept in zip(tokens, content, strict=True):
        reached += kept.count("\n")
        if reached > line:
            break
        dropped += token.count("\n") - kept.count("\n")
    return line + dropped
