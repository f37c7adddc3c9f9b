"""Events and moves in words. These read the same in every game."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import assert_never

from lanplay.games import events as e
from lanplay.games.cards import SUIT_WORDS, Card, plural, rank_of
from lanplay.games.moves import Ask, Move, NameSuit, Play, Take
from lanplay.games.narration.voice import Voice
from lanplay.games.notation import UnreadableMove, read_move
from lanplay.games.spelling import counted, listed

# For each reason to draw: what a log adds, and what a sentence adds.
_REASONS: dict[e.DrawReason, tuple[str, str]] = {
    "turn": ("", ""),
    "penalty": ("", " as a penalty"),
    "no-call": (" (no call)", ' for not calling "Last Card"'),
    "power-finish": (" (power card)", " for finishing on a power card"),
    "empty-hand": (" (empty hand)", " to fill an empty hand"),
}


def narrate(events: Iterable[e.Event], voice: Voice) -> list[str]:
    """The events of one move or deal: short lines for a log or, in words, whole sentences."""
    lines = []
    for event, cards in _merged(events):
        line = _line(event, cards, voice)
        lines.append(f"{line}." if voice.spoken else line)
    return lines


def describe_move(move: Move, voice: Voice) -> str:
    """The move as advice, which can be typed back just as it stands."""
    match move:
        case Play(cards, suit, last):
            named = [] if suit is None else [f"suit {voice.suit(suit)}"]
            return ", ".join([f"play {voice.the(*cards)}", *named, *["last card"] * last])
        case NameSuit(suit):
            return f"suit {voice.suit(suit)}"
        case Take(int(position)):
            return f"take card {position + 1}"
        case Ask(seat, rank):
            by_name = f"ask {voice.name(seat)} for {plural(rank)}"
            with suppress(UnreadableMove):
                if read_move(by_name, voice.names) == move:
                    return by_name
            return f"ask seat {seat + 1} for {plural(rank)}"
    return str(move)


def _merged(events: Iterable[e.Event]) -> list[tuple[e.Event, list[Card]]]:
    """Each event worth a line, with the cards that the events after it add to it."""
    told: list[tuple[e.Event, list[Card]]] = []
    for event in events:
        before, cards = told[-1] if told else (None, [])
        match before, event:
            case e.Laid(seat), e.Laid(other, more) if seat == other:
                cards += more
            case (e.Drew(seat) | e.Took(seat) | e.Asked(seat), e.Received(other, seen)) | (
                e.Took(giver=seat),
                e.Gave(other, seen),
            ) if seat == other:
                cards[:] = seen
            case _:
                told.append((event, []))
    return told


def _line(event: e.Event, more: Sequence[Card], voice: Voice) -> str:
    name, spoken = voice.name, voice.spoken
    match event:
        case e.TurnedUp(card):
            return f"The starting card is {voice.the(card)}"
        case e.Played(seat, cards, called):
            call = ' and called "Last Card"' if spoken else ": Last Card!"
            return f"{name(seat)} played {voice.the(*cards)}{call * called}"
        case e.Named(seat, suit):
            return f"{name(seat)} named {SUIT_WORDS[suit]}{' as the suit to follow' * spoken}"
        case e.Drew():
            return _drew(event, more, voice)
        case e.Received(seat, cards):
            return f"{name(seat)} got {voice.the(*cards) or 'nothing'}"
        case e.Gave(seat, cards):
            return f"{name(seat)} gave up {voice.the(*cards) or 'nothing'}"
        case e.Passed(seat):
            return f"{name(seat)} passed"
        case e.Faces(seat, penalty):
            size = f"a penalty of {counted(penalty)}" if spoken else penalty
            return f"{voice.subject(seat, 'faces', 'face')} {size}"
        case e.Cancelled(seat, count):
            return f"{name(seat)} cancelled {counted(count, 'penalty card') if spoken else count}"
        case e.Skipped(seats):
            return f"{voice.subject(seats, 'misses', 'miss')} a turn" if seats else "Nobody misses"
        case e.Reversed():
            return "The direction of play turned round" if spoken else "Play turned round"
        case e.GoesAgain(seat):
            return f"{voice.subject(seat, 'goes', 'go')} again"
        case e.Restocked(count):
            return f"The pile became a new stock{f' of {counted(count)}' * spoken}"
        case e.CalledOff():
            return f"The round was stopped{', as it could go on for ever' * spoken}"
        case e.WentOut(seat):
            return f"{voice.subject(seat, 'is', 'are')} out{' of cards' * spoken}"
        case e.Leads(seat):
            leads = f"{name(seat)} may lead any card"
            return f"{leads}, as all the others passed" if spoken else leads
        case e.Stuck(seat):
            return f"{name(seat)} stuck"
        case e.Bust(seat):
            return f"{name(seat)} went bust"
        case e.Took(seat, giver):
            return f"{name(seat)} took {voice.the(*more) or 'a card'} from {voice.whom(giver)}"
        case e.Laid(seat, cards):
            return f"{name(seat)} laid {_laid([*cards, *more], len(cards), voice)}"
        case e.Asked(seat, giver, rank, cards):
            answer = f" and got {voice.the(*cards) if spoken else len(cards)}"
            asked = f"{name(seat)} asked {voice.whom(giver)} for {plural(rank)}"
            return asked + (answer if cards else ": go fish")
        case e.Caught(seat, card):
            return f"{name(seat)} caught {voice.the(card)}{', the rank asked for' * spoken}"
        case _:
            assert_never(event)


def _drew(event: e.Drew, cards: Sequence[Card], voice: Voice) -> str:
    who, why = voice.name(event.seat), _REASONS[event.reason][voice.spoken]
    if not event.count:
        return f"{who} found nothing left to draw"
    if not voice.spoken:
        return f"{who} drew {voice.cards(cards) if 0 < len(cards) <= 4 else event.count}{why}"
    if len(cards) == 1:
        return f"{who} drew {voice.the(*cards)}{why}"
    return f"{who} drew {counted(event.count)}{why}{f': {voice.the(*cards)}' * bool(cards)}"


def _laid(cards: list[Card], each: int, voice: Voice) -> str:
    kind = "pair" if each == 2 else "set"
    ranks = listed(dict.fromkeys(plural(rank_of(card)) for card in cards))
    if len(cards) == each:
        return f"a {kind} of {ranks}"
    laid = counted(len(cards) // max(each, 1), kind)
    return f"{laid}, of {ranks}" if voice.spoken else laid
