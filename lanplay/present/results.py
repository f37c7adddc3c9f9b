"""How a round came out."""

from msgspec.structs import replace

from lanplay.client.news import Shown
from lanplay.engine.points import tell_left_over
from lanplay.engine.showing.scene import Result
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from lanplay.present.standings import ordinal


def result_of(shown: Shown, voice: Voice) -> Result:
    round = shown.round
    result = compose(round.game, shown.view, Story(), (), voice, round.left_over).result
    assert result is not None
    pointless = (replace(each, points=None, worth=0) for each in result.order)
    return replace(result, order=tuple(pointless)) if round.for_wins else result


def places_of(result: Result) -> list[str]:
    """For each finisher, in order. Winners share the first, and those who did alike share one."""
    marks = ["" if each.won else f"{each.words} " for each in result.order]
    is_ordered = len({each.words for each in result.order[:-1]}) == 1  # as by who was out first
    return [
        ordinal((n if is_ordered and mark else marks.index(mark)) + 1)
        for n, mark in enumerate(marks)
    ]


def result_told(shown: Shown, voice: Voice) -> list[str]:
    """The same in sentences, with who won first."""
    game, left_over = shown.round.game, shown.round.left_over
    points = None if shown.round.for_wins else game.points(shown.view.outcome, left_over)
    result = result_of(shown, voice)
    own = (n for n, each in enumerate(result.order) if each.seat == voice.me and not each.won)
    return [
        *game.words.result(shown.view, voice),
        *(f"You came {places_of(result)[n]} of {len(result.order)}." for n in own),
        result.reason,
        *(points.told(voice) if points else tell_left_over(left_over or (), voice)),
    ]
