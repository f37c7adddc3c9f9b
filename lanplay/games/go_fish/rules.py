"""Go Fish: ask for a rank that you hold, and lay down sets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from lanplay.engine import events
from lanplay.engine.cards import Card, Seat, code, of_rank, pair_off, plural, rank_of, suit_of
from lanplay.engine.errors import IllegalMove
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.moves import Move
from lanplay.engine.picks import DONE, Pick, Picks
from lanplay.engine.variants.options import cards_each
from lanplay.games.go_fish.asking import Ask, AskCard, Asked, AskedCard, Caught
from lanplay.games.go_fish.options import OPTION_WORDS, GoFishOptions
from lanplay.games.go_fish.view import GoFishView, PairsView


class GoFish(Game[GoFishView]):
    event_types = (Asked, AskedCard, Caught)
    option_words = OPTION_WORDS
    shows_left_over = True
    rules: GoFishOptions

    @property
    def in_pairs(self) -> bool:
        return self.rules.set_size == 2

    @property
    def set_word(self) -> str:
        return "pair" if self.in_pairs else "set"

    @property
    def by_card(self) -> bool:
        return self.rules.ask_for == "card"

    @property
    def view_type(self) -> type[GoFishView]:
        return PairsView if self.in_pairs else GoFishView

    @property
    def move_types(self) -> tuple[type[Ask]]:
        return (AskCard if self.by_card else Ask,)

    def _retitled(self) -> "GoFish":
        blurb = "Ask the others for cards, and collect pairs."
        return replace(self, blurb=blurb) if self.in_pairs else self

    @property
    def max_seats(self) -> int:
        return min(7, 52 // self.rules.hand_size)

    def hand_size(self, seats: int) -> int:
        return cards_each(seats, self.rules.hand_size, self.rules.hand_size_for_two)

    def _begin(self, layout: Layout) -> "GoFishRound":
        return GoFishRound(self, layout)

    def _moves(self, view: GoFishView) -> list[Move]:
        ranks = sorted({rank_of(card) for card in view.hand})
        others = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
        if not self.by_card:
            return [Ask(seat, rank) for seat in others for rank in ranks]
        lacked = [card for rank in ranks for card in of_rank(rank) if card not in view.hand]
        return [AskCard(seat, rank_of(card), suit_of(card)) for seat in others for card in lacked]

    def _next_picks(self, view: GoFishView, picks: Picks) -> list[Pick]:
        """A player and a rank, then done, and only then any suit, as a question."""
        following = super()._next_picks(view, picks)
        if DONE in picks or not self.by_card:
            return following
        return [pick for pick in following if pick.kind != "suit"] or ([DONE] if following else [])

    def _check(self, view: GoFishView, move: Move) -> None:
        [kind] = self.move_types
        if not isinstance(move, Ask) or type(move) is not kind:
            instead = f'Ask a player for {kind.asks_for}, as in "{kind.example}".'
            raise self._no_such_move(move, instead)
        if not 0 <= move.seat < len(view.counts):
            raise IllegalMove(
                f"There is no seat {move.seat + 1}. Ask one from 1 to {len(view.counts)}."
            )
        if move.seat == view.seat:
            raise IllegalMove("You can't ask yourself. Ask another player.")
        if not view.counts[move.seat]:
            raise IllegalMove(f"Seat {move.seat + 1} holds no cards. Ask a player who does.")
        if all(rank_of(card) != move.rank for card in view.hand):
            raise IllegalMove(
                f"You hold no {plural(move.rank)}, and may only ask for a rank that you hold."
            )
        if not move.wanted:
            other = next(card for card in of_rank(move.rank) if card not in view.hand)
            raise IllegalMove(f"By these rules you ask for one exact card, such as {code(other)}.")
        if self.by_card and move.wanted[0] in view.hand:
            raise IllegalMove(
                f"You hold {code(move.wanted[0])} already. Ask for one that you lack."
            )


class GoFishRound(Round[GoFishView]):
    game: GoFish

    def __init__(self, game: GoFish, layout: Layout) -> None:
        super().__init__(game, layout)
        self.sets: list[tuple[tuple[Card, ...], ...]] = [()] * len(self.hands)
        """Each seat's sets."""
        for seat in range(len(self.hands)):
            self._lay_sets(seat)
        if not self._won_by(*range(len(self.hands))):
            self._offer_turn(layout.first)

    def view(self, seat: Seat | None) -> GoFishView:
        ranks = tuple(tuple(rank_of(cards[0]) for cards in sets) for sets in self.sets)
        if self.game.in_pairs:
            pairs = tuple(tuple((one, other) for one, other in sets) for sets in self.sets)
            return PairsView(*self._common(seat), len(self.stock), ranks, pairs)
        return GoFishView(*self._common(seat), len(self.stock), ranks)

    def cards_on_table(self) -> list[Card]:
        return [card for sets in self.sets for cards in sets for card in cards]

    def _apply(self, seat: Seat, move: Move) -> None:
        assert isinstance(move, Ask)
        given = self._remove(move.seat, move.wanted)
        if isinstance(move, AskCard):
            self.events.append(AskedCard(seat, move.seat, move.rank, given, suit_of(*move.wanted)))
        else:
            self.events.append(Asked(seat, move.seat, move.rank, given))
        again = bool(given)
        if given:
            self.hands[seat] += given
            self.events.append(events.Received(seat, given))
        elif self.stock and (card := self._draw_one(seat, "turn")) in move.wanted:
            self.events.append(Caught(seat, card))
            again = True
        self._lay_sets(seat)
        # The giver's hand emptied before the asker's set went down, so the giver was first.
        if not (self._won_by(move.seat) or self._won_by(seat)):
            self._offer_turn(seat if again else self._after(seat))

    def _remove(self, seat: Seat, cards: Sequence[Card]) -> tuple[Card, ...]:
        """Take out those of `cards` that the seat holds."""
        hand = self.hands[seat]
        self.hands[seat] = [card for card in hand if card not in cards]
        # Sorted, since the order in which they were drawn is nobody else's business.
        return tuple(sorted(card for card in hand if card in cards))

    def _lay_sets(self, seat: Seat) -> None:
        hand = self.hands[seat]
        held = Counter(map(rank_of, hand))
        fours = [of_rank(rank) for rank, count in held.items() if count == 4]
        for cards in pair_off(hand)[0] if self.game.in_pairs else fours:
            laid = self._remove(seat, cards)
            self.sets[seat] += (laid,)
            self.events.append(events.Laid(seat, laid))

    def _won_by(self, *seats: Seat) -> bool:
        """End the round if an empty hand wins it and any of `seats` has one."""
        if self.game.rules.ends == "first-out":
            self._end_if_out(*seats)
        return self.outcome is not None

    def _offer_turn(self, seat: Seat) -> None:
        """Give the turn to the first player, from `seat` on, who has someone to ask."""
        # With a whole deck the last holder has only sets, so this ends when no cards are left.
        while self.stock or sum(map(bool, self.hands)) > 1:
            if not self.hands[seat] and self.stock:
                self._draw_one(seat, "empty-hand")
            if self.hands[seat] and sum(map(bool, self.hands)) > 1:
                self.turn = seat
                return
            seat = self._after(seat)
        sets = list(map(len, self.sets))
        ranked = sorted(range(len(sets)), key=sets.__getitem__, reverse=True)
        self._end([seat for seat in ranked if sets[seat] == max(sets)], order=ranked)
