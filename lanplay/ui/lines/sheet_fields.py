"""The score sheet as data, for the JSON lines that carry it."""

from lanplay.present.standings import Standings, names_in
from lanplay_protocol.from_host import Sheet


def rounds_and_places(sheet: Sheet, read: Standings) -> dict[str, object]:
    names = names_in(sheet)
    rounds = [
        {
            "round": row.round,
            "game": row.game,
            "players": [names.get(player) for player in row.players],
            "winners": [names.get(player) for player in row.winners],
            "losers": [names.get(player) for player in row.losers],
            "points": row.points,
            "champion": names.get(row.champion),
        }
        for row in sheet.rounds
    ]
    return {"rounds": rounds, "places": places(read)}


def places(sheet: Standings) -> list[dict[str, object]]:
    fields = "name", "rank", "score", "played", "won", "lost", "points", "matches"
    return [{field: getattr(place, field) for field in fields} for place in sheet.places]
