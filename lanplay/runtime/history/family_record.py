"""What the host has recorded of the people who are now at its table, and of nobody else."""

from collections import Counter
from collections.abc import Sequence

from lanplay.engine.text.spelling import counted
from lanplay.runtime.history.evenings import PastRound
from lanplay.runtime.history.past_rounds import History
from lanplay_protocol.text import name_key


def family_record(history: History, asker: str, names: Sequence[str]) -> list[str]:
    """Each of `names`, the best first, and then the asker against each of the others."""
    known_as = {name_key(who): who for past in history.rounds for who in past.who}
    for past in history.rounds:  # a name that someone has borne leads to them
        for seat, name in enumerate(past.players):
            known_as.setdefault(name_key(name), past.who[seat])
    bots = {past.who[seat] for past in history.rounds for seat, bot in enumerate(past.bots) if bot}
    people = {name: known_as.get(name_key(name), "") for name in names}
    people = {name: who for name, who in people.items() if who and who not in bots}
    rounds = [past for evening in history.evenings for past in evening.distinct_rounds()]
    evenings = Counter(who for evening in history.evenings for who in evening.wins())
    matches, wins, played = (*_won(rounds), Counter(who for past in rounds for who in past.who))
    lines = [
        f"{name}: {counted(evenings[who], 'evening')}, {matches[who]} "
        f"{'match' if matches[who] == 1 else 'matches'} won, and {wins[who]} of"
        f" {counted(played[who], 'round')}."
        for name, who in sorted(people.items(), key=lambda p: (-matches[p[1]], -wins[p[1]]))
    ]
    me = people.pop(asker, None)
    for name, who in people.items():
        if shared := [past for past in rounds if me in past.who and who in past.who]:
            wins = _won(shared)[1]
            lines.append(
                f"Head to head with {name}: you won {wins[me or '']}, and {name} won {wins[who]},"
                f" of {counted(len(shared), 'round')}."
            )
    return lines or ["Nobody here has finished a round on this laptop yet."]


def _won(rounds: Sequence[PastRound]) -> tuple[Counter[str], Counter[str]]:
    """Matches and rounds, by player."""
    champions = (past.who[past.champion] for past in rounds if past.champion is not None)
    return Counter(champions), Counter(past.who[seat] for past in rounds for seat in past.winners)
