"""A round in words, for logs, plain text and screen readers.

What differs from game to game is in one `Wording` for each. A new game is added to `_WORDINGS`.
"""

from typing import Any

from lanplay.games.base import AnyGame, View
from lanplay.games.go_fish import GoFish
from lanplay.games.matchup import Matchup
from lanplay.games.moves import Play
from lanplay.games.narration.go_fish import GoFishWording
from lanplay.games.narration.matchup import MatchupWording
from lanplay.games.narration.old_maid import OldMaidWording
from lanplay.games.narration.shedding import ShedWording
from lanplay.games.narration.story import describe_move, narrate
from lanplay.games.narration.twenty_one import TwentyOneWording
from lanplay.games.narration.voice import Style, Voice
from lanplay.games.narration.wording import Wording
from lanplay.games.old_maid import OldMaid
from lanplay.games.shedding.game import Shedding
from lanplay.games.twenty_one import TwentyOne

__all__ = [
    "Style",
    "Voice",
    "demand",
    "describe_move",
    "narrate",
    "preview",
    "result",
    "situation",
    "table_facts",
    "wording",
]

_WORDINGS: dict[type[AnyGame], type[Wording[Any, Any]]] = {
    Shedding: ShedWording,
    Matchup: MatchupWording,
    TwentyOne: TwentyOneWording,
    OldMaid: OldMaidWording,
    GoFish: GoFishWording,
}


def wording(game: AnyGame) -> Wording[Any, Any]:
    return _WORDINGS[type(game)](game)


def situation(game: AnyGame, view: View, voice: Voice) -> list[str]:
    """What a player needs in order to choose a move and, on their turn, what the choices are."""
    if view.turn is None:
        return []
    words = wording(game)
    return words.state(view, voice) + (words.choices(view, voice) if view.my_turn else [])


def demand(game: AnyGame, view: View, voice: Voice) -> str:
    """One short line on what the rules ask of the player to move. It gives no hand away."""
    return "" if view.turn is None else wording(game).demand(view, voice)


def table_facts(game: AnyGame, view: View, voice: Voice) -> list[str]:
    """All that everyone at the table can see."""
    return wording(game).facts(view, voice)


def preview(game: AnyGame, view: View, play: Play, voice: Voice) -> str:
    """What `play` would do to the table: nothing, if it has no effect or would be refused."""
    return wording(game).preview(view, play, voice)


def result(game: AnyGame, view: View, voice: Voice) -> list[str]:
    """How the round came out, once it has."""
    return [] if view.outcome is None else wording(game).result(view, view.outcome, voice)
