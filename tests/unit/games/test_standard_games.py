"""The standard games as they are dealt, and the worked examples of the three shedding games."""

import random

import pytest

from lanplay.engine.cards import DECK, code
from lanplay.engine.errors import BadRules, IllegalMove
from lanplay.games.catalog import GAMES, build_game, find_game
from tests.support.games.positions import SHEDDING, cards, position


@pytest.mark.parametrize(
    ("id", "title", "seats", "deck", "each"),
    [
        ("blackjack", "Blackjack", (2, 8), 104, 7),
        ("british", "British Black Jack", (2, 6), 52, 7),
        ("crazy-eights", "Crazy Eights", (2, 4), 52, 8),
        ("matchup", "Matchup", (2, 8), 52, 26),
        ("twenty-one", "Twenty-One", (2, 16), 104, 2),
        ("go-fish", "Go Fish", (2, 7), 52, 7),
    ],
)
def test_players_cards_and_hands(id, title, seats, deck, each):
    game = GAMES[id]
    assert (game.title, (game.min_seats, game.max_seats), len(game.deck(2))) == (title, seats, deck)
    assert game.deal(2, 0, random.Random(1).shuffle).view(None).counts == (each, each)


def test_every_game_has_a_line_of_its_own():
    assert len({game.blurb for game in GAMES.values()}) == 12


def test_the_options_of_the_three_shedding_games():
    in_force = [{s.key: s.value for s in GAMES[id].listed_options()} for id in SHEDDING]
    assert {key: tuple(game[key] for game in in_force) for key in in_force[0]} == {
        "decks": (2, 1, 1),
        "hand_size": (7, 7, 8),
        "hand_size_for_two": ("same", "same", "same"),
        "skips_add_up": (False, False, False),
        "jokers": (0, 0, 0),
        "max_players": (8, 6, 4),
        "chain": ("match", "none", "none"),
        "stacking": ("suited-jacks", "same-rank", "same-rank"),
        "cancels": ("own-rank",) * 3,
        "must_play": (True,) * 3,
        "play_after_draw": (False,) * 3,
        "draw_limit": (1,) * 3,
        "last_card_penalty": (0, 7, 0),
        "finish_on_power": (False, True, True),
        "ends": ("last-left", "first-out", "first-out"),
        "starter_acts": (True, False, False),
    }


def test_the_powers_of_the_three_shedding_games():
    table = {
        "A": ("suit", "suit", "none"),
        "2": ("draw 2", "draw 2", "none"),
        "7": ("again", "dump", "none"),
        "8": ("skip 1", "none", "wild"),
        "10": ("none", "reverse", "none"),
        "JC": ("draw 5", "draw 7", "none"),
        "JS": ("draw 5", "draw 7", "none"),
        "J": ("cancel", "cancel", "none"),
        "Q": ("none", "skip 1", "none"),
        "K": ("none", "skip 2", "none"),
    }
    for card in DECK:
        expected = table.get(code(card)) or table.get(code(card)[:-1], ("none",) * 3)
        assert tuple(str(GAMES[id].powers[card]) for id in SHEDDING) == expected, code(card)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_only_the_player_to_move_has_moves(game):
    seats = max(3, game.min_seats)
    round = game.deal(seats, 0, random.Random(1).shuffle)
    while game.simultaneous(move := game.moves(round.view(round.turn))[0]):
        round.apply(round.turn, move)
    for seat, why in (((round.turn + 1) % seats, "not your turn"), (None, "watching")):
        assert game.moves(round.view(seat)) == []
        with pytest.raises(IllegalMove, match=why):
            game.check(round.view(seat), move)


def test_nobody_moves_once_the_round_is_over():
    game = position("british", ["5H", "5S"], "5C")
    move = game.game.moves(game.view(1))[0]
    with pytest.raises(IllegalMove, match="round is over"):
        game.after("play 5H").round.apply(0, move)


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("BlackJack", "blackjack"),
        ("black jack", "blackjack"),
        ("British Blackjack", "british"),
        (" crazy_eights ", "crazy-eights"),
        ("Crazy 8s", "crazy-eights"),
        ("21", "twenty-one"),
        ("Twenty One", "twenty-one"),
        ("oldmaid", "old-maid"),
        ("Old Maid (Ace of Spades)", "old-maid"),
        ("GO FISH!", "go-fish"),
    ],
)
def test_a_game_is_found_however_it_is_typed(typed, id):
    assert find_game(typed) is GAMES[id]


def test_an_unknown_game_names_the_nearest():
    with pytest.raises(BadRules, match='The nearest is "british"'):
        find_game("brittish")


def test_games_without_options_refuse_house_rules():
    with pytest.raises(BadRules, match="Matchup has no house rules"):
        build_game("matchup", {"decks": 2})


class TestBlackjack:
    OTHERS = ("4D 4S", "6D 6S")

    def holding(self, hand, stock):
        return position("blackjack", [hand, *self.OTHERS], stock)

    def test_only_an_eight_at_the_end_skips(self):
        game = self.holding("5H 5C 9C 8C KD", "5C")
        assert game.after("play 5H 5C 9C 8C").turn == 3
        assert game.after("play 8C 9C").turn == 2

    @pytest.mark.parametrize(("play", "penalty"), [("2H 2C JC", 9), ("JC 2C", 2), ("JC JS", 5)])
    def test_penalties_in_one_play(self, play, penalty):
        game = self.holding("2H 2C JC JS KD", "5H" if play[0] == "2" else "5C")
        assert game.after(f"play {play}").penalty == penalty

    def test_facing_a_red_two_only_twos_answer(self):
        assert self.holding("2S 2D JC JS JH JD", "2H").moves == {"play 2S", "play 2D", "draw"}

    def test_facing_a_black_two_its_own_jack_answers_too(self):
        game = self.holding("2H JC JS JH", "2C")
        assert game.moves == {"play 2H", "play JC", "draw"}
        assert game.after("play JC").penalty == 7

    def test_facing_a_two_and_a_jack(self):
        game = position("blackjack", ["2C JC KD", "JC JS 2C JH"], "5C 4H 6C 9D")
        game = game.after("play 2C JC")
        assert (game.penalty, game.after("play JC").penalty) == (7, 12)
        assert game.refusal("play JS") == "JS can't stack on JC: only the same suit does."
        assert game.refusal("play 2C") == "2C can't stack on JC: only the same rank does."
        assert game.after("play JH").hand(2) == cards("JC JS 2C 4H 6C")

    def test_a_last_seven_draws_one_and_moves_again(self):
        game = self.holding("7H", "5H 9D").after("play 7H")
        assert (game.hand(1), game.turn) == (cards("9D"), 1)

    def test_on_a_starting_ace_the_dealer_names_a_suit(self):
        game = self.holding("3H 3C", "AC")
        assert (game.turn, game.moves) == (3, {"suit C", "suit D", "suit H", "suit S"})
        assert "name a suit first" in game.refusal("draw")
        assert (game.after("suit H").turn, game.after("suit H").moves) == (1, {"play 3H"})

    @pytest.mark.parametrize(
        ("starter", "turn", "penalty"),
        [("7C", 3, 0), ("8C", 2, 0), ("2D", 1, 2), ("JS", 1, 5), ("JH", 1, 0), ("KH", 1, 0)],
    )
    def test_the_starting_card_acts(self, starter, turn, penalty):
        game = self.holding("3H", starter)
        assert (game.turn, game.penalty) == (turn, penalty)


class TestBritish:
    def test_three_twos_leave_the_fourth_player_facing_six(self):
        game = position("british", ["2C 3S 3D", "2D 4S 4D", "2H 6S 6D", "9S"], "5C")
        game = game.after("play 2C", "play 2D", "play 2H")
        assert (game.turn, game.penalty) == (4, 6)

    def test_a_red_jack_cancels_both_black_jacks(self):
        game = position("british", ["JC 3S 3D", "JS 4S 4D", "JH 6S 6D"], "5C 9D")
        game = game.after("play JC", "play JS")
        assert game.penalty == 14
        assert (game.after("play JH").counts, game.after("play JH").penalty) == ([2, 2, 2], 0)

    def test_a_king_in_the_middle_of_a_dump_skips_nobody(self):
        game = position("british", ["7C KC 3C 2C 9D 9S", "4S", "6S", "6D"], "5C")
        game = game.after("play 7C KC 3C 2C")
        assert (game.turn, game.penalty) == (2, 2)

    def test_forgetting_last_card_leaves_eight_in_hand(self):
        game = position("british", ["5D 9S", "4S"], "5C AH 2H 3H 4H 5H 6H 7H 8H")
        assert (game.after("play 5D").counts, game.after("play 5D last").counts) == ([8, 1], [1, 1])
