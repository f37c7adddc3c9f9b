"""Draws an emulated terminal's screen as a picture. It needs Pillow, and DejaVu Sans Mono."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

DARK, LIGHT = ("d8d8d8", "16181d"), ("1c1c1c", "ffffff")
"""A terminal's own ink and background."""

# As terminals do, blocks are drawn to fill their share of the cell, whatever the font has.
_BLOCKS = {"▌": (0.5, 0, 1), "▀": (1, 0, 0.5), "▄": (1, 0.5, 1), "█": (1, 0, 1), "▏": (0.125, 0, 1)}
_NAMED = {"brown": "c4a000", "brightbrown": "fce94f", "white": "d3d7cf", "brightwhite": "ffffff"}


def photograph(screen, theme=DARK, cell=9):
    """`screen` is pyte's, and `cell` is a column's width in pixels."""
    picture = Image.new("RGB", (screen.columns * cell, screen.lines * 2 * cell))
    for y in range(screen.lines):
        for x in range(screen.columns):
            char = screen.buffer[y][x]
            ink, ground = _colour(char.fg, theme[0]), _colour(char.bg, theme[1])
            if char.reverse:
                ink, ground = ground, ink
            picture.paste(_cell(char.data, ink, ground, char.bold, cell), (x * cell, y * 2 * cell))
    return picture


def _colour(name, default):
    name = default if name == "default" else _NAMED.get(name, name)
    return f"#{name}" if set(name) <= set("0123456789abcdef") else name.removeprefix("bright")


@cache
def _cell(text, ink, ground, bold, width):
    height = 2 * width
    picture = Image.new("RGB", (width, height), ground)
    pen = ImageDraw.Draw(picture)
    if text in _BLOCKS:
        right, top, bottom = _BLOCKS[text]
        pen.rectangle((0, top * height, max(0, right * width - 1), bottom * height - 1), ink)
    else:
        pen.text((0, 0.79 * height), text, ink, _font(bold, width), anchor="ls")
    return picture


@cache
def _font(bold, width):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", width / 0.6)
