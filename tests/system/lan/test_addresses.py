"""Joining by an address or a name, and the firewalls and routers that make it necessary."""

import signal
import sys

import pytest

from tests.support.lan import namespaces
from tests.support.lan.program import Program

SILENT_RESOLVER = """
import socket
port = socket.socket(type=socket.SOCK_DGRAM)
port.bind(("127.0.0.1", 53))
print('{"type": "ready"}')
port.recv(512)
print('{"type": "asked"}')
input()
"""


def configure(pc, folder, files):
    """Stand in for files of /etc, on the sealed network alone."""
    for name, text in files.items():
        (folder / name).write_text(text + "\n")
        pc.sh(f"mount --bind {folder / name} /etc/{name}")


def test_a_laptop_is_joined_by_its_name_and_an_unknown_name_is_explained(lan, tmp_path):
    host, pc = lan().host("matchup"), lan()
    configure(pc, tmp_path, {"nsswitch.conf": "hosts: files", "hosts": "10.77.0.1 mums-laptop"})
    pc.join(host, "Sam", "--address", "mums-laptop")
    assert "No laptop called dads" in pc.run("join", host.code, "--address", "dads").stderr


def test_ctrl_c_does_not_wait_for_a_name_server_that_never_answers(lan, tmp_path):
    pc = lan()
    outlasts_the_test = "nameserver 127.0.0.1\noptions timeout:30 attempts:5"
    configure(pc, tmp_path, {"nsswitch.conf": "hosts: dns", "resolv.conf": outlasts_the_test})
    resolver = Program([*pc.enter, sys.executable, "-uc", SILENT_RESOLVER], pc.environment, False)
    pc.programs.append(resolver)
    resolver.next("ready")
    guest = pc.start("join", "42-718-305", "--address", "mums-laptop.test")
    resolver.next("asked")
    guest.process.send_signal(signal.SIGINT)
    assert guest.finish() == 130 and "Traceback" not in guest.errors


def test_an_address_crosses_a_router_to_another_subnet(lan):
    host_pc, guest_pc, router = lan("10.77.1.{}/24"), lan("10.77.2.{}/24"), lan("10.77.1.254/24")
    router.sh("ip address add 10.77.2.254/24 dev eth0; echo 1 > /proc/sys/net/ipv4/ip_forward")
    for subnet, pc in enumerate((host_pc, guest_pc), 1):
        pc.sh(f"ip route add 10.77.0.0/16 via 10.77.{subnet}.254")
    host = host_pc.host("matchup")
    guest_pc.join(host, "Sam", "--address", host.last("table")["addresses"][0])


def test_an_address_works_with_multicast_and_broadcast_both_dropped(lan):
    host_pc, guest_pc = lan(), lan()
    host_pc.sh("ip rule add ipproto udp blackhole")  # the switch's own flags would stop ARP too
    guest_pc.join(host_pc.host("matchup"), "Sam", "--address", "10.77.0.1")


@pytest.mark.parametrize("udp_port", [5353, 47474])
def test_a_firewall_needs_only_the_ports_in_the_manual(lan, udp_port):
    if not namespaces.can_slow_links():
        pytest.skip("needs nftables")
    host_pc = lan()
    host_pc.sh(
        "nft 'add table inet wall;"
        "add chain inet wall in { type filter hook input priority 0; policy drop; };"
        f"add rule inet wall in tcp dport 47474 accept;"
        f"add rule inet wall in udp dport {udp_port} accept'"
    )
    lan().join(host_pc.host("matchup"), "Sam")


@pytest.mark.soak
def test_an_interface_can_be_given_more_than_once(lan):
    pc = lan()
    pc.sh("for n in 1 2; do ip address add 10.77.$n.1/24 brd + dev eth0; done")
    host = pc.host("matchup", "--interface", "10.77.0.1", "--interface", "10.77.1.1")
    assert host.last("table")["addresses"] == ["10.77.0.1", "10.77.1.1"]
    for subnet in (0, 1):
        lan(f"10.77.{subnet}.{{}}/24").join(host, f"Guest {subnet}")
    left_out = lan("10.77.2.{}/24").run("join", host.code, "--address", "10.77.2.1")
    assert "No table answers" in left_out.stderr


def test_a_name_is_not_looked_up_under_an_interface(lan, tmp_path):
    host, pc = lan().host("matchup"), lan()
    configure(pc, tmp_path, {"nsswitch.conf": "hosts: files", "hosts": "10.77.0.1 mums-laptop"})
    done = pc.run("join", host.code, "--address", "mums-laptop", "--interface", "10.77.0.2")
    assert done.returncode == 1 and "not looked up" in done.stderr
