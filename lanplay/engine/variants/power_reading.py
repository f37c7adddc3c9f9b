"""A card's power in a family's own words: `pick up two`, `miss a turn`, `wild and draw 5`."""

import re
from contextlib import suppress

from lanplay.engine.errors import BadRules
from lanplay.engine.text.notation import NUMBER_WORDS, read_whole_number
from lanplay.engine.text.spelling import folded, listed, misspelt, quoted
from lanplay.engine.variants.powers import MAX_AMOUNT, Power, PowerKind, PowerKinds

_MAX_TEXT = 120
_WORD = re.compile(r"(?<= )-[0-9]+|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|\+")
"""A sign or a fraction stays with its number, which is then no amount at all."""
_ARTICLES = ("a", "an", "the")
_JOINTS = ("and", "then", "also", "plus", "+")


def read_power(typed: object, kinds: PowerKinds) -> Power:
    """One power, or two joined. A list is read as its items, one after another."""
    if isinstance(typed, list) and all(isinstance(item, str) for item in typed):
        typed = ", ".join(typed)
    if type(typed) is int and 1 <= typed <= MAX_AMOUNT:  # TOML drops the sign of a bare +2
        uses = (f'"{name} {typed}"' for name, kind in kinds.items() if kind.usual_amount)
        raise BadRules(f"{typed} is only a number. Say what it does: {listed(uses, 'or')}.")
    text = folded(typed) if isinstance(typed, str) and len(typed) <= _MAX_TEXT else ""
    words = [str(NUMBER_WORDS.get(w, w)) for w in _WORD.findall(text) if w not in _ARTICLES]
    if powers := _powers_in(words, kinds):
        return _joined(powers, kinds)
    forms = listed(f"{name} N" if kind.usual_amount else name for name, kind in kinds.items())
    meant = _meant(words, kinds)
    choose = "The" if meant is None else f'The nearest is "{meant}"; the'
    raise BadRules(f"{quoted(typed)} is not a power. {choose} powers are {forms}.")


def read_jokers_power(typed: object, usual: Power, kinds: PowerKinds) -> Power:
    """A joker keeps its `usual` power, so only a second one need be typed."""
    power = read_power(typed, kinds)
    if power.has(usual.kind):
        return power
    joins = kinds[usual.kind].joins
    if power.kind in joins and not power.joined_to:
        return Power(power.kind, power.amount, usual.kind)
    raise BadRules(
        f'A joker is always {usual}, which "{power}" cannot be joined to. Write "{usual}",'
        f" or a second power: {listed(joins, 'or')}."
    )


def _pattern(name: str, kind: PowerKind) -> str:
    return kind.spellings or (f"{name} #" if kind.usual_amount else name)


def _powers_in(words: list[str], kinds: PowerKinds) -> list[Power]:
    """The powers that the words name in turn, or none unless every word is accounted for."""
    powers: list[Power] = []
    while words:
        for length in range(len(words), 0, -1):
            if (power := _one_power(" ".join(words[:length]), kinds)) is not None:
                powers.append(power)
                words = words[length:]
                break
        else:
            if not (powers and words[0] in _JOINTS and words[1:]):
                return []
            words = words[1:]
    return powers


def _one_power(phrase: str, kinds: PowerKinds) -> Power | None:
    amounts = re.findall("[0-9]+", phrase)
    for name, kind in kinds.items():
        if not re.fullmatch(_pattern(name, kind).replace("#", "[0-9]+"), phrase):
            continue
        if kind.usual_amount and amounts:
            return Power(name, read_whole_number(amounts[0], range(1, MAX_AMOUNT + 1)))
        if kind.usual_amount > 1:
            raise BadRules(
                f"{quoted(phrase)} does not say how many."
                f' Write {name} N, as in "{name} {kind.usual_amount}".'
            )
        return Power(name, kind.usual_amount)
    return None


def _joined(powers: list[Power], kinds: PowerKinds) -> Power:
    if len(powers) == 1:
        return powers[0]
    if len(powers) == 2:
        for first, second in (powers, powers[::-1]):
            if second.kind in kinds[first.kind].joins:
                return Power(second.kind, second.amount, first.kind)
    firsts = [name for name, kind in kinds.items() if kind.joins]
    seconds = dict.fromkeys(second for name in firsts for second in kinds[name].joins)
    allowed = f"Only {listed(firsts, 'or')} can be joined, to one of {listed(seconds)}."
    raise BadRules(
        f"{listed(quoted(str(power)) for power in powers)} cannot be joined on one card."
        f" {allowed if firsts else 'Keep one.'}"
    )


def _meant(words: list[str], kinds: PowerKinds) -> Power | None:
    """The power that the words name once their spelling is mended, which never alters a number."""
    patterns = " ".join(map(_pattern, kinds, kinds.values()))
    known = re.findall("[a-z]{3,}", patterns.replace("s?", ""))
    mended = [(word.isalpha() and misspelt(word, known)) or word for word in words]
    with suppress(BadRules):
        if powers := _powers_in(mended, kinds):
            return _joined(powers, kinds)
    return None
