"""Notices a table that was reopened from an older save than its players have seen.

Only a returning player's word shows that, and it cannot be checked. So it counts once for each
reopening, as they first come back, and everyone is told whose word it was.
"""

from lanplay.table.hall import Hall
from lanplay.table.play import Play
from lanplay.table.state import SETTLED, Player, Progress
from lanplay_protocol.from_guest import Seen

MAX_LOST_ROUNDS = 10_000
"""No more are believed, so that a false claim cannot use up the round numbers."""
SEQ_LEAP = 100_000
"""Takes `seq` past any that was lost, so that a move sent again cannot land in another round."""


def check_return(hall: Hall, play: Play, player: Player, seen: Seen | None) -> None:
    """Hold what a player has seen against all that the table can have shown them."""
    saved, player.shown_at_most = player.shown_at_most, None
    untold, player.untold = player.untold, ""
    if untold:
        hall.notice(untold, to={player.id})
    if saved is None or seen is None or Progress.of(seen) <= saved:
        return

    state = hall.state
    player.stray_round = latest = min(seen.round, state.round + MAX_LOST_ROUNDS)
    text = f"{player.name}'s laptop has seen more play than this table saved."
    text += " The table was reopened from a damaged or older copy."
    text += _lost_scores(saved, Progress(latest, Progress.of(seen).moves))
    is_news = not untold or latest > state.round
    if player.id in state.seats:
        if (round := play.round) and round.terms.round <= latest:
            play.throw_in(round)
            text += f" Round {round.terms.round} is abandoned."
            is_news = True
        elif play.dealing and play.dealing.terms.round <= latest:
            play.dealing = None  # it starts over, under a number that they have not seen
    state.round = max(state.round, latest)
    state.next_seq += SEQ_LEAP
    hall.changed = True
    if is_news:
        hall.warn_everyone(text)


def _lost_scores(saved: Progress, seen: Progress) -> str:
    first = saved.round + (saved.moves == SETTLED)
    last = seen.round - (seen.moves != SETTLED)
    if last < first:
        return ""
    rounds = f"round {first}" if first == last else f"rounds {first} to {last}"
    return f" Any scores from {rounds} are lost."
