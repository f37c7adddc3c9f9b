"""Matches at a table: what counts towards one, when it ends, and who is told."""

import pytest
from msgspec.structs import replace

from lanplay.client import news
from lanplay.client.client import setup_of
from lanplay.games.catalog import GAMES
from lanplay.present.standings import names_in, standings_of
from lanplay.table.limits import FORMER_PLAYERS
from lanplay_protocol import from_guest as ask
from lanplay_protocol.from_host import Update
from lanplay_protocol.parcels import SHEET_ROUNDS
from tests.support.rig import Rig, started


def wins(target):
    return ask.Goal("wins", target)


def points(target):
    return ask.Goal("points", target)


def at_a_match(goal, game="crazy-eights", names=("Mum", "Sam"), **options):
    rig = Rig(game, match=goal, **options)
    return rig, *(rig.join(name) for name in names)


def play_round(rig, leader):
    """Returns its winners' names."""
    leader.does(ask.Start())
    return finish_round(rig, leader)


def finish_round(rig, leader):
    rig.play()
    round = leader.client.round
    return [round.names[seat] for seat in round.view.outcome.winners]


def totals(person):
    sheet = person.client.sheet
    names = names_in(sheet)
    return {names[each.id]: each.total for each in sheet.entrants if each.total is not None}


def champion(person):
    sheet = person.client.sheet
    return names_in(sheet).get(sheet.match.champion)


def standings_heard(person):
    return sum(getattr(item, "why", "") == "match" for item in person.news)


def change_game(leader, game):
    return leader.ask(ask.SetGame(setup_of(GAMES[game])))


def test_a_table_keeps_rounds_played_won_and_lost_across_changes_of_game():
    rig, mum, _, _ = at_a_match(None, "old-maid", ("Mum", "Sam", "Ivy"))
    winners = play_round(rig, mum)
    for game in ("matchup", "go-fish", "british", "crazy-eights"):
        assert change_game(mum, game) is None
        winners += play_round(rig, mum)
    places = mum.standings.places
    assert [(p.played, p.won) for p in places] == [(5, winners.count(p.name)) for p in places]
    assert sum(place.lost for place in places) == 1, "of these games, only Old Maid has a loser"


@pytest.mark.parametrize("game", sorted(GAMES))
def test_everyone_is_shown_a_rounds_points_with_its_last_view(game):
    rig, mum, *others = at_a_match(None, game, ("Mum", "Sam", "Ivy"))
    watcher = rig.join("Gran", watch=True)
    play_round(rig, mum)
    true = rig.table.dealer.rounds[-1].engine.points()
    assert (true is not None) == (game in ("blackjack", "british", "crazy-eights", "matchup"))
    left_over = rig.table.dealer.rounds[-1].engine.left_over()
    assert (left_over is not None) == (true is not None or game == "go-fish")
    for person in (mum, *others, watcher):
        *earlier, last = (m.left_over for m in person.heard if isinstance(m, Update))
        assert set(earlier) == {None} and (last is None) == (left_over is None)
        assert person.client.round.left_over == left_over
        assert person.client.round.points == true


def test_someone_who_missed_the_end_is_shown_the_points_and_the_champion():
    rig, mum, sam = at_a_match(wins(1))
    mum.does(ask.Start())
    sam.drop()
    mum.does(ask.StandIn(sam.id))
    finish_round(rig, mum)
    sam.connect()
    assert sam.client.round.points == mum.client.round.points is not None
    assert sam.records[0].champion == mum.client.round.view.outcome.winners[0]
    told = [item for item in sam.news if isinstance(item, (news.Shown, news.Scored))]
    assert [getattr(item, "why", "move") for item in told[-3:]] == ["changed", "move", "match"]


def test_a_host_who_scores_other_cards_fails_the_audit():
    rig, mum, sam = started("matchup")

    def swap_a_card(person, message):
        if person is sam and isinstance(message, Update) and message.left_over:
            laid = message.step.move[1][0]
            return replace(message, left_over=[c and (laid, *c[1:]) for c in message.left_over])
        return message

    rig.tamper = swap_a_card
    rig.play()
    assert mum.audits[0].verdict.ok
    assert sam.audits[0].verdict.ok is False
    assert "not those that were left over" in sam.audits[0].verdict.reason


def test_where_the_host_sends_no_points_the_audit_finds_them():
    rig, mum, sam = started()
    rig.tamper = lambda person, message: (
        replace(message, left_over=None) if person is sam and type(message) is Update else message
    )
    rig.play()
    assert sam.client.round.points == mum.client.round.points is not None


def test_a_match_to_wins_may_span_changes_of_game():
    rig, mum, sam = at_a_match(wins(9))
    winners = []
    for game in ("matchup", "go-fish", "twenty-one"):
        assert change_game(mum, game) is None
        winners += play_round(rig, mum)
    assert totals(mum) == totals(sam) == {name: winners.count(name) for name in ("Mum", "Sam")}


def test_a_match_to_points_ends_when_someone_reaches_them():
    rig, mum, sam = at_a_match(points(150))
    expected = {"Mum": 0, "Sam": 0}
    for _ in range(100):
        (winner,) = play_round(rig, mum)
        expected[winner] += max(mum.client.round.points.by_seat)
        assert totals(sam) == expected
        assert champion(sam) == (winner if expected[winner] >= 150 else None)
        if champion(sam):
            break
    assert champion(sam) and mum.client.round.number > 1


def test_a_match_counts_from_when_it_is_set():
    rig, mum, sam = at_a_match(None)
    play_round(rig, mum)
    mum.does(ask.SetMatch(wins(2)))
    assert totals(sam) == {}
    (winner,) = play_round(rig, mum)
    assert totals(sam) == {"Mum": 0, "Sam": 0} | {winner: 1}
    mum.does(ask.SetMatch())
    mum.does(ask.SetMatch(wins(2)))
    assert totals(sam) == {}


def test_a_new_target_keeps_the_totals_and_one_already_reached_needs_another_round():
    rig, mum, sam = at_a_match(wins(3))
    (winner,) = play_round(rig, mum)
    before = totals(sam)
    for target in (3, 5, 1):
        mum.does(ask.SetMatch(wins(target)))
        assert (totals(sam), sam.client.room.match.goal.target) == (before, target)
    assert sam.standings.headline.startswith(f"{winner} has reached the target")
    assert "Mum made the match first to 5 wins. The totals are kept." in sam.notices


def test_a_match_goes_on_until_one_player_alone_leads():
    def tied_at_once(seed):
        rig, mum, *_ = at_a_match(wins(1), "twenty-one", "ABCDEF", seed=seed)
        return len(play_round(rig, mum)) > 1 and (rig, mum)

    rig, mum = next(filter(None, map(tied_at_once, range(200))))
    assert champion(mum) is None
    assert "so play goes on until one leads" in mum.standings.headline
    for _ in range(100):
        play_round(rig, mum)
        (first, best), (_, second) = sorted(totals(mum).items(), key=lambda each: -each[1])[:2]
        assert champion(mum) == (first if best > second else None)
        if best > second:
            break
    assert champion(mum)


def test_an_abandoned_round_counts_for_nothing():
    rig, mum, sam = at_a_match(wins(1))
    mum.does(ask.Start())
    rig.play(3)
    mum.does(ask.Abandon())
    assert (totals(sam), champion(sam), sam.standings.lines) == ({"Mum": 0, "Sam": 0}, None, ())


def test_a_round_that_a_bot_finished_counts_for_the_person_even_if_they_left():
    def sam_leaves(seed):
        rig, mum, sam = at_a_match(wins(1), seed=seed)
        mum.does(ask.Start())
        sam.does(ask.Leave())
        return finish_round(rig, mum) == ["Sam"] and mum

    mum = next(filter(None, map(sam_leaves, range(50))))
    assert (totals(mum), champion(mum)) == ({"Mum": 0, "Sam": 1}, "Sam")


def test_a_latecomer_joins_on_0_once_dealt_in():
    rig, mum, _ = at_a_match(wins(5))
    play_round(rig, mum)
    ivy = rig.join("Ivy")
    assert standings_heard(ivy) == 1 and "Ivy" not in totals(ivy)
    mum.does(ask.Start())
    assert totals(ivy)["Ivy"] == 0 and sum(totals(ivy).values()) == 1


def test_a_bot_that_is_removed_keeps_its_total_apart_from_a_namesakes():
    rig, mum = at_a_match(wins(9), names=["Mum"], bots=1)
    play_round(rig, mum)
    before = totals(mum)
    mum.does(ask.Remove(mum.client.room.members[0].id))
    assert totals(mum) == before
    mum.does(ask.AddBot())
    mum.does(ask.Start())
    assert totals(mum) == {"Mum": before["Mum"], "Rex": 0, "Rex (left)": before["Rex"]}


def test_rounds_after_a_match_is_won_do_not_change_it():
    rig, mum, sam = at_a_match(wins(1))
    (winner,) = play_round(rig, mum)
    final = totals(sam)
    assert sam.standings.champion.name == winner
    for _ in range(3):
        play_round(rig, mum)
    assert (totals(sam), champion(sam)) == (final, winner)
    assert sam.standings.title == "Rounds won" and standings_heard(sam) == 5
    assert [record.champion is not None for record in sam.records] == [True, False, False, False]


def test_a_rematch_is_to_the_same_goal_and_deals_at_once():
    rig, mum, sam = at_a_match(wins(1))
    assert "no champion yet" in mum.ask(ask.Rematch()).refusal
    play_round(rig, mum)
    assert sam.ask(ask.Rematch()).reason == "not-leader"
    mum.does(ask.Rematch())
    assert sam.client.playing and sam.client.room.match.goal == wins(1)
    assert (totals(sam), champion(sam)) == ({"Mum": 0, "Sam": 0}, None)
    finish_round(rig, mum)
    assert sum(place.matches for place in sam.standings.places) == 2


def test_a_match_can_be_dropped():
    rig, mum, sam = at_a_match(points(100))
    play_round(rig, mum)
    mum.does(ask.SetMatch(None))
    assert sam.client.room.match is None and "Mum dropped the match." in sam.notices
    assert len(sam.standings.lines) == 1
    assert change_game(mum, "go-fish") is None


def test_a_match_outlives_reopening_even_in_mid_round():
    rig, mum, sam = at_a_match(wins(9))
    winners = play_round(rig, mum)
    mum.does(ask.Start())
    rig.play(2)
    sheet = sam.client.sheet
    rig.crash()
    for person in (mum, sam):
        person.connect()
    assert sam.client.sheet == sheet
    winners += finish_round(rig, mum)
    assert totals(sam) == {name: winners.count(name) for name in ("Mum", "Sam")}


@pytest.mark.parametrize("goal", [wins(1), wins(99), points(1), points(9999)])
def test_the_ends_of_each_range_are_allowed(goal):
    _, mum, _ = at_a_match(None)
    mum.does(ask.SetMatch(goal))
    assert mum.client.room.match.goal == goal


@pytest.mark.parametrize(
    ("game", "goal", "request_", "cause"),
    [
        ("matchup", wins(3), ask.SetMatch(wins(0)), "1 to 99 wins, not 0"),
        ("matchup", wins(3), ask.SetMatch(wins(100)), "1 to 99 wins, not 100"),
        ("matchup", wins(3), ask.SetMatch(points(10000)), "1 to 9,999 points, not 10000"),
        ("matchup", wins(3), ask.SetMatch(ask.Goal("tricks", 3)), 'not to "tricks"'),
        ("go-fish", wins(3), ask.SetMatch(points(100)), "Go Fish has no points"),
        ("matchup", points(500), ask.SetGame(setup_of(GAMES["go-fish"])), "Go Fish has no points"),
        ("matchup", None, ask.SetMatch(None), "none to drop"),
        ("matchup", None, ask.Rematch(), "Set a match first"),
    ],
)
def test_what_cannot_be_played_is_refused_and_changes_nothing(game, goal, request_, cause):
    rig, mum, _ = at_a_match(goal, game)
    play_round(rig, mum)
    saved = rig.saved_state
    assert cause in mum.ask(request_).refusal
    assert rig.saved_state == saved


def test_a_rematch_to_points_needs_a_game_that_has_them():
    rig, mum, _ = at_a_match(points(1))
    play_round(rig, mum)
    assert change_game(mum, "go-fish") is None
    assert "to points, and Go Fish has none" in mum.ask(ask.Rematch()).refusal
    assert champion(mum) and not mum.client.playing


def test_only_the_leader_sets_a_match_and_only_between_rounds():
    _, mum, sam = started()
    assert sam.ask(ask.SetMatch(wins(3))).reason == "not-leader"
    assert mum.ask(ask.SetMatch(wins(3))).reason == "in-round"


def test_ending_the_table_shows_everyone_the_final_standings():
    rig, mum, sam = at_a_match(wins(1))
    gran = rig.join("Gran", watch=True)
    (winner,) = play_round(rig, mum)
    mum.does(ask.End())
    for person in (mum, sam, gran):
        assert (
            standings_of(person.news[-1].sheet).final_headline
            == f"{winner} is the champion, with 1 win!"
        )


def test_a_long_evening_keeps_whole_totals_and_only_the_latest_rounds():
    rig, mum = at_a_match(wins(99), "twenty-one", ["Mum"], bots=2)
    won = 0
    for _ in range(SHEET_ROUNDS + 5):
        rig.wait(1)
        mum.does(ask.Remove(next(m.id for m in mum.client.room.members if m.bot)))
        mum.does(ask.AddBot())
        won += "Mum" in play_round(rig, mum)
    sheet = mum.standings
    assert [line.round for line in sheet.lines] == list(range(6, SHEET_ROUNDS + 6))
    assert len(sheet.places) == 3 + FORMER_PLAYERS
    assert totals(mum)["Mum"] == won == sheet.places[0].race[-1]
    assert "Earlier rounds are in the totals" in sheet.note
