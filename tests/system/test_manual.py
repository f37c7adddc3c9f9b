"""The manual's examples are run, and what it names exists."""

import re
import shlex
import sys

import click
import pytest

from lanplay.cli.main import lanplay
from lanplay.ui.lines.commands import COMMANDS
from tests.support.project import ROOT, blocks, run_examples

PAGES = [ROOT / "README.md", ROOT / "protocol/README.md", *sorted(ROOT.glob("docs/*.md"))]


def pages(those=PAGES):
    return pytest.mark.parametrize("page", those, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are typed in a POSIX shell")
@pages([page for page in PAGES if blocks(page, "console")])
def test_the_examples_give_the_output_shown(page, tmp_path):
    run_examples(page, tmp_path)


@pages()
def test_the_commands_that_cannot_be_run_alone_are_at_least_understood(page):
    text = "\n".join(blocks(page, "sh") + re.findall(r"`(lanplay [^`]+)`", page.read_text("utf-8")))
    for line in re.findall(r"^lanplay (.*)", text, re.M):
        words = shlex.split(line, comments=True)
        command = lanplay if words[0].startswith("-") else lanplay.get_command(None, words[0])
        assert command, line
        flags = {
            name
            for o in command.get_params(click.Context(command))
            for name in o.opts + o.secondary_opts
        }
        assert {word for word in words if word.startswith("--")} <= flags, line


@pages([ROOT / "README.md", ROOT / "docs/install.md"])
def test_no_line_to_paste_has_a_comment_which_a_macs_shell_would_pass_on(page):
    lines = "".join(blocks(page, "sh"))
    assert lines and "#" not in lines


@pages()
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text("utf-8")
    for path, heading in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [
                re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
            ]
    for path in re.findall(r"`((?:lanplay|tests|docs|protocol)/[\w/.]*)`", text):
        assert (ROOT / path).exists(), path


def test_every_typed_word_is_in_the_manual():
    manual = (ROOT / "docs/plain.md").read_text("utf-8")
    assert [c.usage for c in COMMANDS.values() if f"`{c.usage.split()[0]}" not in manual] == []
