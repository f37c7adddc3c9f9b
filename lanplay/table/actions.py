"""All that a player can ask of a table, other than to join or to move.

The table checks each request against this list, and the menus, the typed words and `help` are
made from it. Everything here is decided from the `Room`, which every player is sent.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from lanplay.engine.bots import LEVELS
from lanplay.engine.text.spelling import listed
from lanplay.table import losses, objections
from lanplay.table.losses import Stakes
from lanplay.table.refusals import RequestRefused
from lanplay_protocol import from_guest as guest
from lanplay_protocol.from_host import Member, Room, Sheet

Who = Literal["anyone", "leader", "leader or owner", "owner", "answerer"]
Argument = Literal[
    "",
    "text",
    "name",
    "game",
    "level",
    "seconds",
    "switch",
    "player",
    "two players",
    "place",
    "goal",
]

TURN_SECONDS = (0, 10, 15, 20, 30, 45, 60, 120, 300)
"""What a menu offers for the timer."""


def say_seconds(seconds: int) -> str:
    return f"{seconds} seconds" if seconds else "off"


@dataclass(frozen=True)
class TableAction:
    word: str
    """What is typed for it."""
    label: str
    """What a menu calls it."""
    help: str
    request_type: type[guest.Request]
    who: Who = "leader"
    argument: Argument = ""
    on: bool | None = None
    """Which way it turns its request's switch, when another action turns it back."""
    between_rounds: bool = False
    objection: Callable[[Room, Member, Member], str] = lambda room, asker, subject: ""
    """Why it can't be done just now, if so. The subject is the player named, or else the asker."""
    useful: Callable[[Room, Member], object] = lambda room, subject: True
    """Whether it is worth a place in a menu. The table grants it either way."""
    in_solo: bool = True
    for_the_gone: bool = False
    """Whether a menu offers it about someone who has left."""
    now: Callable[[Room, Member], object] | None = None
    """What its request would set, as that stands. To set it again is granted, and does nothing."""
    loses: Callable[[Stakes, Any], str] = lambda stakes, request: ""
    """What the request would lose, if anything. A person is told that, and asked first."""

    def request(self, *argument: Any) -> guest.Request:
        return self.request_type(*argument, *([] if self.on is None else [self.on]))

    def changes_nothing(self, room: Room, subject: Member, request: guest.Request) -> bool:
        wanted = getattr(request, request.__struct_fields__[0]) if self.on is None else self.on
        return self.now is not None and self.now(room, subject) == wanted

    def is_open_to(self, room: Room, asker: Member) -> bool:
        return (
            self.who in ("anyone", "answerer")
            or (asker.id == room.leader and self.who != "owner")
            or (asker.id == room.owner and self.who != "leader")
        )

    def is_offered(self, room: Room, me: Member, subject: Member, solo: bool) -> bool:
        """Whether it has a place in a menu."""
        is_so = self.now and self.on is not None and self.now(room, subject) == self.on
        fits = (self.in_solo or not solo) and (self.for_the_gone or subject not in room.gone)
        return bool(
            fits and self.useful(room, subject) and not (is_so or self.refusal(room, me, subject))
        )

    def refusal(self, room: Room, asker: Member, subject: Member) -> RequestRefused | None:
        if not self.is_open_to(room, asker):
            if self.who == "owner":
                return RequestRefused("Only the host can do that, from their own laptop.")
            return RequestRefused(objections.only_the_leader(room), "not-leader")
        if self.between_rounds and objections.in_round(room):
            sentence = "A round is being played. Finish it or abandon it first."
            return RequestRefused(sentence, "in-round")
        sentence = self.objection(room, asker, subject)
        return RequestRefused(sentence) if sentence else None


class Caution(NamedTuple):
    question: str
    text: str
    yes: str
    instead: tuple[str, guest.Request] | None = None
    """Another way, which would lose less: its label, and what to send."""


def warning_for(
    request: guest.Request, room: Room, sheet: Sheet, me: Member, solo: bool = False
) -> Caution | None:
    """What to ask a person before sending this. Nothing, if it will be refused in any case."""
    about = getattr(request, "player", me.id)
    subject = next((m for m in (*room.members, *room.gone) if m.id == about), None)
    action = action_for(request)
    if action is None or subject is None or action.refusal(room, me, subject):
        return None
    if action.changes_nothing(room, subject, request):
        return None
    text, label = action.loses(Stakes(room, sheet, subject, solo), request), action.label
    if not text:
        return None
    roomier = losses.with_seats_for_all(room, request)
    return Caution(f"{label}?", text, f"Yes, {label[0].lower()}{label[1:]}", roomier)


def claims_for(room: Room, me: int) -> list[Member]:
    """Those whose seats `me` is being asked about, the first to be claimed first."""
    known = {member.id: member for member in (*room.members, *room.gone)}
    return [known[id] for id in room.claimed if id in known and room.answerer == me]


def say_claim(claimed: Member) -> str:
    return f"Someone on another device says they are {claimed.name}, and wants that seat back."


def newcomers_for(room: Room, giver: int, absent: int) -> list[Member]:
    """Who could be given an absent player's seat. Ids rise in the order of joining."""
    return [
        member
        for member in room.members
        if member.id > absent
        and member.id != giver
        and not (member.bot or member.away or member.has_played)
    ]


def action_for(request: guest.Request) -> TableAction | None:
    alike = (action for action in ACTIONS.values() if action.request_type is type(request))
    return next((each for each in alike if each.on in (None, getattr(request, "on", None))), None)


_ALL = (
    TableAction("say", "Chat", "chat", guest.Say, "anyone", "text", in_solo=False),
    TableAction(
        "record",
        "Family record",
        "evenings, matches and rounds won by the people here, as the host's laptop has them",
        guest.AskRecord,
        "anyone",
        in_solo=False,
    ),
    TableAction(
        "break",
        "Take a break",
        "have a bot play for you until you type sit",
        guest.TakeBreak,
        "anyone",
        objection=objections.unless_seated,
        useful=lambda room, me: not me.on_break,
        in_solo=False,
    ),
    TableAction(
        "rename",
        "Change my name",
        "change your name at this table",
        guest.Rename,
        "anyone",
        "name",
        in_solo=False,
    ),
    TableAction(
        "watch",
        "Give up my seat and watch",
        "give up your seat; a bot finishes your round",
        guest.Watch,
        "anyone",
        useful=lambda room, me: not me.watching,
        loses=losses.of_watching,
        in_solo=False,
    ),
    TableAction(
        "sit",
        "Take a seat",
        "ask for a seat, or take yours back from a bot",
        guest.Sit,
        "anyone",
        useful=lambda room, me: me.watching or me.stand_in,
    ),
    TableAction(
        "quit",
        "Quit",
        "leave; a host's table is saved for later",
        guest.Leave,
        "anyone",
        loses=losses.of_quitting,
    ),
    TableAction(
        "start", "Start", "deal a round; next does the same", guest.Start, between_rounds=True
    ),
    TableAction(
        "pause",
        "Pause",
        "hold play",
        guest.Pause,
        "leader or owner",
        on=True,
        useful=lambda room, me: objections.in_round(room) and not objections.held(room),
        now=lambda room, me: room.paused,
    ),
    TableAction(
        "continue",
        "Carry on",
        "carry on, even if someone is missing",
        guest.Pause,
        "leader or owner",
        on=False,
        objection=objections.unless_held,
    ),
    TableAction(
        "timer",
        "Turn timer",
        "limit each turn; timer off stops that",
        guest.SetTimer,
        argument="seconds",
        now=lambda room, me: room.turn_seconds,
    ),
    TableAction(
        "hints",
        "Hints",
        "allow hints or not",
        guest.AllowHints,
        argument="switch",
        now=lambda room, me: room.hints,
    ),
    TableAction(
        "lock",
        "Lock out newcomers",
        "let nobody new in",
        guest.Lock,
        on=True,
        now=lambda room, me: room.locked,
        in_solo=False,
    ),
    TableAction(
        "unlock",
        "Let newcomers in",
        "let them in again",
        guest.Lock,
        on=False,
        now=lambda room, me: room.locked,
    ),
    TableAction(
        "invite",
        "Show watchers the code again",
        "let a television show the code again, after someone was removed",
        guest.Invite,
        "leader or owner",
        useful=lambda room, me: room.code_hidden,
    ),
    TableAction(
        "abandon",
        "Abandon this round",
        "throw this round in, unscored",
        guest.Abandon,
        objection=objections.unless_playing,
        loses=lambda stakes, request: "The round stops now, and counts for nobody.",
    ),
    TableAction(
        "game",
        "Change game",
        "change to a game, or to house rules",
        guest.SetGame,
        argument="game",
        now=lambda room, me: room.setup,
        loses=losses.of_changing_game,
        between_rounds=True,
    ),
    TableAction(
        "match",
        "Change the match",
        "play to wins or to points, as in match wins 3; match off drops it",
        guest.SetMatch,
        argument="goal",
        now=lambda room, me: room.match.goal if room.match and not room.match.champion else False,
        loses=losses.of_changing_match,
        between_rounds=True,
    ),
    TableAction(
        "rematch",
        "Rematch",
        "play the match that was just won again",
        guest.Rematch,
        between_rounds=True,
        objection=objections.unless_match_won,
    ),
    TableAction(
        "bot",
        "Add a bot",
        f"add an {listed(LEVELS, 'or')} bot",
        guest.AddBot,
        argument="level",
        between_rounds=True,
    ),
    TableAction(
        "seat",
        "Order the seats",
        "move a player to that seat, so that play goes round as people sit",
        guest.MoveSeat,
        argument="place",
        between_rounds=True,
        objection=objections.unless_in_a_seat,
        in_solo=False,
    ),
    TableAction(
        "allow",
        "Allow the claim to their seat",
        "let them have their seat back on another device",
        guest.AnswerClaim,
        "answerer",
        "player",
        on=True,
        objection=objections.unless_asked_about,
        for_the_gone=True,
    ),
    TableAction(
        "deny",
        "Deny the claim to their seat",
        "turn away whoever is asking for that seat",
        guest.AnswerClaim,
        "answerer",
        "player",
        on=False,
        objection=objections.unless_asked_about,
        for_the_gone=True,
    ),
    TableAction(
        "give",
        "Give their seat to a newcomer",
        "give an absent player's seat, name and score to a newcomer",
        guest.GiveSeat,
        "leader or owner",
        "two players",
        between_rounds=True,
        objection=objections.unless_absent,
        useful=lambda room, them: newcomers_for(room, room.leader, them.id),
        for_the_gone=True,
        loses=losses.of_giving_a_seat,
    ),
    TableAction(
        "standin",
        "Let a bot play for them",
        "have a bot play for them",
        guest.StandIn,
        argument="player",
        objection=objections.unless_seated_person,
        useful=lambda room, them: objections.in_round(room) and not them.stand_in,
        now=lambda room, them: them.stand_in and them.id,
    ),
    TableAction(
        "mute",
        "Mute",
        "stop their chat",
        guest.Mute,
        argument="player",
        on=True,
        useful=lambda room, them: not them.bot,
        now=lambda room, them: them.muted,
    ),
    TableAction(
        "unmute",
        "Let them chat again",
        "allow it again",
        guest.Mute,
        argument="player",
        on=False,
        now=lambda room, them: them.muted,
    ),
    TableAction(
        "leader",
        "Let them run the table",
        "let them run the table",
        guest.GiveLead,
        argument="player",
        objection=objections.unless_person_here,
        useful=lambda room, them: not them.watching,
        now=lambda room, them: room.leader,
    ),
    TableAction(
        "handover",
        "Move the table to their laptop",
        "as the host, move the table to their laptop, and stay on as a guest",
        guest.HandOver,
        "owner",
        "player",
        objection=objections.unless_able_to_host,
    ),
    TableAction(
        "accept",
        "Host the table on this laptop",
        "host the table, when asked to",
        guest.AnswerOffer,
        "anyone",
        on=True,
        objection=objections.unless_offered,
    ),
    TableAction(
        "decline",
        "Refuse to host the table",
        "leave it where it is",
        guest.AnswerOffer,
        "anyone",
        on=False,
        objection=objections.unless_offered,
    ),
    TableAction(
        "remove",
        "Remove from the table",
        "send a bot or a person away, or free the name of one who has left",
        guest.Remove,
        argument="player",
        objection=objections.unless_removable,
        for_the_gone=True,
        loses=losses.of_removing,
    ),
    TableAction(
        "reset",
        "Reset the count of wrong codes",
        "forget the wrong codes tried",
        guest.ResetGuesses,
        "leader or owner",
        useful=lambda room, me: room.wrong_codes,
    ),
    TableAction(
        "end",
        "End the table",
        "end the table, which its host can reopen for a week",
        guest.End,
        "leader or owner",
        in_solo=False,
        loses=losses.of_ending,
    ),
)

ACTIONS = {action.word: action for action in _ALL}
"""By word, in the order that menus list them."""
