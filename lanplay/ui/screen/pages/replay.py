"""Stepping through a finished round or a position, with every hand open."""

from collections.abc import Sequence
from functools import partial

from lanplay.client.playback import Playback, Snapshot
from lanplay.engine.cards import Card
from lanplay.engine.events import Received, narrate
from lanplay.engine.showing.scene import Melds, Pile, Trick
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.present.compose import compose
from lanplay.ui.screen.bars import Key
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import draw_chips
from lanplay.ui.screen.drawing.text import fit_name, width, wrap
from lanplay.ui.screen.shell import Page, Shell
from lanplay.ui.screen.table.round.hand import in_order
from lanplay.ui.screen.widgets.panels import Passage
from lanplay.ui.screen.widgets.scroll import Scroll


class ReplayPage(Page):
    def __init__(self, shell: Shell, playbacks: Sequence[Playback]) -> None:
        super().__init__(shell)
        self._playbacks = playbacks
        self._file = self._step = 0
        self._scroll = Scroll()

    @property
    def _playback(self) -> Playback:
        return self._playbacks[self._file]

    @property
    def _last(self) -> int:
        return len(self._playback.snapshots) - 1

    def heading(self) -> tuple[str, str]:
        where = f"move {self._step} of {self._last}" if self._step else "the deal"
        files = (
            f"file {self._file + 1} of {len(self._playbacks)}" if len(self._playbacks) > 1 else ""
        )
        return f"Replay · {where} · {self._playback.game.own_title}", files

    def keys(self) -> list[Key]:
        go = self._go
        return [
            Key("left backspace", "back", lambda: go(self._step - 1)),
            Key("right enter space", "next", lambda: go(self._step + 1)),
            Key("home", "deal", partial(go, 0), "spare"),
            Key("end", "last move", partial(go, self._last), "spare"),
            *self._scroll.keys(),
            *([Key("n", "next file", self._next_file)] if len(self._playbacks) > 1 else []),
            Key("escape q", "close", self.close),
        ]

    def draw(self, area: Area) -> None:
        area = area.centred(100, 30)
        snapshot, roomy = self._playback.snapshots[self._step], area.height >= 16
        story = [
            (line, style)
            for text, style, _ in self._story(snapshot)
            for line in wrap(text, area.width - 2)
        ]
        felt, below = area.split(-min(max(len(story), 3 * roomy), area.height // 2))
        felt = felt.boxed("felt").inset(1) if roomy else felt.filled("felt")
        middle, hands = felt.split(2 if felt.height > len(snapshot.hands) + 1 else 1)
        self._draw_middle(middle, snapshot)
        self._draw_hands(hands, snapshot)
        for y, (line, style) in enumerate(story[max(0, len(story) - below.height) :]):
            below.inset(1).line(y, line, style)

    def _story(self, snapshot: Snapshot) -> list[Passage]:
        playback = self._playback
        voice = Voice(playback.names, None, self.shell.look.card_words)
        told = ". ".join(narrate(snapshot.events, voice))
        story = [Passage(f"{told}." if told else "The cards are dealt.", "strong")]
        if result := playback.game.words.result(snapshot.view, voice):
            story.append(Passage(result[0], "accent"))
        if playback.illegal and self._step == self._last:
            refusal = f"Move {self._last + 1} is refused. {voice.restyle(playback.illegal)}"
            story.append(Passage(refusal, "warning"))
        if verdict := playback.verdict:
            style = "alarm" if verdict.ok is False else "muted"
            story.append(Passage(verdict.sentence(playback.redeals), style))
        return story

    def _draw_middle(self, area: Area, snapshot: Snapshot) -> None:
        playback, x = self._playback, 0
        voice = Voice(playback.names, None, area.look.card_words)
        for part in compose(playback.game, snapshot.view, Story(), (), voice).middle:
            if isinstance(part, Pile) and part.cards:
                x = draw_chips(area, area.put(0, 0, "Pile ", "muted"), 0, part.cards) + 1
            elif isinstance(part, (Trick, Melds)):
                groups = [[c for _, c in part.plays]] if isinstance(part, Trick) else part.melds
                for cards in groups:
                    x = draw_chips(area, x, 0, cards) + 1
        if snapshot.stock:
            x = area.put(x, 0, f"Stock {snapshot.stock}  ", "muted")
        area.part(x).line(0, playback.game.words.orders(snapshot.view, voice))

    def _draw_hands(self, area: Area, snapshot: Snapshot) -> None:
        names = self._playback.names
        left = min(max(map(width, names)), area.width // 4) + 2
        per_row = max(1, (area.width - left - 2) // 4)
        rows: list[tuple[int | None, int, list[Card]]] = []
        for seat, hand in enumerate(snapshot.hands):
            cards = in_order(hand, self.shell.profile.sort)
            starts = range(0, len(cards) or 1, per_row)
            rows += [(None if at else seat, seat, cards[at : at + per_row]) for at in starts]
        gap = 2 if 2 * len(rows) - 1 <= area.height else 1
        for y, index in enumerate(self._scroll.window(area, len(rows))):
            named, seat, cards = rows[index]
            line = area.part(0, y * gap, height=1)
            if named is not None:
                moving = seat in snapshot.view.awaited
                name = f"{'▸' if moving else ' '}{fit_name(names[seat], left - 2, names)}"
                line.put(0, 0, name, "turn" if moving else "strong")
            received = (e for e in snapshot.events if isinstance(e, Received) and e.seat == seat)
            got = [card for event in received for card in event.cards]
            for column, card in enumerate(cards):
                line.put(left + 4 * column, 0, "+" if card in got else "", "gold")
                draw_chips(line, left + 4 * column + 1, 0, [card], pad=3)
            line.put(left + 1, 0, "no cards" if not cards else "", "muted")

    def _go(self, step: int) -> None:
        self._step = max(0, min(step, self._last))

    def _next_file(self) -> None:
        self._file, self._step = (self._file + 1) % len(self._playbacks), 0
