"""Nobody is punished for a slip, in the real program on a pseudo-terminal."""

import re

import pytest

from lanplay.games.catalog import GAMES
from tests.support.screen.playing import ALL_WILD, DRAW_FREELY, host, rules_file, solo
from tests.support.screen.terminal import KEYS

BIG = (120, 40)


def at_my_turn(home, tmp_path, game, *arguments, profile="", size=BIG, **options):
    home.mkdir(exist_ok=True)
    (home / "profile.toml").write_text(f"animate = false\n{profile}")
    rules, bots = rules_file(tmp_path, game, **options), GAMES[game].min_seats - 1
    return solo(home, "--rules", rules, "--bots", bots, *arguments, size=size)


def all_is_heard(terminal):
    """Chat goes to the table behind any move, so once it is back, so is the move."""
    terminal.type("\x1b[200~over\x1b[201~\r")
    terminal.wait_for("Sam: over")


def hold(terminal, key):
    """All in one write, since a busy machine can't keep a keyboard's rhythm."""
    terminal.type(KEYS.get(key, key) * 30)


@pytest.mark.parametrize(
    "sentences", [("hi dad", "dad is slow", "I win", "quick"), ("mum!", "2 left", "да")]
)
def test_a_sentence_typed_or_pasted_at_the_table_is_chat(sentences, home, tmp_path):
    with at_my_turn(home, tmp_path, "crazy-eights", **DRAW_FREELY) as terminal:
        terminal.wait_for("YOUR TURN")
        for sentence in sentences:
            terminal.type(f"{sentence}\r")
            terminal.wait_for(f"Sam: {sentence}")
        terminal.press("k", "enter")
        terminal.wait_for("Say: k")
        terminal.press("backspace")
        terminal.type("\x1b[200~d\rleave\x1b[201~\r")
        terminal.wait_for("Sam: d leave")
        assert not re.search("You (drew|played|passed)", terminal.text)
        terminal.press("d")
        terminal.wait_for("You drew")


def test_a_capital_t_is_part_of_its_sentence_and_any_other_t_opens_chat(home):
    with host(home, "crazy-eights", name="Sam", size=BIG) as terminal:
        terminal.wait_for("T chat")
        terminal.type("Thanks Mum\r")
        terminal.wait_for("Sam: Thanks Mum")
        terminal.type("thello\r")
        terminal.wait_for("Sam: hello")
        terminal.type("T")
        terminal.wait_for("Say:")
        terminal.type("BYE\r")
        terminal.wait_for("Sam: BYE")


@pytest.mark.parametrize("key", ["d", "enter"])
def test_a_held_key_does_one_thing(key, home, tmp_path):
    with at_my_turn(home, tmp_path, "crazy-eights", **ALL_WILD | DRAW_FREELY) as terminal:
        terminal.wait_for("YOUR TURN")
        hold(terminal, key)
        terminal.wait_for("You drew|Which suit")
        all_is_heard(terminal)
        assert terminal.text.count("You drew") == (key == "d")
        assert ("Which suit" in terminal.text) == (key == "enter")
        assert "You played" not in terminal.text


def test_enter_held_on_start_only_deals(home):
    with host(home, "twenty-one", "--bots", 1, name="Sam", size=BIG) as terminal:
        terminal.wait_for("Enter start")
        hold(terminal, "enter")
        terminal.wait_for("YOUR TURN")
        all_is_heard(terminal)
        assert not re.search("You (drew|stuck)", terminal.text)


def test_enter_after_a_hint_makes_the_whole_move_with_its_suit_and_call(home, tmp_path):
    with at_my_turn(home, tmp_path, "british", hand_size=2, **ALL_WILD) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("h")
        card = terminal.wait_for(r"Hint: play (\w+.), suit ., last card")[1]
        terminal.press("enter")
        terminal.wait_for(f"You played {card}: Last Card!")


def test_h_is_the_hint_while_a_suit_is_being_asked_for(home, tmp_path):
    with at_my_turn(home, tmp_path, "crazy-eights", **ALL_WILD) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("enter")
        terminal.wait_for("Which suit")
        terminal.press("h")
        card = terminal.wait_for(r"Hint: play (\w+.), suit")[1]
        terminal.press("enter")
        terminal.wait_for(f"You played {card}")


def test_a_hint_makes_no_call_where_the_rules_have_none(home, tmp_path):
    with at_my_turn(home, tmp_path, "crazy-eights", hand_size=2, **ALL_WILD) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("h")
        terminal.wait_for(r"Hint: play \w+., suit .\. ")


def test_last_card_has_a_key_that_is_no_letter(home, tmp_path):
    with at_my_turn(home, tmp_path, "british", hand_size=2, **ALL_WILD) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("enter", "enter", "!")
        terminal.wait_for(r"You played \w+.: Last Card!")


@pytest.mark.soak
def test_a_held_play_beats_the_turn_timer(home, tmp_path):
    options = {"hand_size": 2, **ALL_WILD}
    with at_my_turn(home, tmp_path, "british", "--turn-seconds", 6, **options) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("enter")
        terminal.wait_for("[123]s left")
        terminal.press("enter")
        terminal.wait_for("You (played|drew)")
        assert "You drew 7" in terminal.text and "timer" not in terminal.text


def test_escape_takes_a_move_back_if_the_profile_holds_moves(home, tmp_path):
    with at_my_turn(home, tmp_path, "matchup", profile="take_back = true") as terminal:
        first = terminal.wait_for(r"Enter plays (\w+.)")[1]
        terminal.press("enter")
        terminal.wait_for(f"Play {first}… Esc takes it back")
        terminal.press("escape")
        terminal.wait_for("Enter plays")
        terminal.press("right", "enter")
        second = terminal.wait_for(r"Play (\w+.)… Esc takes it back")[1]
        assert terminal.wait_for(r"You played (\w+.)")[1] == second != first


def card_at_the_cursor(terminal):
    y = max(y for y, line in enumerate(terminal.lines) if "┏" in line)
    return terminal.lines[y].index("┏") + 1, y + 1


def in_the_middle(terminal):
    """The stock, or the first card of a fan."""
    y = next(y for y, line in enumerate(terminal.lines) if y > 4 and re.search(".[╰┗]", line))
    return re.search(".[╰┗]", terminal.lines[y]).end(), y - 2


@pytest.mark.parametrize(
    ("game", "options", "place", "made"),
    [
        ("matchup", {}, card_at_the_cursor, "You played"),
        ("blackjack", ALL_WILD, card_at_the_cursor, "Which suit"),
        ("go-fish", {}, card_at_the_cursor, "You asked"),
        ("old-maid", {}, in_the_middle, "You took"),
        ("crazy-eights", DRAW_FREELY, in_the_middle, "You drew"),
    ],
)
def test_a_first_click_picks_and_a_second_commits(game, options, place, made, home, tmp_path):
    with at_my_turn(home, tmp_path, game, size=(80, 24), **options) as terminal:
        terminal.wait_for("YOUR TURN")
        spot = place(terminal)
        terminal.click_at(*spot)
        all_is_heard(terminal)
        assert made not in terminal.text
        terminal.click_at(*spot)
        terminal.wait_for(made)


def test_a_letter_means_one_thing_in_every_game_but_for_the_released_s():
    meanings = {}
    for game in GAMES.values():
        view = game.deal(game.min_seats, 0, list.reverse).view(0)
        for call in game.staging(game, view, [], (), None).calls():
            meanings.setdefault(call.key, set()).add(call.label)
    released = {"d": {"Draw", "Take"}, "p": {"Pass"}, "l": {"Last Card"}, "s": {"Stick"}}
    assert meanings == released | {"u": {"Take"}, "x": {"Cheat!"}}
