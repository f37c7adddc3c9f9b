"""What a seat sees of Go Fish."""

from collections.abc import Sequence

from lanplay.engine.cards import RANKS, Card, Rank, Seat, codes, of_rank
from lanplay.engine.view import PileSize, View


class GoFishView(View, frozen=True):
    stock: PileSize
    sets: tuple[tuple[Rank, ...], ...]
    """The ranks that each seat has laid down."""

    def laid(self) -> Sequence[tuple[Seat, tuple[Card, ...]]]:
        """Each set, and whose it is."""
        return [(seat, of_rank(rank)) for seat, ranks in enumerate(self.sets) for rank in ranks]

    def facts(self) -> dict[str, object]:
        return {"stock": self.stock, "sets": [[RANKS[r] for r in ranks] for ranks in self.sets]}

    def fits(self, seats: int) -> bool:
        return super().fits(seats) and len(self.sets) == seats


class PairsView(GoFishView, frozen=True):
    """When a set is two cards, its rank does not say which they are."""

    pairs: tuple[tuple[tuple[Card, Card], ...], ...]
    """By seat."""

    def laid(self) -> Sequence[tuple[Seat, tuple[Card, ...]]]:
        return [(seat, pair) for seat, pairs in enumerate(self.pairs) for pair in pairs]

    def facts(self) -> dict[str, object]:
        return super().facts() | {"pairs": [list(map(codes, pairs)) for pairs in self.pairs]}

    def fits(self, seats: int) -> bool:
        return super().fits(seats) and list(map(len, self.pairs)) == list(map(len, self.sets))
