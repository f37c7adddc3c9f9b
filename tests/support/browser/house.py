"""A laptop to host on, and phones, on one sealed network."""

import json

from lanplay.engine.cards import RANKS
from tests.support.browser.phone import launch, new_phone
from tests.support.browser.wifi import set_wifi_on_loading
from tests.support.lan.program import lanplay_after

ALL_WILD = dict.fromkeys(RANKS, "wild")
"""Powers under which any card can be played, so that a test need not be lucky with its deal."""


class House:
    def __init__(self, playwright, lan):
        self.laptop, self.wifi = lan(), lan()
        """Every phone has the address of `wifi`, and is cut off when that is unplugged."""
        self.browser, self.phones = launch(playwright, self.wifi), []

    def phone(self, width=390, **options):
        self.phones.append(new_phone(self.browser, width, **options))
        set_wifi_on_loading(self.phones[-1])
        return self.phones[-1]

    def host(self, game, *arguments, plays=True):
        """Mum's table, where she plays at random in a terminal."""
        return self.laptop.host(game, *arguments, plays=plays)

    def serve(self, *arguments):
        server = self.laptop.start("serve", *arguments, "--pace", 0, "--name", "Grandad")
        server.next("table")
        return server

    def rules(self, base, powers=None, **options):
        """The arguments that choose these house rules."""
        lines = [f"{key} = {json.dumps(value)}" for key, value in {"base": base, **options}.items()]
        if powers:
            lines += ["[powers]", *(f'{card} = "{power}"' for card, power in powers.items())]
        file = self.wifi.home / "rules.toml"
        file.write_text("\n".join(lines))
        return base, "--rules", file

    def deal(self, *table, width=390, plays=True, **options):
        """Mum's table, and Nan's phone at it, when it is Nan's turn."""
        mum = self.host(*table, "--players", 2, plays=plays)
        nan = self.phone(width, **options).join(link_to(mum), "Nan")
        nan.wait_for_turn()
        return mum, nan

    def hold_moves_for(self, seconds):
        """So that a busy machine can still tap in time. Before a table is opened."""
        self.laptop.command = lanplay_after(
            "from lanplay.present import picking as p;"
            f" p.TAKE_BACK_SECONDS = p.UNPROMPTED_SECONDS = {seconds}"
        )

    def close(self):
        self.browser.close()


def link_to(host):
    return host.last("table")["link"]
