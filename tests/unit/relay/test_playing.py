from itertools import product

import pytest

from lanplay.engine.cards import BY_CODE
from lanplay.games.catalog import GAMES
from lanplay_protocol import from_guest as ask
from lanplay_protocol import from_host
from lanplay_protocol.codec import Fault
from tests.support.rig import Rig
from tests.support.rig_phone import DONE, phones

OF_ROUNDS = (from_host.Deal, from_host.Update, from_host.Current, from_host.Disclosure)


def dealt(
    game="crazy-eights",
):
    rig = Rig(game, bots=GAMES[game].min_seats - 2)
    ivy, sam = phones(rig, "Ivy", "Sam")
    ivy.press(ivy.action("start"))
    return rig, ivy, sam


def holding(game, hand, top):
    """The phone whose turn it is, with these cards, facing this one."""
    rig, *_ = dealt(game)
    phone, engine = rig.mover, rig.table.dealer.round.engine
    engine.hands[engine.turn][:] = map(BY_CODE.get, hand.split())
    engine.pile[-1], engine.suit, engine.penalty = BY_CODE[top], BY_CODE[top] % 4, 0
    phone.connect()
    return rig, phone


def card(code):
    return ["card", BY_CODE[code]]


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_plays_each_game_by_taps_beside_a_laptop_whose_audit_passes(game):
    rig = Rig(game, bots=GAMES[game].min_seats - 2)
    (phone,), laptop = phones(rig, "Ivy"), rig.join("Sam")
    phone.press(phone.action("start"))
    for _ in range(5000):
        if rig.mover is None:
            break
        if rig.mover is phone:
            phone.tap(rig.rng.choice(phone.scene["next_picks"]))
            assert "refusal" not in phone.round
        else:
            laptop.does(laptop.client.move_request(laptop.move()))
    assert phone.scene["result"]["headline"] and laptop.audits[-1].verdict.ok
    assert phone.id not in dict(laptop.client.round.deal.commitments)
    assert not any(isinstance(message, OF_ROUNDS) for message in phone.heard)


def test_a_card_is_only_raised_until_done_and_then_travels_for_everyone():
    rig, phone = holding("crazy-eights", "5H 9C KS", "5D")
    seq, seat = rig.seq, phone.scene["seat"]
    phone.tap(card("5H"))
    assert rig.seq == seq and phone.scene["named_move"] == "Play 5♥"
    phone.tap(DONE)
    assert phone.round["lines"] == [
        {"text": "You played 5♥", "tone": "move", "seat": 0}
        | {"brief": "played 5♥", "public": "Ivy played 5♥"}
    ]
    assert rig.mover.round["motions"] == [
        {"source": seat, "target": "middle", "count": 1, "cards": [BY_CODE["5H"]]}
    ]


def test_a_wrong_pick_is_explained_in_the_scene_and_keeps_the_picks_before_it():
    _, phone = holding("blackjack", "5H 9C KS", "5D")
    phone.tap(card("5H"), card("9C"))
    assert "9♣" in phone.round["refusal"] and phone.scene["picks"] == [card("5H")]


def test_done_after_a_hint_makes_the_whole_hinted_move():
    _, phone = holding("british", "9S 4D", "9H")
    phone.does(ask.AskHint())
    assert phone.round["hint"].startswith("Hint: play 9♠, last card")
    phone.tap(DONE)
    assert phone.log[-1] == "You played 9♠: Last Card!"


def test_there_is_no_hint_off_turn_or_where_they_are_turned_off():
    rig, ivy, sam = dealt()
    waiting = sam if rig.mover is ivy else ivy
    assert "only on your turn" in waiting.ask(ask.AskHint()).refusal
    ivy.press(next(c for c in ivy.action("hints")["choices"] if c["label"] == "off"))
    assert "turned off" in rig.mover.ask(ask.AskHint()).refusal


def test_picks_for_an_older_scene_change_nothing():
    rig, *_ = dealt("twenty-one")
    seq = rig.seq
    assert rig.mover.ask(ask.MakePicks(seq + 1, [["call", "stick"]])).reason == "stale"
    assert rig.seq == seq


@pytest.mark.parametrize("game", GAMES)
def test_picks_of_things_that_are_not_there_are_refused(game):
    rig, *_ = dealt(game)
    seq, phone = rig.seq, rig.mover
    begun = [pick for pick in phone.scene["next_picks"] if pick[0] != "call"][:1]
    kinds = ("card", "hidden", "player", "rank", "suit", "call")
    for kind, value, before in product(kinds, (-1, 999, 2**62, "x"), ([], begun)):
        rig.wait(0.1)
        phone.does(ask.MakePicks(seq, [*before, [kind, value]]))
        assert phone.round["refusal"] and rig.seq == seq


@pytest.mark.parametrize("picks", [7, [[]], [["joker", 1]], [["card", 1.5]]])
def test_malformed_picks_end_that_link(picks):
    rig, *_ = dealt()
    with pytest.raises(Fault):
        rig.mover.ask(ask.MakePicks(rig.seq, picks))


def test_coming_back_brings_the_same_hand_and_the_log():
    rig, *_ = dealt("twenty-one")
    phone = rig.mover
    phone.tap(["call", "stick"])
    hand = phone.scene["hand"]
    rig.crash()
    phone.connect()
    assert phone.scene["hand"] == hand
    assert phone.round["fresh"] and phone.log[-1] == "You stuck"


def test_requests_for_scenes_count_against_the_limit_on_messages():
    rig = Rig()
    (phone,) = phones(rig, "Ivy")
    for _ in range(200):
        if phone.link:
            phone.ask(ask.AskGames())
    assert from_host.Bye("flooding") in phone.heard


def test_a_guest_without_scenes_is_refused_them():
    assert "joined with scenes" in Rig().join("Sam").ask(ask.AskHint()).refusal


def test_with_take_backs_a_move_is_held_until_it_is_released_or_taken_back():
    _, phone = holding("british", "9S 4D 5D", "9H")
    phone.does(ask.SetHabits(ask.Habits(take_back=True)))
    seq, nine = phone.rig.seq, phone.scene["next_picks"][0]
    phone.tap(nine, DONE)
    assert (phone.round["hold"], phone.round["holding"]) == (2, "Play 9♠…")
    phone.does(ask.MakePicks(seq, [nine]))
    assert (phone.round["hold"], phone.rig.seq) == (0, seq)
    phone.does(ask.MakePicks(seq, [nine, DONE], release=True))
    assert phone.rig.seq == seq + 1


def test_a_phone_that_asks_is_taught():
    rig = Rig()
    ivy, sam = phones(rig, "Ivy", "Sam")
    ivy.does(ask.SetHabits(ask.Habits(teach=True)))
    ivy.does(ask.Start())
    lessons, _, your_turn = ivy.round["teaching"]
    assert lessons and your_turn and "teaching" not in sam.round


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_that_is_sent_a_watchers_move_sees_what_it_would_on_coming_back(game):
    rig = Rig(game)
    first, *others = everyone = phones(rig, "Ivy", "Sam", "Mum", "Nan")
    first.does(ask.Start())
    for step in range(60):
        if rig.mover:
            rig.mover.tap(rig.rng.choice(rig.mover.scene["next_picks"]))
        if step % 7 == 6 and (phone := others[step % 3]) is not rig.mover and rig.mover:
            before = phone.scene
            phone.connect()
            for key in ("seat", "turn", "seats", "direction", "middle", "hand", "prompt"):
                assert before[key] == phone.scene[key], key
    shared = [m for phone in everyone for m in phone.heard if getattr(m, "kind", "") == "move"]
    assert shared or game == "twenty-one"  # where each seat has its own total in the middle


def test_a_stray_pick_leaves_a_held_move_held():
    rig = Rig(GAMES["crazy-eights"].with_rules({"must_play": False}))
    phones(rig, "Ivy", "Sam")[0].does(ask.Start())
    phone = rig.mover
    phone.does(ask.SetHabits(ask.Habits(take_back=True)))
    phone.tap(draw := ["call", "draw"])
    phone.tap(phone.scene["hand"][0]["pick"])
    assert phone.round["hold"] and phone.round["refusal"] and phone.scene["picks"] == [draw]
