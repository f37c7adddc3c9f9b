"""Random moves a second, with the mover's view and legal moves worked out for each."""

import contextlib
import random
import time
import timeit
from functools import partial
from statistics import median

from msgspec.structs import replace

from lanplay.games.catalog import GAMES

RNG = random.Random(1)


def lanplay(game=GAMES["crazy-eights"]):
    round, moves = game.deal(4, 0, RNG.shuffle), 0
    while (seat := round.turn) is not None:
        round.apply(seat, RNG.choice(game.moves(round.view(seat))))
        moves += 1
    return moves


def rlcard():
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=4)

    def play():
        (view, _), moves = game.init_game(), 0
        while not game.is_over():
            view, _ = game.step(RNG.choice(view["legal_actions"]))
            moves += 1
        return moves

    return play


def open_spiel(name="crazy_eights(players=4)"):
    import pyspiel

    game = pyspiel.load_game(name)

    def play():
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pyspiel.sample_action(state.chance_outcomes(), RNG.random())[0])
            else:
                state.apply_action(RNG.choice(state.legal_actions()))
                moves += 1
        return moves

    return play


def rate(play):
    began, moves = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < 0.5:
        moves += play()
    return moves / seconds


def finding_moves(cards):
    game = GAMES["blackjack"]
    deck = RNG.sample(game.deck(2), 104)
    view = game.position(
        [deck[:cards], deck[-2:]], [next(c for c in deck[cards:] if c >> 2 == 3)]
    ).view(0)
    return min(timeit.repeat(lambda: game.moves(view), number=1000, repeat=5)) * 1000


def listing_rummy():
    """The longest, in milliseconds, over hands of every size with the rest of the deck melded."""
    game, times = GAMES["rummy"], []
    for melded in range(16):
        runs = [tuple(range(12 * (n // 4) + n % 4, 52, 4))[:3] for n in range(melded)]
        rest = [card for card in game.deck(2) if not any(card in run for run in runs)]
        view = game.position([rest[2:], rest[:1]], rest[1:2]).view(0)
        view = replace(view, drawn=True, melds=tuple(runs))
        times.append(min(timeit.repeat(partial(game.moves, view), number=1, repeat=5)))
    return max(times) * 1000


def measure(folder):
    engines = {"lanplay": lanplay}
    for name, peer in (("RLCard's UNO", rlcard), ("OpenSpiel's C++", open_spiel)):
        with contextlib.suppress(ImportError):
            engines[name] = peer()
    turns = [{name: rate(play) for name, play in engines.items()} for _ in range(9)]
    rates = {name: median(turn[name] for turn in turns) for name in engines}
    ours, uno = rates.pop("lanplay"), rates.get("RLCard's UNO")
    peers = "; ".join(f"{name} {rate:,.0f}" for name, rate in rates.items()) or "none installed"
    what = "random Crazy Eights moves a second"
    yield what, f"{ours:,.0f}", peers, "at or above RLCard", uno and ours >= uno

    engines = {"eights": lanplay, "hearts": partial(lanplay, GAMES["hearts"])}
    with contextlib.suppress(ImportError):
        engines["peer"] = open_spiel("hearts")
    turns = [{name: rate(play) for name, play in engines.items()} for _ in range(5)]
    eights, hearts, *peer = (median(turn[name] for turn in turns) for name in engines)
    beside = f"Crazy Eights {eights:,.0f}" + "".join(f"; OpenSpiel's C++ {p:,.0f}" for p in peer)
    yield "random Hearts moves a second", f"{hearts:,.0f}", beside, "0.5×", hearts >= eights / 2

    longest = listing_rummy()
    yield "listing Rummy's moves, at worst", f"{longest:.2f} ms", "", "5 ms", longest < 5

    few, many = finding_moves(7), finding_moves(60)
    what = "finding the legal moves of 60 cards"
    yield what, f"{many:.1f} µs", f"7 cards {few:.1f} µs", "60/7×", many <= few * 60 / 7
