"""Record a round of the real program: python -m tests.support.pictures

It needs Linux, `pip install -e ".[pictures]"` and the font DejaVu Sans Mono. The deal is random, so
it plays rounds until one is of a good length.
"""

import os
import select
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from tests.support.pictures.camera import photograph
from tests.support.project import ROOT
from tests.support.screen.terminal import Terminal

TARGET = ROOT / "docs" / "round.gif"
RULES = 'base = "blackjack"\nname = "Smith family"\nends = "first-out"\n'
SIZE, CELL = (120, 40), 8
GOOD_SECONDS = 16, 30
TRIES = MOST_TURNS = 12
QUIET, THINKING, READING = 1.7, 1.1, 4.0
SHORTEST_FRAME = 0.02
"""Browsers slow down any that are shorter."""


class Film:
    def __init__(self, terminal):
        self.terminal, self.pictures, self.seconds = terminal, [], []

    def roll(self, *keys, then=THINKING):
        """Press keys, and film until the screen is still. The last picture lasts for `then`."""
        self.terminal.press(*keys)
        # The emulator is slow, so it is fed only afterwards.
        chunks = []
        while len(chunks) < 10_000 and select.select([self.terminal._master], [], [], QUIET)[0]:
            chunks.append((time.monotonic(), os.read(self.terminal._master, 1 << 16)))
        ends = [at for at, _ in chunks[1:]] + [at + then for at, _ in chunks[-1:]]
        for (at, data), end in zip(chunks, ends, strict=True):
            self.terminal.feed(data)
            dealt = "round 1" in self.terminal.lines[0]
            if dealt and self.terminal._between_repaints() and end - at >= SHORTEST_FRAME:
                self.pictures.append(photograph(self.terminal.screen, cell=CELL))
                self.seconds.append(0)
            if self.seconds:
                self.seconds[-1] += end - at

    def save(self):
        """One palette for all, so that a frame holds only what has changed."""
        samples = self.pictures[:: len(self.pictures) // 8 + 1] + self.pictures[-1:]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for place, picture in enumerate(samples):
            sheet.paste(picture, (0, place * height))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
        first, *rest = (
            p.quantize(palette=palette, dither=Image.Dither.NONE) for p in self.pictures
        )
        lengths = [round(1000 * seconds) for seconds in self.seconds]
        first.save(TARGET, save_all=True, append_images=rest, duration=lengths, loop=0)


def film_a_round(home):
    (rules := home / "rules.toml").write_text(RULES)
    arguments = "solo", "--rules", rules, "--name", "Ivy", "--pace", 1.1
    with Terminal(home, *arguments, size=SIZE, environment={"COLORTERM": "truecolor"}) as terminal:
        select.select([terminal._master], [], [], 30)
        film = Film(terminal)
        film.roll()
        for _ in range(MOST_TURNS):
            if "complete" in terminal.lines[0]:
                film.seconds[-1] = READING
                return film
            if "YOUR TURN" in terminal.text:
                film.roll("h")
                film.roll("enter")
            else:
                film.roll()
    return None


for _ in range(TRIES):
    with tempfile.TemporaryDirectory() as folder:
        film = film_a_round(Path(folder))
    if film and GOOD_SECONDS[0] <= sum(film.seconds) <= GOOD_SECONDS[1]:
        film.save()
        print(f"{TARGET.name}: {sum(film.seconds):.0f} s, {TARGET.stat().st_size // 1024} KiB")
        break
else:
    sys.exit("No round was of a good length. Run it again.")
