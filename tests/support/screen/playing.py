"""What the screen tests share: house rules that force a situation, and a player who uses Enter."""

import re

import tomli_w

from lanplay.engine.cards import RANKS
from tests.support.screen.terminal import Terminal, wait_for_words

ALL_WILD = {"powers": dict.fromkeys(RANKS, "wild"), "starter_acts": False}
"""Whatever the deal, any card can be played first, and each asks for a suit."""
DRAW_FREELY = {"must_play": False, "play_after_draw": True, "draw_limit": 99, "starter_acts": False}
MOST_MOVES = 600
OVER = r"round \d+ complete|Checking the deal|The deal was not"
_MARKED = re.compile("▸ [^│]*")


def rules_file(folder, base, **options):
    path = folder / "rules.toml"
    path.write_text(tomli_w.dumps({"base": base, **options}))
    return path


def solo(home, *arguments, name="Sam", **settings):
    return Terminal(home, "solo", *arguments, "--pace", 0, "--name", name, **settings)


def host(home, *arguments, name="Mum", **settings):
    return Terminal(home, "host", *arguments, "--pace", 0, "--port", 0, "--name", name, **settings)


def invitation(terminal):
    """The code and the address in a host's waiting room."""
    code = terminal.wait_for(r"\d\d-\d{3}-\d{3}")[0]
    return code, terminal.wait_for(r"Address (127\.0\.0\.1(:\d+)?)")[1]


def guest(home, hosting, *arguments, name="Sam", **settings):
    code, address = invitation(hosting)
    return Terminal(
        home, "join", code, "--address", address, "--name", name, *arguments, **settings
    )


def changing(terminal, act, *arguments):
    """Do something, and wait until the screen shows it."""
    before = terminal.text
    act(*arguments)
    terminal.wait_until(lambda: terminal.text != before, "the screen to change")


def play_round(terminal, move):
    """Make `move` whenever it is this player's turn. Returns how many times that was."""
    for moves in range(MOST_MOVES):
        if terminal.wait_for(f"YOUR TURN|{OVER}")[0] != "YOUR TURN":
            return moves
        move(terminal)
    raise AssertionError(f"The round did not end. The screen:\n{terminal.text}")


def press_enter(terminal):
    """Enter alone always makes a legal move."""
    changing(terminal, terminal.press, *["l"] * ("Last Card" in terminal.lines[-1]), "enter")


def follow_hint(terminal):
    terminal.press("h")
    terminal.wait_for("Hint:")
    terminal.press("enter")
    terminal.wait_gone("Hint:")


def skip_result(terminal):
    """The result gives way to the next round by itself, too, and then the click does nothing."""
    found = terminal.wait_for("Go to the next round|YOUR TURN")
    if found[0] != "YOUR TURN":
        y = found.string.count("\n", 0, found.start())
        terminal.click_at(terminal.lines[y].index(found[0]), y)


def _marked(terminal):
    return [(y, row) for y, line in enumerate(terminal.lines) for row in _MARKED.findall(line)]


def choose(terminal, label):
    """Go down a menu to a row, and press Enter on it."""
    terminal.wait_for(re.escape(label))
    for _ in range(40):
        terminal.catch_up()
        if re.search(rf"▸ +(\S +)?{re.escape(label)}", terminal.text):
            break
        terminal.press("down")
    else:
        raise AssertionError(f"{label} can't be reached. The screen:\n{terminal.text}")
    before = _marked(terminal)
    terminal.press("enter")
    terminal.wait_until(lambda: _marked(terminal) != before, "Enter to take effect")


def fair_play(terminal, words):
    """The screen with the seal and the last check, which are in the menu, once it says this."""
    terminal.press("m")
    choose(terminal, "The seal, and")
    wait_for_words(terminal, words)
    found = terminal.text
    terminal.press("escape")
    terminal.wait_for("The seal, and")
    terminal.press("escape")
    terminal.wait_gone("The seal, and")
    return found


def checks_out(terminal):
    """Waits for a round's result, and finds in the menu that its deal was fair."""
    terminal.wait_for("★|Nobody wins")
    terminal.wait_gone("Checking the deal")
    assert "checked out" not in terminal.text
    fair_play(terminal, "The deal checked out")


def choose_from_home(terminal, key, game):
    """The home screen may name the game too, at another test's table, so it must go first."""
    terminal.wait_for("Solo: Blackjack")
    terminal.press(key)
    terminal.wait_gone("Solo: Blackjack")
    choose(terminal, game)


def find_a_chain(terminal):
    """Move to a card that another can follow."""
    terminal.wait_for("Enter plays")
    for _ in range(20):
        if "Space picks it" in terminal.text:
            break
        changing(terminal, terminal.press, "right")


def pick_two_cards(terminal):
    """Under `ALL_WILD`, with more than four cards. Returns the words for the chain."""
    find_a_chain(terminal)
    terminal.press("space", "tab", "space")
    return terminal.wait_for(r"Ready to play: \w+. \w+.")[0]


SHORT = {"blackjack": 3, "british": 3, "crazy-eights": 3, "go-fish": 3}
