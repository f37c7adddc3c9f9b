"""The `normal` and `hard` levels of Matchup."""

from collections.abc import Sequence

from lanplay.engine import events
from lanplay.engine.cards import DECK, Card, rank_of, suit_of
from lanplay.engine.dice import Dice
from lanplay.engine.moves import PASS, Move, Play
from lanplay.engine.search.bits import MATCHING, OF_RANK, OF_SUIT, Bits, distinct, pack
from lanplay.engine.search.hidden import MEMORY, HiddenHand, deal_hidden
from lanplay.engine.search.playouts import THINKING, Budget, Trial, play_out, search
from lanplay.games.matchup.rules import Matchup, MatchupRound, MatchupView

_HORIZON = 52 * 8
"""No round is longer: every card, and a pass from everyone else after each."""
_SOLVABLE = 30
"""With more cards than this in two hands, working the round out is not worth starting."""


def normal(game: Matchup, view: MatchupView, history: Sequence[events.Event], dice: Dice) -> Move:
    return _candidates(game, view, dice)[0]


def hard(game: Matchup, view: MatchupView, history: Sequence[events.Event], dice: Dice) -> Move:
    moves = _candidates(game, view, dice)
    if len(moves) == 1:
        return moves[0]
    unseen = _unseen(view)
    if len(view.counts) == 2 and len(view.hand) + unseen.bit_count() <= _SOLVABLE:
        solver = _Solver(Budget(THINKING // 2))
        card = solver.winning_card(pack(view.hand), unseen, pack(game.playable(view)))
        if card is not None:
            return Play((card,))
    budget, places = Budget(THINKING // 2), hidden_places(view, history)

    def imagine() -> Trial:
        hands, _ = deal_hidden(list(distinct(unseen)), places, dice, budget)
        assert view.seat is not None
        hands[view.seat] = list(view.hand)

        def trial(move: Move) -> int:
            round = MatchupRound.supposing(game, view, [hand[:] for hand in hands])
            held = [pack(hand) for hand in hands]
            live = sum(held)

            def policy(now: MatchupView) -> Move:
                nonlocal live
                assert now.seat is not None
                live &= ~(1 << now.pile[-1])
                mine = held[now.seat] & live
                cards = list(distinct(mine if now.leading else mine & MATCHING[now.pile[-1]]))
                budget.left -= 2 + len(cards)
                if not cards:
                    return PASS
                return Play((dice.best(cards, [_rating(c, mine, live ^ mine) for c in cards]),))

            return play_out(round, move, policy, _HORIZON, budget) or 0

        return trial

    return search(moves, imagine, budget)


def hidden_places(view: MatchupView, history: Sequence[events.Event]) -> list[list[Bits]]:
    """What each card of the other hands could be. Nobody draws, so a pass rules cards out."""
    hands = [HiddenHand(0 if seat == view.seat else n) for seat, n in enumerate(view.counts)]
    matching = 0
    for event in history[-MEMORY:]:
        if isinstance(event, events.Played):
            matching = MATCHING[event.cards[0]]
        elif isinstance(event, events.Passed):
            hands[event.seat].lacks(matching)
    return [hand.places for hand in hands]


def _unseen(view: MatchupView) -> Bits:
    return pack(DECK) ^ pack((*view.hand, *view.pile, *view.aside))


def _rating(card: Card, mine: Bits, theirs: Bits) -> int:
    """Leave few replies, stay in a long suit, and keep pairs: they lead from suit to suit."""
    replies = (theirs & MATCHING[card]).bit_count()
    suit = (mine & OF_SUIT[suit_of(card)]).bit_count()
    rank = (mine & OF_RANK[rank_of(card)]).bit_count()
    return (-replies if replies else 10) + suit - 2 * rank


def _candidates(game: Matchup, view: MatchupView, dice: Dice) -> list[Move]:
    cards, mine, theirs = game.playable(view), pack(view.hand), _unseen(view)
    dice.shuffle(cards)
    cards.sort(key=lambda card: -_rating(card, mine, theirs))
    moves: list[Move] = [Play((card,)) for card in cards]
    return moves or [PASS]


class _Solver:
    """Works out a round for two, in which both hands are known."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.solved: dict[tuple[Bits, Bits, Bits], Card | None] = {}

    def winning_card(self, mine: Bits, theirs: Bits, playable: Bits) -> Card | None:
        """A card that wins whatever the reply. None if there is none, or the budget runs out."""
        key = mine, theirs, playable
        if key not in self.solved:
            cards = sorted(distinct(playable), key=lambda card: -_rating(card, mine, theirs))
            self.budget.left -= 2 + len(cards)
            self.solved[key] = next((c for c in cards if self._wins(c, mine, theirs)), None)
        return self.solved[key]

    def _wins(self, card: Card, mine: Bits, theirs: Bits) -> bool:
        mine ^= 1 << card
        if not mine or self.budget.left <= 0:
            return not mine
        if replies := theirs & MATCHING[card]:
            return self.winning_card(theirs, mine, replies) is None and self.budget.left > 0
        return self.winning_card(mine, theirs, mine) is not None
