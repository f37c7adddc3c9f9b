"""An old host gives way only to a succession that is sound, fresh, and loses nothing."""

import copy

import msgspec
import pytest

from lanplay.client.table_copy import TableCopy
from lanplay.table.limits import AWAY_PATIENCE
from lanplay.table.migration.in_transit import UnusableTable, unpack
from lanplay.table.migration.take_over import Gathering
from lanplay.table.migration.two_hosts import SETTLING_SECONDS
from lanplay.table.state import SharedState
from lanplay.table.table import Table
from lanplay_protocol import from_guest as ask
from lanplay_protocol.codec import encode
from lanplay_protocol.parcels import Part, WholeTable
from tests.support.rig import Person, Rig


class Laptop(Person):
    def __init__(self, rig, name, owner=False, can_host=True):
        super().__init__(rig, name)
        self.table_copy, self.owner, self.can_host = TableCopy(self.client), owner, can_host
        self.dial(by_key=False)

    def dial(self, by_key=True):
        join = msgspec.structs.replace(self.client.join_request(None), can_host=self.can_host)
        assert self.connect(by_key=by_key, owner=self.owner, join=join) is None

    def hear(self, message):
        if isinstance(message, Part):
            self.table_copy.receive(message)
        super().hear(message)

    @property
    def electors(self):
        return set(self.table_copy.charter.roll.electors)


@pytest.fixture
def family():
    rig = Rig("matchup")
    return rig, Laptop(rig, "Mum", owner=True), Laptop(rig, "Dad"), Laptop(rig, "Sam")


def gathered(heir, *others):
    ours = heir.table_copy.follower()
    gathering = Gathering(ours.charter, heir.id, ours.identity, ours.seq)
    for link, follower in enumerate(other.table_copy.follower() for other in others):
        charter, pledge = follower.answer(follower.trace(gathering.name, gathering.standing()))
        if charter:
            gathering.take_charter(charter)
        assert gathering.take_pledge(link, pledge)
    return gathering


def outcome(rig, mum, gathering, key=None):
    standing = Table(
        copy.deepcopy(gathering, {id(gathering.identity): gathering.identity}).successor(
            alone=True
        )[0],
        0,
    ).two_hosts.standing()
    for _ in range(2):
        rig.perform(rig.table.meet(key or gathering.name.key, standing, rig.now))
        if rig.departed_for:
            return "gives way"
        rig.wait(SETTLING_SECONDS)
    return "warns" if mum.told_of("two_hosts") else "ignores it"


def drop(*people):
    for person in people:
        person.drop()


def test_it_gives_way_to_a_majority_who_have_all_gone(family):
    rig, mum, dad, sam = family
    drop(dad, sam)
    assert outcome(rig, mum, gathered(dad, sam)) == "gives way"


def test_not_for_half_of_them(family):
    rig, mum, dad, sam = family
    drop(dad, sam)
    rig.wait(2 * AWAY_PATIENCE)
    assert outcome(rig, mum, gathered(dad)) == "warns"


def test_not_while_a_phone_is_connected(family):
    rig, mum, dad, sam = family
    phone = Laptop(rig, "Gran", can_host=False)
    drop(dad, sam)
    gathering = gathered(dad, sam)
    assert outcome(rig, mum, gathering) == "warns"
    phone.drop()
    assert outcome(rig, mum, gathering) == "gives way"


@pytest.mark.parametrize("noticed", [False, True])
def test_not_once_someone_has_moved_unseen(family, noticed):
    rig, mum, dad, sam = family
    mum.does(ask.Start())
    gathering = gathered(dad, sam)
    if noticed:
        drop(dad, sam)
    rig.play(1)
    if noticed:
        rig.crash()
        mum.dial()
    else:
        drop(dad, sam)
    assert outcome(rig, mum, gathering) == "warns"


def test_not_if_it_would_lose_the_score_of_a_round_that_a_signer_ended():
    rig = Rig("twenty-one")
    mum, dad = Laptop(rig, "Mum", owner=True), Laptop(rig, "Dad")
    mum.does(ask.Start())
    mum.does(mum.client.move_request(mum.client.game.read_move("stick", ())))
    gathering = gathered(dad)
    dad.does(dad.client.move_request(dad.client.game.read_move("stick", ())))
    dad.drop()
    assert (mum.score().played, outcome(rig, mum, gathering)) == (1, "warns")


def test_not_if_it_would_lose_rounds_in_which_only_bots_moved():
    rig = Rig("twenty-one")
    mum, dad = Laptop(rig, "Mum", owner=True), Laptop(rig, "Dad")
    dad.drop()
    for request in (ask.StandIn(dad.id), ask.TakeBreak(), ask.Start(), ask.Start()):
        mum.does(request)
    rig.crash()
    mum.dial()
    assert (mum.score().played, outcome(rig, mum, gathered(dad))) == (2, "warns")
    (warning,) = (item for item in mum.news if getattr(item, "about", "") == "two_hosts")
    assert "has 2 scored rounds, and that one 0. Keep this one." in warning.text


def test_not_for_pledges_from_before_their_signers_came_back(family):
    rig, mum, dad, sam = family
    drop(dad, sam)
    kept_from_then = gathered(dad, sam)
    sam.dial()
    sam.drop()
    assert outcome(rig, mum, kept_from_then) == "warns"


def test_not_for_a_roll_from_when_the_heir_was_the_only_guest():
    rig = Rig("matchup")
    mum, dad = Laptop(rig, "Mum", owner=True), Laptop(rig, "Dad")
    gathering = gathered(dad)
    sam = Laptop(rig, "Sam")
    drop(dad, sam)
    assert gathering.carried
    assert outcome(rig, mum, gathering) == "warns"


def test_a_true_succession_shown_by_a_stranger_is_ignored(family):
    rig, mum, dad, sam = family
    drop(dad, sam)
    assert outcome(rig, mum, gathered(dad, sam), key=bytes(32)) == "ignores it"


def test_someone_removed_is_ignored_by_the_host_and_by_the_guests():
    rig = Rig("matchup")
    mum, dad = Laptop(rig, "Mum", owner=True), Laptop(rig, "Dad")
    gathering = gathered(dad)
    sam = Laptop(rig, "Sam")
    mum.does(ask.Remove(dad.id))
    sam.drop()
    assert outcome(rig, mum, gathering) == "ignores it"
    assert sam.table_copy.follower().trace(gathering.name, gathering.standing()) is None
    with pytest.raises(UnusableTable, match="removed"):
        gathering.take_charter(sam.table_copy.charter)


def test_the_latest_scores_are_kept_whoever_has_them(family):
    rig, mum, dad, sam = family
    mum.does(ask.Start())
    mum.does(ask.StandIn(dad.id))
    dad.drop()
    rig.play()
    state, _ = gathered(dad, sam).successor()
    assert [player.played for player in state.shared.players] == [1, 1, 1]


def test_the_electors_are_the_seated_guests_laptops_that_are_not_long_gone(family):
    rig, _, dad, sam = family
    Laptop(rig, "Gran", can_host=False)
    Laptop(rig, "Ivy").does(ask.Watch())
    sam.drop()
    assert dad.electors == {dad.id, sam.id}
    rig.wait(AWAY_PATIENCE)
    rig.perform(rig.table.tick(rig.now))
    assert dad.electors == {dad.id}


def test_a_charter_holds_no_secret(family):
    rig, mum, dad, _ = family
    mum.does(ask.Start())
    secrets, sent = rig.table.state.secrets, encode(dad.table_copy.charter)
    assert msgspec.msgpack.decode(dad.table_copy.charter.state, type=SharedState).round == 1
    for secret in (secrets.host_key, *dict(secrets.dealt[-1].secrets).values()):
        assert secret not in sent


def test_a_table_is_taken_only_if_it_was_accepted_and_is_the_one_offered(family):
    rig, mum, dad, _ = family
    mum.send(ask.HandOver(dad.id))
    dad.send(ask.AnswerOffer(True))
    dad.table_copy.willing = True
    rig.settle()
    parcel, name = dad.table_copy.take_table(), dad.client.table_name
    assert unpack(parcel, name, dad.id, 1).shared.owner == dad.id
    for wrong in [(parcel, name, dad.id, 2), (WholeTable(b"\x80"), name, dad.id, 1)]:
        with pytest.raises(UnusableTable):
            unpack(*wrong)
    dad.table_copy.link_lost()
    for part in (message for message in dad.heard if isinstance(message, Part)):
        dad.table_copy.receive(part)
    assert dad.table_copy.take_table() is None


def test_only_the_heir_can_say_what_became_of_the_table(family):
    rig, mum, dad, sam = family
    mum.send(ask.HandOver(dad.id))
    dad.send(ask.AnswerOffer(True))
    for person, receipt in [
        (sam, ask.TableTaken(1)),
        (sam, ask.TableMissing(1)),
        (dad, ask.TableTaken(2)),
    ]:
        person.send(receipt)
    rig.settle()
    assert (rig.departed_for, rig.table.board.room.given) == (None, 1)
