"""A slow link is not taken for none. The benchmarks say how long each step takes."""

import os
import signal
import time

import pytest

from lanplay.net.connection import HEARTBEAT, SILENCE
from tests.support.lan import namespaces
from tests.support.lan.slow import ORDINARY, SLOW, BadLink, Pair

pytestmark = pytest.mark.soak


@pytest.fixture(autouse=True)
def tools():
    if not namespaces.can_slow_links():
        assert not os.environ.get("CI"), "CI must be able to slow a link"
        pytest.skip("needs vde-switch, vde-wirefilter and nftables")


def test_a_table_two_seconds_away_is_listed_joined_by_code_and_returned_to(lan):
    pair = Pair(lan, SLOW)
    pair.list_tables()
    assert pair.join("Sam") > 5 * SLOW.round_trip  # or else the link was not slow
    pair.reconnect()
    assert pair.play_round()


def test_every_step_gets_through_the_loss_of_one_packet_in_seven(lan):
    pair = Pair(lan, BadLink("", 0.6))
    pair.guest_pc.lose_every(7)
    pair.list_tables()
    pair.join("Sam")
    pair.reconnect()
    assert pair.play_round()


def test_a_silence_that_would_end_a_quick_link_is_waited_out_on_a_slow_one(lan):
    pair = Pair(lan, BadLink("", 0.8))
    pair.join("Sam")
    pair.guest.process.send_signal(signal.SIGSTOP)
    time.sleep(SILENCE + 2 * HEARTBEAT)
    pair.guest.process.send_signal(signal.SIGCONT)
    assert pair.play_round()
    assert not pair.guest.all("status", state="reconnecting")


def test_a_stall_at_the_deal_leaves_no_secret_out(lan):
    pair = Pair(lan, ORDINARY)
    pair.join("Sam")
    assert pair.play_round(stall_after=0) and pair.play_round(stall_after=0.25)
