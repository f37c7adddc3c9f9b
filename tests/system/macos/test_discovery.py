"""A Mac finds tables and is found, on the networks where that is hardest."""

import pytest

from tests.support.lan.evening import play_a_round, wait_for_ipv6
from tests.support.macos.laptop import as_mac

pytestmark = pytest.mark.soak


@pytest.mark.parametrize("mac", ["host", "guest"])
@pytest.mark.parametrize("dropped", ["bcast", "mcast"])
def test_a_mac_and_a_laptop_with_ipv6_off_need_only_one_way_to_meet(lan, mac, dropped):
    pcs = [as_mac(lan(ipv6=True)), lan()]
    wait_for_ipv6(pcs[0])
    if dropped == "mcast":
        for pc in pcs:
            pc.drop("mcast")
    else:  # only lanplay's, since ARP needs broadcast too
        for pc in pcs:
            pc.sh("ip rule add ipproto udp dport 47474 blackhole")
    play_a_round(*(pcs if mac == "host" else pcs[::-1]))


def test_two_macs_with_only_ipv6(lan):
    pcs = [as_mac(lan(None, ipv6=True)) for _ in range(2)]
    for pc in pcs:
        wait_for_ipv6(pc)
    assert "fe80::1" not in play_a_round(*pcs).last("table")["addresses"]


def test_a_mac_with_its_wifi_off_is_told_to_connect(lan):
    mac = as_mac(lan(None))
    mac.sh(
        "ip link add utun0 type veth peer name awdl0; ip link set utun0 up; ip link set awdl0 up;"
        "ip address add fe80::7/64 dev utun0 nodad; ip address add fe80::8/64 dev awdl0 nodad;"
        "ip address add fe80::aede:48ff:fe00:1122/64 dev eth0 nodad"
    )
    assert play_a_round(mac, mac).last("table")["addresses"] == ["127.0.0.1", "::1"]
    said = mac.run("host", "matchup").stdout
    assert "connect to the Wi-Fi" in said and "its address" not in said
