"""Finding the plays in a hand, and rating each by rules of thumb."""

from functools import lru_cache

from lanplay.engine.cards import NO_SUIT, Card, Suit, rank_of, suit_of
from lanplay.engine.moves import Play
from lanplay.engine.search.bits import (
    MATCHING,
    OF_RANK,
    OF_SUIT,
    Bits,
    distinct,
    every_copy,
    pack,
    without,
)
from lanplay.engine.search.playouts import Budget
from lanplay.engine.variants.powers import Power, Powers
from lanplay.engine.view import next_holder
from lanplay.games.shedding.matching import Matching
from lanplay.games.shedding.options import ShedOptions
from lanplay.games.shedding.view import ShedView

# Ratings are in hundredths of a card shed.
CARD = 100
GOING_OUT = 1000 * CARD
_KEEP = {"wild": 150, "suit": 30, "cancel": 30, "draw": 30}
_KEEP_PER_CARD_OF_PENALTY = 10
_PER_CARD_OF_PENALTY = 15
_STOPPING_A_WINNER = 30
_SKIPPING = 10
_ANOTHER_TURN = 60
_ONLY_POWERS_LEFT = -60
PER_CARD_OF_SUIT = 10
_PER_CARD_OF_RANK = -5
"""Cards of one rank are worth keeping together: they are the way from suit to suit."""

Rated = tuple[int, tuple[Card, ...], Bits]
"""A play's rating, its cards, and the hand that it leaves."""


class Tactics:
    """One set of rules, as tables that are quick to consult."""

    def __init__(self, matching: Matching) -> None:
        self.matching = matching
        cards = matching.cards
        self.wild = every_copy(card for card in cards if matching.powers[card].has("wild"))
        self.names_suit = [matching.names_suit(card) for card in cards]
        self._plain = every_copy(card for card in cards if matching.powers[card].kind == "none")
        self._relief = [_relief(power) for power in matching.powers]
        self._chains = [every_copy(c for c in cards if matching.chains(c, top)) for top in cards]
        self._stacks = [
            every_copy(c for c in distinct(self._chains[top]) if matching.stacks(c, top))
            for top in cards
        ]

    def plays(self, view: ShedView, care: int, budget: Budget) -> list[Rated]:
        """The legal plays or, where there are many more than `care`, a likely few of them."""
        firsts = sorted(self.matching.openers(view).intersection(view.hand))
        budget.left -= 1 + len(view.hand) // 4
        if not firsts:
            return []
        hand = pack(view.hand)
        follows = self._stacks if view.penalty else self._chains
        rated: list[Rated] = []
        seen: set[tuple[Bits, Card]] = set()
        for first in firsts:
            if len(rated) > 2 * care + len(view.hand):
                break
            dumps = self.matching.powers[first].kind == "dump" and not view.penalty
            enough = len(rated) + care // len(firsts)
            stack: list[tuple[tuple[Card, ...], Bits, int, Card, Bits]] = [
                ((), hand, 0, first, OF_SUIT[suit_of(first)] if dumps else 0)
            ]
            while stack:
                before, rest, gain, card, dumping = stack.pop()
                rest = without(rest, card)
                if (rest, card) in seen:
                    continue
                seen.add((rest, card))
                cards = (*before, card)
                gain += self._relief[card]
                rated.append((gain + self._ending(view, cards, rest), cards, rest))
                dumping &= OF_SUIT[suit_of(card)]
                if onward := rest & (follows[card] | dumping):
                    order = self._likeliest_last(onward, card, rest)
                    budget.left -= 1 + len(order)
                    stack += [(cards, rest, gain, after, dumping) for after in order]
                elif len(rated) >= enough:
                    break
        budget.left -= 2 * len(rated)
        return rated

    def _likeliest_last(self, onward: Bits, top: Card, rest: Bits) -> list[Card]:
        """A long chain stays in a suit while it can, and keeps the way out of it until the end."""
        suit = OF_SUIT[suit_of(top)]
        return sorted(
            distinct(onward),
            key=lambda c: (suit >> c & 1, not rest & self._chains[c] & ~suit, self._relief[c]),
        )

    def _ending(self, view: ShedView, cards: tuple[Card, ...], rest: Bits) -> int:
        """What a play is worth for the card that it leaves on top, and the hand that it leaves."""
        matching, top = self.matching, cards[-1]
        power = matching.powers[top]
        if not rest and (power.kind == "none" or matching.rules.finish_on_power):
            return GOING_OUT
        score = 0
        if not (rest & self._plain or matching.rules.finish_on_power):
            score = _ONLY_POWERS_LEFT if rest else -CARD
        if self.names_suit[top]:
            score += PER_CARD_OF_SUIT * max(self.suit_lengths(rest))
        else:
            score += PER_CARD_OF_SUIT * (rest & OF_SUIT[suit_of(top)]).bit_count()
            score += _PER_CARD_OF_RANK * (rest & OF_RANK[rank_of(top)]).bit_count()
        if power.kind == "draw":
            acting = matching.penalty_cards(cards[-8:])  # enough to tell, and a bound on the work
            score += _PER_CARD_OF_PENALTY * matching.penalty_of(acting)
            assert view.turn is not None
            victim = next_holder(view.counts, view.turn, view.direction)
            score += _STOPPING_A_WINNER * (view.counts[victim] <= 2)
        elif power.kind == "skip" and matching.skips_of(cards[-16:]) < _rivals(view):
            score += _SKIPPING
        elif power.kind in ("skip", "again"):
            follows = self.names_suit[top] or rest & (MATCHING[top] | self.wild)
            score += _ANOTHER_TURN if follows else -_ANOTHER_TURN
        return score

    def suit_lengths(self, hand: Bits) -> list[int]:
        return [(hand & suit & ~self.wild).bit_count() for suit in OF_SUIT[:NO_SUIT]]

    def as_move(self, play: Rated, suit: Suit | None = None) -> Play:
        """The play with its calls: any "Last Card", and `suit` or else the longest."""
        _, cards, rest = play
        if suit is None and self.names_suit[cards[-1]]:
            lengths = self.suit_lengths(rest)
            suit = lengths.index(max(lengths))
        must_call = self.matching.rules.last_card_penalty > 0
        return Play(cards, suit, last=must_call and rest.bit_count() == 1)


def _relief(power: Power) -> int:
    """How good it is to be rid of a card: less so if it would defend, or get out of a corner."""
    penalty = power.amount if power.kind == "draw" else 0
    keep = _KEEP.get(power.kind, 0) + _KEEP.get(power.joined_to, 0)
    return CARD - keep - _KEEP_PER_CARD_OF_PENALTY * penalty


def _rivals(view: ShedView) -> int:
    return len(view.counts) - len(view.out) - 1


@lru_cache(maxsize=8)
def tactics_for(rules: ShedOptions, powers: Powers) -> Tactics:
    # A game reaches a worker process as a new copy each time, so its rules are the key.
    return Tactics(Matching(rules, powers))
