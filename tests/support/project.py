"""The project's own files."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page, *kinds):
    fenced = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [text for kind, text in fenced if kind in kinds]
