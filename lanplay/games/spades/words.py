"""Spades in words."""

from lanplay.engine.points import say_points
from lanplay.engine.text.spelling import counted
from lanplay.engine.text.voice import Voice
from lanplay.engine.tricks.showing import EXACTLY, TrickWording
from lanplay.engine.view import Outcome
from lanplay.games.spades.rules import SIDES, Spades, SpadesView


class SpadesWording(TrickWording[Spades, SpadesView]):
    def quick(self) -> list[str]:
        return [
            "You and the player opposite are partners. Each bids how many tricks they will take.",
            "Follow suit if you can. The highest spade takes the trick, or else the highest card of"
            " the suit led.",
            "Take as many as you both bid for 10 points each. Fall short, and lose 10 each.",
        ]

    def exact(self) -> list[str]:
        rules = self.game.rules
        leading = (
            "A spade may not be led until one has been played, unless the leader holds only spades."
            if rules.must_break_spades
            else "A spade may be led at any time."
        )
        return [
            f"For {self.game.players}, with 13 cards each. Seats 1 and 3 are partners against seats"
            " 2 and 4, and spades are trumps.",
            "From the first player on, each bids once, from 0 to 13. A bid of 0 is called nil. Two"
            " partners' bids may not add up to more than 13.",
            f"The first player leads. {EXACTLY} The highest spade takes the trick or, with none,"
            f" the highest card of the suit led. Its player leads to the next. {leading}",
            "A side's contract is the sum of its bids, and its tricks are both partners', a nil"
            " bidder's included. Making the contract scores 10 for each trick bid, and 1 for each"
            " trick over, which is a bag. Falling short loses 10 for each trick bid.",
            f"Each nil bid adds {rules.nil} if its bidder took no trick, and otherwise loses as"
            f" much. Bags are kept through a match, and every tenth costs {rules.bag_penalty}."
            " Outside a match, each round starts with none.",
            "Both partners score the side's points. The side with more wins and the other loses."
            " If they are level, all four win.",
        ]

    def _demand(self, view: SpadesView, voice: Voice) -> str:
        return "Bid for tricks" if view.bidding else super()._demand(view, voice)

    def _state(self, view: SpadesView, voice: Voice) -> list[str]:
        if view.seat is None:
            return super()._state(view, voice)
        if not view.bidding:
            return [self._standing(view, view.seat % 2, voice), *super()._state(view, voice)]
        partner = (view.seat + 2) % 4
        bid = view.bids[partner]
        has = "has yet to bid" if bid is None else f"bid {bid or 'nil'}"
        return [f"Your partner, {voice.name(partner)}, {has}."]

    def _standing(self, view: SpadesView, side: int, voice: Voice) -> str:
        who = voice.subject(SIDES[side], "", "bid")
        return f"{who} {view.contract(side)}, and took {counted(view.won(side), 'trick')}."

    def _choices(self, view: SpadesView, voice: Voice) -> list[str]:
        if not view.bidding:
            return super()._choices(view, voice)
        most = self.game.highest_bid(view)
        return [f"You can bid nil, or up to {most}." if most else "You can only bid nil."]

    def facts(self, view: SpadesView, voice: Voice) -> list[str]:
        lines = super().facts(view, voice)
        for seat, bid in enumerate(view.bids):
            if bid is not None:
                taken = counted(view.tricks[seat], "trick")
                lines.append(f"{voice.name(seat)} bid {bid or 'nil'}, and took {taken}.")
        for side, bags in zip(SIDES, view.bags, strict=True):
            lines.append(f"{voice.subject(side, '', 'are')} partners, with {counted(bags, 'bag')}.")
        return lines

    def _result(self, view: SpadesView, outcome: Outcome, voice: Voice) -> list[str]:
        won = f"{voice.subject(outcome.winners, 'wins', 'win')}."
        lines = [won if outcome.losers else "The sides are level, so all four win."]
        for side, seats in enumerate(SIDES):
            lines.append(self._standing(view, side, voice))
            for seat in (seat for seat in seats if view.bids[seat] == 0):
                made = "but took a trick" if view.tricks[seat] else "and made it"
                lines.append(f"{voice.name(seat)} bid nil, {made}.")
            if penalty := self.game.reckoning(view, side).penalty:
                lines.append(f"Ten bags cost {voice.whom(*seats)} {say_points(-penalty)}.")
        return lines
