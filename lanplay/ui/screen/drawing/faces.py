"""What is printed on a big card, between its corners: pips, a great pip, or a portrait."""

from lanplay.engine.cards import JOKER, RANKS, SUIT_SYMBOLS, Card, rank_of, suit_of
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.pixels import paint

WIDTH, HEIGHT = 9, 7

# The rows that have a pip at each side, and the rows that have one in the middle.
_PIPS = {
    "2": ("", "15"),
    "3": ("", "135"),
    "4": ("15", ""),
    "5": ("15", "3"),
    "6": ("135", ""),
    "7": ("135", "2"),
    "8": ("135", "24"),
    "9": ("0246", "3"),
    "10": ("0246", "15"),
}

# `#` is the colour of the suit.
_PAINTS = {
    ".": "",
    "g": "#e0a81c",
    "s": "#ffd7af",
    "k": "#1c1c1c",
    "w": "#a8a8a8",
    "h": "#af5f00",
    "b": "#2f5fb3",
    "r": "#d7263d",
}
_PORTRAITS = {
    "JK": """
        ....g....
        g...b...g
        rr..b..rr
        .rrbbbrr.
        .ggggggg.
        ..sssss..
        ..sksks..
        ..sssss..
        ..rsssr..
        ..srrrs..
        .gbgrgbg.
        rrrrgbbbb
        rrrrgbbbb
        rrrrgbbbb
    """,
    "J": """
        ......gg.
        ..###gg..
        .#######.
        .bbbbbbb.
        .hsssssh.
        .hsksksh.
        .hsssssh.
        ..sssss..
        ...sss...
        .bbgggbb.
        bb##g##bb
        bb#####bb
        bb##g##bb
        bb#####bb
    """,
    "Q": """
        ....g....
        ..g.g.g..
        ..ggggg..
        .hhhhhhh.
        .hsssssh.
        .hsksksh.
        .hsssssh.
        hhssrsshh
        hh.sss.hh
        h.#gsg#.h
        .###g###.
        ##b###b##
        ##b#g#b##
        #b#####b#
    """,
    "K": """
        .g..g..g.
        .gg.g.gg.
        .ggggggg.
        .grgbgrg.
        .wsssssw.
        .wsksksw.
        .wsssssw.
        .wwwswww.
        ..wwwww..
        .##www##.
        ###gwg###
        #b##g##b#
        #b##g##b#
        #b##g##b#
    """,
}
_GREAT_PIPS = (
    """
        ...###...
        ..#####..
        ..#####..
        .#.###.#.
        #########
        #########
        .##.#.##.
        ....#....
        ...###...
        .........
    """,
    """
        ....#....
        ...###...
        ..#####..
        .#######.
        #########
        .#######.
        ..#####..
        ...###...
        ....#....
        .........
    """,
    """
        .........
        .###.###.
        #########
        #########
        #########
        .#######.
        ..#####..
        ...###...
        ....#....
        .........
    """,
    """
        ....#....
        ...###...
        ..#####..
        .#######.
        #########
        #########
        .##.#.##.
        ....#....
        ...###...
        .........
    """,
)


def draw_face(area: Area, card: Card, style: str) -> None:
    spread = 3 if area.width > WIDTH + 2 else 2
    area, rank = area.centred(WIDTH, HEIGHT), "JK" if card == JOKER else RANKS[rank_of(card)]
    art = _GREAT_PIPS[suit_of(card)] if rank == "A" else _PORTRAITS.get(rank)
    if art:
        paints = _PAINTS | {"#": area.look.ink_of(style)}
        dots = [[paints[dot] for dot in row] for row in art.split()]
        paint(area, 0, (HEIGHT - len(dots) // 2) // 2, dots)
    else:
        sides, middle = _PIPS[rank]
        for x, rows in ((4 - spread, sides), (4, middle), (4 + spread, sides)):
            for y in map(int, rows):
                area.put(x, y, SUIT_SYMBOLS[suit_of(card)], style)
