"""Networks as homes really have them. None has a router, DNS or a default route."""

import json
import subprocess

import pytest

from tests.support.lan.evening import play_a_round, wait_for_ipv6
from tests.support.lan.program import LANPLAY, Program

pytestmark = pytest.mark.soak


def test_self_assigned_addresses_only(lan):
    play_a_round(lan("169.254.7.{}/16"), lan("169.254.200.{}/16"))


def test_ipv6_link_local_only(lan):
    pcs = [lan(None, ipv6=True) for _ in range(2)]
    for pc in pcs:
        wait_for_ipv6(pc)
    play_a_round(*pcs)
    host = pcs[0].host("matchup")
    pcs[1].join(host, "Sam", "--address", host.last("table")["addresses"][0])


def test_a_docker_address_beside_the_real_one(lan):
    pcs = [lan(), lan()]
    for number, pc in enumerate(pcs, 1):  # to the guest, the host's looks near, and hangs
        pc.sh(
            "ip link add docker0 type veth peer name idle;"
            "ip link set idle addrgenmode none; ip link set idle up;"
            f"ip address add 172.17.0.{number}/16 dev docker0; ip link set docker0 up"
        )
    assert play_a_round(*pcs).last("table")["addresses"][:2] == ["10.77.0.1", "172.17.0.1"]


@pytest.mark.parametrize("network", ["up", "down"])
def test_two_programs_on_one_laptop_whatever_its_network(lan, network):
    pc = lan() if network == "up" else lan(None)
    play_a_round(pc, pc)


def test_a_network_that_comes_up_after_the_programs_started(lan):
    host_pc, guest_pc = lan(None), lan(None)
    host = host_pc.host("blackjack")
    guest_pc.host("go-fish", name="Sam")  # once this is listed, the search is known to be running
    looking = guest_pc.start("tables", "--wait", 60)
    looking.next(None, game="go-fish")
    host_pc.set_address("10.77.0.1/24")
    guest_pc.set_address("10.77.0.2/24")
    assert looking.next(None, game="blackjack")["addresses"] == ["10.77.0.1"]
    guest_pc.join(host, "Ivy")


def test_multicast_dropped(lan):
    pcs = [lan(), lan()]
    for pc in pcs:
        pc.drop("mcast")
    play_a_round(*pcs)
    pcs[0].host("blackjack")
    assert "Multicast is being dropped" in pcs[1].run("doctor").stdout


def test_the_multicast_dns_port_held_by_another_program(lan):
    host_pc, guest_pc = lan(), lan()
    hog = "import socket; port = socket.socket(type=socket.SOCK_DGRAM); port.bind(('', 5353))"
    hog += """; print('{"bound": true}'); input()"""
    for pc in (host_pc, guest_pc):
        pc.programs.append(Program([*pc.enter, LANPLAY[0], "-uc", hog], pc.environment, False))
        pc.programs[-1].next(None)
    play_a_round(host_pc, guest_pc)


def test_a_dead_table_leaves_the_list(lan):
    host_pc, pc = lan(), lan()
    host_pc.host("blackjack")
    command = [*pc.enter, *LANPLAY, "--plain"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=pc.environment, text=True, **pipes) as home:
        assert any(line.startswith("Mum's table: Blackjack") for line in home.stdout)
        host_pc.unplug()
        assert any(line == "Mum's table has gone.\n" for line in home.stdout)


def test_an_interface_confines_all_traffic_to_it(lan):
    pc, neighbour = lan(), lan()
    pc.host("go-fish", name="Dad")  # which has the laptop listening for multicast on the network
    confined = pc.host("blackjack", "--interface", "127.0.0.1")
    listed = neighbour.run("tables", "--json", "--wait", 3).stdout.splitlines()
    assert [json.loads(line)["game"] for line in listed] == ["go-fish"]
    address = f"10.77.0.1:{confined.port}"
    assert "No table answers" in neighbour.run("join", confined.code, "--address", address).stderr

    quiet = lan()
    sent = "grep eth0: /proc/net/dev | awk '{print $11}'"
    before = quiet.sh(sent)
    confine = {"LANPLAY_INTERFACE": "127.0.0.1"}
    table = quiet.host("blackjack", "--interface", "127.0.0.1")
    assert quiet.run("join", table.code, "--name", "Sam", **confine).returncode == 0
    assert "Dad" not in quiet.run("doctor", **confine).stdout
    assert "confined" in quiet.run("join", "--address", "10.77.0.1", **confine).stderr
    table.kill()
    quiet.start("resume").next("table", addresses=["127.0.0.1"])
    assert quiet.sh(sent) == before


def test_the_doctor_tells_a_good_network_from_an_empty_one_and_a_firewall(lan):
    host_pc, pc = lan(), lan()
    said = pc.run("doctor").stdout
    assert "Address 10.77.0.2 on eth0" in said and "No table was found" in said
    wanted = ("Public", "Network > Firewall", "Local Network", "guest network", "VPN")
    assert all(advice in " ".join(said.split()) for advice in wanted)
    host = host_pc.host("blackjack")
    said = pc.run("doctor").stdout
    assert "Multicast works" in said and "Mum's table can be reached" in said
    host_pc.sh(f"ip rule add ipproto tcp sport {host.port} blackhole")
    said = pc.run("doctor").stdout
    assert "advertised at 10.77.0.1, but can't be reached" in said and "firewall" in said


def test_the_doctor_suggests_the_address_of_a_table_heard_from_another_subnet(lan):
    host_pc, pc = lan("10.77.0.1/24", ipv6=True), lan("10.78.0.2/24", ipv6=True)
    for each in (host_pc, pc):
        # As behind a repeater: adverts and routed packets cross, but link-local TCP does not.
        each.sh("ip route add 10.0.0.0/8 dev eth0; ip -6 rule add ipproto tcp blackhole")
        wait_for_ipv6(each)
    host = host_pc.host("blackjack")
    findings, advice = pc.run("doctor").stdout.split("What to try:")
    assert "another subnet" in findings and "advertised at" not in findings
    assert "--address" in advice.split("\n- ")[1]
    pc.join(host, "Sam", "--address", host.last("table")["addresses"][0])
