"""How many bytes a round's document is padded to. Nothing here may depend on a hidden card.

A total of 21, a card's power or a longer list of picks would otherwise show in a frame's length.
Each allowance is more than its part can take, which the secrecy tests hold it to.
"""

from collections.abc import Sequence
from functools import lru_cache

from lanplay.client.seen_round import Happening, SeenRound
from lanplay.engine.events import Event, Private, narrate, seen_by
from lanplay.engine.text.voice import Voice

_WORDS = 2400
"""Field names, the prompt, a question, a refusal, a hint and its reason."""
_SEAT, _CARD_HELD, _CARD_IN_DECK, _CARD_TOLD, _EVENT = 100, 110, 4, 8, 80
_POWER, _LESSONS = 100, 3000
_NAMINGS = 5
"""How often everyone may be named: by their seat, in a preview, and in the result."""
_RECENT_NAMINGS = 30


def room_for_scene(round: SeenRound) -> int:
    names = [len(name.encode()) for name in round.names]
    return (
        _WORDS
        + sum(_SEAT + _NAMINGS * size for size in names)
        + _RECENT_NAMINGS * max(names)
        + _POWER * len(set(round.game.powers))
        + _CARD_HELD * len(round.view.hand)
        + _CARD_IN_DECK * len(round.game.deck(len(names)))
    )


def room_for_log(happenings: Sequence[Happening], round: SeenRound, taught: bool) -> int:
    """Everyone knows how many cards a seat was handed, though not which."""
    events = [event for happening in happenings for event in happening.events]
    handed = sum(len(event.cards) for event in events if isinstance(event, Private))
    told = _told_publicly(tuple(seen_by(None, events)), tuple(round.names))
    return (
        told
        + 2 * _CARD_TOLD * handed
        + _EVENT * (4 * len(happenings) + len(events))
        + _LESSONS * taught
    )


@lru_cache(maxsize=4)
def _told_publicly(events: tuple[Event, ...], names: tuple[str, ...]) -> int:
    return 5 * sum(len(line.encode()) for line in narrate(events, Voice(names, None, "symbols")))
