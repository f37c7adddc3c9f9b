from lanplay.relay.relay import Relay
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Answer, Document
from lanplay_protocol.identity import Identity
from tests.support.lan.web import ServedTable, WebGuest
from tests.support.rig_phone import content


def joined(table, name):
    guest = WebGuest(table)
    guest.channel = guest.handshake.finish(guest.exchange(guest.greet().confirmation()))
    guest.socket.sendall(guest.sealed(ask.Join(name, Identity.random().public, scenes=True)))
    return guest


def test_a_browser_is_sent_its_link_and_the_hosts_named_rules(home):
    with ServedTable(home) as table, joined(table, "Ivy") as ivy:
        lobby = content(ivy.until(Document))
        assert lobby["link"] == f"http://127.0.0.1:{table.port}/#{table.code.replace('-', '')}"
        assert len(lobby["qr"]) == len(lobby["qr"][0])
        ivy.socket.sendall(ivy.sealed(ask.AskGames()))
        assert "Switch" in [title for title, *_ in content(ivy.until(Document))["games"]]


def test_a_bug_in_one_guests_scene_ends_only_their_link(home, monkeypatch):
    with ServedTable(home) as table, joined(table, "Ivy") as ivy:
        ivy.until(Answer)
        monkeypatch.setattr(Relay, "from_table", lambda *_: 1 / 0)
        with WebGuest(table).join("Sam"):
            assert ivy.is_cut_off()
        assert isinstance(table.bugs.pop()["exception"], ZeroDivisionError)
