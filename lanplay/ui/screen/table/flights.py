"""Cards on their way across the table.

The scene is already as the move left it, and keys already work on it. Flights only hold back the
picture of it, so there is nothing to wait for.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from lanplay.client.news import Shown
from lanplay.engine.cards import Card
from lanplay.engine.events import Motion, Place
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import SMALL, Size, draw_card

LONGEST = 0.45
"""Seconds from a move's showing until its last card has landed."""
FRAME = 1 / 40
_TOO_BRIEF = 0.15
_MOST_FLIGHTS = 20
"""Beyond this many cards, one card in the air stands for several."""


@dataclass(frozen=True, slots=True)
class _Flight:
    motion: Motion
    leaves: float
    lands: float


class Flights:
    def __init__(self) -> None:
        self._flights: list[_Flight] = []
        self._now = 0.0
        self._pile: tuple[Card, ...] = ()
        self.dealing = False

    def begin(self, shown: Shown, now: float, seconds: float) -> None:
        """With too few `seconds` to be followed by eye, nothing moves."""
        self.skip()
        self.dealing, seconds = shown.cause == "deal", min(seconds, LONGEST)
        if seconds < _TOO_BRIEF:
            return
        singles = _dealt(shown.view.counts) if self.dealing else _moved(shown)
        each = seconds * max(0.3, 1 / len(singles) ** 0.5) if singles else 0
        apart = (seconds - each) / max(1, len(singles) - 1)
        self._flights = [
            _Flight(motion, now + place * apart, now + place * apart + each)
            for place, motion in enumerate(singles)
        ]

    def skip(self) -> None:
        self._flights = []

    def advance(self, now: float) -> bool:
        """Sets the time of the picture. Says whether anything is still moving."""
        self._now = now
        if self._flights and now >= self._flights[-1].lands:
            self.skip()
        return bool(self._flights)

    def coming_to(self, place: Place) -> int:
        waited_for = (f.motion for f in self._flights if f.lands > self._now)
        return sum(motion.count for motion in waited_for if motion.target == place)

    def count_at(self, place: Place, final: int) -> int:
        staying = (f.motion for f in self._flights if f.leaves > self._now)
        kept = sum(motion.count for motion in staying if motion.source == place)
        return max(0, final + kept - self.coming_to(place))

    def pile(self, final: tuple[Card, ...]) -> tuple[Card, ...]:
        """The pile as it last lay, under the cards that have landed on it since."""
        if not self.coming_to("middle"):
            self._pile = final
            return final
        landed = (f.motion for f in self._flights if f.lands <= self._now)
        return self._pile + tuple(c for m in landed if m.target == "middle" for c in m.cards)

    def draw(self, area: Area, places: Mapping[Place, tuple[int, int]], face_up: Size) -> None:
        """`places` are points on the canvas. One that is not there is taken to be the middle."""
        for flight in self._flights:
            share = (self._now - flight.leaves) / (flight.lands - flight.leaves)
            if 0 <= share < 1:
                motion, eased = flight.motion, 1 - (1 - share) ** 2
                start, end = (
                    places.get(place, places["middle"]) for place in (motion.source, motion.target)
                )
                x, y = (round(a + (b - a) * eased) for a, b in zip(start, end, strict=True))
                card, size = (motion.cards[0], face_up) if motion.cards else (None, SMALL)
                x, y = x - area.x - size.width // 2, y - area.y - size.height // 2
                draw_card(area, x, y, card, size)
                for row in range(y + 1, y + size.height) if area.look.rich else ():
                    area.overlay(x + size.width, row, "▌", "shadow")


def _dealt(counts: Sequence[int]) -> list[Motion]:
    """A card to each seat in turn."""
    laps = max(1, _MOST_FLIGHTS // len(counts))
    hands = (_split(Motion("stock", seat, count), laps) for seat, count in enumerate(counts))
    return [motion for lap in zip_longest(*hands) for motion in lap if motion]


def _moved(shown: Shown) -> list[Motion]:
    motions = [motion for event in shown.events if (motion := event.motion())][:_MOST_FLIGHTS]
    return [one for motion in motions for one in _split(motion, _MOST_FLIGHTS // len(motions))]


def _split(motion: Motion, most: int) -> Iterator[Motion]:
    parts = min(motion.count, most)
    for part in range(parts):
        first, end = motion.count * part // parts, motion.count * (part + 1) // parts
        yield Motion(motion.source, motion.target, end - first, motion.cards[first:end])
