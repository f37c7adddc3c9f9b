"""What the whole table knows about each hand in Go Fish, from who asked for what."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from lanplay.engine import events
from lanplay.engine.cards import Card, Rank, Seat, rank_of
from lanplay.engine.search.bits import OF_RANK, ONE_DECK, Bits, distinct, pack
from lanplay.engine.search.hidden import MEMORY, HiddenHand
from lanplay.games.go_fish.asking import Ask, Asked, AskedCard, Caught
from lanplay.games.go_fish.rules import GoFish
from lanplay.games.go_fish.view import GoFishView


class Odds(NamedTuple):
    """The chances of what an ask may do."""

    succeeds: float
    makes_a_set: float
    empties_their_hand: float


class Memory:
    def __init__(self, game: GoFish, view: GoFishView, history: Sequence[events.Event]) -> None:
        self._game, self._view = game, view
        recent = history[-MEMORY:]
        counts = list(view.counts)
        for event in recent:
            if isinstance(event, events.Drew):
                counts[event.seat] -= event.count
            elif isinstance(event, events.Laid):
                counts[event.seat] += len(event.cards)
            elif isinstance(event, Asked):
                counts[event.seat] -= len(event.cards)
                counts[event.giver] += len(event.cards)
        self.known: list[list[list[Bits]]] = [[[] for _ in range(13)] for _ in counts]
        """By seat and rank, the cards that are sure to be held, each as all that it could be."""
        self.hidden = [HiddenHand(count) for count in counts]
        """The rest of each hand."""
        self._read(recent)

    def sure_of(self, ask: Ask) -> int:
        """How many cards this ask is certain to bring."""
        known = self.known[ask.seat][ask.rank]
        return known.count(pack(ask.wanted)) if self._game.by_card else len(known)

    def could_hold(self, ask: Ask) -> int:
        """How many more of that player's cards might be what is asked for."""
        wanted = pack(ask.wanted)
        vague = self._vague(ask.seat, ask.rank, wanted) if self._game.by_card else []
        return self.hidden[ask.seat].could_be(wanted) + len(vague)

    # Odds, supposing that a card is as likely to be in one place that allows it as in another

    def odds(self, ask: Ask) -> Odds:
        view, wanted = self._view, pack(ask.wanted)
        others = [seat for seat in range(len(view.counts)) if seat != view.seat]
        mine, sure = sum(rank_of(card) == ask.rank for card in view.hand), self.sure_of(ask)
        lacking = self._game.rules.set_size - mine
        if self._game.by_card:
            chance = 1.0 if sure else self._chance_of_card(ask, others)
            return Odds(chance, chance * (lacking == 1), chance * (view.counts[ask.seat] == 1))
        theirs = self.hidden[ask.seat].could_be(wanted)
        places = view.stock + sum(self.hidden[seat].could_be(wanted) for seat in others)
        placed = mine + sum(len(self.known[seat][ask.rank]) for seat in others)
        placed += self._game.rules.set_size * sum(ranks.count(ask.rank) for ranks in view.sets)
        loose = max(0, min(4 - placed, places))

        def exactly(count: int) -> float:
            """The chance that they hold this many, beyond those that are known."""
            if not 0 <= count <= loose:
                return 0
            return comb(theirs, count) * comb(places - theirs, loose - count) / comb(places, loose)

        chance = 1.0 if sure else 1 - exactly(0)
        completes = chance if self._game.in_pairs else exactly(lacking - sure)
        return Odds(chance, completes, exactly(view.counts[ask.seat] - sure))

    def _chance_of_card(self, ask: Ask, others: Sequence[Seat]) -> float:
        view, wanted = self._view, pack(ask.wanted)
        if any(wanted in self.known[seat][ask.rank] for seat in others):
            return 0
        # A face-down place weighs 6. One known to be of the rank is far likelier to hold the card.
        face_down = view.stock + sum(len(self.hidden[seat].places) for seat in others)
        unheld = ~pack(view.hand)

        def weight(seat: Seat) -> int:
            vague = self._vague(seat, ask.rank, wanted)
            shares = sum(6 // (place & unheld).bit_count() for place in vague)
            return 6 * self.hidden[seat].could_be(wanted) + max(face_down, 1) * shares

        return weight(ask.seat) / max(6 * view.stock + sum(map(weight, others)), 1)

    def _vague(self, seat: Seat, rank: Rank, card: Bits) -> list[Bits]:
        """The seat's known cards that may or may not be this one."""
        return [place for place in self.known[seat][rank] if place & card and place != card]

    # Reading the round

    def _read(self, recent: Sequence[events.Event]) -> None:
        dealing = True
        for event in recent:
            if isinstance(event, Asked):
                dealing = False
                self._asked(event)
            elif isinstance(event, events.Drew):
                self.hidden[event.seat].drew(event.count)
            elif isinstance(event, Caught):
                self.hidden[event.seat].showed(1 << event.card, newest=True)
                self._came_to(event.seat, event.card)
            elif isinstance(event, events.Laid):
                if dealing and self._game.in_pairs:  # a third of the rank may have been dealt
                    for card in event.cards:
                        self._gave_card(event.seat, card)
                else:
                    self._gave_rank(event.seat, rank_of(event.cards[0]), len(event.cards))
                self._nobody_holds(pack(event.cards))

    def _asked(self, ask: Asked) -> None:
        could_be = OF_RANK[ask.rank] & ONE_DECK
        if isinstance(ask, AskedCard):
            could_be ^= 1 << ask.card
            self._lacks(ask.seat, ask.card)
        if not self.known[ask.seat][ask.rank]:
            self.hidden[ask.seat].showed(could_be)
            self.known[ask.seat][ask.rank].append(could_be)
        if not isinstance(ask, AskedCard):
            self._gave_rank(ask.giver, ask.rank, len(ask.cards))
        elif ask.cards:
            self._gave_card(ask.giver, ask.card)
        else:
            self._lacks(ask.giver, ask.card)
        for card in ask.cards:
            self._came_to(ask.seat, card)

    def _came_to(self, seat: Seat, card: Card) -> None:
        self._nobody_holds(1 << card)
        self.known[seat][rank_of(card)].append(1 << card)

    def _nobody_holds(self, cards: Bits) -> None:
        if self._game.by_card:  # otherwise only ranks matter
            for seat in range(len(self.hidden)):
                for card in distinct(cards):
                    self._lacks(seat, card)

    def _lacks(self, seat: Seat, card: Card) -> None:
        known = self.known[seat][rank_of(card)]
        known[:] = [place & ~(1 << card) for place in known]
        self.hidden[seat].lacks(1 << card)

    def _gave_rank(self, seat: Seat, rank: Rank, count: int) -> None:
        for _ in range(count - len(self.known[seat][rank])):
            self.hidden[seat].showed(OF_RANK[rank])
        self.known[seat][rank] = []
        self.hidden[seat].lacks(OF_RANK[rank])

    def _gave_card(self, seat: Seat, card: Card) -> None:
        known, hidden, bit = self.known[seat][rank_of(card)], self.hidden[seat], 1 << card
        if bit in known:
            known.remove(bit)
        elif vague := self._vague(seat, rank_of(card), bit):
            known.remove(vague[0])
            if hidden.could_be(bit):  # it may have been another, so one card is a mystery again
                hidden.showed(bit)
                hidden.drew(1)
        else:
            hidden.showed(bit)
