"""Reading and changing the profile in words."""

import re

from lanplay.engine.text.spelling import listed, quoted
from lanplay.errors import LanplayError
from lanplay.runtime.laptop import read_name
from lanplay.store.profile import ACCENTS, DESIGNS, PICTURES, ProfileFile, choice_key

_ON_OFF = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_CHOICES = {"cards": DESIGNS, "accent": ACCENTS, "sort": ("suit", "rank"), "picture": PICTURES}
_SWITCHES = ("bell", "plain", "remind", "animate", "take_back", "extra_help")


def describe(file: ProfileFile) -> list[str]:
    profile = file.profile
    return [
        f"Name: {file.name}",
        *(f"{key.title()}: {getattr(profile, key)}" for key in _CHOICES),
        *(
            f"{_typed(key).capitalize()}: {'on' if getattr(profile, key) else 'off'}"
            for key in _SWITCHES
        ),
    ]


def _typed(key: str) -> str:
    return key.replace("_", "-")


def read_switch(text: str) -> bool:
    if text.lower() not in _ON_OFF:
        raise LanplayError(f"Say on or off, not {quoted(text)}.")
    return _ON_OFF[text.lower()]


def read_setting(key: str, text: str) -> str | bool:
    if key == "name":
        return read_name(text)
    if key in _SWITCHES:
        return read_switch(text)
    if key not in _CHOICES:
        keys = listed(["name", *_CHOICES, *map(_typed, _SWITCHES)], "or")
        raise LanplayError(f"The profile has no {quoted(key)}. Choose {keys}.")
    if choice_key(text) not in _CHOICES[key]:
        raise LanplayError(f"{quoted(text)} is not a choice. Choose {listed(_CHOICES[key], 'or')}.")
    return choice_key(text)


def show_or_change(file: ProfileFile, typed: str) -> list[str]:
    """`profile`, or `profile KEY VALUE`."""
    if typed:
        key, _, value = re.sub("(?i)^(take|extra).?(back|help)s?", r"\1_\2", typed).partition(" ")
        file.change(**{key.lower(): read_setting(key.lower(), value.strip())})
    return describe(file)
