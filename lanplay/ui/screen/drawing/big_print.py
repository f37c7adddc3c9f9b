"""Digits, ranks and a few words three rows tall, to be read from across a room."""

from functools import cache

# Five rows of dots; a half block is one dot.
_DOTS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".#. #.# ### #.# #.#",
    "J": "..# ..# ..# #.# ###",
    "Q": ".##. #..# #..# #.#. .#.#",
    "K": "#..# #.#. ##.. #.#. #..#",
    "I": "# # # # #",
    "L": "#.. #.. #.. #.. ###",
    "N": "#..# ##.# #.## #..# #..#",
    "O": "### #.# #.# #.# ###",
    "P": "### #.# ### #.. #..",
    "U": "#.# #.# #.# #.# ###",
    "W": "#...# #...# #.#.# #.#.# .#.#.",
    "Y": "#.# #.# ### .#. .#.",
    " ": ". . . . .",
    "-": ".... .... .##. .... ....",
}
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@cache
def big(text: str, plain: bool = False) -> tuple[str, ...]:
    """In ASCII, which has no half blocks, it takes five rows."""
    letters = [_DOTS[char].split() for char in text]
    dots = [".".join(row) for row in zip(*letters, strict=True)]
    if plain:
        return tuple(row.replace(".", " ") for row in dots)
    dots.append("." * len(dots[0]))
    return tuple(
        "".join(_BLOCKS[upper + lower] for upper, lower in zip(*dots[y : y + 2], strict=True))
        for y in (0, 2, 4)
    )
