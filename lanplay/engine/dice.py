"""Chance that comes out the same on every machine and in every release of Python."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Dice:
    """Built on `Random.random` alone, the one method whose results Python promises to keep."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        # `Random` drops a seed's sign, so the sign is given a bit of its own.
        self.fraction = Random((2 * abs(seed) + (seed < 0)) << 64 | stream).random

    def seed(self) -> int:
        return int(self.fraction() * (1 << 53))

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def best(self, items: Sequence[T], scores: Sequence[float]) -> T:
        """Any one of the items with the highest score."""
        top = max(scores)
        return self.pick([item for item, score in zip(items, scores, strict=True) if score == top])

    def shuffle(self, items: list[Any]) -> None:
        fraction = self.fraction
        for here in range(len(items) - 1, 0, -1):
            there = int(fraction() * (here + 1))
            items[here], items[there] = items[there], items[here]
