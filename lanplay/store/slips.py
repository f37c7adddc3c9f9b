"""The slips that people make in typing TOML, mended token by token."""

import json
import re
import tomllib

# Every closing quote is optional and nothing backtracks, so any text is split in one pass.
TOKEN = re.compile(
    r"""
      \"\"\"(?:[^"\\]|\\.|"(?!""))*+"{0,5}
    | '''(?:[^']|'(?!''))*+'{0,5}
    | "(?:[^"\\\n]|\\[^\n])*+"?
    | '[^'\n]*+'?
    | [“”„][^“”"\n]*+[“”"]?
    | (?:\#[^\n]*+|\n) (?:\#[^\n]*+|[ \t\n]++)*+
    | [ \t]++
    | \w++(?:['’]\w*+)*+
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
_FENCE = re.compile(r"```\w*")  # comes along when an example is copied from a page
_REQUOTABLE = re.compile(r"""["“”„]([^"“”]*)["“”]|['‘’‚](.*)['‘’]""")


def without_comments(tokens: list[str]) -> list[str]:
    """Each run of comments and blank lines becomes one line break, which costs nothing to read."""
    return ["\n" if token[0] in "#\n" else token for token in tokens]


def mended(tokens: list[str]) -> str:
    """The same lines, with each key and each simple value written as TOML wants it."""
    result: list[str] = []
    run: list[str] = []
    brackets = 0
    assigned = False
    for token in [*tokens, "\n"]:
        ends_line = token == "\n"
        inside_bare_value = assigned and run and not brackets and token != "="
        if ends_line or (token in "=[]{}," and not inside_bare_value):
            text = "".join(run).strip().strip(_INVISIBLE).strip()
            if text and (assigned or not _FENCE.fullmatch(text)):
                result.append(_key(text) if token == "=" or not assigned else _value(text))
            result.append(token)
            run.clear()
            brackets += (token in "[{") - (token in "]}")
            assigned = token == "=" or (assigned and not (ends_line and brackets <= 0))
        elif run or not (token.isspace() or token in _INVISIBLE):
            run.append(token)
    return "".join(result)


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
