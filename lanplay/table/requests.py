"""What each of the table's actions does, once `actions.py` has allowed it."""

from lanplay.engine.bots import LEVELS
from lanplay.engine.errors import BadRules
from lanplay.engine.text.spelling import listed
from lanplay.games.catalog import build_game
from lanplay.scoring.goals import say_goal
from lanplay.table.actions import action_for, newcomers_for
from lanplay.table.limits import Guesses
from lanplay.table.migration.hand_over import HandingOver
from lanplay.table.peers import Peers
from lanplay.table.people.chat import ChatLog
from lanplay.table.people.claims import Claims
from lanplay.table.people.roster import Roster, add_bot
from lanplay.table.play.dealer import Dealer
from lanplay.table.play.scorekeeper import Scorekeeper
from lanplay.table.refusals import RequestRefused
from lanplay.table.state import Player, SharedState
from lanplay_protocol import from_guest as guest
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import Room
from lanplay_protocol.text import MAX_TITLE, clean


class RequestHandler:
    def __init__(
        self,
        shared: SharedState,
        peers: Peers,
        dealer: Dealer,
        scorekeeper: Scorekeeper,
        roster: Roster,
        chat: ChatLog,
        guesses: Guesses,
        handing_over: HandingOver,
        claims: Claims,
    ) -> None:
        self._scorekeeper, self._handing_over, self._claims = scorekeeper, handing_over, claims
        self._shared, self._peers, self._dealer = shared, peers, dealer
        self._roster, self._chat, self._guesses = roster, chat, guesses

    def grant(self, room: Room, asker: Player, request: guest.Request) -> None:
        """Raises `RequestRefused`. To end the table is for the caller, once it has answered."""
        subject = self._shared.player(getattr(request, "player", asker.id))
        if subject is None:
            raise RequestRefused("That player is no longer at the table.")
        members = self._roster.member(asker), self._roster.member(subject)
        action = action_for(request)
        if refusal := action.refusal(room, *members):
            raise refusal
        if not action.already(room, members[1], request):
            self._carry_out(room, request, asker, subject)

    def _carry_out(
        self, room: Room, request: guest.Request, asker: Player, subject: Player
    ) -> None:
        settings, dealer, roster = self._shared.settings, self._dealer, self._roster
        announce = self._peers.notice
        match request:
            case guest.Say(text, token):
                self._chat.say(asker, text, token)
            case guest.Sit():
                roster.sit(asker)
            case guest.Watch():
                roster.watch(asker)
            case guest.TakeBreak():
                roster.take_break(asker)
            case guest.Rename(name):
                self._chat.check_may_speak(asker)
                roster.rename(asker, name)
            case guest.AnswerClaim(_, allowed):
                self._claims.answer(asker.name, subject, allowed)
            case guest.GiveSeat(_, to):
                self._give_seat(room, asker, subject, to)
            case guest.Leave():
                roster.leave(asker)
            case guest.Start():
                self._check_enough_players()
                dealer.start()
            case guest.SetGame(setup):
                self._change_game(setup)
            case guest.SetMatch(goal):
                self._scorekeeper.set_match(goal, dealer.game)
                if goal is None:
                    announce(f"{asker.name} dropped the match.")
                elif room.match and not room.match.champion:
                    kept = "are kept" if room.match.goal.to == goal.to else "start again from 0"
                    announce(f"{asker.name} made the match {say_goal(goal)}. The totals {kept}.")
            case guest.Rematch():
                assert self._shared.match is not None
                self._check_enough_players()
                self._scorekeeper.set_match(self._shared.match.goal, dealer.game)
                dealer.start()
            case guest.AddBot(level):
                self._add_bot(level or settings.bot_level)
            case guest.Remove():
                roster.remove(subject)
            case guest.GiveLead():
                roster.give_lead(subject)
            case guest.HandOver():
                self._handing_over.offer(asker, subject, request.id)
            case guest.AnswerOffer(accepted):
                self._handing_over.answer_offer(accepted)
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
                dealer.set_timer(seconds)
                limit = f"A turn may now take {seconds} seconds."
                announce(limit if seconds else "The timer is off.")
            case guest.Abandon():
                dealer.carry_on()
                dealer.abandon()
                announce(f"{asker.name} abandoned the round. It counts for nobody.")
            case guest.Invite():
                settings.code_hidden = False
            case guest.ResetGuesses():
                self._guesses.reset()
                announce("The count of wrong codes is back to 0.")

    def _give_seat(self, room: Room, giver: Player, absent: Player, to: int) -> None:
        newcomer = self._shared.player(to)
        if newcomer is None or all(m.id != to for m in newcomers_for(room, giver.id, absent.id)):
            raise RequestRefused(
                f"{absent.name}'s seat can go only to someone else who is here, joined after"
                " them, and has no score of their own."
            )
        self._claims.give(giver, absent, newcomer)

    def _check_enough_players(self) -> None:
        game, seated = self._dealer.game, len(self._shared.seats)
        if seated < game.min_seats:
            raise RequestRefused(
                f"{game.title} needs at least {game.min_seats} players, and the table has {seated}."
                " Wait for more, or add a bot.",
                "too-few",
            )

    def _change_game(self, asked: Setup) -> None:
        setup = Setup(asked.game, clean(asked.name, MAX_TITLE), asked.options)
        try:
            game = build_game(setup.game, setup.options, setup.name)
        except BadRules as error:
            raise RequestRefused(str(error)) from None
        self._scorekeeper.check_game(game)
        self._dealer.change_game(setup, game)
        self._peers.notice(f"The game is now {game.own_title}.")

    def _add_bot(self, level: str) -> None:
        game = self._dealer.game
        if level not in LEVELS:
            raise RequestRefused(f"There is no {level} bot. Choose {listed(LEVELS, 'or')}.")
        if len(self._shared.seats) >= game.max_seats:
            sentence = f"Every seat is taken: {game.title} seats {game.max_seats}."
            raise RequestRefused(sentence, "full")
        add_bot(self._shared, level)
