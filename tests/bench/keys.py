"""From a key press to the repaint, with 40 cards in hand, in a pseudo-terminal."""

import os
import select
import sys
import time
from statistics import median

from tests.bench.footprint import IDLE_SECONDS, processor_seconds
from tests.bench.starting import written_at
from tests.support.screen.terminal import Terminal

SIZES = (80, 24), (200, 55)
SHADOW = "▌".encode()
"""Only a card in the air has one."""
BIG_HANDS = """
base = "crazy-eights"
decks = 4
hand_size = 20
must_play = false
play_after_draw = true
draw_limit = 99
"""

BARE_SCREEN = """
import os
from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

keys, chosen = KeyBindings(), [0]
keys.add("right")(lambda event: chosen.append(chosen.pop() + 1))
keys.add("left")(lambda event: chosen.append(chosen.pop() - 1))

def text():
    cards = [("reverse" if n == chosen[0] else "ansired", "|7") for n in range(40)]
    columns, rows = os.get_terminal_size()
    felt = [("", "table " * (columns // 6) + "\\n")] * (rows - 5)
    return felt + [*cards, ("", "\\n")] * 4 + [("", "Ready")]

layout = Layout(Window(FormattedTextControl(text)))
Application(layout, key_bindings=keys, full_screen=True, max_render_postpone_time=0).run()
"""


def repaint(terminal, key):
    while terminal.read(0.02):
        pass
    began = time.perf_counter()
    terminal.press(key)
    return written_at(terminal) - began


def unemulated(terminal, seconds):
    """What is written in the next so many seconds, and when the last of it came."""
    until, written, last = time.perf_counter() + seconds, b"", None
    while (left := until - time.perf_counter()) > 0:
        if select.select([terminal._master], [], [], left)[0]:
            last = time.perf_counter()
            written += os.read(terminal._master, 1 << 16)
    return written, last


def whole_repaint(terminal, key, unread=b""):
    """Until the last of what follows the key, so a frame that was under way counts against us."""
    began = time.perf_counter()
    terminal.press(key)
    written, last = unemulated(terminal, 0.6)
    terminal.feed(unread + written)
    return last - began


def during_a_draw(terminal):
    terminal.press("d")
    for _ in range(200):
        frames, _ = unemulated(terminal, 0.05)
        if SHADOW in frames:
            return whole_repaint(terminal, "right", frames)
        terminal.feed(frames)
    raise AssertionError(f"No card moved. The screen:\n{terminal.text}")


def compared(what, times):
    ours, least = (median(each) * 1000 for each in zip(*times, strict=True))
    baseline = f"a bare prompt_toolkit screen {least:.1f} ms"
    return what, f"{ours:.1f} ms", baseline, "2×", ours <= 2 * least


def measure(folder):
    (rules := folder / "rules.toml").write_text(BIG_HANDS)
    for size in SIZES:
        at = "at {}×{}".format(*size)
        with (
            Terminal(folder, "solo", "--rules", rules, "--name", "Sam", size=size) as table,
            Terminal(folder, command=[sys.executable, "-c", BARE_SCREEN], size=size) as bare,
        ):
            table.wait_for("YOUR TURN")
            bare.read(10)
            whole_repaint(table, "right")
            flying = [(during_a_draw(table), whole_repaint(bare, "right")) for _ in range(20)]
            table.wait_for(r"\b107\b")  # what is left of the stock
            times = [(repaint(table, key), repaint(bare, key)) for key in ["left", "right"] * 100]
            before = processor_seconds(table.process.pid)
            time.sleep(IDLE_SECONDS)
            idle = (processor_seconds(table.process.pid) - before) / IDLE_SECONDS
        yield compared(f"key press to repaint, 40 cards {at}", times)
        yield compared(f"the same, while a card is moving {at}", flying)
        yield f"an idle screen {at}", f"{idle:.2%} of a core", "", "under 1%", idle < 0.01
