"""House rules as people write or edit them, turned into the one clean form that travels.

That form holds only what differs from the standard game, so equal rules have equal options.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from lanplay.engine.cards import (
    COLOURS,
    JOKER,
    RANK_WORDS,
    RANKS,
    Card,
    card_of,
    code,
    of_rank,
    plural,
)
from lanplay.engine.errors import BadRules, UnreadableMove, blaming
from lanplay.engine.game import AnyGame
from lanplay.engine.text.notation import read_card, read_rank, read_whole_number
from lanplay.engine.text.spelling import folded, listed, loose, misspelt, quoted
from lanplay.engine.variants.options import Option, Options, Value
from lanplay.engine.variants.power_reading import read_jokers_power, read_power
from lanplay.engine.variants.powers import Power, Powers, say_powers
from lanplay_protocol.text import MAX_TITLE, clean

_HEADINGS = ("name", "base", "version")
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


def read_rules(base: AnyGame, data: dict[str, Any], source: str) -> AnyGame:
    """`base` as a parsed house-rules file has it. `source` names the file in errors."""
    with blaming(source):
        fields = known_keys(data, [*_option_keys(base), *_HEADINGS])
    name = fields.get("name", "")
    if not isinstance(name, str):
        if isinstance(name, (list, dict)):
            raise BadRules(f'{source}: `name` is {quoted(name)}. Write it as name = "Our rules".')
        name = quoted(name)
    options = read_options(base, {k: v for k, v in fields.items() if k not in _HEADINGS}, source)
    return base.with_rules(options, clean(name, MAX_TITLE))


def read_options(base: AnyGame, data: dict[str, Any], source: str) -> Options:
    """The clean options for `base` with the typed options in `data` laid over it."""
    with blaming(source):
        fields = known_keys(data, _option_keys(base))
    values = {option.key: option.value for option in base.listed_options()}
    for option in base.listed_options():
        if option.key in fields:
            with blaming(source, option.key):
                values[option.key] = _read_value(option, fields[option.key])
    usual = base.standard.listed_options()
    options: Options = {o.key: values[o.key] for o in usual if values[o.key] != o.value}
    if base.powers:
        powers = _read_powers(base, fields.get("powers", {}), source)
        if lines := _power_lines(powers, base.standard.powers):
            options["powers"] = lines
    return options


def differences(game: AnyGame) -> list[str]:
    """A sentence for each thing that the house rules change from the standard game."""
    standard = game.standard
    lines = [
        f"{ours.words.label}: {ours.say(ours.value)} (usually {usual.say(usual.value)})"
        f"{game.words.caveat(ours.key)}."
        for ours, usual in zip(game.listed_options(), standard.listed_options(), strict=True)
        if ours.value != usual.value
    ]
    changed = [card for card, power in enumerate(game.powers) if power != standard.powers[card]]
    lines += say_powers(changed, game.powers, game.power_kinds)
    if changed and (caveat := game.words.caveat("powers")):
        lines.append(caveat)
    if JOKER in changed and not game.has_jokers:
        lines.append("The jokers' power has no effect, as these rules have no jokers.")
    return lines


def changed(game: AnyGame, key: str, value: object) -> AnyGame:
    """`game` with one option set."""
    options = read_options(game, {key: value}, "House rules")
    # Different rules lose the name, or a guest would be promised a game that is not played.
    return game if options == game.options else game.with_rules(options)


def known_keys(data: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    """`data` with each key in its proper spelling, which must be one of `keys`."""
    proper = {loose(key): key for key in keys}
    fields: dict[str, Any] = {}
    for typed, value in data.items():
        key = proper.get(loose(typed))
        if key is None:
            raise BadRules(f"{quoted(typed)} {_why_unknown(typed, list(proper.values()))}")
        if key in fields:
            raise BadRules(f"`{key}` is given twice. Keep one of the two lines.")
        fields[key] = value
    return fields


def _why_unknown(typed: str, keys: list[str]) -> str:
    if set(keys) <= set(_HEADINGS):
        return "cannot be set, as this game has no house rules. Leave it out."
    if "powers" in keys and _cards_named(typed)[1]:
        return "looks like a card's power. Move it below a line that says [powers]."
    if slip := misspelt(typed, keys):
        return f"is not a key that can be set here. The nearest is `{slip}`."
    return f"is not a key that can be set here. Those are {listed(f'`{key}`' for key in keys)}."


def _option_keys(game: AnyGame) -> list[str]:
    return [*game.option_words, *(["powers"] if game.powers else [])]


def _read_value(option: Option, typed: object) -> Value:
    choices = option.choices
    text = typed if isinstance(typed, str) else quoted(typed)
    if isinstance(choices[0], bool):
        if loose(text) in _TRUTHS and "-" not in text:
            return _TRUTHS[loose(text)]
        raise BadRules(f"{quoted(typed)} is neither true nor false. Write one of those.")
    words = {str(choice): choice for choice in choices if isinstance(choice, str)}
    spellings = {option.say(choice): choice for choice in choices} | words
    for spelling, value in (*spellings.items(), *option.words.nicknames.items()):
        if loose(spelling) == loose(text) and not any(map(str.isdigit, spelling)):
            return value
    if numbers := [choice for choice in choices if isinstance(choice, int)]:
        return read_whole_number(typed, numbers)
    slip = misspelt(text, words)
    choose = f'The nearest is "{slip}"; the' if slip else "The"
    raise BadRules(f"{quoted(typed)} is not a choice. {choose} choices are {listed(words)}.")


def _read_powers(game: AnyGame, typed: object, source: str) -> Powers:
    if not isinstance(typed, dict):
        raise BadRules(
            f"{source}: `powers` is {quoted(typed)}."
            ' Write [powers] on a line of its own, then lines such as 8 = "skip 1".'
        )
    kinds = game.power_kinds
    changes: dict[tuple[Card, ...], Power] = {}
    for typed_key, value in typed.items():
        with blaming(source, "powers"):
            key, cards = _cards_named(typed_key)
            if not cards:
                raise BadRules(_why_not_a_card(game, typed_key))
            if cards in changes:
                raise BadRules(f"{key} is given twice. Keep one of the two lines.")
        with blaming(source, f"powers.{key}"):
            if cards == (JOKER,):
                changes[cards] = read_jokers_power(value, game.standard.powers[JOKER], kinds)
            else:
                changes[cards] = read_power(value, kinds)
    powers = list(game.powers)
    for cards in sorted(changes, key=len, reverse=True):
        for card in cards:
            powers[card] = changes[cards]
    return tuple(powers)


def _cards_named(typed: str) -> tuple[str, tuple[Card, ...]]:
    """A key of [powers] as it is best written, and its cards, if it names any.

    A card is tried before a rank, so `2S` is the two of spades.
    """
    text = re.sub("(?<=.)[-_]", " ", typed)
    with suppress(UnreadableMove):
        card = read_card(text)
        return code(card), (card,)
    with suppress(UnreadableMove):
        rank = read_rank(text)
        return RANKS[rank], of_rank(rank)
    for suits, colour in COLOURS.items():
        if folded(text).startswith(colour):
            with suppress(UnreadableMove):
                rank = read_rank(folded(text).removeprefix(colour))
                return f"{colour} {plural(rank)}", tuple(card_of(rank, suit) for suit in suits)
    return typed, ()


def _why_not_a_card(game: AnyGame, typed: str) -> str:
    if loose(typed) in map(loose, [*_option_keys(game), *_HEADINGS]):
        return f"{quoted(typed)} is not a card. Move its line above the line that says [powers]."
    slip = misspelt(typed, [*RANK_WORDS, "joker"])
    advice = f'The nearest is "{slip}".' if slip else "Write one of those."
    return f"{quoted(typed)} is neither a rank such as Q nor a card such as JS. {advice}"


def _power_lines(powers: Powers, standard: Powers) -> dict[str, str]:
    """The fewest lines of a [powers] table that turn `standard` into `powers`."""
    lines: dict[str, str] = {}
    for rank, name in enumerate(RANKS):
        cards = of_rank(rank)
        ways = [{code(c): str(powers[c]) for c in cards if powers[c] != standard[c]}]
        for shared in (powers[card] for card in cards):
            others = {code(c): str(powers[c]) for c in cards if powers[c] != shared}
            ways.append({name: str(shared)} | others)
        ways.sort(key=len)
        lines |= ways[0]
    if powers[JOKER] != standard[JOKER]:
        lines[code(JOKER)] = str(powers[JOKER])
    return lines
