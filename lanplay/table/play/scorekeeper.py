"""Keeps the scores and the match, and shows everyone the sheet."""

from itertools import repeat

from msgspec.structs import replace

from lanplay.engine.game import AnyGame
from lanplay.engine.matches import Carry, LastRound
from lanplay.games.catalog import GAMES
from lanplay.scoring.goals import BadGoal, can_play, check_goal, rules_of_match, say_amount, tied_to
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
        shared.match = Match(shared.count(), goal, game=tied_to(goal, game)) if goal else None
        shared.side_totals = ()
        self._clear_totals()

    def _clear_totals(self) -> None:
        shared = self._shared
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

        if match and tied_to(match.goal, game) != match.game:
            tied = GAMES.get(match.game, game)
            why = "is played in partnerships" if tied.sides else "has points of its own"
            raise RequestRefused(
                f"{tied.title} {why}, so a match can't change to or from it."
                " Finish or drop the match first."
            )

    def carry_for(self, game: AnyGame) -> Carry:
        """What the last round leaves to one of `game`, among those who are seated now."""
        shared = self._shared
        if not shared.scored or shared.scored[-1].game != game.id:
            return ()
        seats, goes_on = shared.seats, shared.last_of_match is not None
        now = tuple(seats.index(id) if id in seats else None for id in shared.scored[-1].players)
        begins = self._match_in_play is not None and not goes_on
        return game.carry_from(LastRound(shared.carry, now, len(seats), goes_on, begins))

    def round_dealt(self, game: AnyGame) -> None:
        shared, match, last = self._shared, self._match_in_play, self._shared.last_of_match
        if match and game.sides:
            self._clear_totals()
            for side, total in zip(game.sides, shared.side_totals or repeat(0), strict=False):
                for seat in side:
                    shared.seated()[seat].match_total = total
        elif match:
            highest = max((each.total or 0 for each in self._describe_sheet().entrants), default=0)
            for player in shared.seated():
                # Where points are bad, staying away must not be the way to win.
                missed = (
                    last and player.id not in last.players and rules_of_match(match).lowest_wins
                )
                player.match_total = highest if missed else player.match_total or 0
        elif shared.match:
            shared.match = replace(shared.match, past=True)

    def round_over(self, round: LiveRound) -> None:
        shared, match, outcome = self._shared, self._match_in_play, round.engine.outcome
        assert outcome is not None
        seated, points, game = shared.seated(), round.engine.points(), round.game
        own_points, shared.carry = game.match_rules.own_points, round.engine.carry()
        for seat, player in enumerate(seated):
            gained = {
                "wins": seat in outcome.winners,
                "points": points.by_seat[seat] if points else 0,
            }
            player.played += 1
            player.won += gained["wins"]
            player.lost += seat in outcome.losers
            player.points += 0 if own_points else gained["points"]
            if match:
                player.match_total = (player.match_total or 0) + gained[match.goal.to]
        row = ScoredRound(
            round=round.number,
            game=round.game.id,
            players=tuple(shared.seats),
            winners=tuple(seated[seat].id for seat in outcome.winners),
            losers=tuple(seated[seat].id for seat in outcome.losers),
            points=points.by_seat[outcome.winners[0]] if points else None,
            scores=points.by_seat if points and own_points else (),
            match=match.id if match else 0,
            champion=self._crown(match, game) if match else 0,
        )
        shared.scored = (*shared.scored, row)[-SHEET_ROUNDS:]
        self.show_sheet()  # before the disclosure, so that records name a champion

    def _crown(self, match: Match, game: AnyGame) -> int:
        """The id of whoever has now won the match, or else 0."""
        shared, rules = self._shared, rules_of_match(match)
        totals = {entrant.id: entrant.total or 0 for entrant in self._describe_sheet().entrants}
        rivals = [[shared.seats[seat] for seat in side] for side in game.sides]
        shared.side_totals = tuple(totals[first] for first, *_ in rivals)
        rivals = rivals or [[id] for id in (shared.seats if rules.lowest_wins else totals)]
        place = rules.champion([totals[first] for first, *_ in rivals], match.goal.target)
        champions = [] if place is None else [p for id in rivals[place] if (p := shared.player(id))]
        if not champions:
            return 0
        for champion in champions:
            champion.matches += 1
        first, partner = [*(champion.id for champion in champions), 0][:2]
        shared.match = replace(match, champion=first, partner=partner)
        return first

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
