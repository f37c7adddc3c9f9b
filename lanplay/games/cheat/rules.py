"""Cheat: lay cards face down and say what they are, truly or not. Anyone may doubt you."""

from collections import Counter
from collections.abc import Sequence

from lanplay.engine.cards import ACE, DECK, RANKS, Card, Rank, Seat, plural
from lanplay.engine.errors import IllegalMove
from lanplay.engine.events import CalledOff, Parted, Received
from lanplay.engine.game import Game, Layout, Round
from lanplay.engine.matches import MatchRules
from lanplay.engine.moves import Move, Play
from lanplay.engine.picks import DONE, Pick, Picks, card_picks, picked
from lanplay.engine.referee import check_held
from lanplay.engine.text.spelling import listed
from lanplay.engine.view import PileSize, View, all_seated
from lanplay.games.cheat.claims import DOUBT, Claim, Claimed, Doubt, Doubted, TookPile, TurnedUp
from lanplay.games.cheat.options import OPTION_WORDS, CheatOptions

MOST_LAID, MOST_PLAYS = 4, 500
TWO_DECKS_FROM = 6
_PACES_TO_DOUBT = 3


class CheatView(View, frozen=True):
    pile: PileSize
    rank: Rank | None
    """The last that was claimed."""
    claimant: Seat | None
    """Whose play may be doubted."""
    claimed: PileSize
    """How many cards that play has."""

    @property
    def may_interrupt(self) -> tuple[Seat, ...]:
        if self.claimant is None:
            return ()
        return (*range(self.claimant + 1, len(self.counts)), *range(self.claimant))

    def facts(self) -> dict[str, object]:
        rank = None if self.rank is None else RANKS[self.rank]
        seat = self.claimant
        claim = None if seat is None else {"seat": seat + 1, "count": self.claimed, "rank": rank}
        return {"pile": self.pile, "last_rank": rank, "claim": claim}

    def fits(self, seats: int) -> bool:
        open = self.claimant is None or (self.rank is not None and self.turn is not None)
        return super().fits(seats) and all_seated(seats, self.claimant) and open


class Cheat(Game[CheatView]):
    view_type = CheatView
    move_types = (Claim, Doubt)
    event_types = (Claimed, Parted, Doubted, TurnedUp, TookPile)
    option_words = OPTION_WORDS
    match_rules = MatchRules(usual=("wins", 3))
    deals_all = hides_moves = True
    chains = True
    min_seats, max_seats = 3, 8
    rules: CheatOptions

    def deck(self, seats: int) -> list[Card]:
        return list(DECK) * (2 if seats >= TWO_DECKS_FROM else 1)

    def _begin(self, layout: Layout) -> "CheatRound":
        return CheatRound(self, layout)

    def pause(self, view: CheatView) -> int:
        return 0 if view.claimant is None else _PACES_TO_DOUBT

    def ranks(self, view: CheatView) -> Sequence[Rank]:
        """Those that may be claimed next."""
        if self.rules.claims == "rising":
            return [ACE if view.rank is None else (view.rank + 1) % len(RANKS)]
        if view.rank is None or not view.pile:
            return range(len(RANKS))
        return [(view.rank + step) % len(RANKS) for step in (-1, 0, 1)]

    def _moves(self, view: CheatView) -> list[Move]:
        cards = dict.fromkeys(view.hand if view.my_turn else ())
        plays = [Claim((card,), rank) for rank in self.ranks(view) for card in cards]
        plays.sort(key=lambda claim: not claim.is_true)
        return [*plays, *[DOUBT] * (view.seat in view.may_interrupt)]

    def _check(self, view: CheatView, move: Move) -> None:
        if move == DOUBT:
            if view.seat not in view.may_interrupt:
                raise IllegalMove(self._not_now(view, move))
            return
        if not view.my_turn:
            raise IllegalMove(self._not_now(view, move))
        ranks = self.ranks(view)
        if isinstance(move, (Play, Claim)):
            check_held(view.hand, move.cards)
            if len(move.cards) > MOST_LAID:
                raise IllegalMove(f"Lay one to four cards, not {len(move.cards)}.")
        if isinstance(move, Play):
            raise IllegalMove(f'Say what you claim, as in "{Claim(move.cards, ranks[0])}".')
        if not isinstance(move, Claim):
            raise self._no_such_move(move, "You must lay a card, even if you have to cheat.")
        if move.rank not in ranks:
            allowed = listed(map(plural, ranks), "or")
            raise IllegalMove(f"You can't claim {plural(move.rank)} now. Claim {allowed}.")

    def _not_now(self, view: CheatView, move: Move) -> str:
        if move != DOUBT:
            return super()._not_now(view, move)
        if view.claimant == view.seat:
            return "You can't doubt your own play."
        return "There is no play to doubt just now. Wait for the next."

    def _next_picks(self, view: CheatView, picks: Picks) -> list[Pick]:
        if DOUBT.call() in picks or picked(picks, "rank"):
            return []
        if DONE in picks:
            ranks = self.ranks(view)
            return [Pick("rank", rank) for rank in ranks] if len(ranks) > 1 else []
        chosen = picked(picks, "card")
        more = view.my_turn and len(chosen) < MOST_LAID
        cards = card_picks(Counter(view.hand) - Counter(chosen) if more else ())
        return [*cards, *([DONE] if chosen else [DOUBT.call()] * (view.seat in view.may_interrupt))]

    def move_from(self, picks: Picks, view: CheatView) -> Move | None:
        if len(ranks := self.ranks(view)) == 1:
            picks = (*picks, Pick("rank", ranks[0]))
        return super().move_from(picks, view) or Play.from_picks(picks)


class CheatRound(Round[CheatView]):
    def __init__(self, game: Cheat, layout: Layout) -> None:
        super().__init__(game, layout)
        self.pile: list[Card] = []
        self.rank: Rank | None = None
        self.claimant: Seat | None = None
        self.claimed = self.plays = 0

    def view(self, seat: Seat | None) -> CheatView:
        own = len(self.pile), self.rank, self.claimant, self.claimed
        return CheatView(*self._common(seat), *own)

    def cards_on_table(self) -> list[Card]:
        return list(self.pile)

    def _apply(self, seat: Seat, move: Move) -> None:
        if isinstance(move, Claim):
            self._lay(seat, move)
            return
        assert self.claimant is not None
        claimant = self.claimant
        self.events.append(Doubted(seat))
        self._take_pile(seat if self._turn_up(claimant) else claimant)

    def _lay(self, seat: Seat, claim: Claim) -> None:
        cards = self._take_from(seat, claim.cards)
        self.pile += cards
        self.rank, self.claimant, self.claimed = claim.rank, seat, len(cards)
        self.turn, self.plays = self._after(seat), self.plays + 1
        self.events += Claimed(seat, len(cards), claim.rank), Parted(seat, cards)
        if not self.hands[seat] and not self._turn_up(seat):
            self._take_pile(seat)
        self._end_if_out(seat)
        if self.outcome is None and self.plays == MOST_PLAYS:
            self.claimant, self.claimed = None, 0
            fewest = min(map(len, self.hands))
            self.events.append(CalledOff())
            self._end([each for each, hand in enumerate(self.hands) if len(hand) == fewest])

    def _turn_up(self, claimant: Seat) -> bool:
        """Show the last play to all. Returns whether it was true."""
        assert self.rank is not None
        shown = TurnedUp(claimant, tuple(self.pile[-self.claimed :]), self.rank)
        self.events.append(shown)
        self.claimant, self.claimed = None, 0
        return shown.was_true

    def _take_pile(self, seat: Seat) -> None:
        # Sorted, or the taker could tell who had laid which.
        cards, self.pile = tuple(sorted(self.pile)), []
        self.hands[seat] += cards
        self.events += TookPile(seat, len(cards)), Received(seat, cards)
