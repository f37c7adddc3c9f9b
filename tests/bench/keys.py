"""From a key press to the repaint, with 40 cards in hand, in a pseudo-terminal of 80 by 24."""

import sys
import time
from statistics import median

from tests.bench.footprint import IDLE_SECONDS, processor_seconds
from tests.bench.starting import written_at
from tests.ui.screen.terminal import Terminal

BIG_HANDS = """
base = "crazy-eights"
decks = 4
hand_size = 20
must_play = false
play_after_draw = true
draw_limit = 99
"""

BARE_SCREEN = """
from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

keys, chosen = KeyBindings(), [0]
keys.add("right")(lambda event: chosen.append(chosen.pop() + 1))
keys.add("left")(lambda event: chosen.append(chosen.pop() - 1))

def text():
    cards = [("reverse" if n == chosen[0] else "ansired", "|7") for n in range(40)]
    return [("", "table " * 13 + "\\n")] * 19 + [*cards, ("", "\\n")] * 4 + [("", "Ready")]

layout = Layout(Window(FormattedTextControl(text)))
Application(layout, key_bindings=keys, full_screen=True, max_render_postpone_time=0).run()
"""


def repaint(terminal, key):
    while terminal.read(0.02):
        pass
    began = time.perf_counter()
    terminal.press(key)
    return written_at(terminal) - began


def measure(folder):
    (rules := folder / "rules.toml").write_text(BIG_HANDS)
    with (
        Terminal(folder, "solo", "--rules", rules, "--name", "Sam") as table,
        Terminal(folder, command=[sys.executable, "-c", BARE_SCREEN]) as bare,
    ):
        table.wait_for("YOUR TURN")
        bare.read(10)
        for left in range(126, 106, -1):
            table.press("d")
            table.wait_for(rf"\b{left}\b")  # what is left of the stock
        times = [(repaint(table, key), repaint(bare, key)) for key in ["right", "left"] * 100]
        before = processor_seconds(table.process.pid)
        time.sleep(IDLE_SECONDS)
        idle = (processor_seconds(table.process.pid) - before) / IDLE_SECONDS
    ours, least = (median(each) * 1000 for each in zip(*times, strict=True))
    what, baseline = (
        "key press to repaint, 40 cards",
        f"a bare prompt_toolkit screen {least:.1f} ms",
    )
    yield what, f"{ours:.1f} ms", baseline, "2×", ours <= 2 * least
    yield "an idle screen", f"{idle:.2%} of a core", "", "under 1%", idle < 0.01
