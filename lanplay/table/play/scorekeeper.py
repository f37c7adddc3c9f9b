"""Keeps the scores and the match, and shows everyone the sheet."""

from msgspec.structs import replace

from lanplay.engine.game import AnyGame
from lanplay.scoring.goals import BadGoal, can_play, check_goal, say_amount
from lanplay.table.effects import Report
from lanplay.table.peers import Peers
from lanplay.table.play.live_round import LiveRound
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import SharedState
from lanplay_protocol.from_guest import Goal
from lanplay_protocol.from_host import Match, ScoredRound, Sheet
from lanplay_protocol.parcels import SHEET_ROUNDS


class Scorekeeper:
    def __init__(self, shared: SharedState, peers: Peers) -> None:
        self._shared, self._peers = shared, peers
        self.sheet = self._describe_sheet()
        """As everyone was last shown it."""

    @property
    def _match_in_play(self) -> Match | None:
        match = self._shared.match
        return match if match and not match.champion else None

    def set_match(self, goal: Goal | None, game: AnyGame) -> None:
        """Move the target of the one being played, begin one from nothing, or drop it."""
        shared = self._shared
        try:
            if goal:
                check_goal(goal, game)
        except BadGoal as error:
            raise RequestRefused(str(error)) from None
        if not (goal or shared.match):
            raise RequestRefused("No match is being played, so there is none to drop.")
        if goal and (match := self._match_in_play) and match.goal.to == goal.to:
            shared.match = replace(match, goal=goal)
            return
        shared.match = Match(shared.count(), goal) if goal else None
        for player in shared.players:
            player.match_total = None
        shared.former = [
            replace(entrant, total=None) for entrant in shared.former if entrant.played
        ]

    def check_game(self, game: AnyGame) -> None:
        """Refuses a game that the match could not go on in."""
        if (match := self._match_in_play) and not can_play(match.goal, game):
            raise RequestRefused(
                f"{game.title} has no points, and this match is to"
                f" {say_amount(match.goal.target, match.goal)}. Finish or drop the match first."
            )

    def round_dealt(self) -> None:
        shared = self._shared
        if self._match_in_play:
            for player in shared.seated():
                player.match_total = player.match_total or 0
        elif shared.match:
            shared.match = replace(shared.match, past=True)

    def round_over(self, round: LiveRound) -> None:
        shared, match, outcome = self._shared, self._match_in_play, round.outcome
        assert outcome is not None
        seated, points = shared.seated(), round.engine.points()
        for seat, player in enumerate(seated):
            gained = {
                "wins": seat in outcome.winners,
                "points": points.by_seat[seat] if points else 0,
            }
            player.played += 1
            player.won += gained["wins"]
            player.lost += seat in outcome.losers
            player.points += gained["points"]
            if match:
                player.match_total = (player.match_total or 0) + gained[match.goal.to]
        row = ScoredRound(
            round=round.number,
            game=round.game.id,
            players=tuple(shared.seats),
            winners=tuple(seated[seat].id for seat in outcome.winners),
            losers=tuple(seated[seat].id for seat in outcome.losers),
            points=max(points.by_seat) if points else None,
            match=match.id if match else 0,
            champion=self._crown(match) if match else 0,
        )
        shared.scored = (*shared.scored, row)[-SHEET_ROUNDS:]
        self.show_sheet()  # before the disclosure, so that records name a champion

    def _crown(self, match: Match) -> int:
        """The id of whoever alone leads with at least the target, or else 0."""
        totals = {entrant.id: entrant.total or 0 for entrant in self._describe_sheet().entrants}
        best = max(totals.values())
        leader, *level = (id for id, total in totals.items() if total == best)
        champion = self._shared.player(leader)
        if level or best < match.goal.target or champion is None:
            return 0
        champion.matches += 1
        self._shared.match = replace(match, champion=leader)
        return leader

    def show_sheet(self) -> None:
        """To whoever has an older one."""
        if (sheet := self._describe_sheet()) != self.sheet:
            self.sheet = sheet
            self._peers.emit(Report(sheet))
        for peer in self._peers.present.values():
            before, peer.sheet = peer.sheet, self.sheet
            if self.sheet != before:
                self._peers.send(peer, sheet.since(before or Sheet()))

    def _describe_sheet(self) -> Sheet:
        shared = self._shared
        entrants = [player.entrant() for player in shared.players if player.is_on_sheet]
        return Sheet((*entrants, *shared.former), shared.scored, shared.match)
