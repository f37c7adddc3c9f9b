"""What a player who comes back has missed, and what they show that the table itself has lost.

Only their word shows that a table was reopened from an older save, and it cannot be checked.
So it counts once for each reopening, as they first come back, and everyone is told whose it was.
"""

from collections.abc import Iterator

from lanplay.scoring.copies import say_rounds
from lanplay.table.play.dealer import Dealer
from lanplay.table.play.live_round import LiveRound
from lanplay.table.state import SETTLED, Player, Progress, SharedState
from lanplay_protocol.from_guest import Seen
from lanplay_protocol.from_host import Abandoned, HostMessage

MAX_LOST_ROUNDS = 10_000
"""No more are believed, so that a false claim cannot use up the round numbers."""
SEQ_LEAP = 100_000
"""Takes `seq` past any that was lost, so that a move sent again cannot land in another round."""


class Rejoining:
    def __init__(self, shared: SharedState, dealer: Dealer) -> None:
        self._shared, self._dealer = shared, dealer
        for player in shared.players:
            if not player.bot:
                player.shown_at_most = player.shown_at_most or dealer.progress

    def check(self, player: Player, seen: Seen | None) -> str:
        """Hold what a player has seen against all that the table can have shown them.

        Returns a warning for everyone, if that shows something lost which they have not heard of.
        """
        saved, player.shown_at_most = player.shown_at_most, None
        if saved is None or seen is None or Progress.of(seen) <= saved:
            return ""

        shared, dealer = self._shared, self._dealer
        player.stray_round = latest = min(seen.round, shared.round + MAX_LOST_ROUNDS)
        text = f"{player.name}'s laptop has seen more play than this table saved."
        text += " The table was reopened from a damaged or older copy."
        text += _lost_scores(saved, Progress(latest, Progress.of(seen).moves))
        is_news = not player.untold or latest > shared.round
        if player.id in shared.seats:
            if (round := dealer.round) and round.number <= latest:
                dealer.abandon()
                text += f" Round {round.number} is abandoned."
                is_news = True
            elif (attempt := dealer.attempt) and attempt.terms.round <= latest:
                dealer.attempt = None  # it starts over, under a number that they have not seen
        shared.round = max(shared.round, latest)
        shared.next_seq += SEQ_LEAP
        return text if is_news else ""

    def catch_up(self, player: Player, seen: Seen | None) -> Iterator[HostMessage]:
        dealer = self._dealer
        rounds, current = dealer.rounds, dealer.round
        just_ended = rounds[-1] if rounds and self._shared.phase == "over" else None
        if seen and self._is_void(player, seen):
            if not seen.settled:
                yield Abandoned()
            rounds = [round for round in rounds if round is current or round.number > seen.round]
            seen = None
        for round in rounds:
            known = seen if seen and seen.round == round.number else None
            if (
                round is current
                or (round is just_ended and player.id in round.seats)
                or (known and not known.settled)
                or _was_played_for(player, round, seen)
            ):
                yield from round.catch_up(player.id, known.moves if known else 0)
        if (attempt := dealer.attempt) and player.id in attempt.awaited:
            yield attempt.question()

    def _is_void(self, player: Player, seen: Seen) -> bool:
        """Whether the round that they last saw can never be finished as they saw it."""
        return (
            seen.round in self._shared.abandoned
            or seen.round == player.stray_round
            or Progress.of(seen) > self._dealer.progress
        )


def _was_played_for(player: Player, round: LiveRound, seen: Seen | None) -> bool:
    if player.phone or player.id not in round.seats:
        return False
    return round.number > seen.round if seen else player.id not in dict(round.dealt.secrets)


def _lost_scores(saved: Progress, seen: Progress) -> str:
    first = saved.round + (saved.moves == SETTLED)
    last = seen.round - (seen.moves != SETTLED)
    lost = range(first, last + 1)
    return f" Any scores from {say_rounds(lost)} are lost." if lost else ""
