"""Every screen can be read by anyone, and used with one thumb on the smallest phone."""

import gzip
from pprint import pformat

import pytest

from lanplay.net.web.page import BUILT, FILES
from tests.support.browser.tour import TOURS

pytestmark = pytest.mark.browser

_SMALL_TARGETS = """() => {
    const within = document.querySelector("dialog") ?? document;
    const targets = within.querySelectorAll("button, input, select");
    return [...targets].filter(target => {
        if (!target.checkVisibility()) return false;
        target.scrollIntoView({ block: "center" });
        const { left, top, right, bottom } = target.getBoundingClientRect();
        const hits = (x, y) => target.contains(document.elementFromPoint(x, y));
        // Cards overlap, so what counts is how much of each can be touched, across and down.
        let [across, down] = [0, 0];
        const level = Math.min(top + 30, bottom - 20);
        for (let x = Math.floor(left); x <= right; x++) across += hits(x, level);
        for (let y = Math.floor(top); y <= bottom; y++) down += hits(left + 24, y);
        return across < 44 || down < 44;
    }).map(target => target.ariaLabel ?? target.textContent);
}"""


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_serious_and_no_target_is_under_44_pixels(house, tour):
    faults = {}
    for name, phone in tour(house):
        own_size = phone.page.viewport_size["width"]
        for scheme, width in (("dark", 320 if phone.touch else own_size), ("light", own_size)):
            phone.page.emulate_media(color_scheme=scheme)
            phone.resize(width)
            found = phone.accessibility_faults() + phone.page.evaluate(_SMALL_TARGETS)
            if found:
                faults[name, scheme, width] = found
    assert not faults, pformat(faults)


def test_the_whole_page_is_under_100_kilobytes_compressed():
    files = (BUILT / name for name, _ in FILES.values())
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 100_000
