"""A listener sees the length of all that a browser is sent, and the browser sees the bytes."""

import random

import pytest

from lanplay.games.catalog import GAMES
from lanplay.relay import documents
from lanplay_protocol import from_guest as ask
from lanplay_protocol.codec import encode
from tests.support.games.positions import random_house_rules
from tests.support.rig import Rig, rearrange
from tests.support.rig_phone import DONE, Phone, phones
from tests.support.sweeps import sized

WIDEST_NAMES = [f"{'😀' * 9}{n:02}" for n in range(16)]


def sent(game, seed, observer, hidden_from):
    """All that one phone is sent on coming back, for each card that it taps, and for a hint."""
    rig = Rig(game, seed=seed)
    playing = phones(rig, *["Ivy", "Sam", "Mum", "Dad"][: max(3, GAMES[game].min_seats)])
    playing[0].does(ask.Start())
    for _ in range(seed % (2 if game == "twenty-one" else 12)):
        if rig.mover:
            rig.mover.tap(rig.rng.choice(rig.mover.scene["next_picks"]))
    round = rig.table.dealer.round
    if round is None:
        return None
    phone = {"mover": rig.mover, "watcher": Phone(rig, "Nan")}.get(observer)
    phone = phone or next(other for other in playing if other is not rig.mover)
    seat = round.seats.get(phone.id)
    if hidden_from:
        rearrange(round, seat if hidden_from == "the phone" else None, random.Random(seed))
    phone.heard.clear()
    phone.connect(watch=seat is None, by_key=seat is not None)
    for picks in ([["card", 0]], [["card", 25]], [["card", 51]], [["rank", 4]], [DONE]):
        phone.does(ask.MakePicks(rig.seq, picks))
    phone.ask(ask.AskHint())
    return [encode(message) for message in phone.heard]


@pytest.mark.parametrize("observer", ["mover", "waiting", "watcher"])
@pytest.mark.parametrize("game", GAMES)
@sized("deals", quick=2, soak=6)
def test_hidden_cards_change_no_byte_and_its_own_cards_no_length(game, observer, deals):
    compared = differing = 0
    for seed in range(deals):
        if usual := sent(game, seed, observer, None):
            assert sent(game, seed, observer, "the phone") == usual
            other_hand = sent(game, seed, observer, "nobody")
            assert list(map(len, other_hand)) == list(map(len, usual))
            compared += 1
            differing += other_hand != usual
    assert compared and (differing or observer == "watcher")


def games():
    rng = random.Random(1)
    yield from GAMES.values()
    yield GAMES["blackjack"].with_rules({"decks": 4, "hand_size": 13, "max_players": 16})
    yield from (random_house_rules(rng) for _ in range(4))


@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("game", list(games()), ids=lambda game: game.id)
@sized("effort", quick=64, soak=400)
def test_no_round_outgrows_its_padding(game, crowded, effort, monkeypatch):
    spare, unwatched = [], documents.Content.sent

    def watched(content, size=0):
        if content.kind == "round":
            spare.append(size - len(encode(content)))
        return unwatched(content, size)

    monkeypatch.setattr(documents.Content, "sent", watched)
    seats = game.max_seats if crowded else game.min_seats
    rig = Rig(game, seed=seats)
    first, *others = phones(rig, *WIDEST_NAMES[:seats])
    first.does(ask.Start())
    for step in range(effort // seats):
        if phone := rig.mover:
            phone.does(ask.AskHint())
            phone.does(ask.MakePicks(rig.seq, [["card", step % 52], ["card", 0]]))
            phone.does(ask.MakePicks(rig.seq, []))
            seq = rig.seq
            while rig.seq == seq and rig.mover:
                phone.tap(rig.rng.choice(phone.scene["next_picks"]))
    others[0].connect()
    assert min(spare) > 500
