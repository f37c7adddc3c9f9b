"""Passing all at once, doubting out of turn, and the secret parts of both."""

import pytest
from msgspec.structs import replace

from lanplay.client.playback import play_record
from lanplay.engine import wire
from lanplay.engine.moves import Give
from lanplay.engine.picks import Pick
from lanplay.games.cheat.claims import DOUBT
from lanplay.table.limits import MESSAGES
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Answer, Disclosure
from tests.support.rig import Rig, started
from tests.support.rig_phone import phones

FOUR = ("Mum", "Sam", "Ivy", "Dad")


def request(person):
    return person.client.move_request(person.move())


def doubt(person):
    return person.client.move_request(DOUBT)


def send(person, request):
    """Without waiting for an answer. Returns what has come of it so far, when called."""
    id = next(person.rig.ids)
    person.send(replace(request, id=id))
    person.rig.settle()
    return lambda: [m for m in person.heard if getattr(m, "id", None) == id]


def verdicts(*people):
    return [person.audits[-1].verdict.ok for person in people]


def test_another_seats_pass_never_makes_yours_stale():
    rig, *people = started("hearts", FOUR)
    for person, made_at_the_deal in reversed([(person, request(person)) for person in people]):
        person.does(made_at_the_deal)
    assert rig.table.dealer.round.engine.view(None).to_pass == ()
    rig.play()
    assert verdicts(*people) == [True] * 4
    starts = [line.split()[0] for line, _ in people[0].records[0].moves[:4]]
    assert starts == ["4:", "3:", "2:", "pass"]
    assert play_record(people[0].records[0]).verdict.ok


def test_a_pass_sent_twice_is_made_once():
    _, mum, *_ = started("hearts", FOUR)
    twice = request(mum)
    mum.does(twice)
    assert "have passed" in mum.ask(twice).refusal


def test_a_phone_keeps_the_cards_it_has_chosen_while_others_pass():
    rig = Rig("hearts")
    mum, sam = rig.join("Mum", "Sam")
    [ivy] = phones(rig, "Ivy")
    mum.does(ask.Start())
    seq, cards = ivy.round["seq"], [held["pick"] for held in ivy.scene["hand"][:3]]
    ivy.tap(*cards[:2])
    sam.does(request(sam))
    assert ivy.scene["picks"] == cards[:2]
    ivy.does(ask.MakePicks(seq, (*cards, Pick("done"))))
    assert rig.table.dealer.round.engine.view(None).to_pass == (0,)


def test_the_timer_runs_once_for_all_who_pass_and_then_passes_for_them():
    rig, mum, sam, *_ = started("hearts", FOUR, turn_seconds=10)
    rig.wait(8)
    sam.does(request(sam))
    rig.wait(2)
    assert sorted(step.by for step in mum.client.round.steps) == ["", "timer", "timer", "timer"]


@pytest.mark.parametrize("game", ["hearts", "cheat"])
@pytest.mark.parametrize("how", ["reopened", "handed over"])
def test_a_table_goes_on_from_the_middle_of_a_pass_or_just_after_a_doubt(game, how):
    rig, *people = started(game, FOUR)
    if game == "cheat":
        rig.play(1)
    people[3].does(doubt(people[3]) if game == "cheat" else request(people[3]))
    views = [person.client.round.view for person in people]
    assert rig.all_is_saved()
    if how == "reopened":
        rig.crash()
    else:
        rig.move_to(rig.table.state, rig.table.dealer.round.saved_moves(), [p.id for p in people])
    for person in people:
        person.connect()
    assert [person.client.round.view for person in people] == views
    rig.play()
    assert verdicts(*people) == [True] * 4


def test_the_next_play_is_held_for_three_paces():
    rig, mum, sam, *_ = started("cheat", FOUR, pace=1)
    mum.does(request(mum))
    answers, seq = send(sam, request(sam)), rig.seq
    rig.wait(2.9)
    assert (answers(), rig.seq) == ([], seq)
    rig.wait(0.2)
    assert [answer.seq for answer in answers()] == [seq + 1] and rig.all_is_saved()


@pytest.mark.parametrize("cause", ["doubt", "pause", "abandon"])
def test_a_held_play_is_handed_back_unplayed(cause):
    rig, mum, sam, ivy, _ = started("cheat", FOUR, pace=1)
    mum.does(request(mum))
    answers = send(sam, request(sam))
    if cause == "doubt":
        ivy.does(doubt(ivy))
    else:
        mum.does(ask.Pause(True) if cause == "pause" else ask.Abandon())
    rig.wait(10)
    [answer] = answers()
    assert isinstance(answer, Answer) and answer.refusal
    assert all(step.seat != 1 for step in mum.client.round.steps)


def test_a_doubt_that_arrives_after_the_next_play_never_counts_against_it():
    rig, mum, sam, ivy, _ = started("cheat", FOUR)
    mum.does(request(mum))
    late = doubt(ivy)
    sam.does(request(sam))
    assert (
        ivy.ask(late).reason == "stale" and rig.table.dealer.round.engine.view(None).claimant == 1
    )


def test_being_too_late_time_after_time_is_no_flood():
    rig, *people = started("cheat", FOUR)
    ivy, reasons = people[2], []
    for _ in range(8 * MESSAGES[1]):
        if not ivy.client.playing:
            people[0].does(ask.Start())
        late = rig.mover is not ivy and ivy.client.round.view.may_move and doubt(ivy)
        rig.play(1)
        reasons += [ivy.ask(late).reason] if late else []
    assert len(reasons) > MESSAGES[1] and set(reasons) == {"stale"}


def test_the_timer_starts_after_the_wait_and_never_doubts():
    rig, mum, *_ = started("cheat", FOUR, pace=1, turn_seconds=5)
    mum.does(request(mum))
    rig.wait(7.9)
    assert len(mum.client.round.steps) == 1
    rig.wait(0.2 + 8 * 20)
    steps = mum.client.round.steps
    assert len(steps) == 22 and all(step.move != ["cheat"] for step in steps)


def test_a_phones_countdown_has_the_wait_in_it():
    rig = Rig("cheat", pace=1, turn_seconds=5)
    mum, _ = rig.join("Mum", "Sam")
    [ivy] = phones(rig, "Ivy")
    mum.does(ask.Start())
    assert "grace" not in ivy.round
    mum.does(request(mum))
    assert ivy.round["grace"] + 5 == rig.table.dealer.turn_left() == 8


def test_a_bot_doubts_after_one_pace_and_plays_after_three():
    rig, mum = started("cheat", ["Mum"], bots=3, pace=1, turn_seconds=1)
    times = [0.0]
    rig.tamper = lambda _, message: (hasattr(message, "step") and times.append(rig.now), message)[1]
    rig.wait(150)
    kinds = [
        "deal",
        *("doubt" if s.move == ["cheat"] else s.by or "bot" for s in mum.client.round.steps),
    ]
    waits = {
        (kinds[n], times[n] - times[n - 1])
        for n in range(1, len(times))
        if n > 1 and mum.client.round.steps[n - 2].events[-1][0] in ("claimed", "parted")
    }
    assert waits == {("doubt", 1), ("bot", 3), ("timer", 4)}


@pytest.mark.parametrize("how", ["changed", "withheld", "another size"])
def test_a_host_that_changes_a_secret_afterwards_fails_the_audit(how):
    rig, *people = started("hearts", FOUR)

    def tamper(person, message):
        if not isinstance(message, Disclosure):
            return message
        first, *rest = message.hidden[0]
        kept = [c for c in rig.table.dealer.rounds[-1]._first_views[0].hand if c not in first[1]]
        other = wire.write(Give(tuple(kept[: 3 if how == "changed" else 2])))
        return replace(message, hidden=() if how == "withheld" else ((other, *rest),))

    rig.tamper = tamper
    rig.play()
    assert verdicts(*people) == [False] * 4


def test_a_round_of_more_secret_moves_than_a_list_may_hold_is_disclosed_and_checked():
    rig, *people = started("cheat", FOUR[:3])
    for _ in range(1000):
        if rig.mover is None:
            break
        view = rig.mover.client.round.view
        rig.mover.does(rig.mover.client.move_request(rig.mover.client.game.moves(view)[-1]))
    assert len(people[0].records[0].moves) > 600 and verdicts(*people) == [True] * 3
