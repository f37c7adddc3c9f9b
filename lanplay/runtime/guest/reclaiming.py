"""Finding out whether someone who is joining has a seat already, and saying what they wait for."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Reclaiming:
    unasked: bool = False
    """Claim the seat of an absent namesake without a question, as `--reclaim` does."""
    ask: Callable[[str, str], Awaitable[bool]] | None = None
    """Puts a question, with its background, to the person. None when there is nobody to ask."""
    tell: Callable[[str], None] = lambda sentence: None

    async def wants_seat_of(self, absent: str) -> bool:
        background = (
            f"{absent} was at this table, and is not here now. The seat and score are kept."
        )
        return self.unasked or await self._is(absent, background)

    async def owns_saved_seat(self, name: str) -> bool:
        return await self._is(name, f"This laptop already has a seat at this table, as {name}.")

    def waiting_for(self, answerer: str) -> None:
        answerer = answerer or "whoever is at the host's laptop"
        self.tell(f"Waiting for {answerer} to let you back in.")

    async def _is(self, name: str, background: str) -> bool:
        return self.ask is not None and await self.ask(f"Are you {name}?", background)
