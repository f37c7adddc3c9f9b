"""How a round came out."""

from lanplay.client.news import Shown
from lanplay.engine.points import tell_left_over
from lanplay.engine.showing.scene import Result
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose


def result_of(shown: Shown, voice: Voice) -> Result:
    round = shown.round
    result = compose(round.game, shown.view, Story(), (), voice, round.left_over).result
    assert result is not None
    return result


def result_told(shown: Shown, voice: Voice) -> list[str]:
    """The same in sentences, with who won first."""
    game, left_over = shown.round.game, shown.round.left_over
    points = game.points(shown.view.outcome, left_over)
    return [
        *game.words.result(shown.view, voice),
        result_of(shown, voice).reason,
        *(points.told(voice) if points else tell_left_over(left_over or (), voice)),
    ]
