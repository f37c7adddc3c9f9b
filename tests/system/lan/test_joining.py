import json
import socket

import pytest


def refused(done):
    assert done.returncode == 1 and "Traceback" not in done.stderr
    return done.stderr


def wrong(code):
    return code[:-1] + str((int(code[-1]) + 1) % 10)


@pytest.mark.soak
def test_tables_lists_what_is_nearby_and_not_its_code(laptop):
    host = laptop().host("go-fish", "--bots", 1)
    done = laptop().run("tables", "--json", "--wait", 3)
    (listed,) = [t for t in map(json.loads, done.stdout.splitlines()) if t["port"] == host.port]
    assert listed == {
        "name": "Mum's table",
        "game": "go-fish",
        "number": host.code[:2],
        "players": 2,
        "open": False,
        "addresses": ["127.0.0.1"],
        "port": host.port,
        "seats": 7,
        "code": None,
    }


def test_a_code_is_accepted_however_it_is_typed(laptop):
    host = laptop().host("blackjack")
    typed = host.code.replace("0", "O").split("-")
    assert laptop().start("join", *typed, "--name", "Sam").next("seated")["seat"] == 2


def test_each_way_of_being_turned_away_is_explained(laptop):
    host, pc = laptop().host("crazy-eights"), laptop()
    join = ["join", *host.address]
    assert "code is wrong" in refused(pc.run(*join, wrong(host.code)))
    assert "needs its room code" in refused(pc.run(*join, "--json"))
    assert "already called Mum" in refused(pc.run(*join, host.code, "--name", "Mum"))
    assert not list(pc.home.glob("seats/*"))
    for name in "BCD":
        pc.join(host, name, *host.address)
    assert "another window" in refused(pc.run(*join, host.code, "--name", "B"))
    assert "--watch" in refused(pc.run(*join, host.code, "--name", "E"))
    assert pc.join(host, "E", "--watch", *host.address).last("seated")["seat"] is None


@pytest.mark.soak
def test_a_table_that_is_not_there_is_explained(laptop):
    pc = laptop()
    assert "No table numbered 01 is nearby" in refused(pc.run("join", "01-718-305"))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert "No table answers" in refused(pc.run("join", "42718305", "--address", address))


def test_a_profiles_name_gets_a_number_when_it_is_taken(laptop):
    pc = laptop()
    pc.run("profile", "--name", "Sam")
    host = pc.start("host", "blackjack")
    host.next("seated", name="Sam")
    assert pc.start("join", host.code).next("seated")["name"] == "Sam 2"


def test_an_open_table_needs_no_code_and_picking_from_the_list_asks_for_one(lan):
    pc, guest = lan(), lan()
    host = pc.host("blackjack", "--open")
    guest.start("join", "--name", "Sam").next("seated", seat=2)
    host.type("remove Sam")
    code = host.next("room", open=False)["code"]
    assert "You are Ivy, in seat 2." in guest.run("join", "--name", "Ivy", input=code).stdout


@pytest.mark.soak
def test_two_tables_on_one_laptop_share_the_default_port_between_them(lan):
    pc, guest = lan(), lan()
    first, second = pc.host("blackjack"), pc.host("go-fish", name="Dad")
    assert first.port == 47474 != second.port
    assert guest.join(second, "Sam").next("room")["game"] == "go-fish"
    guest.join(first, "Sam", "--address", "10.77.0.1")
    assert "Choose another with --port" in refused(pc.run("host", "--port", 47474))
    assert len(list(pc.home.glob("tables/*.sqlite"))) == 2


@pytest.mark.soak
def test_wrong_codes_lock_out_newcomers_until_reset_but_never_a_seated_player(lan):
    host, pc = lan().host("blackjack"), lan()
    sam = pc.join(host, "Sam")
    join = ["join", "--address", "10.77.0.1", "--name", "Ivy"]
    for _ in range(5):
        assert "code is wrong" in refused(pc.run(*join, wrong(host.code)))
    assert "Too many wrong codes" in refused(pc.run(*join, host.code))
    host.next("notice", lambda notice: "10.77.0.2 tried a wrong code (5" in notice["text"])
    sam.kill()
    pc.join(host, "Sam")
    lan().join(host, "Dad")
    host.type("reset")
    host.next("room", wrong_codes=0)
    pc.join(host, "Ivy")
