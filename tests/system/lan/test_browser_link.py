"""The link for browsers, as the real program gives it in JSON and in sentences."""

import re
import subprocess
from types import SimpleNamespace

import pytest

from lanplay.net.web.invitation import qr_code
from tests.support.lan.program import LANPLAY
from tests.support.lan.web import Caller, everything_said_to

pytestmark = pytest.mark.soak

REQUEST = b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n"


def ask_link(program):
    program.type("link")
    return program.next("link")


@pytest.mark.parametrize("command", ["host", "serve"])
def test_no_web_lasts_until_it_is_undone_and_guests_are_told(laptop, command):
    pc = laptop()
    first = pc.start(command, "matchup", "--port", 0, "--no-web")
    assert first.next("table")["link"] is None
    assert everything_said_to(first, REQUEST) == b""
    sam = laptop().join(first, "Sam", *first.address)
    assert ask_link(sam)["link"] is None
    for flags, served in ([], False), (["--web"], True), (["--no-web"], False):
        pc.programs[-1].kill()
        host = pc.start("resume", *flags)
        link = host.next("table")["link"]
        code = host.code.replace("-", "")
        assert link == (f"http://127.0.0.1:{host.port}/#{code}" if served else None)
        assert everything_said_to(host, REQUEST).startswith(b"HTTP/1.1 200") == served
        sam.next("status", state="reconnecting")
        sam.next("status", state="connected")
        answer = ask_link(sam)
        assert (answer["link"], answer["qr"]) == (link, link and list(qr_code(link)))


def test_each_guest_is_given_an_address_that_suits_a_phone_beside_them(lan):
    pc, near, other = lan(ipv6=True), lan(), lan("10.88.0.{}/24")
    pc.sh("ip address add 10.88.0.1/24 dev eth0")
    host = pc.host("matchup")
    links = [f"http://10.{n}.0.1:47474/#{host.code.replace('-', '')}" for n in (77, 88)]
    assert ask_link(host)["links"] == links
    guests = [(near, "10.77.0.1"), (other, "10.88.0.1"), (pc, "::1"), (pc, "127.0.0.1")]
    given = [
        ask_link(at.join(host, f"Guest {number}", "--address", address))["link"]
        for number, (at, address) in enumerate(guests)
    ]
    assert given == [*links, links[0], links[0]]


def test_a_host_with_no_address_for_a_phone_is_told_why(lan):
    assert "on no network" in ask_link(lan(None).host("matchup"))["text"]
    cabled = lan(None)
    cabled.sh("ip address add fe80::7/64 dev eth0 nodad")
    answer = ask_link(cabled.host("matchup", "--interface", "fe80::7"))
    assert answer["link"] is None and "no address that a browser can use" in answer["text"]


def blocks(text):
    """The QR code in a pipe's text, which is drawn for a dark background."""
    rows = []
    for line in re.findall("^█[█▀▄ ]+$", text, re.M):
        rows += ["".join(str(int(cell not in light)) for cell in line) for light in ("█▀", "█▄")]
    return tuple(row[4:-4] for row in rows[4:-5])


def test_plain_mode_says_the_link_and_draws_it_only_when_asked(laptop):
    unasked = laptop().run("host", "matchup", "--port", 0).stdout
    assert "open http://127.0.0.1:" in unasked and "█" not in unasked
    said = laptop().run("host", "matchup", "--port", 0, input="link\n").stdout
    assert blocks(said) == qr_code(re.search(r"http://\S+", said)[0])
    assert "has no link" in laptop().run("solo", "matchup", input="link\n").stdout


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_serve_draws_the_code_except_for_a_screen_reader(laptop, flags):
    options = "--bots", 2, "--players", 2, "--rounds", 1, "--pace", 0, "--port", 0
    said = laptop().run("serve", "matchup", *options, *flags).stdout
    assert blocks(said) == (() if flags else qr_code(re.search(r"http://\S+", said)[0]))


def test_nothing_for_browsers_is_loaded_until_one_calls(laptop):
    pc = laptop()
    pc.command = [LANPLAY[0], "-X", "importtime", *LANPLAY[1:]]

    def loaded(visit):
        command = [*pc.command, "serve", "matchup", "--port", "0", "--json"]
        with (pc.home.with_name("imports")).open("w+") as log:
            with subprocess.Popen(
                command, env=pc.environment, stdout=subprocess.PIPE, stderr=log
            ) as host:
                port = int(re.search(rb'"port": (\d+)', host.stdout.readline())[1])
                if visit:
                    with Caller(SimpleNamespace(port=port)) as phone:
                        phone.ask("GET", "/")
                host.kill()
            log.seek(0)
            return set(re.findall(r"\| +(h11|segno)$", log.read(), re.M))

    assert (loaded(visit=False), loaded(visit=True)) == (set(), {"h11"})
