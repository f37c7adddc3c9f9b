"""The table, the scores and a replay, in whole sentences."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lanplay.client.news import Noticed
from lanplay.client.playback import Playback
from lanplay.engine.cards import Card, rank_of, suit_of, words
from lanplay.engine.events import narrate
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import counted, listed
from lanplay.engine.text.voice import Voice
from lanplay.games.catalog import title_of
from lanplay.present.member_notes import notes_on
from lanplay.present.standings import ordinal, standings_of
from lanplay_protocol.from_host import Member, Room, Sheet
from lanplay_protocol.handshake import Listing

if TYPE_CHECKING:
    from lanplay.runtime.hosting.running import Host

NO_NETWORK = "This laptop is on no network. For others to join, connect to the Wi-Fi."


def hand(game: AnyGame, cards: Sequence[Card], sort: str) -> str:
    by_rank = sorted(cards, key=rank_of)
    ordered = sorted(by_rank, key=suit_of) if sort == "suit" else by_rank
    ordered = list(game.staging.arranged(ordered))
    if not cards:
        return "You hold no cards."
    return f"You hold {counted(len(cards))}: {', '.join(map(words, ordered))}."


def invitation(host: "Host") -> list[str]:
    lines = [f"The room code is {host.code}. Share it with the other players."]
    if host.network and host.network.offline():
        lines.append(NO_NETWORK)
    elif addresses := host.addresses():
        lines.append(f"If the table does not show for them, its address is {addresses[0]}.")
        lines += map(browser_link, host.browser_links()[:1])
    return lines


def browser_link(link: str) -> str:
    return f"On a phone or a tablet, open {link} in the browser."


def other_links(links: Sequence[str]) -> list[str]:
    """What to try when the first will not open."""
    advice = "If it will not open, join the host's Wi-Fi and turn off the phone's mobile data."
    return [
        advice,
        *(f"From another of the host's networks, {link} does the same." for link in links[1:]),
    ]


def notice(item: Noticed) -> str:
    ways_on = {
        "host_lost": " Keep waiting, or type takeover to carry on here.",
        "stalled": " To start a new table with these scores, type takeover alone.",
    }
    return item.text + ways_on.get(item.about, "")


def seal(cards: Sequence[Card]) -> str:
    return f"The seal, the same for everyone here, is: {', '.join(map(words, cards))}."


def company(room: Room) -> str:
    def described(member: Member) -> str:
        notes = notes_on(member, room)
        return f"{member.name} ({notes})" if notes else member.name

    return f"At the table: {listed(map(described, room.members)) or 'nobody yet'}."


def scores(room: Room, sheet: Sheet) -> str:
    here = {member.id for member in room.members}
    places = (
        place for place in standings_of(sheet).places if place.played and place.player in here
    )
    each = [f"{ordinal(place.rank)} {place.name}, {place.record}" for place in places]
    return f"Scores: {'; '.join(each)}." if each else "No round has been scored yet."


def listing(table: Listing) -> str:
    game = title_of(table.game)
    door = "It is open, so it needs no code" if table.code else f"Its code starts {table.number}"
    return f"{table.title}: {game}, {table.players} of {table.seats} seats taken. {door}."


def snapshot(playback: Playback, number: int) -> list[str]:
    """The deal (0) or one move of a replay, with the hands that it changed."""
    voice, now = Voice(playback.names, None, "words"), playback.snapshots[number]
    before = playback.snapshots[number - 1].hands if number else [None] * len(now.hands)
    heading = f"Move {number}." if number else f"{playback.game.full_title}. The deal."
    lines = [" ".join([heading, *narrate(now.events, voice)])]
    lines += (
        f"{name} holds {voice.cards(cards) or 'no cards'}."
        for name, cards, earlier in zip(playback.names, now.hands, before, strict=True)
        if cards != earlier
    )
    if number < len(playback.snapshots) - 1:
        return lines
    lines += playback.game.words.result(now.view, voice)
    lines += now.points.told(voice) if now.points else []
    if now.view.turn is not None:
        lines.append(f"{voice.subject(now.view.awaited, 'is', 'are')} to move.")
        lines += playback.game.words.situation(now.view, voice)
    if playback.illegal:
        lines.append(f"Move {number + 1} is refused. {voice.restyle(playback.illegal)}")
    if playback.verdict:
        lines += playback.verdict.sentence(playback.redeals), seal(playback.seal)
    return lines
