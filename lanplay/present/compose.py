"""Makes the scene for one seat, from its view, its story and its half-made move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from lanplay.engine.cards import JOKER, RANKS, Card, rank_of
from lanplay.engine.events import Event, Played
from lanplay.engine.game import AnyGame
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, Picks, picked
from lanplay.engine.points import LeftOver
from lanplay.engine.showing.scene import (
    Finisher,
    HandCard,
    Moment,
    PowerInForce,
    Result,
    Scene,
    SceneSeat,
)
from lanplay.engine.showing.staging import Staging, Story
from lanplay.engine.text.spelling import capital
from lanplay.engine.text.voice import Style, Voice
from lanplay.engine.variants.powers import by_power
from lanplay.engine.view import Outcome, View

_CARDS_ON_A_BUTTON = 4


def compose(
    game: AnyGame,
    view: View,
    story: Story,
    picks: Picks,
    voice: Voice,
    left_over: LeftOver | None = None,
) -> Scene:
    """`picks` must have come from `Game.with_pick`, on this view. `left_over` is for its result."""
    staging = game.staging(game, view, story.events, picks, voice)
    next_picks = game.next_picks(view, picks)
    question = staging.question(next_picks) if next_picks else None
    aim = staging.aim() if view.my_turn else None
    move = game.move_from(picks, view) if DONE in next_picks else None
    sides = {seat: side for side, seats in enumerate(game.sides) for seat in seats}
    others = view.awaited[1:]
    return Scene(
        seat=view.seat,
        turn=view.turn,
        seats=tuple(
            SceneSeat(
                voice.names[seat],
                count,
                staging.note(seat),
                seat == aim,
                sides.get(seat),
                seat in others,
            )
            for seat, count in enumerate(view.counts)
        ),
        direction=staging.direction(),
        middle=tuple(staging.middle()),
        hand=tuple(_hand(staging, story, choosing=bool(next_picks) and not question)),
        hand_order=staging.hand_order,
        prompt=staging.prompt() if view.my_turn else staging.waiting(),
        preview=staging.preview() if move else "",
        picks=picks,
        next_picks=tuple(next_picks),
        chains=game.chains and not staging.one_card_only,
        calls=tuple(staging.calls()),
        free_calls=game.free_calls,
        verb=staging.verb,
        named_move=_named(move, picked(picks, "card"), staging) if move else "",
        question=question,
        result=_result(staging, view.outcome, left_over) if view.outcome else None,
        powers=_powers(game, voice.style),
        moment=_moment(staging, story.latest),
        any_order=staging.any_order,
    )


def _named(move: Move, cards: Sequence[Card], staging: Staging[AnyGame, Any]) -> str:
    if len(cards) > _CARDS_ON_A_BUTTON:
        return f"{staging.verb} {len(cards)} cards, ending on {staging.voice.the(cards[-1])}"
    return capital(move.advice(staging.voice))


def _hand(staging: Staging[AnyGame, Any], story: Story, choosing: bool) -> Iterator[HandCard]:
    game, view, kind = staging.game, staging.view, staging.hand_picks
    choosing = choosing and view.my_turn
    allowed = game.allowed_picks(view, staging.picks) if choosing else ()
    unplaced = dict(enumerate(picked(staging.picks, "card"), 1))
    new = Counter(story.new_cards)
    replaceable = len(unplaced) == 1 if staging.any_order else bool(unplaced)
    openers = game.next_picks(view, ()) if choosing and replaceable else ()
    for card in staging.arranged(view.hand):
        pick = kind and Pick(kind, rank_of(card) if kind == "rank" else card)
        place = next((place for place, its in unplaced.items() if its == card), 0)
        unplaced.pop(place, None)
        playable = bool(place) or pick in allowed if pick and choosing else None
        power = game.powers[card] if game.powers else None
        said, badge = (str(power), staging.badge(power)) if power else ("", "")
        instead = not playable and pick in openers
        yield HandCard(card, pick, playable, place, new[card] > 0, said, badge, instead)
        new[card] -= 1


@lru_cache(maxsize=32)
def _powers(game: AnyGame, style: Style) -> tuple[PowerInForce, ...]:
    voice, found = Voice((), None, style), []
    held = (c for c, power in enumerate(game.powers) if power and (c != JOKER or game.has_jokers))
    for power, cards in by_power(held, game.powers).items():
        ranks = Counter(map(rank_of, cards))
        names = (
            RANKS[rank_of(card)] if ranks[rank_of(card)] == 4 else voice.card(card)
            for card in cards
        )
        labels = (game.power_kinds[kind].label for kind in (power.joined_to, power.kind) if kind)
        meaning = f"{', '.join(labels)} {power.amount or ''}".rstrip()
        found.append(
            PowerInForce(" ".join(dict.fromkeys(names)), game.staging.badge(power), meaning)
        )
    return tuple(found)


def _moment(staging: Staging[AnyGame, Any], events: Sequence[Event]) -> Moment | None:
    """The last few things worth a shout, under the shout of the very last."""
    voice = staging.voice
    found = [(shout, f"{e.told(voice, ())}.") for e in events if (shout := staging.shout(e))]
    last = on_their_last_card(staging.game, staging.view, events, voice)
    found += (("1 LEFT", text) for text in last)
    if not found:
        return None
    return Moment(found[-1][0], " ".join(text for _, text in found[-2:]))


def on_their_last_card(
    game: AnyGame, view: View, events: Sequence[Event], voice: Voice
) -> list[str]:
    """The one big moment that no event tells. `events` are those that led to `view`."""
    return [
        f"{voice.subject(event.seat, 'is on their', 'are on your')} last card."
        for event in (events if game.staging.shouts_last_card else ())
        if isinstance(event, Played) and view.counts[event.seat] == 1
    ]


def _result(staging: Staging[AnyGame, Any], outcome: Outcome, left: LeftOver | None) -> Result:
    points = staging.game.points(staging.view, left)
    words, counts = staging.game.words, staging.view.counts
    lines = words.result(staging.view, staging.voice)
    headline = " ".join(lines[: 2 if words.losing and outcome.losers else 1])
    unplaced = sorted(range(len(counts)), key=counts.__getitem__)
    order = []
    for seat in dict.fromkeys([*outcome.order, *unplaced]):
        won, (said, cards) = seat in outcome.winners, staging.ending(seat)
        if left:
            cards = sorted(left[seat])
        scored = points.by_seat[seat] if points else None
        worth = sum(map(staging.game.card_points, cards)) if points else 0
        lost = seat in outcome.losers
        order.append(Finisher(seat, won, said, tuple(cards), scored, worth, lost))
    return Result(headline, tuple(order), staging.ranking())
