"""Says so when a move was made for a player, rather than by them."""

from lanplay.client.seen_round import Happening
from lanplay.engine.voice import Voice


def made_for(happening: Happening, voice: Voice) -> str:
    """A sentence to go before the move, or nothing. Other people's stand-ins go unremarked."""
    if happening.mover is None:
        return ""
    if happening.by == "timer":
        return f"Time ran out, so a move was made for {voice.whom(happening.mover)}."
    return "A bot moved for you." if happening.by and happening.mover == voice.me else ""
