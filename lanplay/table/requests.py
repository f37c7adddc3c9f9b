"""What each request does: a join, a move, or an action that `actions.py` allows."""

from dataclasses import dataclass
from functools import partial

from lanplay.engine.bots import LEVELS
from lanplay.engine.errors import BadRules
from lanplay.engine.text.spelling import listed
from lanplay.games.catalog import build_game
from lanplay.scoring.goals import say_goal
from lanplay.table.actions import action_for, newcomers_for
from lanplay.table.effects import ReadRecord
from lanplay.table.migration.two_hosts import TwoHosts
from lanplay.table.noticeboard import Noticeboard
from lanplay.table.peers import Peer, Peers
from lanplay.table.people.chat import ChatLog
from lanplay.table.people.rejoining import Rejoining
from lanplay.table.people.roster import add_bot
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, SharedState
from lanplay_protocol import from_guest as guest
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Answer, Notice, Room, Welcome
from lanplay_protocol.text import MAX_TITLE, clean


@dataclass
class RequestHandler:
    shared: SharedState
    peers: Peers
    board: Noticeboard
    chat: ChatLog
    rejoining: Rejoining
    two_hosts: TwoHosts

    def grant(self, peer: Peer, request: guest.Request) -> None:
        """Raises `RequestRefused`. To answer, and to end the table, are for the caller."""
        board, asker = self.board, peer.player
        if isinstance(request, guest.Join):
            if not board.claims.lodge(peer, request):
                self._let_in(peer, request)
        elif asker is None:
            raise RequestRefused("Join the table first.")
        elif isinstance(request, guest.SceneRequest):
            raise RequestRefused("That is only for a guest who joined with scenes.")
        elif isinstance(request, guest.MakeMove):
            board.dealer.move(asker, request)
            self.two_hosts.person_moved(asker, request.seq + 1)
        elif isinstance(request, guest.SetHabits):
            asker.extra_help, asker.picture = request.habits.extra_help, request.habits.picture
        elif action := action_for(request):
            subject = self.shared.player(getattr(request, "player", asker.id))
            if subject is None:
                raise RequestRefused("That player is no longer at the table.")
            members = board.roster.member(asker), board.roster.member(subject)
            if refusal := action.refusal(board.room, *members):
                raise refusal
            if not action.changes_nothing(board.room, members[1], request):
                self._carry_out(board.room, request, asker, subject)

    def answer_claim(self, answerer: str, claimed: Player, allowed: bool) -> None:
        if returning := self.board.claims.answer(answerer, claimed, allowed):
            peer, join = returning
            self._let_in(peer, join)
            self.peers.send(peer, Answer(join.id))

    def _let_in(self, peer: Peer, join: guest.Join) -> None:
        if peer.player:
            raise RequestRefused("You have joined already.")
        player, send = self.board.roster.admit(peer, join), partial(self.peers.send, peer)
        send(Welcome(player.id, self.shared.chat.lines))
        self.board.show_changes()
        send(*self.chat.missed_by(player, join.chat))
        send(*map(Notice, filter(None, [player.untold, player.seat_news])))
        send(*self.two_hosts.warnings())
        if warning := self.rejoining.check(player, join.seen):
            self.peers.notice(warning, report=True)
            for other in self.shared.players:
                if not other.bot and other.id not in self.peers.present:
                    other.untold = warning
        player.untold = player.seat_news = ""
        send(*self.rejoining.catch_up(player, join.seen))

    def _carry_out(
        self, room: Room, request: guest.Request, asker: Player, subject: Player
    ) -> None:
        settings, dealer, roster = self.shared.settings, self.board.dealer, self.board.roster
        announce = self.peers.notice
        match request:
            case guest.Say(text, token):
                self.chat.say(asker, text, token)
            case guest.Sit():
                roster.sit(asker)
            case guest.Watch():
                roster.watch(asker)
            case guest.TakeBreak():
                roster.take_break(asker)
            case guest.Rename(name):
                self.chat.check_may_speak(asker)
                roster.rename(asker, name)
            case guest.AnswerClaim(_, allowed):
                self.answer_claim(asker.name, subject, allowed)
            case guest.GiveSeat(_, to):
                self._give_seat(room, asker, subject, to)
            case guest.Leave():
                # There will be no link to answer on afterwards.
                self.peers.send(self.peers.present[asker.id], Answer(request.id))
                roster.leave(asker)
            case guest.Start():
                self._check_enough_players()
                dealer.start()
            case guest.SetGame(setup):
                self._change_game(setup)
            case guest.SetMatch(goal):
                self.board.scorekeeper.set_match(goal, dealer.game)
                if goal is None:
                    announce(f"{asker.name} dropped the match.")
                elif room.match and not room.match.champion:
                    kept = "are kept" if room.match.goal.to == goal.to else "start again from 0"
                    said = say_goal(goal, dealer.game.match_rules)
                    announce(f"{asker.name} made the match {said}. The totals {kept}.")
            case guest.Rematch():
                assert self.shared.match is not None
                self._check_enough_players()
                self.board.scorekeeper.set_match(self.shared.match.goal, dealer.game)
                dealer.start()
            case guest.AddBot(level):
                self._add_bot(level or settings.bot_level)
            case guest.Remove():
                roster.remove(subject)
            case guest.MoveSeat(_, seat):
                self._move_seat(asker, subject, seat)
            case guest.AskRecord():
                people = [member.name for member in room.members if not member.bot]
                self.peers.emit(ReadRecord(self.peers.present[asker.id].link, asker.name, people))
            case guest.GiveLead():
                roster.give_lead(subject)
            case guest.HandOver():
                self.board.handing_over.offer(asker, subject, request.id)
            case guest.AnswerOffer(accepted):
                self.board.handing_over.answer_offer(accepted)
            case guest.StandIn():
                dealer.stand_in(subject)
            case guest.Mute(_, on):
                subject.muted = on
                announce(f"{subject.name} {'is muted' if on else 'may chat again'}.")
            case guest.Pause(True):
                settings.paused = True
                announce(f"{asker.name} paused play.")
            case guest.Pause(False):
                dealer.carry_on()
                announce(f"{asker.name} restarted play.")
            case guest.Lock(on):
                settings.locked = on
                announce(f"The table is {'locked: nobody new can join' if on else 'unlocked'}.")
            case guest.AllowHints(on):
                settings.hints = on
                announce(f"Hints are {'on' if on else 'off'}.")
            case guest.SetTimer(seconds):
                settings.turn_seconds = seconds
                dealer.turn.restart()
                limit = f"A turn may now take {seconds} seconds."
                announce(limit if seconds else "The timer is off.")
            case guest.Abandon():
                dealer.carry_on()
                dealer.abandon()
                announce(f"{asker.name} abandoned the round. It counts for nobody.")
            case guest.Invite():
                settings.code_hidden = False
            case guest.ResetGuesses():
                self.board.guesses.reset()
                announce("The count of wrong codes is back to 0.")

    def _give_seat(self, room: Room, giver: Player, absent: Player, to: int) -> None:
        newcomer = self.shared.player(to)
        if newcomer is None or all(m.id != to for m in newcomers_for(room, giver.id, absent.id)):
            raise RequestRefused(
                f"{absent.name}'s seat can go only to someone else who is here, joined after"
                " them, and has no score of their own."
            )
        self.board.claims.give(giver, absent, newcomer)

    def _move_seat(self, asker: Player, player: Player, seat: int) -> None:
        seats = self.shared.seats
        if seat >= len(seats):
            raise RequestRefused(
                f"The seats are numbered from 1 to {len(seats)}. Choose one of those."
            )
        if seats[seat] != player.id and self.shared.fixed_seats:
            raise RequestRefused("Partners keep their seats through a match. Finish or drop it.")
        if seats[seat] != player.id:
            seats.insert(seat, seats.pop(seats.index(player.id)))
            order = listed(each.name for each in self.shared.seated())
            self.peers.notice(f"{asker.name} changed the seats. The order is now {order}.")

    def _check_enough_players(self) -> None:
        game, seated = self.board.dealer.game, len(self.shared.seats)
        if game.short_of(seated):
            needs = (
                f"at least {game.min_seats} players" if seated < game.min_seats else game.players
            )
            raise RequestRefused(
                f"{game.title} needs {needs}, and the table has {seated}."
                " Wait for more, or add a bot.",
                "too-few",
            )

    def _change_game(self, asked: Setup) -> None:
        setup = Setup(asked.game, clean(asked.name, MAX_TITLE), asked.options)
        try:
            game = build_game(setup.game, setup.options, setup.name)
        except BadRules as error:
            raise RequestRefused(str(error)) from None
        self.board.scorekeeper.check_game(game)
        self.board.dealer.change_game(setup, game)
        self.peers.notice(f"The game is now {game.own_title}.")

    def _add_bot(self, level: str) -> None:
        game = self.board.dealer.game
        if level not in LEVELS:
            raise RequestRefused(f"There is no {level} bot. Choose {listed(LEVELS, 'or')}.")
        if len(self.shared.seats) >= game.max_seats:
            sentence = f"Every seat is taken: {game.title} seats {game.max_seats}."
            raise RequestRefused(sentence, "full")
        add_bot(self.shared, level)
