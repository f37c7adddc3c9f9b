import re
import tomllib

import msgspec
import pytest
import tomli_w

from lanplay.games.catalog import GAMES
from lanplay.runtime.history.past_rounds import read_history
from lanplay.runtime.history.replaying import open_playback
from lanplay.store.files import StoreError
from lanplay.store.records import load_record, record_paths, save_record
from lanplay_protocol import from_guest as ask
from tests.support.rig import started


def recorded(home, game="crazy-eights"):
    rig, mum, *_ = started(game, ["Mum", "小明", 'O"Neil'])
    rig.play()
    return save_record(home, mum.records[0]), mum.client.round


@pytest.mark.parametrize(
    "game", [*GAMES, GAMES["british"].with_rules({"powers": {"A": "wild"}}, "N")]
)
def test_a_record_replays_to_the_same_end_and_checks_out(home, game):
    path, round = recorded(home, game)
    playback = open_playback(path)
    assert playback.verdict.ok and not playback.failed
    assert playback.snapshots[-1].view.outcome == round.view.outcome
    assert playback.snapshots[-1].hands[0] == round.view.hand


def flip(text):
    return ("1" if text[0] == "0" else "0") + text[1:]


EDITS = {
    "a move": (lambda r: r["moves"].__setitem__(0, "pass"), "signed"),
    "the last move cut": (lambda r: r["moves"].pop(), "signed"),
    "who made a move": (lambda r: r["deal"]["made_for"].update({"1": "bot"}), "signed"),
    "a secret": (
        lambda r: r["deal"]["secrets"].update({"0": flip(r["deal"]["secrets"]["0"])}),
        "secret",
    ),
    "a name": (lambda r: r["players"].__setitem__(0, "Dad"), "seating"),
    "the rules": (lambda r: r["rules"].update(must_play=False), "rules"),
    "the revision": (lambda r: r["deal"].update(revision=0), "changed after committing"),
    "the winner": (lambda r: r.update(winners=[r["winners"][0] % 3 + 1]), "result"),
    "a shuffle": (lambda r: r["deal"]["shuffles"].append("AS"), "shuffles"),
    "whose copy it is": (lambda r: r.update(you=2), "changed after it was saved"),
}


@pytest.mark.parametrize("what", EDITS)
def test_an_edited_record_fails(home, what):
    path, _ = recorded(home)
    edit, reason = EDITS[what]
    record = tomllib.loads(path.read_text("utf-8"))
    edit(record)
    path.write_text(tomli_w.dumps(record), "utf-8")
    playback = open_playback(path)
    assert playback.failed and reason in playback.verdict.reason


def test_a_record_saved_again_by_notepad_still_passes(home):
    path, _ = recorded(home)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert open_playback(path).verdict.ok


def test_an_old_revision_is_shown_from_its_own_shuffles_and_not_blamed(home, monkeypatch):
    path, round = recorded(home)
    monkeypatch.setattr(GAMES["crazy-eights"], "revision", 2)
    playback = open_playback(path)
    assert playback.verdict.ok is None and not playback.failed
    assert playback.snapshots[-1].view.outcome == round.view.outcome


@pytest.mark.parametrize(
    ("pattern", "replacement", "said"),
    [
        ("version = 1", "version = 2", "newer lanplay"),
        ("you = 1", "you = 9", "not a whole recorded round"),
        (r'table = "\w+"', 'table = "zz"', "not a whole recorded round"),
        (r"played = .*", 'played = "0001-01-01T00:00:00+23:00"', "not a whole recorded round"),
        ("crazy-eights", "snap", "no game called"),
    ],
)
def test_an_unreadable_record_is_explained_and_left_alone(home, pattern, replacement, said):
    path, _ = recorded(home)
    text = re.sub(pattern, replacement, path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    with pytest.raises(StoreError, match=said):
        open_playback(path)
    assert said in read_history(home).problems[0]
    assert path.read_text("utf-8") == text


def test_a_slip_in_a_record_is_not_mended(home):
    path, _ = recorded(home)
    path.write_text(path.read_text("utf-8").replace('"passed"', "passed"), "utf-8")
    with pytest.raises(StoreError, match="`audit = passed` cannot be read"):
        open_playback(path)


def test_two_rounds_with_one_number_are_both_kept_and_each_only_once(home):
    first = load_record(recorded(home)[0])
    second = msgspec.structs.replace(first, signature=bytes(64))
    for record in (first, second, first, second):
        save_record(home, record)
    assert {load_record(path).signature for path in record_paths(home)} == {
        first.signature,
        second.signature,
    }
    assert len(list(home.glob("rounds/*"))) == 2


def test_history_adds_up_by_game_and_by_opponent(home):
    rig, mum, _ = started("blackjack")
    for _ in range(3):
        rig.play()
        save_record(home, mum.records[-1])
        mum.does(ask.Start())
    history = read_history(home)
    assert [past.number for past in history.rounds] == [1, 2, 3]
    for tally in (history.by_game["Blackjack"], history.by_opponent["Sam"]):
        assert (tally.played, tally.won, tally.lost) == (3, mum.score().won, mum.score().lost)
