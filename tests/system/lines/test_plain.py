"""Plain mode, as someone listening to it would use it."""

import os
import re
import select
import subprocess
import sys

import pytest

from lanplay.games.catalog import GAMES
from tests.support.lan.program import LANPLAY, PATIENCE
from tests.support.screen.listener import Listener
from tests.support.screen.playing import ALL_WILD, rules_file


@pytest.mark.parametrize("game", GAMES)
def test_a_round_of_each_game_is_played_in_words(laptop, game):
    table = "solo", game, "--pace", 0, "--bots", max(2, GAMES[game].min_seats - 1)
    with Listener(laptop(), *table, LC_ALL="C", PYTHONUTF8="0") as ear:
        ear.play_by_hints()
        ear.hear("^Scores: ")
    text = "".join(ear.said)
    assert text.isascii() and not re.search(r"[\x1b\r\b]|\b(10|[2-9AJQK])[CDHS]\b", text)
    assert all(line.endswith((".\n", "?\n", '"\n', "!\n")) for line in ear.said)


def test_a_last_card_and_the_reason_for_the_result_are_said(laptop, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", hand_size=2, **ALL_WILD)
    with Listener(laptop(), "solo", "--rules", rules, "--pace", 0, "--bots", 1) as ear:
        ear.play_by_hints()
    said = "".join(ear.said)
    assert "You are on your last card.\n" in said and "Rex is on their last card.\n" in said
    assert "You win.\nFirst out wins, then fewest cards left.\nRex was left with the " in said


def test_each_turn_says_the_hand_the_top_card_and_what_can_be_done(laptop):
    said = laptop().run("solo", "crazy-eights", "--name", "Sam").stdout
    assert re.search(r"It is your turn\. You hold 8 cards: \w+ of \w+", said)
    assert re.search(r"The top card is the \w+ of \w+\.\n(.*\n)?.*(can play|draw)", said)


def test_the_suit_and_the_last_card_are_asked_about(laptop, tmp_path):
    rules = tmp_path / "wild.toml"
    powers = "".join(f'{rank} = "wild"\n' for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split())  # noqa: SIM905
    rules.write_text(f'base = "british"\nhand_size = 2\n[powers]\n{powers}')
    for answer, outcome in (("yes", "Last Card"), ("no", "drew")):
        with Listener(laptop(), "solo", "--rules", rules, "--bots", 1) as ear:
            card = ear.hear(r"You hold 2 cards: (\w+ of \w+)")[1]
            ear.type(f"play {card}")
            ear.hear("Which suit")
            ear.type("hand")
            ear.hear("Nothing was played")
            ear.type(f"play the {card}\nhearts\n{answer}")
            ear.hear('Call "Last Card"')
            assert re.search(f"hearts.*{outcome}|{outcome}.*hearts", ear.hear("^You played.*")[0])


def test_from_the_home_prompt_to_a_shared_round_and_back(laptop):
    with Listener(laptop(), "--name", "Zoë") as host, Listener(laptop(), "--name", "Sam") as guest:
        host.type("host twenty one")
        code = host.hear(r"room code is ([\d-]+)")[1]
        guest.type(guest.hear(rf"Zoë's table.* starts {code[:2]}\. Type (join \d+)")[1])
        guest.hear("Type the room code")
        guest.type(code)
        host.hear("Sam joined")
        host.type("start\nstick")
        guest.hear("It is your turn")
        guest.type("stand\nquit\nhistory\nreplay 1")
        for pattern in (
            "checked out",
            "You have left",
            "Against Zoë: played 1",
            "Move 2. Sam stuck",
        ):
            guest.hear(pattern)
        host.type("quit\nresume\nscores\nend\nquit")
        host.hear("Zoë's table is unfinished")
        host.hear("Zoë: won . of 1 round")
        host.hear("The table has ended")
        assert host.process.wait(PATIENCE) == 0


def test_house_rules_are_made_and_saved_in_words(laptop):
    pc = laptop()
    typed = "rule chain run\npower 8 skip 2\nrule chian run\nsave Nan's\ngame go fish\ngame nans\n"
    said = pc.run("host", "british", input=typed).stdout
    assert '"chain"' in said.replace("`", '"') and "The game is now Nan's." in said
    assert "next 2 players" in pc.run("rules", "Nan's").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_announcements_wait_while_a_line_is_being_typed(laptop):
    host, pc = laptop().host("matchup"), laptop()
    ours, theirs = os.openpty()
    heard = b""

    def hear(text):
        nonlocal heard
        while text not in heard:
            assert select.select([ours], [], [], PATIENCE)[0], heard
            heard += os.read(ours, 4096)

    command = [*LANPLAY, "join", host.code, *host.address, "--name", "Sam"]
    env = pc.environment | {"TERM": "dumb"}
    with subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs) as guest:
        try:
            hear(b"Waiting for Mum")
            os.write(ours, b"say hel")
            hear(b"say hel")
            host.type("say tea?", "start")
            host.next("view")  # the deal needed Sam's secret, so Sam has had the chat by now
            os.write(ours, b"lo\r")
            hear(b"Mum says: tea?")
            assert b"say hello\r\nMum says: tea?" in heard and b"\x1b" not in heard
            os.write(ours, b"\x03")
            assert guest.wait(PATIENCE) == 130
        finally:
            guest.kill()
            os.close(ours)
            os.close(theirs)


def test_a_match_to_wins_is_told_without_points_up_to_the_champion_and_the_rematch(laptop):
    with Listener(laptop(), "solo", "matchup", "--pace", 0, "--match-wins", 1) as ear:
        ear.hear(r"^First to 1 win\. Everyone is on 0\.")
        ear.play_by_hints()
        text = "".join(ear.said)
        assert re.search(r"left with the .*\n.* is the champion", text) and "points" not in text
        assert "Type rematch" in text
        ear.type("sheet")
        ear.hear(r"^Round 1, Matchup: \w+ won\. \w+ won the match\.")
        ear.type("rematch")
        ear.hear("^Round 2 of Matchup")
        ear.type("end")
        ear.hear(r"^Final standings\. The match to 1 win is unfinished\.")
        ear.hear(r"^1\. .*champion once\.")


@pytest.mark.soak
def test_a_claim_is_put_in_words_and_a_profiles_name_still_gets_a_number(laptop):
    table, new = laptop().start("serve", "twenty-one"), laptop()
    table.next("table")
    arguments = "join", table.code, *table.address
    with Listener(laptop(), *arguments, "--name", "Ivy") as ivy:
        ivy.hear("You are Ivy")
        laptop().join(table, "Sam", *table.address).kill()
        ivy.hear("Sam is away")
        new.run("profile", "--name", "Sam")
        new.start(*arguments).next("seated", name="Sam 2")
        with Listener(laptop(), *arguments, "--name", "Sam", "--reclaim") as sam:
            sam.hear("Waiting for Ivy to let you back in")
            ivy.hear("says they are Sam.*Type allow Sam or deny Sam")
            ivy.type("allow sam")
            sam.hear("You are Sam, in seat 2")
            sam.type("break")
            sam.hear("Type sit when you are back")
        ivy.hear("Sam is away")
        ivy.type("give Sam Sam 2")
        ivy.hear("as in give Sam to Sam 2")
        ivy.type("give Sam to Sam 2")
        ivy.hear("Ivy gave Sam's seat, name and score to Sam 2")
