"""Makes a laptop of the sealed network behave as a Mac does, as far as Linux can."""

from pathlib import Path

MACOS_RULES = ["env", f"PYTHONPATH={Path(__file__).with_name('kernel')}"]
"""Put before a command, this runs its Python under the socket rules of macOS."""


def as_mac(pc):
    """From now on `pc`, made by the `lan` fixture, starts every program under those rules."""
    pc.sh("ip address add fe80::1/64 dev lo nodad")  # a Mac has this even with its Wi-Fi off
    pc.enter = [*pc.enter, *MACOS_RULES]
    return pc
