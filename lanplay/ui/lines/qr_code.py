"""A QR code among lines of text."""

import os
from typing import TextIO

from lanplay.net.web.invitation import qr_code
from lanplay.ui.qr_cells import halves, runs, size_of

_LIGHT_HALVES = {"00": "█", "01": "▀", "10": "▄", "11": " "}


def write_qr_code(link: str, output: TextIO) -> None:
    """Without colours it is drawn for a dark background, which is the usual one."""
    if output.isatty() and os.environ.get("TERM", "").lower() not in ("dumb", "unknown"):
        _paint(link, output)
    elif "█".encode(output.encoding, "ignore"):
        rows = ("".join(map(_LIGHT_HALVES.__getitem__, row)) for row in halves(qr_code(link)))
        output.write("".join(f"{row}\n" for row in rows))


def _paint(link: str, terminal: TextIO) -> None:
    # These are slow to load, and a pipe has no use for them.
    from prompt_toolkit.output import create_output
    from prompt_toolkit.renderer import print_formatted_text

    from lanplay.ui.screen.drawing.look import style_of, style_string, terminal_look

    output, code = create_output(terminal), qr_code(link)
    look = terminal_look(output, os.environ)
    columns, _ = size_of(code, look.plain)
    if 0 < output.get_size().columns < columns:
        terminal.write(f"For a QR code, this window must be {columns} wide.\n")
        return
    fragments = [
        (style_string(style), text)
        for row in runs(code, look.plain)
        for text, style in (*row, ("\n", ""))
    ]
    print_formatted_text(output, list(fragments), style_of(look), color_depth=look.depth)
