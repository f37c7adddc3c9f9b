"""What docs/security.md says, where no test of the part concerned already holds it."""

import math

from lanplay.cli.crash import log_crash
from lanplay.table.limits import Guesses
from lanplay_protocol import fair
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Disclosure
from lanplay_protocol.room_code import RoomCode
from tests.support.project import ROOT
from tests.support.rig import Rig, started

PAGE = " ".join((ROOT / "docs/security.md").read_text("utf-8").split())


def disclosures(person):
    return [message for message in person.heard if isinstance(message, Disclosure)]


def test_the_odds_of_guessing_a_code_in_an_evening():
    guesses = Guesses()
    for second in range(4 * 3600):
        if not guesses.wait(address := f"address {second}", second):
            guesses.charge(address, second)
    codes = 10 ** len(RoomCode.random().secret)
    assert codes == 1_000_000
    assert f"that is {guesses.total} guesses" in PAGE
    assert f"1 chance in {round(codes / guesses.total, -3):,.0f}" in PAGE


def test_each_wrong_code_is_told_and_resuming_allows_more():
    rig = Rig()
    mum = rig.join("Mum")
    for number in range(20):
        rig.perform(rig.table.wrong_code(f"address {number}", rig.now))
    assert sum("tried a wrong code" in notice for notice in mum.notices) == 20
    assert rig.table.guesses.wait("new", rig.now)
    rig.crash()
    assert not rig.table.guesses.wait("new", rig.now)


def test_a_seal_is_eight_different_cards_that_depend_on_the_hosts_key():
    seals = {fair.seal(bytes(16), number.to_bytes(32)) for number in range(100)}
    assert len(seals) == 100 and {len(set(seal)) for seal in seals} == {8}
    assert round(math.perm(52, 8) / 1e13) == 3 and "3 \N{MULTIPLICATION SIGN} 10¹³" in PAGE


def test_everyone_present_gets_the_secrets_of_a_finished_round_and_of_no_other():
    rig, mum, sam = started("twenty-one")
    everyone = [mum, sam, rig.join("Ivy", watch=True)]
    mum.does(ask.Abandon())
    mum.does(ask.Start())
    assert not any(map(disclosures, everyone))
    secrets = rig.table.state.secrets.dealt[-1].secrets
    rig.play()
    assert [[told.secrets for told in disclosures(p)] for p in everyone] == [[secrets]] * 3
    assert everyone[2].audits[-1].verdict.reason == "you only watched"


def test_a_crash_log_says_where_and_holds_no_cards(home):
    hand = "7H 8H 9H"
    try:
        raise KeyError(hand)
    except KeyError as error:
        log_crash(error)
    logged = (home / "crash.log").read_text()
    assert "test_a_crash_log_says_where" in logged and hand not in logged
