"""What someone chooses for a new table, on the command line or the screen."""

from dataclasses import dataclass
from typing import Self

from lanplay.engine.bots import Level
from lanplay.engine.game import AnyGame
from lanplay.errors import LanplayError
from lanplay.scoring.goals import check_goal
from lanplay.table.state import Settings
from lanplay_protocol.from_guest import Goal


@dataclass(frozen=True)
class TableChoices:
    game: AnyGame
    bots: int | None = None
    """None: no bots, except in solo play, where they fill the game's usual table."""
    bot_level: Level = "normal"
    players: int | None = None
    rounds: int | None = None
    match: Goal | None = None
    pace: float = 1.0
    turn_seconds: int = 0
    open: bool = False
    web: bool = True
    port: int | None = None
    teach: bool = False

    @classmethod
    def for_teaching(cls, game: AnyGame) -> Self:
        """Slow, against easy bots, and as few as will show what a skip or a turn round does."""
        bots = max(game.min_seats, min(game.solo_seats, game.max_seats, 3)) - 1
        return cls(game, bots, "easy", pace=3.0, teach=True)

    def settings(self, starts_at: int | None) -> Settings:
        return Settings(
            pace=self.pace,
            bot_level=self.bot_level,
            turn_seconds=self.turn_seconds,
            starts_at=starts_at or 0,
            rounds_left=self.rounds,
            open=self.open,
            web=self.web,
        )

    def check(self, people: int, solo: bool = False) -> int:
        """How many bots to seat beside `people`."""
        game, bots = self.game, self.bots
        if self.match:
            check_goal(self.match, game)
        seats = f"{game.title} seats {game.min_seats} to {game.max_seats}"
        if len(game.table_sizes) < 3:
            seats = f"{game.title} is for {game.players}"
        if self.players is not None and self.players not in game.table_sizes:
            raise LanplayError(f"{seats}, so --players can't be {self.players}.")
        if solo and bots is None:
            bots = (self.players or min(game.solo_seats, game.max_seats)) - 1
        bots = bots or 0
        fewest, most = game.min_seats - 1 if solo else 0, game.max_seats - people
        if not fewest <= bots <= most:
            choice = str(most) if fewest == most else f"from {fewest} to {most}"
            raise LanplayError(f"{seats}, so choose {choice} bots, not {bots}.")
        if solo and game.short_of(bots + 1):
            raise LanplayError(f"{seats}, so you can't play it with {bots} bots.")
        if solo and self.players not in (None, bots + 1):
            raise LanplayError(
                f"You and {bots} bots are not {self.players} players. Give just one."
            )
        return bots
