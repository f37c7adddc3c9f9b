"""The one reader of files that people type, however their editor saved them."""

import codecs
import json
import re
import stat
import tomllib
from pathlib import Path
from typing import Any

from lanplay.store.files import StoreError
from lanplay_protocol.text import clean

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 16

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Every closing quote is optional and nothing backtracks, so any text is split in one pass.
_TOKEN = re.compile(
    r"""
      \"\"\"(?:[^"\\]|\\.|"(?!""))*+"{0,5}
    | '''(?:[^']|'(?!''))*+'{0,5}
    | "(?:[^"\\\n]|\\[^\n])*+"?
    | '[^'\n]*+'?
    | [“”„][^“”"\n]*+[“”"]?
    | \#[^\n]*+
    | \w++(?:['’]\w*+)*+
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
_FENCE = re.compile(r"```\w*")  # comes along when an example is copied from a page
_REQUOTABLE = re.compile(r"""["“”„]([^"“”]*)["“”]|['‘’‚](.*)['‘’]""")


def read_toml(path: Path) -> dict[str, Any]:
    source = shown(path)
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):  # opening a pipe or a device could wait for ever
            what = "a folder" if stat.S_ISDIR(mode) else "not an ordinary file"
            raise StoreError(f"{source} is {what}. Give the path of a .toml file.")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise StoreError(f"There is no file {source}. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StoreError(f"Could not read {source}: {cause}. Check the path.") from None
    return parse_toml(raw, source)


def shown(path: Path) -> str:
    """A path as messages give it."""
    return clean(str(path), 300)


def parse_toml(raw: bytes, source: str) -> dict[str, Any]:
    """Valid TOML is read exactly. Only a file that is not valid has its common slips mended."""
    if len(raw) > MAX_BYTES:
        raise StoreError(
            f"{source} is over 1 MiB, far more than lanplay reads. Check that it is the right file."
        )
    text = _decoded(raw, source)
    tokens = _TOKEN.findall(text)
    if _depth(tokens) > MAX_DEPTH:
        raise StoreError(f"{source} is nested too deeply. Check that it is the right file.")
    try:
        return tomllib.loads(text)
    except ValueError:
        pass
    try:
        return tomllib.loads(_mended(tokens))
    except ValueError as error:
        raise StoreError(_explained(error, text, source)) from None


def _decoded(raw: bytes, source: str) -> str:
    encodings = [name for mark, name in _MARKS if raw.startswith(mark)][:1]
    if not encodings and 0 in raw:
        encodings = ["utf-16-be" if raw[::2].count(0) > raw[1::2].count(0) else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = raw.removeprefix(codecs.BOM_UTF8).decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub("\r\n?", "\n", text)
    raise StoreError(f"{source} is not plain text. Save it again as text, in UTF-8.")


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


def _mended(tokens: list[str]) -> str:
    """The same lines, with each key and each simple value written as TOML wants it."""
    mended: list[str] = []
    run: list[str] = []
    brackets = 0
    assigned = False
    for token in [*tokens, "\n"]:
        ends_line = token == "\n" or token.startswith("#")
        inside_bare_value = assigned and run and not brackets and token != "="
        if ends_line or (token in "=[]{}," and not inside_bare_value):
            text = "".join(run).strip().strip(_INVISIBLE).strip()
            if text and (assigned or not _FENCE.fullmatch(text)):
                mended.append(_key(text) if token == "=" or not assigned else _value(text))
            mended.append(token)
            run.clear()
            brackets += (token in "[{") - (token in "]}")
            assigned = token == "=" or (assigned and not (ends_line and brackets <= 0))
        elif run or not (token.isspace() or token in _INVISIBLE):
            run.append(token)
    return "".join(mended)


def _key(text: str) -> str:
    if _is_toml(f"{text} = 0"):
        return text
    return ".".join(_string(part.strip()) for part in text.split("."))


def _value(text: str) -> str:
    if _is_toml(f"key = {text}"):
        return text
    return text.lower() if text.lower() in ("true", "false") else _string(text)


def _string(text: str) -> str:
    if found := _REQUOTABLE.fullmatch(text):
        text = found[1] or found[2] or ""
    elif text.startswith(tuple("\"'“”„‘’")) or '"' in text:
        return text  # where this was meant to end would be a guess
    return json.dumps(text, ensure_ascii=False)


def _is_toml(line: str) -> bool:
    try:
        tomllib.loads(line)
    except ValueError:
        return False
    return True


def _explained(error: ValueError, text: str, source: str) -> str:
    found = re.search(r"at line (\d+)", str(error))
    lines = text.rstrip().split("\n")
    number = min(int(found[1]), len(lines)) if found else len(lines)
    where = f"{source}, line {number}: `{clean(lines[number - 1], 60)}`"
    if re.match("Cannot (overwrite|declare|redefine|mutate)|Duplicate", str(error)):
        return f"{where} sets something a second time. Keep one of the two."
    return (
        f"{where} cannot be read."
        ' Write each line as key = "value", and close every quote and bracket.'
    )
