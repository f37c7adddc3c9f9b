"""What holds at every step of seeded random rounds: each game, each size, and any house rules."""

import copy
import random
import sys
from collections import Counter
from functools import cache
from itertools import chain, islice, pairwise, permutations, product

import msgpack
import pytest

from lanplay.engine import wire
from lanplay.engine.cards import DECK, EVERY_CARD, RANKS, code, codes
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import Received, seen_by
from lanplay.engine.matches import LastRound
from lanplay.engine.moves import FaceDown, Play
from lanplay.engine.picks import Pick, picked
from lanplay.games.catalog import GAMES
from lanplay.games.shedding.rules import Shedding
from tests.support.games.positions import (
    LATER_GAMES,
    position,
    random_house_rules,
    random_play,
    random_round,
    snapshot,
)
from tests.support.sweeps import first_few, sized

CARDS = [Pick("card", card) for card in EVERY_CARD]
SUITS, RANK_PICKS, PLAYERS, MELDS, NUMBERS, HIDDEN = (
    [Pick(kind, value) for value in range(count)]
    for kind, count in {
        "suit": 4,
        "rank": 13,
        "player": 8,
        "meld": 6,
        "number": 15,
        "hidden": 27,
    }.items()
)
SHORT_PICKS = [
    *zip([*CARDS, *NUMBERS, *HIDDEN, *SUITS]),
    *product(CARDS, [*SUITS, *RANK_PICKS, *MELDS, *PLAYERS]),
    *product(PLAYERS, RANK_PICKS),
    *product(PLAYERS, RANK_PICKS, SUITS),
]
TABLES = [
    *((id, n) for id, game in GAMES.items() for n in game.table_sizes),
    *((name, n) for name, game in LATER_GAMES.items() for n in game.table_sizes[:4:3]),
    *first_few((("house rules", seed) for seed in range(40)), 10),
]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]} {table[1]}")
def dealt(request):
    """A round, and the first steps of its random play."""
    id, number = request.param
    rng = random.Random(f"{id} {number}")
    if game := (GAMES | LATER_GAMES).get(id):
        round = random_round(game, rng, number)
    else:
        round = random_round(random_house_rules(rng), rng)
    return round, islice(random_play(round, rng), 200)


@cache
def short_moves_of(kind):
    made = (
        kind.from_picks(picks) for picks in ([kind.call()], *SHORT_PICKS) if kind is not FaceDown
    )
    return list(dict.fromkeys(filter(None, made)))


def short_moves(game):
    """Every move of at most one card that the game can read, legal or not."""
    return [move for kind in game.moves_by_name.values() for move in short_moves_of(kind)]


def allowed(game, view, move):
    try:
        game.check(view, move)
    except IllegalMove:
        return False
    return True


def copy_of(round):
    return copy.deepcopy(round, {id(round.game): round.game, id(round.shuffle): list.reverse})


def every_card(round):
    return Counter(chain(*round.hands, round.stock, round.cards_on_table()))


def test_no_card_is_made_or_lost(dealt):
    round, steps = dealt
    used, deck = every_card(round), Counter(round.game.deck(len(round.hands)))
    leaves_some_out = getattr(round.game.rules, "maid", "") == "ace-of-spades"
    assert used <= deck if leaves_some_out else used == deck
    for _ in steps:
        assert every_card(round) == used
    assert every_card(round) == used


def test_the_listed_moves_are_exactly_the_short_moves_that_are_accepted(dealt):
    round, steps = dealt
    game = round.game
    for step, (view, _) in enumerate(steps):
        listed = game.moves(view)
        assert len(listed) == len(set(listed)) > 0
        assert all(allowed(game, view, move) for move in listed)
        if step % 8:
            continue
        assert {move for move in short_moves(game) if allowed(game, view, move)} <= set(listed)
        for seat in range(len(view.counts)):
            assert bool(game.moves(round.view(seat))) == (seat in view.awaited + view.may_interrupt)
        for move in listed[:3]:
            copy_of(round).apply(view.seat, move)


def test_a_refused_move_changes_nothing(dealt):
    round, steps = dealt
    rng = random.Random(1)
    for view, move in islice(steps, 60):
        before = snapshot(round)
        wrong = [
            *rng.sample(short_moves(round.game), 4),
            Play((*view.hand, *view.hand)),
            FaceDown(1),
        ]
        tries = [(view.seat, m) for m in wrong if not allowed(round.game, view, m)]
        idle = set(range(len(view.counts))) - {*view.awaited, *view.may_interrupt}
        for seat, refused in [*tries, *((seat, move) for seat in idle), (len(view.counts), move)]:
            with pytest.raises(IllegalMove):
                round.apply(seat, refused)
        assert snapshot(round) == before


def test_a_seats_own_events_account_for_its_hand(dealt):
    round, steps = dealt
    hand = None
    for _ in islice(steps, 100):
        if hand is not None:
            named = Counter()
            for event in seen_by(0, round.events):
                own = 0 in (getattr(event, "seat", None), getattr(event, "giver", None))
                cards = getattr(event, "cards", ()) if own else ()
                (hand if isinstance(event, Received) else named).update(cards)
            assert hand - named <= Counter(round.hands[0]) <= hand
        hand = Counter(round.hands[0])


def test_a_view_does_not_depend_on_where_the_hidden_cards_lie(dealt):
    round, steps = dealt
    for view, _ in islice(steps, 0, 40, 10):
        other = copy.copy(round)
        other.stock = [DECK[0]] * len(round.stock)
        other.hands = [
            hand if seat == view.seat else [DECK[0]] * len(hand)
            for seat, hand in enumerate(round.hands)
        ]
        assert (other.view(view.seat), other.view(None)) == (view, round.view(None))


def test_a_move_shows_no_card_that_the_table_is_not_shown(dealt):
    round, steps = dealt
    for view, move in islice(steps, 60):
        events = seen_by(None, copy_of(round).apply(view.seat, move))
        shown = {card for event in events for card in getattr(event, "cards", ())}
        assert set(picked(move.public().picks(), "card")) <= shown or "ask" in str(move)
        assert round.game.simultaneous(move) == round.game.simultaneous(move.public())
        assert round.game.hides_moves or move.public() == move


@pytest.mark.parametrize("id", [id for id, game in GAMES.items() if game.hides_moves])
def test_what_the_others_are_told_does_not_depend_on_a_moves_secret_part(id):
    game, rng, compared = GAMES[id], random.Random(id), 0
    for seats in game.table_sizes:
        before = random_round(game, rng, seats)
        list(random_play(before, rng))
        carry = game.carry_from(LastRound(before.carry(), tuple(range(seats)), seats))
        round = game.deal(seats, 0, rng.shuffle, carry)
        for view, move in islice(random_play(round, rng), 30):
            alike = [m for m in game.moves(view) if m != move and m.public() == move.public()]
            if not alike:
                continue
            one, other = copy_of(round), copy_of(round)
            one.apply(view.seat, move), other.apply(view.seat, rng.choice(alike))
            given_them = {
                e.seat
                for e in one.events
                if e == Received(getattr(e, "seat", 0), tuple(sorted(move.cards)))
            }
            assert len(given_them) <= 1
            for seat in {None, *range(seats)} - {view.seat, *given_them}:
                assert one.view(seat) == other.view(seat)
                assert seen_by(seat, one.events) == seen_by(seat, other.events)
                compared += 1
    assert compared > 20


def test_views_moves_and_events_survive_the_wire(dealt):
    def sent(value):
        return msgpack.unpackb(msgpack.packb(wire.write(value)))

    round, steps = dealt
    seats = len(round.hands)
    for view, move in steps:
        assert wire.read_view(round.game, seats, sent(view)) == view
        assert wire.read_move(round.game, sent(move)) == move
        assert wire.read_move(round.game, sent(move.public())) == move.public()
        assert wire.read_events(round.game, sent(round.events)) == round.events
    assert wire.read_view(round.game, seats, sent(round.view(None))) == round.view(None)


def may_play(game, view, play):
    """Whether cards may be laid: the rules stated a second time, on text, sharing no code."""
    rules = game.rules
    power = {code(card): game.powers[card].kind for card in EVERY_CARD}
    wild = {code(card) for card in DECK if "wild" in str(game.powers[card])} | {"JK"}
    first, top = play[0], code(view.top)

    def rank_of(card):
        return card if card == "JK" else card[:-1]

    def stacks(card, on):
        same_rank = rank_of(card) == rank_of(on)
        suited = card[-1] == on[-1] if rank_of(card) == "J" else same_rank
        ways = {"none": False, "any": True, "same-rank": same_rank, "suited-jacks": suited}
        return power[card] == power[on] == "draw" and ways[rules.stacking]

    def chains(card, after):
        rank, suit = rank_of(card) == rank_of(after), card[-1] == after[-1]
        adjacent = {card[:-1], after[:-1]} in map(set, pairwise([*RANKS, "A"]))
        ways = {"rank": rank, "match": rank or suit, "run": rank or (suit and adjacent)}
        return ways.get(rules.chain, False)

    if view.penalty and power[first] == "cancel":
        return len(play) == 1 and (rules.cancels == "all" or rank_of(first) == rank_of(top))
    if view.penalty:
        return stacks(first, top) and all(stacks(b, a) and chains(b, a) for a, b in pairwise(play))
    opens = first in wild or rank_of(first) == rank_of(top) or first[-1] == "CDHS"[view.suit]
    return opens and all(
        chains(play[n], play[n - 1])
        or (power[first] == "dump" and {card[-1] for card in play[: n + 1]} == {first[-1]})
        for n in range(1, len(play))
    )


@pytest.mark.parametrize("seed", first_few(range(40), 10))
def test_next_cards_check_and_a_second_reading_of_the_rules_agree_on_chains(seed):
    rng = random.Random(seed)
    game = next(g for g in (random_house_rules(rng) for _ in range(50)) if isinstance(g, Shedding))
    compared = 0
    for view, move in islice(random_play(random_round(game, rng), rng), 60):
        if view.suit is None:
            continue
        chosen = move.cards if isinstance(move, Play) else ()
        for laid in (chosen[:length] for length in range(len(chosen) + 1)):
            following = game.next_cards(view, laid)
            for card in Counter(view.hand) - Counter(laid):
                play = Play((*laid, card), 0 if game.matching.names_suit(card) else None)
                expected = may_play(game, view, codes(play.cards))
                assert allowed(game, view, play) == (card in following) == expected, str(play)
                compared += 1
        for cards in permutations(view.hand[:4], 2):
            play = Play(cards, 0 if game.matching.names_suit(cards[-1]) else None)
            assert allowed(game, view, play) == may_play(game, view, codes(cards)), str(play)
    assert compared


@sized("rounds", quick=40, soak=2000)
@pytest.mark.parametrize("id", [*GAMES, "house rules"])
@pytest.mark.timeout(900)
def test_random_rounds_all_end(id, rounds):
    rng, moves = random.Random(id), 0
    for _ in range(rounds):
        if moves > 50 * rounds:  # a random round of Cheat is as long as twenty of most games
            break
        round = random_round(GAMES.get(id) or random_house_rules(rng), rng)
        used = every_card(round)
        moves += sum(1 for _ in random_play(round, rng))
        winners, losers = round.outcome.winners, round.outcome.losers
        assert every_card(round) == used
        assert set(winners).isdisjoint(losers)
        assert winners or len(losers) == len(round.hands)


def test_finding_the_legal_moves_does_not_enumerate_chains():
    def lines_run(size):
        """Every card chains with a quarter of the others, so chains would number billions."""
        hand = " ".join(codes((DECK * 2)[:size]))
        table = position("blackjack", [hand, "KS"], "KC")
        game, view = table.game, table.view(1)
        game.moves(view)  # fills the tables that are built once for a game
        count = 0

        def trace(frame, event, arg):
            nonlocal count
            count += 1
            assert count < 100_000
            return trace

        before = sys.gettrace()
        sys.settrace(trace)
        try:
            game.moves(view)
            game.next_cards(view, view.hand[:1])
        finally:
            sys.settrace(before)
        return count

    assert 0 < lines_run(60) <= lines_run(7) * 60 / 7
