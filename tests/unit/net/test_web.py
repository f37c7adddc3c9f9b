"""What a table answers over HTTP, on real sockets."""

import contextlib
import gzip
import shutil
import socket
import ssl
import sys
from http.client import IncompleteRead
from unittest.mock import AsyncMock

import pytest

from lanplay.net import connection, listener
from lanplay.net.web import http, page, site
from lanplay.net.web.page import BUILT, FILES
from lanplay.table import limits
from lanplay_protocol import from_host
from lanplay_protocol.codec import Reader
from lanplay_protocol.frames import frame
from lanplay_protocol.from_guest import Say
from lanplay_protocol.handshake import Challenge, Reject
from tests.support.lan.program import PATIENCE
from tests.support.lan.raw import RawGuest
from tests.support.lan.web import (
    EDITION,
    Caller,
    ServedTable,
    WebGuest,
    everything_said_to,
    next_event,
    until,
)

many_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has only 127.0.0.1")


@pytest.fixture
def table(home, monkeypatch):
    monkeypatch.setattr(connection, "patience", lambda *_: PATIENCE)  # these guests never ping
    monkeypatch.setattr(listener, "STEP_SECONDS", PATIENCE)
    # Other tests' home screens would probe an advertised table, and count against its limits.
    monkeypatch.setattr("lanplay.net.discovery.advertise", AsyncMock())
    with ServedTable(home) as served:
        yield served


def present(table):
    return [member.name for member in table.room().members if not member.away]


def is_closed(caller):
    with contextlib.suppress(ConnectionError):
        return caller.sock.recv(1) == b""
    return True


def listening(table, stack, source="127.0.0.1"):
    """A caller whose stream the host is holding open, and that stream's path."""
    caller = stack.enter_context(Caller(table, source))
    path = caller.open_wire()
    caller.request("GET", path)
    until(lambda: table.host._listener._site._tunnels[path.removeprefix("/wire/")]._stream)
    return caller, path


def test_the_pages_files_are_served_whole_under_a_strict_policy(table):
    with Caller(table) as caller:
        for path, (name, content_type) in FILES.items():
            packed = caller.ask("GET", f"{path}?from=a-scanner", Accept_Encoding="gzip, deflate")
            assert gzip.decompress(packed.body) == (BUILT / name).read_bytes()
            assert packed.getheader("Content-Encoding") == "gzip"
            assert packed.getheader("Content-Type") == content_type
            assert packed.getheader("X-Content-Type-Options") == "nosniff"
            policy = packed.getheader("Content-Security-Policy")
            assert policy.startswith("default-src 'none';") and "unsafe" not in policy
        for refusal in ("identity", "gzip;q=0, br"):
            plain = caller.ask("GET", "/", Accept_Encoding=refusal)
            assert plain.body == (BUILT / "index.html").read_bytes()
        assert caller.ask("HEAD", "/").getheader("Content-Length") == str(len(plain.body))
        assert caller.ask("GET", "/").status == 200  # so HEAD was sent no body


def test_a_browser_and_a_laptop_talk_at_one_table(table):
    with WebGuest(table).join("Gran") as phone, RawGuest(table).join("Sam") as laptop:
        phone.socket.sendall(phone.sealed(Say("hello")))
        assert laptop.until(from_host.Chat).text == "hello"
        laptop.socket.sendall(laptop.sealed(Say("hi")))
        assert [phone.until(from_host.Chat).text for _ in range(2)] == ["hello", "hi"]


def test_only_addresses_and_this_laptops_names_are_answered(table, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Mums-Mac.lan")
    own = ["192.168.1.20:47474", "[fe80::1]:1", "localhost", "MUMS-MAC.local.:80", "mums-mac.lan"]
    foreign = ["a.example", "127.0.0.1.a.example", "mums-mac.a.example", "[a]", "1.2.3.4:x", ""]
    with Caller(table) as caller:
        assert {caller.ask("GET", "/", Host=name).status for name in own} == {200}
        for method, path in [("GET", "/"), ("POST", f"/wire?edition={EDITION}")]:
            assert {caller.ask(method, path, Host=name).status for name in foreign} == {421}


def test_only_the_pages_own_origin_may_call(table):
    own = f"http://127.0.0.1:{table.port}"
    with Caller(table) as caller:
        path = f"/wire?edition={EDITION}"
        for origin in ["null", "http://a.example", "http://127.0.0.1", own.replace(":/", "s:/")]:
            assert caller.ask("POST", path, Origin=origin).status == 403
        assert caller.ask("POST", path, Origin=own).status == 201


def request(line, *headers, body=b""):
    lines = [f"{line} HTTP/1.1", "Host: 127.0.0.1", "Connection: close", *headers, "", ""]
    return "\r\n".join(lines).encode() + body


CHUNKED = "Transfer-Encoding: chunked"
REFUSED = [
    (request("GET /edition"), 404, "no such page"),
    (request("GET /../../../pyproject.toml"), 404, "no such page"),
    (request("GET /wire/a/b"), 404, "no such page"),
    (request("DELETE /"), 405, "only GET or HEAD"),
    (request("GET /wire"), 405, "only POST"),
    (request("OPTIONS /wire"), 405, "only POST"),
    (request("GET /wire", "Upgrade: websocket"), 405, "only POST"),
    (request("POST /wire?edition=older"), 409, "another release"),
    (request("POST /wire"), 409, "another release"),
    (request("GET /wire/unknown"), 410, "has ended"),
    (request("POST /wire/unknown/close"), 410, "has ended"),
    (request("CONNECT 127.0.0.1:1"), 400, "malformed"),
    (request("GET /", "no colon"), 400, "malformed"),
    (request("GET /", "Host: twice"), 400, "malformed"),
    (request("GET /é"), 400, "malformed"),
    (request("POST /wire", "Content-Length: -1"), 400, "malformed"),
    (request("POST /wire", "Content-Length: " + "9" * 5000), 400, "malformed"),
    (request("POST /wire", CHUNKED, body=b"not hex\r\n"), 400, "malformed"),
    (b"HELLO\r\n\r\n", 400, "malformed"),
    (b"GET / HTTP/1.0\r\n\r\n", 421, "that name"),
    (request("POST /wire", "Content-Length: 16385"), 413, "over 16 KiB"),
    (request("POST /wire", "Content-Length: 900000", body=bytes(900_000)), 413, "over 16 KiB"),
    (request("POST /wire", CHUNKED, body=b"4001\r\n" + bytes(16385)), 413, "over 16 KiB"),
    (request("POST /wire", CHUNKED, body=b"1;padding\r\na\r\n" * 5000), 413, "over 16 KiB"),
    (request("GET /", "Cookie: " + "a" * http.MAX_HEAD), 431, "cookies"),
    (b"GET /" + b"a" * 100_000, 431, "cookies"),
]


def test_a_bad_request_gets_a_sentence_and_changes_nothing(table):
    with WebGuest(table).join("Gran") as phone:
        before = table.room()
        for sent, status, words in REFUSED:
            head, _, body = everything_said_to(table, sent).decode().partition("\r\n\r\n")
            assert head.startswith(f"HTTP/1.1 {status} "), sent[:80]
            assert words in body and body.endswith(".") and "text/plain" in head
        assert table.room() == before
        phone.socket.sendall(phone.sealed(Say("still here")))
        assert phone.until(from_host.Chat).text == "still here"


def test_a_request_may_come_a_byte_at_a_time_and_be_as_large_as_the_limit(table):
    with Caller(table) as caller:
        path = caller.open_wire()
        for byte in request("GET /"):
            caller.sock.sendall(bytes([byte]))
        assert caller.sock.recv(12) == b"HTTP/1.1 200"
    with Caller(table) as caller:
        assert caller.ask("POST", path, bytes(http.MAX_BODY)).status == 204


def test_https_is_told_at_once_that_there_is_none(table):
    hello = ssl.MemoryBIO()
    tls = ssl.create_default_context().wrap_bio(ssl.MemoryBIO(), hello, server_hostname="table")
    with pytest.raises(ssl.SSLWantReadError):
        tls.do_handshake()
    assert everything_said_to(table, hello.read()).endswith(b"Begin the address with http://.")


def test_of_requests_sent_in_a_heap_only_the_first_is_answered(table):
    said = everything_said_to(table, b"GET /icon.svg HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 50)
    assert said.count(b"HTTP/1.1 200 ") == 1


def test_a_caller_that_asks_again_without_reading_is_cut_off(table, monkeypatch, tmp_path):
    monkeypatch.setattr(page, "BUILT", shutil.copytree(BUILT, tmp_path / "built"))
    (page.BUILT / "app.js").write_bytes(bytes(size := 20_000_000))  # more than sockets hold
    monkeypatch.setattr(connection, "MAX_QUEUED", 10 * size)
    monkeypatch.setattr(http, "IDLE_SECONDS", 10 * PATIENCE)
    with Caller(table) as caller:
        caller.request("GET", "/app.js")
        response = caller.getresponse()
        caller.sock.sendall(request("GET /"))
        until(lambda: not table.host._listener._site._open)
        with response, pytest.raises((ConnectionError, IncompleteRead)):
            response.read()


def test_slow_requests_and_idle_connections_are_ended(table, monkeypatch):
    monkeypatch.setattr(http, "REQUEST_SECONDS", 0.2)
    for unfinished in (b"GET / HT", request("POST /wire", "Content-Length: 5", body=b"a")):
        assert everything_said_to(table, unfinished).startswith(b"HTTP/1.1 408 ")
    monkeypatch.setattr(http, "IDLE_SECONDS", 0.2)
    with Caller(table) as caller:
        assert caller.ask("GET", "/").status == 200
        assert is_closed(caller)


def test_an_address_at_its_limit_loses_its_stalest_connection_but_never_a_stream(
    table, monkeypatch
):
    monkeypatch.setattr(site, "MAX_PER_ADDRESS", 3)
    with contextlib.ExitStack() as stack:
        listening(table, stack)
        stale, fresh = (stack.enter_context(Caller(table)) for _ in range(2))
        assert [caller.ask("GET", "/").status for caller in (stale, fresh)] == [200, 200]
        listening(table, stack)
        assert is_closed(stale) and fresh.ask("GET", "/").status == 200
        listening(table, stack)
        refusal = stack.enter_context(Caller(table)).ask("GET", "/")
        assert refusal.status == 503 and b"Close its other tabs." in refusal.body


@many_addresses
def test_when_all_connections_are_taken_the_busiest_address_pays(table, monkeypatch):
    monkeypatch.setattr(site, "MAX_CONNECTIONS", 4)
    with contextlib.ExitStack() as stack:
        callers = [stack.enter_context(Caller(table, f"127.0.0.{n}")) for n in (2, 3, 3, 3, 4)]
        assert {caller.ask("GET", "/").status for caller in callers} == {200}
        assert is_closed(callers.pop(1))
        assert {caller.ask("GET", "/").status for caller in callers} == {200}


@many_addresses
def test_wrong_codes_count_against_the_browsers_own_address(table):
    def answer_to_a_guess(guest):
        with guest:
            answer = guest.greet().exchange(guest.handshake.knock("wrong"))
            if isinstance(Reader(Reject | Challenge).read(answer), Challenge):
                answer = guest.exchange(guest.handshake.confirm(answer))
            assert guest.is_cut_off()
            return Reader(Reject | Challenge).read(answer).reason

    for _ in range(limits.GUESSES_PER_ADDRESS[0]):
        assert answer_to_a_guess(WebGuest(table, "127.0.0.2")) == "wrong-code"
    assert answer_to_a_guess(WebGuest(table, "127.0.0.2")) == "too-many-guesses"
    assert answer_to_a_guess(RawGuest(table, "127.0.0.2")) == "too-many-guesses"
    with WebGuest(table, "127.0.0.3").join("Gran"):
        assert present(table) == ["Gran"]


def test_browsers_count_among_the_unseated_and_are_timed_as_they_are(table, monkeypatch):
    with Caller(table) as caller:
        paths = [caller.open_wire() for _ in range(listener.MAX_UNSEATED + 1)]
        assert [caller.ask("POST", path).status for path in paths[:2]] == [410, 204]
        monkeypatch.setattr(listener, "STEP_SECONDS", 0.2)
        assert caller.ask("GET", caller.open_wire()).body == b""


@many_addresses
def test_an_overheard_token_is_of_no_use_from_another_address(table):
    with WebGuest(table).join("Gran") as phone, Caller(table, "127.0.0.2") as other:
        for method, ending in [("GET", ""), ("POST", ""), ("POST", "/close")]:
            assert other.ask(method, phone.socket.path + ending).status == 410
        assert present(table) == ["Gran"]


def test_a_second_stream_is_refused_and_the_first_is_still_answered(table):
    with contextlib.ExitStack() as stack:
        first, path = listening(table, stack)
        second = stack.enter_context(WebGuest(table))
        assert second.socket.caller.ask("GET", path).status == 409
        second.socket.caller.ask("POST", path, frame(second.handshake.hello()))
        assert (
            second.handshake.read_greeting(next_event(first.getresponse())[2:]).listing.title
            == "A table"
        )


def test_a_dropped_stream_ends_its_link(table):
    with contextlib.ExitStack() as stack, Caller(table) as caller:
        dropped, path = listening(table, stack)
        dropped.close()
        until(lambda: caller.ask("POST", path).status == 410)


@pytest.mark.parametrize("ending", ["close", "bad frame", "silence", "too much unread"])
def test_a_link_ends_as_one_over_tcp_does(table, monkeypatch, ending):
    with WebGuest(table).join("Gran") as phone:
        assert present(table) == ["Gran"]
        if ending == "close":
            assert phone.socket.caller.ask("POST", f"{phone.socket.path}/close").status == 204
        elif ending == "bad frame":
            phone.socket.sendall(frame(b"not sealed"))
        elif ending == "silence":
            monkeypatch.setattr(connection, "patience", lambda *_: 0.1)
        else:
            monkeypatch.setattr(connection, "MAX_QUEUED", -1)
            phone.socket.sendall(phone.sealed(Say("hello")))
        until(lambda: not present(table))
        assert phone.is_cut_off()


def test_a_browser_that_has_yet_to_read_it_still_gets_the_goodbye(table):
    with WebGuest(table).join("Gran") as phone, Caller(table) as late:
        late.ask("GET", "/")
        closing = table.begin(table.host.close())
        until(table.host.finished.is_set)
        assert late.ask("POST", f"/wire?edition={EDITION}").status == 503
        assert phone.until(from_host.Bye).reason == "saved"
        assert phone.is_cut_off()
        closing.result(PATIENCE)
        assert is_closed(late)
