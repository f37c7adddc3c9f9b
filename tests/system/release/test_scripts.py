"""What a script could count on in each earlier release, it still can."""

import json
import subprocess
from collections import defaultdict

import pytest

from tests.support.project import ROOT, run_examples

pytestmark = [pytest.mark.soak, pytest.mark.timeout(900)]

ASKED = "hand", "moves", "hint", "rules", "help", "who", "table", "scores", "say hello", "nonsense"
IN_THE_CHANGELOG = {("room", "players", "[]", "outdated")}


def test_its_manuals_examples_still_run(release, tmp_path):
    page = tmp_path / "scripting.md"
    shown = ["git", "show", f"{release}:docs/scripting.md"]
    text = subprocess.check_output(shown, cwd=ROOT)
    page.write_bytes(text.replace(b'"hands":', b'..."hands":'))  # later releases add fields there
    run_examples(page, tmp_path)


def shapes(value, path=()):
    """Where each value lies, and of what type it is."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from shapes(inner, (*path, key))
    elif isinstance(value, list):
        yield path, list
        for inner in value:
            yield from shapes(inner, (*path, "[]"))
    else:
        yield path, type(value)


def written_during_an_evening(pc):
    host = pc.host("blackjack", "--bots", 2, "--bot-level", "easy", plays=True)
    for game in ("crazy-eights", "matchup", "twenty-one", "old-maid", "go-fish"):
        host.type(f"game {game}", "next")
        host.next("audit")
    host.plays = False
    host.type("game matchup", "next")
    host.next("view", lambda view: view["moves"])
    host.type(*ASKED, "end")
    assert host.finish() == 0
    past = pc.run("history", "--json").stdout.splitlines()
    found = defaultdict(set)
    for line in [*host.lines, *(json.loads(text) | {"type": "history"} for text in past)]:
        for path, kind in shapes({k: v for k, v in line.items() if k != "events"}, (line["type"],)):
            found[path].add(kind)
    return found


def test_every_json_field_is_still_written_with_its_type(old_laptop, laptop):
    before, now = written_during_an_evening(old_laptop()), written_during_an_evening(laptop())
    # Whether a list in a view ever has anything in it, as of those who are bust, is luck.
    sure = {path for path in before if path[0] not in ("view", "history") or len(path) == 2}
    assert len(sure) > 40 and sure - now.keys() <= IN_THE_CHANGELOG
    for path in before.keys() & now.keys():
        old, new = (kinds[path] - {type(None)} for kinds in (before, now))
        assert old == new or not (old and new), path
