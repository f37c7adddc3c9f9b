"""The network page's figures are the program's. Other tests show that each one is enforced."""

import pytest

from lanplay.net import advert, connection, listener, nearby, network
from lanplay.net.web import http, site
from lanplay.runtime.migration import redial
from lanplay.table import limits
from lanplay.table.play import deal_attempt
from lanplay_protocol import codec, frames, text
from tests.support.project import ROOT

PAGE = " ".join((ROOT / "docs/network.md").read_text("utf-8").split())
PHRASES = [
    ("listens on TCP port {}", network.DEFAULT_PORT),
    ("holds up play for {:g} seconds", limits.AWAY_PATIENCE),
    ("After {:g} seconds without a sign of it", redial.LONG_WAIT),
    (
        "| {:g} seconds; on a slow link, up to {:g} |",
        connection.SILENCE,
        connection.LONGEST_SILENCE,
    ),
    (
        "| {:g} seconds; on a slow link, up to {:g} |",
        listener.STEP_SECONDS,
        connection.LONGEST_SILENCE,
    ),
    ("| {:g} seconds, and then until", nearby.SEARCH_SECONDS),
    (
        "| {:g} seconds for each of two steps; {:g} if",
        deal_attempt.PATIENCE,
        deal_attempt.SHORT_PATIENCE,
    ),
    (
        "{:g} KiB from a guest, {:g} KiB from a host, nested {} deep",
        frames.MAX_GUEST_FRAME / 1024,
        frames.MAX_HOST_FRAME / 1024,
        codec.MAX_DEPTH,
    ),
    ("not yet seated | {} |", listener.MAX_UNSEATED),
    ("handshakes | {:g} a second, after {} |", *limits.KNOCKS),
    ("{} in {:g} seconds from one address;", *limits.GUESSES_PER_ADDRESS),
    ("; {} in {:g} seconds in all", *limits.GUESSES_PER_TABLE),
    ("without a seat | {} |", limits.MAX_WATCHERS),
    ("remembered | {} |", limits.MAX_REMEMBERED),
    ("for each view | {:g} a second, after {} |", *limits.MESSAGES),
    ("{:g} lines a second, after {}; {} characters", *limits.CHAT, text.MAX_CHAT),
    ("while away | the latest {} lines", limits.CHAT_LINES_KEPT),
    ("title | {}; {} characters", text.MAX_NAME, text.MAX_TITLE),
    ("stopped reading | {:g} MiB", connection.MAX_QUEUED / 2**20),
    ("one advert | {}; {} |", nearby.MAX_TABLES, advert.MAX_ADDRESSES),
    (
        "{:g} KiB of address and headers; {:g} KiB of body",
        http.MAX_HEAD / 1024,
        http.MAX_BODY / 1024,
    ),
    ("{:g} seconds from its first byte", http.REQUEST_SECONDS),
    ("idle HTTP connection | {:g} seconds", http.IDLE_SECONDS),
    ("| {} in all; {} from one address", site.MAX_CONNECTIONS, site.MAX_PER_ADDRESS),
    ("under {:g} KiB of earlier answers", http.MAX_UNREAD / 1024),
]


@pytest.mark.parametrize("phrase", [words.format(*figures) for words, *figures in PHRASES])
def test_the_page_gives_the_programs_own_figure(phrase):
    assert phrase in PAGE
