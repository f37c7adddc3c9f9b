"""What a seat is sent must not depend on the cards that it may not see."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lanplay.engine import wire
from lanplay.engine.cards import DECK
from lanplay.engine.events import Private, Received
from lanplay.engine.moves import Take
from lanplay.games.catalog import GAMES
from lanplay.table.play import live_round
from lanplay_protocol import from_guest as ask
from lanplay_protocol.codec import encode
from tests.support.games.positions import LATER_GAMES
from tests.support.rig import Person, Rig, rearrange, started
from tests.support.sweeps import sized

EVERY_GAME = GAMES | LATER_GAMES
PROBES = [
    *(["play", [card]] for card in DECK[::5]),
    *(["ask", 1, rank] for rank in (0, 6, 12)),
    *(["ask", 1, rank, 2] for rank in (0, 12)),
    *(["take", position] for position in (None, 0, 30)),
    ["draw"],
    ["pass"],
    ["give", [0, 1, 2]],
    ["claim", [0], 5],
    ["meld", [0, 1, 2]],
    ["cheat"],
]


def told(game, seats, seed, moves, observer, rearranged):
    """The bytes sent to one person on joining or rejoining, in refusals, and on one more move."""
    rig, *people = started(game, [f"P{n}" for n in range(seats)], seed=seed)
    rig.play(moves)
    round, mover = rig.table.dealer.round, rig.mover
    if round is None:
        return None
    move, seat = mover.move(), observer if observer < seats else None
    person = Person(rig, "Watcher") if seat is None else people[seat]
    true = [list(hand) for hand in round.engine.hands], list(round.engine.stock)
    if rearranged:
        rearrange(round, seat, random.Random(seed))
    person.client.round, person.heard = None, []
    person.connect(watch=seat is None, by_key=seat is not None)
    for probe in PROBES:
        if not is_legal(round, seat, probe):
            assert person.ask(ask.MakeMove(rig.seq, probe))
    before = [encode(message) for message in person.heard]

    round.engine.hands[:], round.engine.stock[:] = true
    round.play(round.engine.turn, move)
    if round.engine.outcome:
        return before
    if rearranged:
        rearrange(round, seat, random.Random(seed + 1))
    return [*before, *map(encode, round.updates_for([person.id]))]


def is_legal(round, seat, probe):
    legal = round.game.moves(round.engine.view(seat))
    return probe[0] in round.game.moves_by_name and wire.read_move(round.game, probe) in legal


@pytest.mark.parametrize("game", EVERY_GAME)
@sized("examples", quick=6, soak=25)
def test_rearranging_hidden_cards_changes_not_one_byte(game, examples):
    game = EVERY_GAME[game]

    @settings(max_examples=examples)
    @given(data=st.data(), seed=st.integers(0, 2**32), moves=st.integers(0, 40))
    def check(data, seed, moves):
        seats = data.draw(st.sampled_from(game.table_sizes))
        observer = data.draw(st.integers(0, seats))
        moves %= seats if game.id == "twenty-one" else 41
        case = game, seats, seed, moves, observer
        assert told(*case, rearranged=True) == told(*case, rearranged=False)

    check()


def deck_with_hidden_cards_shuffled(game, seed, salt):
    """A round whose first seat's hand, and starting card, depend on `seed` alone."""
    each = len(game.deal(3, 0, lambda cards: None).hands[0])

    def shuffle(cards):
        random.Random(seed).shuffle(cards)
        hidden = [i for i in range(each, len(cards)) if i != 3 * each]
        values = random.Random(salt).sample([cards[i] for i in hidden], len(hidden))
        for index, card in zip(hidden, values, strict=True):
            cards[index] = card

    return game.deal(3, 0, shuffle)


@pytest.mark.parametrize("game", ["blackjack", "british", "crazy-eights", "matchup", "twenty-one"])
@given(seed=st.integers(0, 2**32))
def test_the_deal_itself_shows_nothing_of_the_other_hands(game, seed):
    one, other = (deck_with_hidden_cards_shuffled(GAMES[game], seed, salt) for salt in (1, 2))
    assert one.hands[1:] != other.hands[1:]
    assert (one.view(0), one.view(None), one.events) == (
        other.view(0),
        other.view(None),
        other.events,
    )


def test_the_check_would_notice_a_leak(monkeypatch):
    monkeypatch.setattr(live_round, "seen_by", lambda seat, events: list(events))
    case = "go-fish", 3, 1, 10, 0
    assert told(*case, rearranged=True) != told(*case, rearranged=False)


@pytest.mark.parametrize("game", ["hearts", "cheat"])
def test_the_check_would_notice_a_move_that_was_sent_whole(game, monkeypatch):
    step = live_round._step
    monkeypatch.setattr(
        live_round,
        "_step",
        lambda made, seat: replace(step(made, seat), move=wire.write(made.move)),
    )
    case = game, 4, 1, 2, 4
    assert told(*case, rearranged=True) != told(*case, rearranged=False)


def test_an_old_maid_position_says_nothing_about_its_card():
    game, rng, taken = GAMES["old-maid"], random.Random(1), []
    for _ in range(3000):
        round = game.position([[4], [3, 8, 12], [16]], [])
        round.shuffle = rng.shuffle
        taken += [e.cards[0] for e in round.apply(0, Take(0)) if isinstance(e, Received)]
    assert all(900 < taken.count(card) < 1100 for card in (3, 8, 12))


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_size_of_a_message_does_not_depend_on_which_cards_a_hand_holds(game):
    rig, mum, *_ = started(EVERY_GAME[game], ["Mum", "Sam", "Ivy", "Dad"])
    rig.play(1)
    round, sizes = rig.table.dealer.round, set()
    for seed in range(50):
        rearrange(round, None, random.Random(seed))
        messages = [*round.updates_for([mum.id]), *round.catch_up(mum.id, 0)]
        sizes.add(tuple(len(encode(message)) for message in messages))
    assert len(sizes) == 1


def test_a_bot_is_given_only_its_own_view_and_the_public_events():
    rig, asked = Rig("go-fish", bots=2), []
    mum = rig.join("Mum")
    perform = rig._perform
    rig._perform = lambda todo: (
        asked.extend(e for e in todo if hasattr(e, "level")),
        perform(todo),
    )
    mum.does(ask.Start())
    rig.play()
    assert asked and all(question.view.my_turn for question in asked)
    assert not any(isinstance(event, Private) for event in asked[-1].history)
