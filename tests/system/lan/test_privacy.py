"""What can be learnt from the wire, and from a guest's own files."""

import contextlib
import json
import selectors
import socket
import stat
import sys
import threading
from base64 import b64encode

import msgpack

from lanplay.engine.cards import BY_CODE
from lanplay.store.journal import saved_tables


@contextlib.contextmanager
def relay(port):
    """Passes one connection on to `port`, keeping every byte."""
    overheard = bytearray()

    def carry():
        with (
            listening.accept()[0] as guest,
            socket.create_connection(("127.0.0.1", port)) as host,
            selectors.DefaultSelector() as selector,
            contextlib.suppress(OSError),
        ):
            selector.register(guest, selectors.EVENT_READ, host)
            selector.register(host, selectors.EVENT_READ, guest)
            while ready := selector.select(30):
                key, _ = ready[0]
                if not (data := key.fileobj.recv(65536)):
                    return
                overheard.extend(data)
                key.data.sendall(data)

    with socket.create_server(("127.0.0.1", 0)) as listening:
        threading.Thread(target=carry, daemon=True).start()
        yield f"127.0.0.1:{listening.getsockname()[1]}", overheard


def forms(hand):
    """A hand as the wire, a file or a log might hold it."""
    cards = bytes(BY_CODE[card] for card in hand)
    numbers = json.dumps(list(cards), separators=(",", ":"))
    return [cards, " ".join(hand).encode(), json.dumps(hand).encode(), numbers.encode()]


def test_a_relay_finds_no_card_name_chat_or_code(laptop):
    host = laptop().host("matchup", "--players", 2, name="Mumsy")
    with relay(host.port) as (address, overheard):
        guest = laptop().join(host, "Samantha", "--address", address)
        hands = [program.next("view")["hand"] for program in (host, guest)]
        guest.type("say meet me behind the shed")
        host.next("chat")
        for program in (host, guest):
            program.play_on()
        guest.next("audit")
    code = host.code
    secrets = [b"Samantha", b"behind the shed", code.encode(), code[3:].replace("-", "").encode()]
    secrets += [*forms(hands[0]), *forms(hands[1]), msgpack.packb("update")]
    assert [secret for secret in secrets if secret in overheard] == []
    assert b"Mumsy's table" in overheard, "the title is public, so the relay does hear"


def test_a_guests_files_hold_its_own_hand_and_nothing_of_the_hosts(laptop):
    host_pc, guest_pc = laptop(), laptop()
    host = host_pc.host("crazy-eights", "--players", 2)
    guest = guest_pc.join(host, "Sam")
    theirs, mine = host.next("view")["hand"], guest.next("view")["hand"]
    host.move()
    guest.next("view", seq=2)
    host.kill()

    saved, _, lock = saved_tables(host_pc.home)[0].load()
    lock.release()
    state = saved.secrets
    kept = b"".join(path.read_bytes() for path in guest_pc.home.rglob("*") if path.is_file())
    kept += json.dumps(guest.lines).encode()
    keys = [state.host_key, *(secret for player, secret in state.dealt[0].secrets[:2])]
    spelt = [form for key in keys for form in (key, key.hex().encode(), b64encode(key))]
    assert forms(mine)[0] in kept and b64encode(state.dealt[0].secrets[2][1]) in kept
    assert [secret for secret in (*spelt, *forms(theirs)) if secret in kept] == []
    if sys.platform != "win32":
        for home in (host_pc.home, guest_pc.home):
            assert not [
                path for path in home.rglob("*") if stat.S_IMODE(path.stat().st_mode) & 0o77
            ]
