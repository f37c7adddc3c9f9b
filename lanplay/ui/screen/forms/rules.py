"""Reading a game's rules, and keeping house rules under a name."""

from collections.abc import Callable
from functools import partial

from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import loose
from lanplay.present.rulebook import rules_of
from lanplay.store.house_rules import RuleShelf
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.field import Field
from lanplay.ui.screen.shell import Shell
from lanplay.ui.screen.widgets.dialogs import TextDialog, choose, dismiss, tell
from lanplay.ui.screen.widgets.menu import Row
from lanplay.ui.screen.widgets.panels import Passage, ReadingPage, bullets
from lanplay_protocol.text import MAX_TITLE, clean

_HOW_TO = (
    "The keys that work are always on the bottom line, and each can be clicked.",
    "The arrow keys choose, and Enter does it. With a mouse, click a card, then click it again.",
    "Bright cards can be played, and dim ones with dashed edges can't. H gives a hint.",
    "Where cards can follow one another, Space picks each in turn and Enter plays them all.",
    'Where "Last Card" must be called, press L or !. To chat, press T or just start typing.',
    "M opens the menu, with the scores, the moves so far and everything else.",
)


def shelf_of(shell: Shell) -> RuleShelf:
    return RuleShelf(shell.user.laptop.home)


def rules_page(shell: Shell, game: AnyGame) -> ReadingPage:
    save = (
        [Key("s", "save these rules", partial(offer_to_save, shell, game))] if game.options else []
    )
    *lists, (last, paragraphs) = rules_of(game).items()
    passages = []
    for heading, points in (*lists, ("On the screen", _HOW_TO)):
        passages += [Passage(heading, "accent"), *bullets(points), Passage()]
    passages += [Passage(last, "accent"), *(Passage(p) for text in paragraphs for p in (text, ""))]
    return ReadingPage(shell, f"Rules of {game.full_title}", passages, save)


def offer_to_save(
    shell: Shell, game: AnyGame, saved: Callable[[str], object] = lambda name: None
) -> None:
    shelf = shelf_of(shell)

    def save(name: str) -> None:
        shelf.save(game, name)
        saved(name)
        tell(shell, "Saved", f'"{name}" is now in your list of games.')

    def answer(typed: str) -> None:
        name = clean(typed, MAX_TITLE)
        namesakes = [g for g in shelf.saved() if loose(g.house_name) == loose(name)]
        if any((g.id, g.options) != (game.id, game.options) for g in namesakes):
            text = f'You already have different rules called "{name}".'
            keep, overwrite = dismiss("Keep the old ones"), Row("Replace them", partial(save, name))
            choose(shell, "Replace them?", text, keep, overwrite)
        else:
            save(name)

    text = "Give these rules a name, such as Nan's rules."
    shell.open(
        TextDialog(shell, "Save these rules", text, Field(MAX_TITLE, game.house_name), answer)
    )
