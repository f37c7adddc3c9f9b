"""All that happens at a table, as the lines that a person is told."""

from typing import Literal

from lanplay.client import news
from lanplay.client.client import Client
from lanplay.client.seen_round import Happening, SeenRound
from lanplay.client.verdict import ONLY_WATCHED, PASSED
from lanplay.engine.cards import Seat
from lanplay.engine.events import narrate, seen_by
from lanplay.engine.showing.scene import Data
from lanplay.engine.text.voice import Style, Voice
from lanplay.present.compose import on_their_last_card
from lanplay.present.results import result_told
from lanplay.present.standings import standings_of
from lanplay.table.actions import say_claim

Tone = Literal["move", "heading", "result", "chat", "notice", "aside", "warning", "alarm"]
"""An `aside` is for someone who cannot see the table. The others have it drawn."""

_WARNINGS = {
    "went_back": "The table has gone back",
    "two_hosts": "This table has two hosts",
    "unchecked": "",
}


class Line(Data, frozen=True):
    text: str
    tone: Tone = "notice"
    alert: str = ""
    """If it must not be missed, a title to put it under."""
    seat: Seat | None = None
    """Who made the move."""
    brief: str = ""
    """What they did, to go beside their name: `played J♣`."""
    aimed_at: Seat | None = None
    touches: bool = False
    """It is another's move, and did something to this player."""
    public: str = ""
    """The same for a screen that others can see, if that differs."""


def voice_of(round: SeenRound | None, style: Style) -> Voice:
    return Voice(round.names if round else (), round.seat if round else None, style)


def moves_told(shown: news.Shown, voice: Voice, most: int | None = None) -> list[Line]:
    """A line for each move, or for the `most` latest and any made for this player."""
    round, happenings, lines = shown.round, shown.happenings, []
    if shown.cause != "move" and (voice.spoken or any(h.mover is None for h in happenings)):
        heading = f"Round {round.number}"
        lines.append(
            Line(voice.either(heading, f"{heading} of {round.game.own_title}."), "heading")
        )
    if most and happenings[:-most]:
        lines.append(Line(f"Here are the last {most} moves, after any that were made for you."))
        happenings[:-most] = (h for h in happenings[:-most] if h.by and h.mover == voice.me)
    for happening in happenings:
        remark = _made_for(happening, voice)
        if told := voice.either(". ", " ").join(narrate(happening.events, voice)):
            is_own = remark and happening.mover == voice.me
            line = Line(f"{remark} {told}".lstrip(), "warning" if is_own else "move")
            lines.append(_placed(line, happening, voice))
    if shown.view.outcome and (happenings or voice.spoken):
        headline, *details = result_told(shown, voice)
        public = round.game.words.result(shown.view, Voice(voice.names, None, voice.style))[0]
        return [
            *lines,
            Line(headline, "result", public=public),
            *(Line(text, "aside") for text in details),
        ]
    return lines + [Line(t, "aside") for t in on_their_last_card(shown.view, shown.events, voice)]


def moves_aloud(shown: news.Shown) -> str:
    """To be heard by the whole room, so it is made from what the whole room may know."""
    voice, view = voice_of(shown.round, "words"), shown.view
    said = narrate(seen_by(None, shown.events), voice)
    if view.my_turn:
        name, demand = voice.names[view.turn or 0], shown.round.game.words.demand(view, voice)
        said.append(f"{name}, it's your turn. {demand}.")
    return " ".join([*said, *shown.round.game.words.result(view, voice)[:1]])


def _placed(line: Line, happening: Happening, voice: Voice) -> Line:
    """With what it takes to draw a move at its maker's seat."""
    seat, events = happening.mover, seen_by(None, happening.events)
    if voice.spoken:
        return line
    public = ". ".join(narrate(events, Voice(voice.names, None, voice.style)))
    touches = voice.me not in (None, seat) and ". ".join(narrate(events, voice)) != public
    names = ["" if other == seat else name for other, name in enumerate(voice.names)]
    brief = next(iter(narrate(events, Voice(names, None, voice.style))), "").strip()
    aim = next((getattr(event, "giver", None) for event in events), None)
    public = "" if public == line.text else public or "The cards are dealt"
    return Line(line.text, line.tone, "", seat, brief, aim, touches, public)


def _made_for(happening: Happening, voice: Voice) -> str:
    """Other people's stand-ins go unremarked."""
    if happening.by == "timer" and happening.mover is not None:
        return f"Time ran out, so a move was made for {voice.whom(happening.mover)}."
    return "A bot moved for you." if happening.by and happening.mover == voice.me else ""


def news_told(item: news.News, client: Client) -> list[Line]:
    """Of all but the moves, the room and the connection."""
    match item:
        case news.Chatted(name, text):
            return [Line(f"{name} says: {text}", "aside"), Line(f"{name}: {text}", "chat")]
        case news.Noticed(text, about) if about in _WARNINGS:
            return [Line(text, "warning", _WARNINGS[about])]
        case news.Noticed(text, about):
            return [Line(text, "aside" if about in ("offer", "host_lost") else "notice")]
        case news.Seated(seat):
            place = "watching" if seat is None else f"in seat {seat + 1}"
            return [Line(f"You are {client.name}, {place}.", "aside")]
        case news.Recorded(lines):
            return [Line(text, "aside") for text in lines]
        case news.SeatClaimed(member):
            return [Line(say_claim(member), "aside")]
        case news.Scored(sheet, "final"):
            return [Line(text, "aside") for text in standings_of(sheet).told_finally()]
        case news.Scored(sheet, "match") if (standings := standings_of(sheet)).match:
            is_new = all(entrant.total is None for entrant in sheet.entrants)
            return [Line(standings.standing(), "result" if is_new else "aside")]
        case news.Audited(number, verdict, redeals):
            said = verdict.sentence(redeals)
            if verdict in (PASSED, ONLY_WATCHED) and not redeals:
                return [Line(said, "aside")]
            if verdict.ok is False:
                return [Line(said, "alarm", f"Something was wrong with round {number}")]
            return [Line(f"Round {number}. {said}", "warning")]
    return []
