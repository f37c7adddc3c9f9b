import random
import tomllib

import pytest

from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES, build_game
from lanplay.store.house_rules import RuleShelf
from tests.support.games.positions import position, random_house_rules

OURS = build_game("british", {"chain": "run", "powers": {"Q": "wild"}})
SHIPPED = [
    "Draw until you can play",
    "Five-card trick",
    "Go Fish in pairs",
    "Most sets",
    "Switch",
    "Traditional Old Maid",
]


@pytest.fixture
def shelf(home):
    return RuleShelf(home)


def names(shelf):
    return [game.house_name for game in shelf.all()]


def put(shelf, name, text):
    shelf.folder.mkdir(parents=True, exist_ok=True)
    (shelf.folder / name).write_text(text)
    return shelf.folder / name


def test_looking_writes_nothing(shelf, home):
    assert names(shelf) == SHIPPED
    assert not home.exists()


def test_saved_rules_are_a_readable_file_and_come_before_the_shipped(shelf):
    path = shelf.save(OURS, "Nan's rules")
    assert path.name == "nans-rules.toml"
    assert tomllib.loads(path.read_text()) == {
        "version": 1,
        "name": "Nan's rules",
        "base": "british",
        **OURS.options,
    }
    assert names(shelf) == ["Nan's rules", *SHIPPED]


def test_rules_are_found_by_name_stem_or_path(shelf):
    path = shelf.save(OURS, "Zoë / Nan")
    for text in ("zoË/nan", "zoe-nan", "ZOE NAN", str(path)):
        assert shelf.find(text).options == OURS.options


def test_any_rules_come_back_as_they_were_saved(shelf):
    rng = random.Random(1)
    for _ in range(30):
        game = random_house_rules(rng)
        shelf.save(game, "Ours")
        assert (shelf.find("ours").id, shelf.find("ours").options) == (game.id, game.options)
    assert names(shelf) == ["Ours", *SHIPPED]


def test_hostile_and_foreign_names_each_get_their_own_file_inside_the_folder(shelf, tmp_path):
    hostile = ["../../x", "/etc/y", "C:\\z", "..", "NUL", "奶奶", "爷爷", "🂡", "a" * 40, 'q"\\n']
    paths = {shelf.save(OURS, name) for name in hostile}
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == paths
    assert {path.parent for path in paths} == {shelf.folder}
    assert sorted(names(shelf)) == sorted(hostile + SHIPPED)
    assert shelf.folder / "nul.toml" not in paths


def test_a_name_is_needed(shelf):
    with pytest.raises(LanplayError, match="need a name"):
        shelf.save(OURS, " \u200b")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('base = "british', "cannot be read"),
        ('Version = 2\nbase = "snap"\njokers = 2', "newer lanplay"),
        ('version = "soon"\nbase = "british"', "not a version"),
    ],
)
def test_a_damaged_or_newer_file_is_passed_over_reported_and_never_replaced(shelf, text, says):
    path = put(shelf, "switch.toml", text)
    assert names(shelf) == SHIPPED
    assert [says in problem for problem in shelf.problems()] == [True]
    with pytest.raises(LanplayError, match=says):
        shelf.find("switch")
    shelf.save(OURS, "Switch")
    assert path.read_text() == text
    assert shelf.find("switch").options == OURS.options


def test_a_file_dropped_into_the_folder_needs_no_name_or_version(shelf):
    put(shelf, "Holiday.TOML", "base = go fish")
    assert shelf.find("holiday").full_title == "Go Fish (Holiday)"


def test_a_name_from_a_file_cannot_steer_the_terminal(shelf):
    path = put(shelf, "a.toml", 'base = "british"\nname = "a\\u001b[2J\\u202e\\nb"')
    assert shelf.find(str(path)).house_name == "a[2J b"


def test_a_folder_of_the_same_name_does_not_hide_rules(shelf, tmp_path, monkeypatch):
    (tmp_path / "switch").mkdir()
    monkeypatch.chdir(tmp_path)
    assert shelf.find("switch").house_name == "Switch"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("swich", 'The nearest is "Switch"'),
        ("", "neither a file nor"),
        ("x" * 5000, "neither a file nor"),
        ("nan.toml", "There is no file nan.toml"),
        (".", "is a folder"),
    ],
    ids=lambda text: text[:20],
)
def test_rules_that_are_not_there(shelf, text, says):
    with pytest.raises(LanplayError, match=says):
        shelf.find(text)


@pytest.mark.parametrize(
    ("saved_as", "typed"),
    [("nan.toml.txt", "nan.toml"), ("nan.toml.toml", "nan.toml"), ("nan.txt", "nan")],
)
def test_a_file_is_found_though_the_editor_added_to_its_name(
    shelf, tmp_path, monkeypatch, saved_as, typed
):
    (tmp_path / saved_as).write_text("base = go fish")
    monkeypatch.chdir(tmp_path)
    assert shelf.find(typed).id == shelf.find(str(tmp_path / typed)).id == "go-fish"


def test_notes_beside_the_player_do_not_hide_rules_of_that_name(shelf, tmp_path, monkeypatch):
    (tmp_path / "switch.txt").write_text("Ask Nan how she plays it")
    monkeypatch.chdir(tmp_path)
    assert shelf.find("switch").house_name == "Switch"


def test_rules_that_notepad_saved_into_the_folder_are_listed_found_and_replaced(shelf):
    path = put(shelf, "nan.toml.txt", "base = go fish")
    assert names(shelf) == ["nan", *SHIPPED]
    assert shelf.find("nan").id == shelf.find("nan.toml").id == "go-fish"
    assert shelf.save(OURS, "Nan") == path


@pytest.mark.parametrize("name", ["MÉMÉ", "ÅSA", "БАБУШКА", "BÀ NỘI", "Nan奶奶", "♠♥♦♣", "🎉"])
def test_saved_rules_are_read_back_under_a_name_in_any_script(shelf, name):
    shelf.save(GAMES["go-fish"], name)
    assert [game.house_name for game in shelf.saved()] == [name]


def test_rich_text_is_named_as_the_cause(shelf):
    put(shelf, "nan.toml.rtf", r"{\rtf1\ansi base = british}")
    assert ["rich text" in problem for problem in shelf.problems()] == [True]
    for typed in ("nan", str(shelf.folder / "nan.toml")):
        with pytest.raises(LanplayError, match="rich text"):
            shelf.find(typed)


class TestTheShippedRules:
    def table(self, shelf, name, hands, stock):
        game = shelf.find(name)
        return position(game.id, hands, stock, **game.options)

    @pytest.mark.parametrize(("card", "turn"), [("8C", 3), ("KC", 4), ("QC", 1), ("10C", 2)])
    def test_switch_eight_skips_king_reverses_and_queen_must_be_covered(self, shelf, card, turn):
        game = self.table(shelf, "switch", [f"{card} 3S 3D", "4D", "6D", "9D"], "5C")
        assert game.after(card).turn == turn

    def test_switch_has_runs_mixed_penalties_and_a_red_jack_that_cancels_anything(self, shelf):
        game = self.table(
            shelf, "switch", ["4C 3C 2C 9S 9D", "JS 4S 4D", "2D 6S 6D", "JH 7S 7D"], "5C"
        )
        game = game.after("4C 3C 2C", "JS", "2D")
        assert game.penalty == 11
        assert (game.after("JH").penalty, game.after("JH").counts) == (0, [2, 2, 2, 2])

    def test_draw_until_you_can_play(self, shelf):
        game = self.table(shelf, "draw-until-you-can-play", ["3S", "4D"], "5C 9D 9H 9S 9C KD")
        assert game.after(*["draw"] * 3).moves == {"draw"}
        assert game.after(*["draw"] * 4).moves == {"play 9C"}

    def test_most_sets(self, shelf):
        game = shelf.find("most-sets")
        assert (game.title, game.rules.ends) == (GAMES["go-fish"].title, "most-sets")

    def test_go_fish_in_pairs_goes_on_after_a_hand_is_emptied(self, shelf):
        game = self.table(shelf, "go fish in pairs", ["KH", "KD 2C"], "2D").after("ask 2 K")
        assert (game.view().sets, game.turn, game.counts) == (((12,), ()), 1, [1, 1])

    def test_traditional_old_maid_is_for_two_as_well_and_a_queen_loses(self, shelf):
        game = self.table(shelf, "traditional-old-maid", ["AH", "AS QS"], "")
        assert game.after("take 1").result == ([1], [2])

    def test_five_card_trick_is_not_what_pontoon_means(self, shelf):
        assert shelf.game_or_rules("five card trick").options == {"five_card_trick": True}
        assert shelf.game_or_rules("pontoon") is GAMES["twenty-one"]


@pytest.mark.parametrize("name", ["iPadРома", "ÅÄÖ", "Zoë 李", "éñßø", "नमस्ते😀"])
def test_saved_rules_keep_a_name_in_any_letters(tmp_path, name):
    shelf = RuleShelf(tmp_path)
    shelf.save(GAMES["british"], name)
    assert [game.house_name for game in shelf.saved()] == [name]
