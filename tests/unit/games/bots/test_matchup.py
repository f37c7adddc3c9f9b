from functools import cache

from lanplay.games.catalog import GAMES
from lanplay.games.matchup.rules import matches
from tests.support.games.bot_rounds import dealt

MATCHUP = GAMES["matchup"]


@cache
def wins(card, mine, theirs):
    """Whether laying `card` wins against best play, by trying everything."""
    mine -= {card}
    if not mine:
        return True
    if replies := [reply for reply in theirs if matches(reply, card)]:
        return not any(wins(reply, theirs, mine) for reply in replies)
    return any(wins(lead, mine, theirs) for lead in mine)


def choices_late_in_a_round(cards_left):
    for seed in range(25):
        game = dealt(MATCHUP, 2, seed)
        for _ in game.turns("easy"):
            view = game.view
            if sum(view.counts) <= cards_left and len(playable := MATCHUP.playable(view)) > 1:
                yield game, playable, frozenset(game.round.hands[1 - view.seat])


def test_normal_makes_the_other_player_pass_when_it_can():
    chances = 0
    for game, playable, theirs in choices_late_in_a_round(20):
        blocks = [card for card in playable if not any(matches(card, other) for other in theirs)]
        if 0 < len(blocks) < len(playable):
            chances += 1
            assert game.choice("normal").cards[0] in blocks
    assert chances > 10


def test_hard_never_lets_a_won_ending_slip():
    chances = 0
    for game, playable, theirs in choices_late_in_a_round(16):
        winning = [card for card in playable if wins(card, frozenset(game.view.hand), theirs)]
        if 0 < len(winning) < len(playable):
            chances += 1
            assert game.choice("hard").cards[0] in winning
    assert chances > 10
