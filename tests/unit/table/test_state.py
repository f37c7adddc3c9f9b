"""What a table keeps, in which part, and that a change is all it takes to be saved and shown."""

import msgspec
from msgspec.structs import replace

from lanplay.client.table_copy import TableCopy
from lanplay.table.effects import Deliver, Save
from lanplay.table.state import HostSecrets, MachineSettings, SharedState
from lanplay_protocol import from_guest as ask
from lanplay_protocol.codec import encode
from lanplay_protocol.from_host import Sheet
from lanplay_protocol.parcels import SHEET_ROUNDS, Part
from tests.support.rig import Person, Rig, started


def test_a_change_is_saved_and_then_shown_though_nothing_asked_for_either():
    rig, mum, sam = started()
    assert rig.table.tick(rig.now) == []
    player = rig.table.shared.player(sam.id)
    player.won = player.played = 7
    effects = rig.table.tick(rig.now)
    assert effects[0] == Save(rig.table.state, None)
    rig.perform(effects)
    assert mum.score(sam.id).won == sam.score().won == 7
    assert rig.table.tick(rig.now) == []


def test_a_move_in_mid_round_saves_only_itself_and_sends_no_room():
    rig, _, _ = started("matchup")
    mover = rig.mover
    request = mover.client.move_request(mover.move())
    save, *rest = rig.table.receive(mover.link, request, rig.now)
    assert (save.state, save.move.seq) == (None, rig.seq)
    sent = [type(effect.message).__name__ for effect in rest if isinstance(effect, Deliver)]
    assert sent == ["Update", "Update"]


def test_what_a_round_sends_does_not_grow_with_the_evening():
    rig = Rig("twenty-one", bots=1)
    mum, sizes = Person(rig, "Mum"), []
    mum.connect(by_key=False, join=replace(mum.client.join_request(None), can_host=True))
    table_copy = TableCopy(mum.client)
    for _ in range(SHEET_ROUNDS + 5):
        rig.wait(1)
        mum.does(ask.Start())
        rig.play()
        kept = [message for message in mum.heard if isinstance(message, (Sheet, Part))]
        sizes.append(sum(len(encode(message)) for message in kept))
        for message in kept:
            if isinstance(message, Part):
                table_copy.receive(message)
        mum.heard.clear()
    assert sizes[-1] < 1.5 * sizes[2]
    assert mum.client.sheet == rig.table.scorekeeper.sheet
    held = msgspec.msgpack.decode(table_copy.charter.state, type=SharedState)
    assert held.scored == rig.table.scorekeeper.sheet.rounds and len(held.scored) == SHEET_ROUNDS


def test_the_shared_part_holds_no_secret():
    rig, _, _ = started()
    secrets, shared = rig.table.state.secrets, encode(rig.table.shared)
    (dealt,) = secrets.dealt
    assert len(dealt.secrets) == 3
    for secret in (secrets.host_key, *dict(dealt.secrets).values()):
        assert secret in encode(secrets) and secret not in shared


def test_no_two_parts_have_a_field_of_one_name():
    parts = SharedState, HostSecrets, MachineSettings
    names = [name for part in parts for name in part.__struct_fields__]
    assert len(names) == len(set(names))


def test_only_the_owners_credentials_pass_a_locked_door():
    rig = Rig()
    rig.join("Sam").does(ask.Lock(True))
    assert Person(rig, "Ivy").connect(by_key=False).reason == "locked"
    mum = Person(rig, "Mum")
    assert mum.connect(by_key=False, owner=True) is None
    assert mum.client.room.owner == mum.id
