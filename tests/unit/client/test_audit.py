"""Honest hosts pass the audit, and each kind of cheat is caught and named."""

import random

import pytest
from msgspec.structs import replace

from lanplay.engine import wire
from lanplay.engine.errors import BadRules
from lanplay.engine.moves import DRAW, Play
from lanplay.games.catalog import GAMES
from lanplay.table.play.deal_attempt import PATIENCE
from lanplay.table.play.live_round import LiveRound
from lanplay_protocol import fair
from lanplay_protocol import from_guest as ask
from lanplay_protocol.codec import Fault
from lanplay_protocol.from_host import Commitments, Deal, Disclosure, Prepare, Room, Update
from tests.support.games.positions import LATER_GAMES, random_house_rules
from tests.support.rig import Rig, started


def failure(person):
    verdict = person.audits[0].verdict
    assert verdict.ok is False and verdict.sentence().startswith("THE DEAL FAILED")
    return verdict.reason


def seated(game="crazy-eights", **options):
    rig = Rig(game, **options)
    return rig, *rig.join("Mum", "Sam")


@pytest.mark.parametrize("game", [*GAMES, *LATER_GAMES])
@pytest.mark.parametrize("seed", range(3))
def test_honest_rounds_pass(game, seed):
    rig, *people = started(
        LATER_GAMES.get(game, game), ["Mum", "Sam"], bots=1 + seed % 2, seed=seed
    )
    rig.play()
    assert [(p.audits[0].verdict.ok, p.audits[0].redeals) for p in people] == [(True, 0)] * 2


@pytest.mark.parametrize("seed", range(10))
def test_honest_rounds_under_random_house_rules_pass(seed):
    game = random_house_rules(random.Random(seed))
    rig, *people = started(game, bots=game.min_seats - 2, seed=seed)
    rig.play()
    assert [person.audits[0].verdict.ok for person in people] == [True, True]


def test_every_secret_changes_the_deal():
    rig, *_ = started()
    dealt = rig.table.dealer.round.dealt
    hands = {str(rig.table.dealer.round.engine.hands)}
    for player, _ in dealt.secrets:
        secrets = tuple((dict(dealt.secrets) | {player: bytes(32)}).items())
        other = LiveRound(
            replace(dealt, secrets=secrets), GAMES["crazy-eights"], rig.table.identity
        )
        hands.add(str(other.engine.hands))
    assert len(hands) == 4


def test_a_stacked_deck_is_caught(monkeypatch):
    rig, mum, sam = seated()
    with monkeypatch.context() as cheat:
        cheat.setattr(fair.Stream, "shuffle", lambda self, cards: cards.sort())
        mum.does(ask.Start())
    rig.play()
    assert failure(sam).startswith("at the deal your hand was shown as 3C 3D 3H 3S 4C")


def test_a_swapped_card_in_the_stock_is_caught():
    rig, mum, sam = started("go-fish")
    stock = rig.table.dealer.round.engine.stock
    stock[-1], stock[0] = stock[0], stock[-1]
    rig.play()
    assert "move" in failure(mum) and "move" in failure(sam)


def test_a_host_secret_changed_after_committing_is_caught():
    rig, mum, sam = seated()
    sam.drops = (ask.Reveal,)
    mum.ask(ask.Start())
    dealing = rig.table.dealer.attempt
    dealing._secrets[fair.TABLE] = bytes(32)
    sam.drops = ()
    sam.hear(dealing.question())
    rig.settle()
    rig.play()
    assert failure(sam).startswith("the host's secret does not fit its commitment")


@pytest.mark.parametrize("what", ["seating", "commitments"])
def test_changing_the_deal_after_the_reveals_is_caught(what):
    rig, mum, sam = seated()
    deal = rig.table.dealer._deal

    def cheat(dealing):
        if what == "seating":
            dealing.terms = replace(dealing.terms, seating=dealing.terms.seating[::-1])
        dealing._secrets[fair.TABLE] = bytes(32)
        for player, secret in dealing._secrets.items():
            dealing._commitments[player] = fair.commitment(dealing.terms, player, secret)
        deal(dealing)

    rig.table.dealer._deal = cheat
    mum.does(ask.Start())
    rig.play()
    assert what in failure(sam)


def test_a_forged_move_is_caught_by_its_supposed_maker():
    rig, mum, sam = started("matchup")
    rig.play(1)
    rig.table.dealer.move(
        rig.table.shared.player(sam.id), ask.MakeMove(rig.seq, wire.write(sam.move()), bytes(8))
    )
    rig.perform(rig.table.tick(rig.now))
    rig.play()
    assert "made in your name, but not by you" in failure(sam)
    assert mum.audits[0].verdict.ok


def test_an_illegal_move_that_the_host_allowed_is_caught(monkeypatch):
    rig, mum, sam = started(seed=3)
    round = mum.client.round
    legal = round.game.moves(round.view)
    move = next(m for m in [DRAW, *(Play((c,)) for c in round.view.hand)] if m not in legal)
    with monkeypatch.context() as cheat:
        cheat.setattr(type(round.game), "check", lambda *_: None)
        mum.does(mum.client.move_request(move))
    rig.play()
    assert failure(sam).startswith(f"move 1, {move}, was against the rules")


def test_a_false_count_is_caught():
    def miscount(person, message):
        if isinstance(message, Update) and message.seq == 2:
            return replace(message, view=replace(message.view, counts=(1, 1)))
        return message

    rig, _, sam = started()
    rig.tamper = miscount
    rig.play()
    assert "the size of each hand was shown as [1, 1]" in failure(sam)


def test_a_false_signature_is_caught():
    rig, _, sam = started()
    rig.tamper = lambda _, m: replace(m, signature=bytes(64)) if isinstance(m, Disclosure) else m
    rig.play()
    assert "signed" in failure(sam)


def test_someone_who_does_not_reveal_holds_the_table_for_seconds_and_is_left_out():
    rig, mum, sam = seated()
    sam.drops = (ask.Reveal,)
    mum.ask(ask.Start())
    rig.wait(PATIENCE)
    assert "No secret came from Sam, so the cards are being dealt again." in mum.notices
    rig.play()
    assert (mum.audits[0].verdict.ok, mum.audits[0].redeals, mum.records[0].redeals) == (True, 1, 1)
    assert sam.audits[0].verdict.reason == "your secret was left out"


def test_someone_who_does_not_commit_causes_no_redeal():
    rig, mum, sam = seated()
    sam.drops = (ask.Commit,)
    mum.ask(ask.Start())
    rig.wait(PATIENCE)
    rig.play()
    assert (mum.audits[0].verdict.ok, mum.audits[0].redeals) == (True, 0)


def test_a_reconnection_while_dealing_causes_no_redeal():
    rig, mum, sam = seated()
    sam.drops = (ask.Reveal,)
    mum.ask(ask.Start())
    sam.drop()
    sam.drops = ()
    sam.connect()
    rig.play()
    assert (sam.audits[0].verdict.ok, sam.audits[0].redeals) == (True, 0)


def test_a_host_that_redeals_and_hides_it_is_shown_doing_so():
    rig, mum, sam = seated()
    dealer, deal, thrown_away = rig.table.dealer, rig.table.dealer._deal, []

    def fussy(dealing):
        if len(thrown_away) == 3:
            return deal(dealing)
        thrown_away.append(dealing)
        dealer.attempt, rig.table.shared.redeals = None, 0
        return None

    dealer._deal = fussy
    mum.does(ask.Start())
    rig.play()
    assert sam.client.round.deal.terms.attempt == 1
    assert sam.audits[0].redeals == 3
    assert sam.notices.count("The deal is starting over, with fresh secrets.") == 3


def test_a_secret_is_revealed_for_one_list_only():
    _, mum, sam = seated()
    mum.drops = (ask.Reveal,)
    mum.ask(ask.Start())
    listed = next(m for m in sam.heard if isinstance(m, Commitments))
    other = tuple((dict(listed.commitments) | {fair.TABLE: bytes(32)}).items())
    assert sam.client.receive(replace(listed, commitments=other)) == []


def test_a_host_that_never_reveals_leaves_the_round_unchecked():
    rig, mum, sam = started()
    rig.tamper = lambda _, m: ask.Ping() if isinstance(m, Disclosure) else m
    rig.play()
    mum.does(ask.Start())
    assert sam.audits[0].verdict.reason == "the host never revealed its secret"


def test_a_player_who_missed_the_end_checks_it_on_returning_in_the_next_round():
    rig, mum, sam = started()
    sam.drop()
    mum.does(ask.StandIn(sam.id))
    rig.play()
    mum.does(ask.Start())
    sam.connect()
    assert sam.audits[0].verdict.ok and sam.client.round.number == 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda m: replace(m, view=[0, 9, *m.view[2:]]),
        lambda m: replace(m, view=[1, *m.view[1:]]),
        lambda m: replace(m, view=[*m.view[:2], [99], *m.view[3:]]),
        lambda m: replace(m, view="hello"),
        lambda m: replace(m, events=[["played", 0, [77]]]),
        lambda m: replace(m, terms=replace(m.terms, table=bytes(16))),
        lambda m: replace(m, terms=replace(m.terms, first=9)),
    ],
)
def test_a_nonsensical_deal_is_a_fault(spoil):
    rig, mum, _ = seated()
    rig.tamper = lambda _, m: spoil(m) if isinstance(m, Deal) else m
    with pytest.raises(Fault):
        mum.ask(ask.Start())
    assert any(isinstance(message, Prepare) for message in mum.heard) and not mum.client.round


def test_events_and_fields_from_a_later_release_are_passed_over():
    def newer(person, message):
        if not isinstance(message, Update):
            return message
        step = replace(message.step, events=[*message.step.events, ["sneezed", 1]])
        return replace(message, step=step, view=[*wire.write(message.view), "more"])

    rig, _, sam = started()
    rig.tamper = newer
    rig.play()
    assert sam.audits[0].verdict.ok


def test_a_host_cannot_fill_a_clients_memory_with_one_endless_round():
    rig, mum, _ = started()
    rig.play(1)
    update = next(message for message in mum.heard if isinstance(message, Update))
    padded = replace(update, view=[*update.view, *[bytes(2000)] * 15])
    with pytest.raises(Fault, match="longer than any game"):
        for _ in range(1000):
            mum.client.receive(padded)


@pytest.mark.parametrize(("revision", "older"), [(0, "The host's laptop"), (2, "This laptop")])
def test_another_revision_of_the_rules_is_refused_before_any_deal(revision, older):
    rig = Rig()
    rig.tamper = lambda _, m: replace(m, revision=revision) if isinstance(m, Room) else m
    with pytest.raises(BadRules, match=f"{older} has an older revision of Crazy Eights"):
        rig.join("Sam")
    assert rig.table.shared.round == 0
