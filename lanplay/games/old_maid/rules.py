"""Old Maid: pairs are laid down until one player is left with the card that has no partner."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from lanplay.engine import events
from lanplay.engine.cards import ACE, BY_CODE, DECK, Card, Seat, codes, pair_off, rank_of
from lanplay.engine.errors import BadPosition, IllegalMove
from lanplay.engine.events import CardsMoved, Event, Motion, Private
from lanplay.engine.game import Game, Layout, Round, Shuffle
from lanplay.engine.moves import Move, Take
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View, next_holder
from lanplay.games.old_maid.options import MAID_WORDS, OPTION_WORDS, WHOLE_DECKS, OldMaidOptions

THE_MAID = BY_CODE["AS"]
HAND_SIZES = {3: 16, 4: 12, 5: 9, 6: 8, 7: 12, 8: 12}


class Gave(Private, frozen=True, tag="gave"):
    """These cards were taken, unseen by the others."""

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        return f"{voice.name(self.seat)} gave up {voice.the(*self.cards) or 'nothing'}"


class Took(Event, frozen=True, tag="took"):
    seat: Seat
    giver: Seat

    def takes_in(self, later: CardsMoved) -> bool:
        return isinstance(later, Private) and later.seat in (self.seat, self.giver)

    def told(self, voice: Voice, cards: Sequence[Card]) -> str:
        card = voice.the(*cards[:1]) or "a card"  # a replay hears of it from both of them
        return f"{voice.name(self.seat)} took {card} from {voice.whom(self.giver)}"

    def motion(self) -> Motion:
        return Motion(self.giver, self.seat, 1)


class OldMaidView(View, frozen=True):
    laid: tuple[tuple[Card, ...], ...]
    """The cards that each seat has laid down, pair by pair."""
    out: tuple[Seat, ...]

    @property
    def giver(self) -> Seat | None:
        """Whom the player to move takes from."""
        return None if self.turn is None else next_holder(self.counts, self.turn)

    def facts(self) -> dict[str, object]:
        return {
            "giver": None if self.giver is None else self.giver + 1,
            "laid": [codes(cards) for cards in self.laid],
            "out": [seat + 1 for seat in self.out],
        }

    def fits(self, seats: int) -> bool:
        return super().fits(seats) and len(self.laid) == seats and max(self.out, default=0) < seats


class OldMaid(Game[OldMaidView]):
    view_type = OldMaidView
    move_types = (Take,)
    event_types = (Gave, Took)
    option_words = OPTION_WORDS
    max_seats = max(HAND_SIZES)
    rules: OldMaidOptions

    @property
    def whole_deck(self) -> list[Card] | None:
        """The cards, where all of them are dealt."""
        return WHOLE_DECKS.get(self.rules.maid)

    @property
    def min_seats(self) -> int:
        return 2 if self.whole_deck else min(HAND_SIZES)

    def _retitled(self) -> "OldMaid":
        if not self.whole_deck:
            return self
        maid = MAID_WORDS[self.rules.maid]
        blurb = f"Take a hidden card, lay pairs, and don't be left with {maid}."
        return replace(self, blurb=blurb)

    def deck(self, seats: int) -> list[Card]:
        if self.whole_deck:
            return list(self.whole_deck)
        return [THE_MAID] + [card for card in DECK if rank_of(card) != ACE] * (1 + (seats > 6))

    def deal(self, seats: int, first: Seat, shuffle: Shuffle) -> Round[OldMaidView]:
        cards = self.deck(seats)
        if not self.whole_deck:
            old_maid, *others = cards
            shuffle(others)
            paired = [card for pair in pair_off(others)[0] for card in pair]
            # Cutting through a pair is what leaves the one odd card.
            cards = [old_maid, *paired][: seats * HAND_SIZES[seats]]
        shuffle(cards)
        each, extra = divmod(len(cards), seats)
        sizes = (each + ((seat - first) % seats < extra) for seat in range(seats))
        undealt = iter(cards)
        hands = [list(islice(undealt, size)) for size in sizes]
        return self._begin(Layout(hands, [], first, shuffle))

    def left_with(self, view: OldMaidView) -> Sequence[Card]:
        """The loser's card. Nothing, in a position whose cards are too few to tell it from."""
        if not self.whole_deck:
            return [THE_MAID]
        unlaid = set(self.whole_deck).difference(*view.laid)
        return sorted(unlaid) if len(unlaid) == sum(view.counts) else ()

    def _begin(self, layout: Layout) -> "OldMaidRound":
        if layout.stock:
            raise BadPosition("Old Maid has no stock. Leave it out.", "stock")
        return OldMaidRound(self, layout)

    def _moves(self, view: OldMaidView) -> list[Move]:
        return [Take(position) for position in range(self._choices(view))]

    def _check(self, view: OldMaidView, move: Move) -> None:
        count = self._choices(view)
        choose = 'There is one card, so "take 1".' if count == 1 else f"Take one from 1 to {count}."
        if not isinstance(move, Take):
            raise self._no_such_move(move, choose)
        if move.position is None:
            raise IllegalMove(f"Say which hidden card you want. {choose}")
        if not 0 <= move.position < count:
            raise IllegalMove(f"That hand has no card number {move.position + 1}. {choose}")

    def _choices(self, view: OldMaidView) -> int:
        assert view.giver is not None
        return view.counts[view.giver]


class OldMaidRound(Round[OldMaidView]):
    def __init__(self, game: OldMaid, layout: Layout) -> None:
        super().__init__(game, layout)
        hands = layout.hands
        self.laid: list[tuple[Card, ...]] = [()] * len(hands)
        for seat in range(len(hands)):
            self._lay_pairs(seat)
        self._note_out(*range(len(hands)))
        self.emptied_by_deal = list(self.out)
        self._pass_turn((layout.first - 1) % len(hands))

    def view(self, seat: Seat | None) -> OldMaidView:
        return OldMaidView(*self._common(seat), tuple(self.laid), tuple(self.out))

    def _apply(self, seat: Seat, move: Move) -> None:
        assert isinstance(move, Take) and move.position is not None
        giver = self._next_holder(seat)
        self.shuffle(self.hands[giver])
        card = self.hands[giver].pop(move.position)
        self.hands[seat].append(card)
        self.events += (
            Took(seat, giver),
            Gave(giver, (card,)),
            events.Received(seat, (card,)),
        )
        self._lay_pairs(seat)
        self._note_out(giver, seat)
        self._pass_turn(seat)

    def _lay_pairs(self, seat: Seat) -> None:
        pairs, self.hands[seat] = pair_off(self.hands[seat])
        for pair in pairs:
            self.laid[seat] += pair
            self.events.append(events.Laid(seat, pair))

    def _next_holder(self, seat: Seat) -> Seat:
        return next_holder([len(hand) for hand in self.hands], seat)

    def _pass_turn(self, seat: Seat) -> None:
        holders = [other for other, hand in enumerate(self.hands) if hand]
        if len(holders) > 1:
            self.turn = self._next_holder(seat)
        else:
            self._end(self.emptied_by_deal or self.out[:1], holders)
