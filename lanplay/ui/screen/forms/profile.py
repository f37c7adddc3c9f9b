"""The player's name and the look of the table, with a preview."""

from functools import partial

from lanplay.engine.cards import BY_CODE
from lanplay.store.profile import ACCENTS, DESIGNS, PICTURES
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_card, draw_chips, draw_fan, sizes
from lanplay.ui.screen.widgets.dialogs import ask_name
from lanplay.ui.screen.widgets.menu import Row, dial
from lanplay.ui.screen.widgets.panels import MenuPage, panel

_SAMPLE = [BY_CODE[code] for code in ("AS", "10H", "KC", "7D")]
_WORDS: dict[object, str] = {
    "large-print": "large print",
    "ascii": "plain ASCII",
    True: "on",
    False: "off",
}
_ON_OFF = (False, True)
_SETTINGS: dict[str, tuple[str, tuple[object, ...], str]] = {
    "cards": ("Cards", DESIGNS, "How the cards are drawn."),
    "accent": ("Table colour", ACCENTS, "Only you see it."),
    "sort": ("Sort hand by", ("suit", "rank"), "S changes this during a round."),
    "bell": ("Bell", _ON_OFF, "Rings when your turn comes."),
    "animate": ("Moving cards", _ON_OFF, "Cards travel across the table. Any key skips that."),
    "remind": ("Last Card reminder", _ON_OFF, 'Asks whether to call "Last Card", lest you forget.'),
    "take_back": ("Take-backs", _ON_OFF, "Each move waits two seconds, and Esc takes it back."),
    "extra_help": (
        "Extra help",
        _ON_OFF,
        'Explains rules, calls "Last Card", and gives take-backs.',
    ),
    "picture": ("Picture", PICTURES, "Browsers show it at your seat."),
    "plain": (
        "Plain text mode",
        _ON_OFF,
        "Sentences in place of these screens, from the next start. For screen readers.",
    ),
}


class ProfilePage(MenuPage):
    title = "Profile"

    def rows(self) -> list[Row]:
        shell = self.shell
        text = "What should the other players call you?"
        rename = partial(ask_name, shell, "Your name", text, partial(self._set, "name"))
        help = "A new name is used from the next table that you sit at."
        return [Row("Name", rename, shell.user.profile_file.name, help=help)] + [
            dial(label, getattr(shell.profile, key), choices, partial(self._set, key), _say, help)
            for key, (label, choices, help) in _SETTINGS.items()
        ]

    def draw(self, area: Area) -> None:
        area = panel(area)
        felt, rest = area.split(9 if area.height >= 19 else 1)
        if felt.height <= 1:
            draw_chips(felt.filled("felt").centred(13), 0, 0, _SAMPLE)
        else:
            felt = felt.boxed("felt")
            size = sizes(felt.look, felt.height)[0]
            step = min(size.width + 1, (felt.width - size.width) // len(_SAMPLE))
            felt = felt.centred(len(_SAMPLE) * step + size.width, size.height)
            draw_card(felt, 0, 0, None, size)
            draw_fan(felt, step, 0, _SAMPLE, size, step)
        self.draw_menu(rest.part(y=rest.height > 10))

    def _set(self, key: str, value: object) -> None:
        self.shell.remember(**{key: value})


def _say(value: object) -> str:
    return _WORDS.get(value, str(value))
