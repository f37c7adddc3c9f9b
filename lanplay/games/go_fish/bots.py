"""The `normal` and `hard` levels of Go Fish."""

from collections import Counter
from collections.abc import Sequence

from lanplay.engine.cards import Card, of_rank, rank_of, suit_of
from lanplay.engine.dice import Dice
from lanplay.engine.events import Event
from lanplay.engine.moves import Move
from lanplay.games.go_fish.asking import Ask, AskCard
from lanplay.games.go_fish.memory import Memory
from lanplay.games.go_fish.rules import GoFish
from lanplay.games.go_fish.view import GoFishView


def normal(game: GoFish, view: GoFishView, history: Sequence[Event], dice: Dice) -> Move:
    memory, held = Memory(game, view, history), Counter(map(rank_of, view.hand))
    first_out = game.rules.ends == "first-out"
    sure, possible = (5, 0) if _is_a_race_for_two(game, view) and not game.in_pairs else (100, 5)

    def rating(ask: Ask) -> int:
        mine, known = held[ask.rank], memory.sure_of(ask)
        score = 10 * mine + (sure if known else 0) + possible * memory.could_hold(ask)
        if mine + known == game.rules.set_size:
            score += 100
        return score - 1000 if first_out and known == view.counts[ask.seat] else score

    asks = _asks(game, view, memory)
    return dice.best(asks, [rating(ask) for ask in asks])


def hard(game: GoFish, view: GoFishView, history: Sequence[Event], dice: Dice) -> Move:
    """Rates each ask by its odds. The weights were found by playing `normal`, and rounded."""
    if _is_a_race_for_two(game, view):
        return normal(game, view, history, dice)
    assert view.seat is not None
    memory, held = Memory(game, view, history), Counter(map(rank_of, view.hand))
    first_out = game.rules.ends == "first-out"
    my_known = memory.known[view.seat]

    def for_collecting(ask: Ask) -> float:
        odds, mine = memory.odds(ask), held[ask.rank]
        score = 6 * (odds.makes_a_set + (1 + mine) * odds.succeeds + (odds.succeeds == 1))
        if len(view.counts) == 2:  # fishing shows our rank, which is worth it only near a set
            score += (1 - odds.succeeds) * {1: -12, 3: 8}.get(mine, 0)
        return score - 100 * odds.empties_their_hand if first_out else score

    def for_going_out(ask: Ask) -> float:
        """Cards that are taken from us help us, so it pays to let on what we hold in vain."""
        odds = memory.odds(ask)
        rest = (seat for seat in range(len(view.counts)) if seat not in (view.seat, ask.seat))
        in_vain = (0 if my_known[ask.rank] else 8) + (6 if held[ask.rank] == 1 else 0)
        if any(memory.known[seat][ask.rank] for seat in rest):
            in_vain -= 8
        return 24 * (odds.makes_a_set - odds.empties_their_hand) + (1 - odds.succeeds) * in_vain

    whole_ranks_move = not (game.in_pairs or game.by_card)
    rating = for_going_out if first_out and whole_ranks_move else for_collecting
    asks = _asks(game, view, memory)
    return dice.best(asks, [rating(ask) for ask in asks])


def _is_a_race_for_two(game: GoFish, view: GoFishView) -> bool:
    """There, a card taken brings the rival nearer to an empty hand and us further from one."""
    return game.rules.ends == "first-out" and len(view.counts) == 2


def _asks(game: GoFish, view: GoFishView, memory: Memory) -> list[Ask]:
    """Those worth a thought."""
    others = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
    ranks = dict.fromkeys(map(rank_of, view.hand))
    asks = [Ask(seat, rank) for seat in others for rank in ranks]
    if game.by_card:
        gone = {*view.hand, *(card for _, cards in view.laid() for card in cards)}
        live: list[Card] = [card for rank in ranks for card in of_rank(rank) if card not in gone]
        asks = [AskCard(seat, rank_of(card), suit_of(card)) for seat in others for card in live]
    # With nothing to fish for, asking in vain changes nothing, and could go on for ever.
    hopeful = [ask for ask in asks if view.stock or memory.sure_of(ask) or memory.could_hold(ask)]
    return hopeful or asks  # a position typed in may lack the other cards of a rank
