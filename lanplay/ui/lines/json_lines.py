"""The objects that `--json` writes, one a line. Scripts depend on their names and shapes."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from lanplay.client import news
from lanplay.client.playback import Playback
from lanplay.client.seen_round import Happening
from lanplay.engine.cards import Seat, codes
from lanplay.engine.events import narrate
from lanplay.engine.points import Points
from lanplay.engine.text.voice import Voice
from lanplay.engine.view import View
from lanplay.present.standings import Standings, names_in
from lanplay_protocol.from_host import Room, Sheet

if TYPE_CHECKING:
    from lanplay.net.nearby import Nearby
    from lanplay.runtime.history.past_rounds import History
    from lanplay.runtime.hosting.running import Host


def line(**fields: object) -> str:
    return json.dumps(fields)


def table_line(host: "Host") -> str:
    return line(
        type="table",
        code=host.code,
        port=host.port,
        seal=codes(host.seal),
        addresses=[endpoint.host for endpoint in host.addresses()],
        link=next(iter(host.browser_links()), None),
    )


def room_line(room: Room, sheet: Sheet) -> str:
    scores = {entrant.id: entrant for entrant in sheet.entrants}
    names = {member.id: member.name for member in (*room.members, *room.gone)}
    players = [
        {
            "name": member.name,
            "seat": seat_number(member.seat),
            "bot": bool(member.bot) or member.stand_in,
            "away": member.away,
            **{key: getattr(scores.get(member.id), key, 0) for key in ("won", "lost", "played")},
            "stand_in": member.stand_in,
            "can_host": member.can_host,
            "on_break": member.on_break,
            "extra_help": member.extra_help,
        }
        for member in room.members
    ]
    return line(
        type="room",
        game=room.setup.game,
        players=players,
        code=room.code,
        leader=names.get(room.leader),
        host=names.get(room.owner),
        heir=names.get(room.heir),
        phase=room.phase,
        rules=room.setup.options,
        paused=room.paused,
        awaited=[names.get(player) for player in room.awaited],
        locked=room.locked,
        open=room.open,
        hints=room.hints,
        turn_seconds=room.turn_seconds,
        wrong_codes=room.wrong_codes,
        gone=[member.name for member in room.gone],
        claimed=[names.get(player) for player in room.claimed],
        answerer=names.get(room.answerer),
        match=room.match and {"to": room.match.goal.to, "target": room.match.goal.target},
    )


def match_line(sheet: Sheet) -> str:
    match, names = sheet.match, names_in(sheet)
    assert match is not None
    return line(
        type="match",
        to=match.goal.to,
        target=match.goal.target,
        totals={names[each.id]: each.total for each in sheet.entrants if each.total is not None},
        over=bool(match.champion),
        champion=names.get(match.champion),
    )


def standings_line(sheet: Standings) -> str:
    text = "\n".join(sheet.told_finally())
    return line(type="standings", places=places(sheet), text=text)


def places(standings: Standings) -> list[dict[str, object]]:
    fields = "name", "rank", "score", "played", "won", "lost", "points", "matches"
    return [{field: getattr(place, field) for field in fields} for place in standings.places]


def rounds_on(sheet: Sheet) -> list[dict[str, object]]:
    name = names_in(sheet).get
    return [
        {"round": row.round, "game": row.game, "points": row.points, "champion": name(row.champion)}
        | {key: list(map(name, getattr(row, key))) for key in ("players", "winners", "losers")}
        for row in sheet.rounds
    ]


def nearby_line(table: "Nearby") -> str:
    listing = table.listing
    return line(
        name=listing.title,
        game=listing.game,
        number=listing.number,
        players=listing.players,
        open=listing.code is not None,
        addresses=list(dict.fromkeys(endpoint.host for endpoint in table.endpoints)),
        port=table.endpoints[0].port,
        seats=listing.seats,
        code=listing.code,
    )


def past_lines(history: "History") -> Iterator[str]:
    numbered = enumerate(history.evenings, 1)
    evenings = {past.path: number for number, evening in numbered for past in evening.rounds}
    for past in history.rounds:
        yield line(
            file=str(past.path),
            played=past.played.isoformat(timespec="seconds"),
            game=past.game,
            round=past.number,
            players=past.players,
            seat=seat_number(past.seat),
            result=past.result,
            audit=past.audit,
            winners=past.winners_names,
            champion=past.champions_name,
            evening=evenings[past.path],
        )


def evening_lines(history: "History") -> Iterator[str]:
    for number, evening in enumerate(history.evenings, 1):
        yield line(
            evening=number,
            began=evening.began.isoformat(timespec="seconds"),
            wins=evening.wins(),
            champions=evening.champions,
            files=[str(past.path) for past in evening.rounds],
        )


def rival_lines(history: "History") -> Iterator[str]:
    return (line(opponent=name, **asdict(tally)) for name, tally in history.rivals())


def playback_line(path: str | Path, playback: Playback) -> str:
    last, verdict = playback.snapshots[-1], playback.verdict
    facts = last.view.facts()
    error: dict[str, object] | None = None
    if playback.illegal:
        error = {"move": len(playback.snapshots), "message": playback.illegal}
    elif verdict and verdict.ok is False:
        error = {"move": None, "message": verdict.sentence()}
    return line(
        file=str(path),
        **_progress(last.view, last.points),
        hands=[codes(hand) for hand in last.hands],
        stock=last.stock,
        top=facts.get("top"),
        penalty=facts.get("penalty", 0),
        error=error,
        **({"audit": {"ok": verdict.ok, "reason": verdict.reason or None}} if verdict else {}),
    )


def view_line(shown: news.Shown) -> str:
    round, view = shown.round, shown.view
    voice = Voice(round.names, view.seat, "ascii")
    return line(
        type="view",
        seq=shown.seq,
        round=round.number,
        game=round.game.id,
        seat=seat_number(view.seat),
        hand=codes(view.hand),
        counts=view.counts,
        moves=[str(move) for move in round.game.moves(view)],
        **_progress(view, round.points),
        **view.facts(),
        names=round.names,
        **_told(Happening(shown.events, shown.mover, shown.by), voice),
        missed=[_told(happening, voice) for happening in shown.missed],
    )


def _told(happening: Happening, voice: Voice) -> dict[str, object]:
    return {
        "mover": seat_number(happening.mover),
        "made_by": happening.by or None,
        "events": narrate(happening.events, voice),
    }


def _progress(view: View, points: Points | None) -> dict[str, object]:
    outcome = view.outcome
    return {
        "over": outcome is not None,
        "turn": seat_number(view.turn),
        "winners": sorted(seat + 1 for seat in outcome.winners) if outcome else [],
        "losers": sorted(seat + 1 for seat in outcome.losers) if outcome else [],
        "points": points.by_seat if outcome and points else None,
    }


def seat_number(seat: Seat | None) -> int | None:
    return None if seat is None else seat + 1
