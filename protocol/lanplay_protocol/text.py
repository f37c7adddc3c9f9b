"""Other people's text, made safe to show: one line, no controls, a capped length."""

import unicodedata

MAX_NAME = 20
MAX_TITLE = 40
MAX_CHAT = 200
MAX_SENTENCE = 400

_MAX_MARKS = 3
# Letters by category that show as nothing, and so could make two names look alike.
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_JOINERS = "\u200c\u200d"


def clean(text: str, limit: int) -> str:
    """`text` without escapes, line breaks, direction overrides or towers of accents."""
    kept = []
    marks = 0
    text = unicodedata.normalize("NFC", text[: limit * 8])
    for index, char in enumerate(text):
        category = unicodedata.category(char)
        if char.isspace():
            char = " "
        elif (
            char in _JOINERS
            and index
            and _shapes(text[index - 1])
            and _shapes(text[index + 1 : index + 2])
        ):
            kept.append(char)
            continue
        elif category in ("Cc", "Cf", "Cs", "Co") or char in _BLANKS or _selects_variant(char):
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MAX_MARKS:
            kept.append(char)
    cut = unicodedata.normalize("NFC", " ".join("".join(kept).split()))[:limit]
    return cut.rstrip(f" {_JOINERS}")


def name_key(name: str) -> str:
    """What two names share when they are the same name."""
    return unicodedata.normalize("NFKC", "".join(c for c in name if c not in _JOINERS)).casefold()


def _shapes(char: str) -> bool:
    """Whether it is of the Arabic or an Indian script, whose spelling needs joiners."""
    return "\u0620" <= char <= "\u0dff" and unicodedata.category(char)[0] in "LM"


def _selects_variant(char: str) -> bool:
    # Terminals disagree on how wide a character is with one of these after it.
    return "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
