"""How a round looks, in the real program."""

import re
import sys

import pytest

from lanplay.engine.cards import RANKS
from tests.support.screen import playing
from tests.support.screen.playing import ALL_WILD, guest, host, rules_file, solo
from tests.support.screen.terminal import Terminal

TRUE_COLOUR = {"COLORTERM": "truecolor"}
SLOW_MOTION = """
from lanplay.cli.main import main
from lanplay.ui.screen.table import flights, pacer, shown_table
flights.LONGEST = shown_table.BEAT = pacer._CATCH_UP = 600
main()
"""


def every_card(power, **options):
    """Crazy Eights in which any card can be played, and has this power."""
    powers = dict.fromkeys(RANKS, f"wild, {power}")
    return {"powers": powers, "starter_acts": False, **options}


def play_a_wild_card(terminal):
    terminal.wait_for("YOUR TURN")
    terminal.press("enter")
    terminal.wait_for("Which suit")
    terminal.press("enter")


def cell(terminal, text):
    x, y = terminal.find(text)
    return terminal.screen.buffer[y][x]


def test_the_others_sit_round_the_table_each_in_a_colour(home):
    with solo(home, "twenty-one", "--bots", 4, size=(100, 30)) as terminal:
        you = terminal.find("YOUR TURN")
        left, first, second, right = map(terminal.find, ("Rex", "Pip", "Dot", "Gus"))
        assert left[0] < first[0] < second[0] < right[0]
        assert first[1] == second[1] < left[1] == right[1] < you[1]
        assert len({cell(terminal, name).fg for name in ("Rex", "Pip", "Dot", "Gus")}) == 4
        assert terminal.lines[first[1] - 1].count("░│") == 4


@pytest.mark.parametrize("size", [(100, 30), (120, 40), (200, 55)])
def test_sixteen_fit_round_it(size, home):
    with solo(home, "twenty-one", "--bots", 15, size=size) as terminal:
        terminal.wait_for(r"Your total is \d+")
        assert terminal.text.count("2 cards") == 16
        assert "►" in terminal.lines[1]


def test_the_arrows_turn_round_with_the_play(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **every_card("reverse"))
    arguments = "solo", "--rules", rules, "--bots", 2, "--pace", 60, "--name", "Sam"
    with Terminal(home, *arguments, size=(100, 30)) as terminal:
        terminal.wait_for("YOUR TURN")
        assert "►" in terminal.lines[1]
        play_a_wild_card(terminal)
        terminal.wait_for(r"Play turned round\.")
        assert "◄" in terminal.lines[1] and "►" not in terminal.lines[1]


def test_a_maximised_window_is_filled_and_its_cards_have_pips(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", hand_size=8, **playing.DRAW_FREELY)
    with solo(home, "--rules", rules, size=(200, 55), environment=TRUE_COLOUR) as terminal:
        y = terminal.find("YOUR TURN")[1] + 2
        cells = [terminal.screen.buffer[y][x] for y in range(55) for x in range(200)]
        assert sum(each.bg != "default" for each in cells) > 0.7 * len(cells)
        for corner in re.finditer(r"▏(\d+)", terminal.lines[y]):
            card = "".join(line[corner.start() :][:15] for line in terminal.lines[y : y + 11])
            assert len(re.findall("[♣♦♥♠]", card)) == int(corner[1]) + 2
        assert terminal.lines[y].count("▏") == 8


def test_the_deal_takes_its_time_unless_a_key_or_the_profile_says_not(home):
    def dealt():
        arguments = "solo", "crazy-eights", "--bots", 2, "--pace", 60, "--name", "Sam"
        return Terminal(home, *arguments, command=[sys.executable, "-c", SLOW_MOTION])

    def held(terminal):
        return len(re.findall("[╭┏]", "".join(terminal.lines[14:16])))

    with dealt() as terminal:
        terminal.wait_for("YOUR TURN")
        assert held(terminal) < 8
        terminal.press("right")
        terminal.wait_until(lambda: held(terminal) == 8)
    with Terminal(home, "profile", "--no-animate") as terminal:
        assert terminal.wait_exit() == 0
    with dealt() as terminal:
        terminal.wait_for("YOUR TURN")
        assert held(terminal) == 8


def test_a_penalty_is_announced_to_all_and_ordered_only_of_its_victim(tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **every_card("draw 2", stacking="any"))
    with (
        host(tmp_path / "mum", "--rules", rules, size=(120, 30)) as mum,
        guest(tmp_path / "sam", mum, size=(120, 30)) as sam,
    ):
        mum.wait_for("2 of 4 seats")
        mum.press("enter")
        play_a_wild_card(mum)
        mum.wait_for(r"\+2!  Sam faces 2\.")
        mum.wait_for("Sam must draw 2, or answer")
        assert not cell(mum, "Sam must").bold and "Draw 2" not in mum.text
        assert cell(sam, "Draw 2, or answer with").bold


def test_powers_are_marked_on_the_cards_and_listed_where_there_is_room(home, tmp_path):
    powers = dict.fromkeys(RANKS, "draw 3")
    rules = rules_file(tmp_path, "crazy-eights", hand_size=5, powers=powers)
    with solo(home, "--rules", rules) as terminal:
        terminal.wait_for("YOUR TURN")
        assert len(re.findall(r"[╰┗]\+3", terminal.text)) == 5
        terminal.resize(140, 40)
        terminal.wait_for(r"Powers.*\n.*\+3 next player draws 3")


def test_chat_and_reactions_outlast_the_moves_and_show_by_the_speaker(tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", **playing.DRAW_FREELY)
    with (
        host(tmp_path / "mum", "--rules", rules) as mum,
        guest(tmp_path / "sam", mum, size=(120, 40)) as sam,
    ):
        mum.wait_for("2 of 4 seats")
        mum.press("enter")
        mum.wait_for("YOUR TURN")
        mum.press("1")
        sam.wait_for(r"8 cards.*\n[^:]* Well played! ")
        sam.wait_for(r"Chat ─+.*\n.*Mum: Well played!")
        for stock in range(34, 22, -1):
            mum.press("d")
            mum.wait_for(rf"│ *{stock} *│")
        assert "Round 1" not in mum.text and "Mum: Well played!" in mum.text


def test_old_maid_says_whose_the_fan_is_and_what_each_holds(home):
    with solo(home, "old-maid", "--bots", 4) as terminal:
        terminal.wait_for(r"YOUR TURN")
        assert re.search(r"\w+'s .*\n.* cards ", terminal.text)
        assert re.search("[│┃]░░░░░[│┃]", terminal.text)
        terminal.resize(140, 40)
        terminal.wait_for(r"\d cards?, \d pairs?")


def test_go_fish_never_cuts_off_how_an_ask_came_out(home):
    with solo(home, "go-fish", "--bots", 4, size=(100, 30)) as terminal:
        terminal.wait_for("YOUR TURN")
        playing.follow_hint(terminal)
        terminal.wait_for("asked")
        felt = [line[: terminal.find("Moves")[0]] for line in terminal.lines]
        asks = [line for line in felt if "asked" in line]
        assert asks and not any("…" in line for line in asks)


def test_go_fish_shows_a_set_as_cards(home, tmp_path):
    rules = rules_file(tmp_path, "go-fish", ends="most-sets")
    with solo(home, "--rules", rules, "--bots", 1) as terminal:
        for _ in range(playing.MOST_MOVES):
            terminal.wait_for("YOUR TURN")
            if "none yet" not in terminal.text:
                break
            playing.follow_hint(terminal)
        assert re.search(r"Sets: (You|Rex) \w+♣♦♥♠", terminal.text)


def test_four_colours_reach_the_log_and_cards_never_lie_on_the_bare_terminal(home, tmp_path):
    home.mkdir()
    (home / "profile.toml").write_text('cards = "four-colour"')
    rules = rules_file(tmp_path, "crazy-eights", **playing.DRAW_FREELY)
    with solo(home, "--rules", rules, "--bots", 1, environment=TRUE_COLOUR) as terminal:
        terminal.wait_for("YOUR TURN")
        assert all(terminal.screen.buffer[y][0].bg != "default" for y in range(14, 21))
        inks = {}
        for stock in range(34, 0, -1):
            terminal.press("d")
            terminal.wait_for(rf"│ *{stock} *│")
            for y, line in enumerate(terminal.lines):
                if drawn := re.search("You drew \\w+(.)", line):
                    inks[drawn[1]] = terminal.screen.buffer[y][drawn.start(1)].fg
            if len(inks) == 4:
                break
        assert len(set(inks.values())) == len(inks) >= 3


def test_picking_a_card_does_not_make_the_other_choices_look_illegal(home, tmp_path):
    rules = rules_file(tmp_path, "crazy-eights", chain="rank", hand_size=14, **ALL_WILD)
    with solo(home, "--rules", rules, "--bots", 1) as terminal:
        playing.find_a_chain(terminal)
        terminal.press("space")
        terminal.wait_for("Ready to play.*More can follow")
        assert "╎" not in terminal.text
        assert terminal.lines[14].count("or") >= 10


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"LC_ALL": "C"}, {"TERM": "linux"}])
def test_the_round_table_needs_no_colours_or_blocks(environment, home):
    with solo(home, "british", size=(140, 44), environment=environment) as terminal:
        terminal.wait_for("YOUR TURN")
        assert terminal.text.count("7 cards") == 4
        hand = terminal.lines[terminal.find("YOUR TURN")[1] + 3]
        assert len(re.findall(r"[│┃╎|#:](10|[2-9AJQK]) ", hand)) == 7
        assert terminal.output.isascii() or "LC_ALL" not in environment
