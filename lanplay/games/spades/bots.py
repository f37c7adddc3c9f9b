"""Bots for Spades: bid the tricks that a hand is sure of, take those, and duck the rest."""

from collections.abc import Sequence
from functools import partial

from lanplay.engine.cards import Seat
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.moves import Move
from lanplay.engine.search.playouts import Budget, Trial, search
from lanplay.engine.tricks.imagining import (
    SUIT_BITS,
    SUIT_OF,
    Imagined,
    Knowledge,
    bits,
    bottom,
    highest,
    lowest,
    top,
)
from lanplay.games.spades.rules import Bid, Spades, SpadesView

_SPADES = SUIT_BITS[3]


def normal(game: Spades, view: SpadesView, history: Sequence[Event], dice: Dice) -> Move:
    if view.bidding:
        return Bid(_bid(bits(view.hand), view.bids, view.seat or 0))
    return Knowledge(game, view, history).usual_play(partial(_play, _known(view.bids)))


def hard(game: Spades, view: SpadesView, history: Sequence[Event], dice: Dice) -> Move:
    me, knowledge = view.seat or 0, Knowledge(game, view, history)

    def worth(bids: Sequence[int], round: Imagined) -> int:
        """Each bag is charged its share of the penalty that it leads to."""
        sides = [game.reckon(side, bids, round.tricks, 0) for side in (me % 2, 1 - me % 2)]
        ours, theirs = (
            10 * (s.contract + s.nils + s.bags) - s.bags * game.rules.bag_penalty for s in sides
        )
        return ours - theirs

    if not view.bidding:
        bids = _known(view.bids)
        return knowledge.best_play(partial(_play, bids), partial(worth, bids), dice)
    budget = Budget()

    def imagine() -> Trial:
        hands = knowledge.deal(dice, budget)

        def trial(move: Move) -> int:
            assert isinstance(move, Bid)
            made = list(view.bids)
            made[me] = move.tricks
            for seat in ((me + step) % 4 for step in (1, 2, 3)):
                if made[seat] is None:
                    made[seat] = _bid(hands[seat], made, seat)
            bids, round, first = _known(made), knowledge.imagined(), view.leader
            round.hands = list(hands)
            lead = _play(bids, round, first, hands[first] & ~round.unbroken or hands[first])
            round.play_out(first, lead, partial(_play, bids))
            budget.left -= 30 + 2 * sum(view.counts)
            return worth(bids, round)

        return trial

    usual = _bid(bits(view.hand), view.bids, me)
    near = dict.fromkeys([usual, usual - 1, usual + 1, *([0] if usual < 3 else [])])
    return search([Bid(n) for n in near if 0 <= n <= game.highest_bid(view)], imagine, budget)


def _known(bids: Sequence[int | None]) -> list[int]:
    return [bid or 0 for bid in bids]


def _bid(hand: int, bids: Sequence[int | None], seat: Seat) -> int:
    """Reckoned in tenths of a trick."""
    trumps, partners = (hand & _SPADES).bit_count(), bids[(seat + 2) % 4]
    tenths, short = 10 * max(0, trumps - 3), 0
    for suit in SUIT_BITS:
        length = (hand & suit).bit_count()
        worths = (10, 9, 7) if suit == _SPADES else (10, 7, 3) if length < 5 else (9, 4, 0)
        tenths += sum(w for n, w in enumerate(worths) if hand & top(suit) >> n and length > n)
        short += 0 if suit == _SPADES else max(0, 3 - length)
    tenths += 4 * min(short, trumps, 3)
    nil = tenths < 10 and partners != 0 and not hand & _SPADES & -(top(_SPADES) >> 3)
    return min(0 if nil else max(1, (tenths + 4) // 10), hand.bit_count() - (partners or 0))


def _play(bids: Sequence[int], round: Imagined, seat: Seat, legal: int) -> int:
    tricks, partner, rival = round.tricks, seat ^ 2, seat ^ 1
    others = round.unplayed & ~round.hands[seat]
    plain = legal & ~_SPADES or legal
    covering = not (bids[partner] or tricks[partner])
    wanted = (
        tricks[seat] + tricks[partner] < bids[seat] + bids[partner]
        or 0
        < bids[rival] + bids[rival ^ 2] - tricks[rival] - tricks[rival ^ 2]
        >= round.hands[seat].bit_count() - 2
    )
    ducking = not (bids[seat] or tricks[seat]) or not (wanted or covering)
    if not round.led:
        if ducking:
            return lowest(legal)
        for suit in SUIT_BITS:
            if legal & suit > others & suit and (others & suit or suit == _SPADES):
                return top(legal & suit)
        return highest(plain) if covering else lowest(plain)
    over, taker = round.winning(legal), round.taker
    under = legal ^ over
    if ducking or not (taker == partner or bids[taker] or tricks[taker]):
        return highest(under) if under else bottom(over) if round.to_come else top(over)
    if not over:
        return lowest(plain)
    if covering and (taker == partner or round.to_come > 1):
        return top(over) if over & round.led and round.to_come else bottom(over)
    sure = not round.to_come or round.best > others & SUIT_OF[round.best]
    if taker == partner and sure:
        return lowest(plain)
    if not (round.to_come and over & round.led):
        return bottom(over)
    if over > others & round.led:
        return top(over)
    return top(over) if round.to_come == 1 and taker != partner else bottom(legal)
