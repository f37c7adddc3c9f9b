"""The player's own cards: their order, the cursor among them, and those picked or just received."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial

from lanplay.engine.cards import Card, rank_of, suit_of, symbol
from lanplay.engine.showing.scene import HandCard
from lanplay.ui.screen.drawing.canvas import Area
from lanplay.ui.screen.drawing.cards import (
    SMALL,
    Marks,
    Size,
    draw_card,
    face_style,
    is_covered,
    sizes,
)
from lanplay.ui.screen.widgets.scroll import draw_arrows

_SUIT_ORDER = (0, 1, 3, 2, 4)
"""Black and red by turns, and then jokers."""
_CHIP = 4
_PLACES = ("", *"¹²³⁴⁵⁶⁷⁸⁹*")
_STRIP = 3
"""The rows of a card that show when another row of cards lies over it."""


def in_order(cards: Iterable[Card], sort: str) -> list[Card]:
    by_suit = sorted(cards, key=lambda card: (_SUIT_ORDER[suit_of(card)], card))
    return sorted(by_suit, key=rank_of) if sort == "rank" else by_suit


class Hand:
    """Twins are told apart by place, so the cursor, `picked` and `fresh` are all indexes."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.cursor = 0
        self.picked: list[int] = []
        self.fresh: list[int] = []
        self.per_row = 0
        """As last drawn; 0 when all were in one row."""

    def arrange(self, cards: Sequence[Card], picked: Iterable[Card], new: Iterable[Card]) -> None:
        """Take on a new hand, order or marks. The cursor stays with its card."""
        if list(cards) != self.cards:
            current = self.cards[self.cursor : self.cursor + 1]
            self.cards = list(cards)
            self.go_to(next(iter(self._places(current)), self.cursor))
        self.picked = self._places(picked, rather=[*self.picked, self.cursor])
        self.fresh = self._places(new)

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % max(1, len(self.cards))

    def go_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.cards) - 1))

    def seek(self, wanted: Container[Card], skip: int = 0) -> None:
        """Move to the next of the `wanted` cards that is not picked already."""
        count = len(self.cards)
        onward = ((self.cursor + step) % count for step in range(skip, count + skip))
        free = (i for i in onward if self.cards[i] in wanted and i not in self.picked)
        self.cursor = next(free, self.cursor)

    def _places(self, cards: Iterable[Card], rather: Iterable[int] = ()) -> list[int]:
        """Where each of `cards` is. Of twins, one in the places `rather` is meant first."""
        order = dict.fromkeys([*rather, *range(len(self.cards))])
        free = [index for index in order if index < len(self.cards)]
        places = []
        for card in cards:
            if (index := next((i for i in free if self.cards[i] == card), None)) is not None:
                places.append(index)
                free.remove(index)
        return places


class HandPicture:
    """Draws a hand as whole cards if they fit, else in overlapping rows, else one line tall."""

    def __init__(
        self,
        hand: Hand,
        cards: Sequence[HandCard],
        my_turn: bool,
        focus: Container[int],
        click: Callable[[int], object],
    ) -> None:
        self.hand, self.focus, self.click = hand, focus, click
        self._my_turn = my_turn
        # Of twins, one that is not picked says what may be done with any that is not.
        self._states = {card.card: card for card in sorted(cards, key=lambda card: -card.place)}
        self._unseen: Container[int] = ()

    def draw(self, area: Area, coming: int = 0, dealing: bool = False) -> None:
        """Gaps are left for the cards that are `coming`: any of a deal, or else the new ones."""
        count = len(self.hand.cards)
        expected = range(count) if dealing else self.hand.fresh
        self._unseen = expected[max(0, len(expected) - coming) :]
        self.hand.per_row = 0
        for size in sizes(area.look, area.height - 2):
            if (count - 1) * size.peek + size.width <= area.width:
                return self._fan(area.centred(height=size.height + 2), size)
        most = (area.width - SMALL.width) // SMALL.peek + 1
        rows = -(-count // max(most, 1))
        if most > 2 and rows > 1 and rows * _STRIP + 1 <= area.height:
            return self._rows(area, rows)
        return self._chips(area)

    def _fan(self, area: Area, size: Size) -> None:
        cards, picked = self.hand.cards, self.hand.picked
        step = min(size.width + 1, (area.width - size.width) // max(1, len(cards) - 1))
        step -= step == size.width - 2  # that would leave the 1 of a far corner's 10 in sight
        left = (area.width - (len(cards) - 1) * step - size.width) // 2
        for index in range(len(cards)):
            x, showing = left + index * step, min(step, size.width)
            covered = step < size.width and index < len(cards) - 1
            if index in self._unseen:
                continue
            marks = self._marks(index, showing if covered else size.width - 1)
            marks = marks._replace(covered=covered and is_covered(size, step))
            if index in self.hand.fresh and index not in picked:
                area.put(x + 1, 0, "new" if step > 3 else "+", "accent")
            elif marks.instead:
                area.put(x + 1, 0, "or", "muted")
            self._card(area, x, index not in picked, index, size, marks)
            if index in self.focus:
                area.overlay(
                    x + (showing if covered else size.width) // 2, size.height + 1, "▲", "gold"
                )

    def _rows(self, area: Area, rows: int) -> None:
        count = len(self.hand.cards)
        per_row = self.hand.per_row = -(-count // rows)
        step = min(4, (area.width - SMALL.width) // (per_row - 1))
        area = area.centred((per_row - 1) * step + SMALL.width, rows * _STRIP + 2)
        for index in range(count):
            row, column = divmod(index, per_row)
            marks = self._marks(index, step)
            # Only the top edge shows.
            tag = marks.tag or ("+" if index in self.hand.fresh else marks.badge)
            if index not in self._unseen:
                marks = marks._replace(covered=True, tag=tag, badge="")
                self._card(area, column * step, row * _STRIP, index, SMALL, marks)

    def _marks(self, index: int, showing: int) -> Marks:
        """For a card of which so many columns show."""
        state, picked = self._states[self.hand.cards[index]], self.hand.picked
        place = picked.index(index) + 1 if index in picked else 0
        judged = self._my_turn and not place
        return Marks(
            dim=judged and state.playable is False and not state.instead,
            instead=judged and state.instead,
            focus=index in self.focus,
            picked=bool(place),
            tag=str(place or ""),
            badge=state.badge if len(state.badge) < showing else "★",
        )

    def _card(self, area: Area, x: int, y: int, index: int, size: Size, marks: Marks) -> None:
        draw_card(area, x, y, self.hand.cards[index], size, marks)
        area.part(x, y, size.width, size.height).on_click(partial(self.click, index))

    def _chips(self, area: Area) -> None:
        hand = self.hand
        per_row = max(1, (area.width - 2) // _CHIP)
        rows = -(-len(hand.cards) // per_row)
        hand.per_row = per_row if rows > 1 else 0
        top = max(0, min(hand.cursor // per_row - area.height // 2, rows - area.height))
        area = area.centred(min(per_row, len(hand.cards)) * _CHIP + 2, rows)
        for index in range(top * per_row, min(len(hand.cards), (top + area.height) * per_row)):
            row, column = divmod(index, per_row)
            self._chip(area.part(column * _CHIP, row - top, _CHIP, 1), index)
        page, below, cursor = per_row * area.height, top + area.height < rows, hand.cursor
        draw_arrows(area, top > 0, below, lambda by: hand.go_to(cursor + by), page)

    def _chip(self, area: Area, index: int) -> None:
        card, marks = self.hand.cards[index], self._marks(index, _CHIP)
        if marks.focus:
            area.put(0, 0, "▸", "accent")
        elif marks.picked:
            area.put(0, 0, _PLACES[min(int(marks.tag), 10)], "accent")
        elif index in self.hand.fresh or marks.badge:
            area.put(0, 0, "+" if index in self.hand.fresh else "★", "accent")
        area.put(1, 0, symbol(card).rjust(_CHIP - 1), face_style(area.look, card, marks.style))
        area.on_click(partial(self.click, index))
