"""A guest whose table does not come back as it was is told so, by the real program."""

import pytest

from tests.support.lan.program import LANPLAY, lanplay_after


def test_a_guest_is_told_to_update_and_returns_if_the_host_goes_back_instead(laptop):
    pc = laptop()
    host = pc.host("matchup")
    guest = laptop().join(host, "Sam", *host.address)
    host.kill()
    pc.command = lanplay_after("import lanplay_protocol.handshake as h; h.VERSIONS = (3,)")
    newer = pc.start("resume")
    guest.next("notice", lambda notice: "update this laptop" in notice["text"])
    told = newer.next("notice", lambda notice: "has an older lanplay" in notice["text"])
    assert "until its own is updated" in told["text"] and "any browser" in told["text"]
    newer.kill()
    pc.command = LANPLAY
    pc.start("resume")
    guest.next("status", state="connected")


@pytest.mark.soak
def test_a_guest_who_was_offline_when_the_table_ended_is_told_what_to_do(lan):
    host, pc = lan().host("matchup"), lan()
    pc.command = lanplay_after("from lanplay.runtime.migration import redial; redial.LONG_WAIT = 1")
    guest = pc.join(host, "Sam")
    pc.unplug()
    host.type("end")
    guest.next("status", state="reconnecting")
    assert host.finish() == 0
    pc.plug_in()
    guest.next("notice", lambda notice: "If it has ended, quit." in notice["text"])
    guest.type("quit")
    assert guest.finish() == 0
