"""Teaching Spades."""

from collections.abc import Iterator, Sequence

from lanplay.engine.cards import ACE, rank_of, suit_of
from lanplay.engine.events import Event
from lanplay.engine.moves import Move, Play
from lanplay.engine.showing.coaching import SUIT_AND_RANK
from lanplay.engine.text.spelling import counted
from lanplay.engine.tricks.showing import A_TRICK, TrickCoach
from lanplay.games.spades.rules import SPADES, Bid, Spades, SpadesView


class SpadesCoach(TrickCoach[Spades, SpadesView]):
    def reason(self, move: Move) -> str:
        view, me = self.view, self.view.seat or 0
        if isinstance(move, Bid):
            if not move.tricks:
                return "Your cards are low, or your partner has bid every trick that there is."
            aces, kings = (sum(rank_of(c) == rank for c in view.hand) for rank in (ACE, 12))
            held = f"{counted(aces, 'ace')}, {counted(kings, 'king')}"
            spades = counted(sum(suit_of(card) == SPADES for card in view.hand), "spade")
            return f"Aces, kings and spades take tricks. You hold {held} and {spades}."
        assert isinstance(move, Play)
        card, partner = move.cards[0], (me + 2) % 4
        if len(self.game.playable(view)) == 1:
            return "It is the only card that you can play."
        if view.bids[me] == 0 and not view.tricks[me]:
            return "You bid nil, and this is your best chance of taking no trick."
        if view.bids[partner] == 0 and not view.tricks[partner] and self.would_lead(card):
            return "Your partner bid nil, so play high to keep tricks away from them."
        if not view.open_trick:
            if self.higher_out(card):
                return "It lets the others use up their high cards, while you keep your best."
            return "Nobody has a higher card of its suit."
        if self.would_lead(card):
            trumps = suit_of(card) == SPADES != suit_of(view.trick[0])
            return (
                "It is a trump, which beats any other suit."
                if trumps
                else "It is the best card so far."
            )
        if view.plays[self.game.best(view.trick)][0] == partner:
            return "Your partner has the best card so far, so there is no need to beat it."
        if view.won(me % 2) >= view.contract(me % 2):
            return "You have the tricks that you bid, and more would only be bags."
        return "It gives this trick up, and keeps your better cards for later."

    def opening(self) -> list[str]:
        return [
            "You and the player opposite are a team. Each of you first bids, which is to say how"
            " many tricks you think you will take. Then try to take that many between you.",
            SUIT_AND_RANK,
            A_TRICK,
            "Spades are trumps: any spade beats every other suit. With no spade in a trick, the"
            " highest card of the suit that was led takes it.",
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        view, rules = self.view, self.game.rules
        if not view.bidding:
            yield "Each trick that your team bid is 10 points. Take too few, and you lose as much."
        if 0 in view.bids:
            yield f"Nil is a bid to take no tricks. It wins {rules.nil} points, or loses them."
        yield from super().lessons(events)
        if any(view.won(side) > view.contract(side) for side in (0, 1)):
            yield (
                "A trick more than a team bid is called a bag. It is 1 point, but every tenth bag"
                f" costs {rules.bag_penalty}."
            )

    def turn(self) -> str:
        if self.view.bidding:
            return "Bid one trick for each ace and king, and one for each spade after your third."
        return super().turn()
