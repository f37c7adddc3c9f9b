from lanplay.present.member_notes import notes_on
from lanplay.ui.lines.sentences import company
from lanplay_protocol import from_guest as ask
from tests.support.rig import started


def test_each_player_is_described_by_what_is_so_of_them():
    rig, mum, sam = started(bots=1, pace=1)
    rig.join("Ivy", watch=True)
    rig.join("Nan")
    sam.drop()
    mum.does(ask.StandIn(sam.id))
    mum.does(ask.Mute(sam.id, True))
    assert notes_on(mum.me, mum.client.room, mum.id) == "you, runs the table"
    assert company(mum.client.room) == (
        "At the table: Rex (easy bot), Mum (runs the table), Sam (away, a bot is playing, muted),"
        " Ivy (watching) and Nan (waiting for a seat)."
    )


def test_nobody_is_said_to_run_a_table_of_bots():
    _, mum = started(names=["Mum"], bots=1, pace=1)
    assert notes_on(mum.me, mum.client.room) == ""
