"""Old Maid in words."""

from lanplay.engine.cards import plural, rank_of
from lanplay.engine.showing.wording import Wording
from lanplay.engine.text.spelling import counted, listed
from lanplay.engine.text.voice import Voice
from lanplay.games.old_maid.options import MAID_WORDS
from lanplay.games.old_maid.rules import HAND_SIZES, OldMaid, OldMaidView


class OldMaidWording(Wording[OldMaid, OldMaidView]):
    @property
    def _maid(self) -> str:
        return MAID_WORDS[self.game.rules.maid]

    @property
    def losing(self) -> str:
        return f", left with {self._maid}"

    def quick(self) -> list[str]:
        return [
            f"Get rid of your cards in pairs, and don't be left with {self._maid}.",
            "On your turn, take one hidden card from the next player.",
            "Pairs of the same rank are laid down for you.",
        ]

    def exact(self) -> list[str]:
        return [
            *self._cards(),
            "Two cards of the same rank are a pair. Pairs are laid face up at once, after the deal"
            " and after each take.",
            "On your turn, take one unseen card from the next player who holds any. Their hand is"
            " shuffled first, and only the two of you see the card, unless it makes a pair. The"
            " turn passes to the next player after you who holds cards.",
            "The first player with no cards wins. If one take empties both hands, the giver was"
            " first, and players emptied by the deal share the win. Play goes on until only one"
            f" player holds cards. That player has {self._maid}, and loses.",
        ]

    def _cards(self) -> list[str]:
        if (maid := self.game.rules.maid) != "ace-of-spades":
            odd = "and one joker" if maid == "joker" else f"less the {maid} of clubs"
            return [
                f"For {self.game.players}, with one deck {odd}, so one card has no partner. All"
                " the cards are dealt, and any extra ones go one each from the first player on."
            ]
        sizes = listed(f"{size} with {seats}" for seats, size in HAND_SIZES.items())
        return [
            f"For {self.game.players}. The cards are the ace of spades, no other ace, and"
            " pairs chosen at random from one deck, or two decks for 7 or 8 players. Unless 5 are"
            " playing, one more card has no partner."
            " Nobody is told which, nor which cards were left out.",
            f"The cards in each hand go by the number of players: {sizes}.",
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
