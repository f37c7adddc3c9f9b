"""Old Maid in words."""

from lanplay.engine.cards import plural, rank_of
from lanplay.engine.spelling import counted, listed
from lanplay.engine.voice import Voice
from lanplay.engine.wording import Wording
from lanplay.games.old_maid.rules import HAND_SIZES, OldMaid, OldMaidView


class OldMaidWording(Wording[OldMaid, OldMaidView]):
    losing = ", left with the ace of spades"

    def quick(self) -> list[str]:
        return [
            "Get rid of your cards in pairs, and don't be left with the ace of spades.",
            "On your turn, take one hidden card from the next player.",
            "Pairs of the same rank are laid down for you.",
        ]

    def exact(self) -> list[str]:
        sizes = listed(f"{size} with {seats}" for seats, size in HAND_SIZES.items())
        return [
            f"For {self.game.players}. The cards are the ace of spades, no other ace, and"
            " pairs chosen at random from one deck, or two decks for 7 or 8 players. Unless 5 are"
            " playing, one more card has no partner."
            " Nobody is told which, nor which cards were left out.",
            f"The cards in each hand go by the number of players: {sizes}.",
            "Two cards of the same rank are a pair. Pairs are laid face up at once, after the deal"
            " and after each take.",
            "On your turn, take one unseen card from the next player who holds any. Their hand is"
            " shuffled first, and only the two of you see the card, unless it makes a pair. The"
            " turn passes to the next player after you who holds cards.",
            "The first player with no cards wins. If one take empties both hands, the giver was"
            " first, and players emptied by the deal share the win. Play goes on until only one"
            " player holds cards. That player has the ace of spades, and loses.",
        ]

    def _demand(self, view: OldMaidView, voice: Voice) -> str:
        assert view.giver is not None
        return f"Take a card from {voice.whom(view.giver)}"

    def _choices(self, view: OldMaidView, voice: Voice) -> list[str]:
        assert view.giver is not None
        count = view.counts[view.giver]
        return [
            f"You take from {voice.whom(view.giver)}, who has {counted(count)}.",
            "Take card 1." if count == 1 else f"Take any card from 1 to {count}.",
        ]

    def facts(self, view: OldMaidView, voice: Voice) -> list[str]:
        lines = super().facts(view, voice)
        for seat, cards in enumerate(view.laid):
            if ranks := [plural(rank_of(card)) for card in sorted(cards[::2])]:
                pairs = counted(len(ranks), "pair")
                lines.append(f"{voice.name(seat)} laid {pairs}: {listed(ranks)}.")
        if view.out:
            lines.append(f"Out so far: {voice.whom(*view.out)}.")
        return lines
