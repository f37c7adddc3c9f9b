"""Teaching Go Fish."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lanplay.engine.cards import plural, rank_of, rank_word
from lanplay.engine.events import Drew, Event, Laid
from lanplay.engine.moves import Move
from lanplay.engine.showing.coaching import RANK, STOCK, Coach, told
from lanplay.engine.text.spelling import counted
from lanplay.games.go_fish.asking import Ask, Asked, Caught
from lanplay.games.go_fish.memory import Memory
from lanplay.games.go_fish.rules import GoFish
from lanplay.games.go_fish.view import GoFishView


class GoFishCoach(Coach[GoFish, GoFishView]):
    def reason(self, move: Move) -> str:
        assert isinstance(move, Ask)
        game, whom = self.game, self.voice.name(move.seat)
        memory = Memory(game, self.view, self.history)
        mine = sum(rank_of(card) == move.rank for card in self.view.hand)
        held = f"You hold {mine} {plural(move.rank) if mine > 1 else rank_word(move.rank)}"
        if sure := memory.sure_of(move):
            whole = f", which makes a {game.set_word}" if mine + sure >= game.rules.set_size else ""
            has = "it" if game.by_card else sure
            return f"{held}, and earlier turns show that {whom} has {has}{whole}."
        if memory.could_hold(move):
            return f"{held}, and {whom} may have {'that one' if game.by_card else 'more'}."
        return f"{held}. {whom} can't help, but you may fish one from the stock."

    def opening(self) -> list[str]:
        game = self.game
        size = "two" if game.in_pairs else "four"
        return [
            f"Collect {game.set_word}s. A {game.set_word} is {size} cards of the same rank, such as"
            f" {size} 5s. {RANK}",
            f"{game.words.quick()[0]} Each {game.set_word} that you make leaves your hand.",
            game.words.quick()[1],
        ]

    def lessons(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            match event:
                case Asked(cards=()):
                    yield (
                        'A player who lacks what is asked for says "Go fish!" The asker draws a'
                        f" card, and it is the next player's turn. {STOCK}"
                    )
                case Asked():
                    yield "Whoever has what is asked for hands it over, and the asker goes again."
                case Caught():
                    yield "Fish the very thing that you asked for, and you show it and go again."
                case Laid():
                    yield f"A {self.game.set_word} is laid down for you as soon as you have it."
                case Drew(reason="empty-hand"):
                    yield "If you have no cards on your turn, you draw one to go on with."
            if isinstance(event, Asked) and event.seat != self.view.seat:
                yield "A tip: people can only ask for a rank that they hold, so remember who asks."

    def explain(self, before: GoFishView, events: Sequence[Event]) -> str:
        said = [told(events, self.voice)]
        if before.turn is not None and self.view.turn == before.turn:
            said.append(f"So {self.voice.whom(before.turn)} can ask again.")
        return " ".join(said)

    def turn(self) -> str:
        [(rank, count)] = Counter(map(rank_of, self.view.hand)).most_common(1)
        more = counted(self.game.rules.set_size - count, "more card")
        return (
            f"{self.game.words.demand(self.view, self.voice)}, to go with one of your cards."
            f" Your {plural(rank) if count > 1 else rank_word(rank)} would make a"
            f" {self.game.set_word} with {more}."
        )
