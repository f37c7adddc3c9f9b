"""Only the owner's own page can drive a laptop's seat, or see its hand."""

import os
import socket
import stat
import sys
from itertools import product
from urllib.parse import urlsplit

import pytest

from tests.support.lan.own_page import Started, Tab, call

CALLS = "/news", "/ask", "/again"
QUIT = b"\x81\xa1t\xa4quit"


@pytest.fixture
def pc(laptop):
    return laptop()


@pytest.fixture
def started(pc):
    return Started(pc, "solo", "21", "--browser", "--pace", 0)


def test_the_link_works_once(started):
    tab = Tab(started.link)
    status, said = call(started.port, "GET", urlsplit(started.link).path)
    assert status == 403 and "works once" in said and "Start lanplay again" in said
    assert call(started.port, "GET", "/open/")[0] == 403
    assert tab.known["Authorization"].split()[1] not in call(started.port, "GET", "/")[1]


def test_nothing_is_told_or_done_without_the_pass_that_the_link_gave(started):
    tab, spent = Tab(started.link), started.link.rpartition("/")[2]
    for path, given in product(CALLS, ("", "Bearer @@pass@@", "Bearer é", f"Bearer {spent}")):
        status, said = call(started.port, "POST", path, QUIT, Authorization=given)
        assert status == 403 and "Start lanplay again" in said
    assert tab.stick()[2] is True


@pytest.mark.parametrize(
    ("header", "values", "status"),
    [
        ("Host", ("cards.example:{}", "localhost:{}", "127.0.0.1"), 421),
        ("Origin", ("http://cards.example", "http://127.0.0.1:47474", "null"), 403),
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_link_or_the_pass(
    started, header, values, status
):
    foreigners = [{header: value.format(started.port)} for value in values]
    for foreign in foreigners:
        assert call(started.port, "GET", urlsplit(started.link).path, **foreign)[0] == status
    tab = Tab(started.link)
    for path, foreign in product(CALLS, foreigners):
        assert call(started.port, "POST", path, QUIT, **tab.known, **foreign)[0] == status
    assert tab.stick()[2] is True


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="it takes root to be another")
def test_another_user_of_the_laptop_is_refused_even_with_the_link(started):
    os.seteuid(65534)
    try:
        theirs = socket.create_connection(("127.0.0.1", started.port))
    finally:
        os.seteuid(0)
    with theirs:
        head = f"GET {urlsplit(started.link).path} HTTP/1.0\r\nHost: 127.0.0.1:{started.port}"
        theirs.sendall(f"{head}\r\n\r\n".encode())
        answer = theirs.makefile().read()
    assert " 403 " in answer and "another user's" in answer
    assert Tab(started.link).seated()


@pytest.mark.skipif(sys.platform == "win32", reason="it relies on the folder's own permissions")
def test_another_user_cannot_read_the_note_that_leads_to_it(pc, started):
    (note,) = pc.home.glob("running/*.json")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (note, note.parent)] == [0o600, 0o700]


def test_another_device_reaches_the_table_but_not_the_laptops_own_page(lan):
    mum, other = lan(), lan()
    started = Started(mum, "host", "21", "--browser")
    fetch = f"{sys.executable} -c 'import sys, urllib.request as u; u.urlopen(sys.argv[1])'"
    table = "http://10.77.0.1:47474"
    other.sh(f"for n in $(seq 80); do {fetch} {table}/ && exit; sleep 0.2; done; exit 1")
    link = started.link.replace("127.0.0.1", "10.77.0.1")
    assert "Connection refused" in other.sh(f"{fetch} {link} 2>&1 || true")
    for path in ("/home.js", "/home.css", "/home.html", "/news", urlsplit(link).path):
        assert "404" in other.sh(f"{fetch} {table}{path} 2>&1 || true")


def test_a_request_that_makes_no_sense_is_refused_and_changes_nothing(started):
    tab = Tab(started.link)
    for body in (b"", b"\xc1", b"\x81\xa1t\xa3fly", b"\x81\xa1t\xa6reopen"):
        status, said = call(started.port, "POST", "/ask", body, **tab.known)
        assert status == 400 and "could not read" in said
    assert "cannot take that" in tab.ask("profile", changes={"accent": "plaid"})
    assert "cannot take that" in tab.ask("profile", changes={"height": 2})
    assert tab.stick()[2] is True
