"""The games on offer, and one game's rules with every way of changing them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from lanplay.client.client import setup_of
from lanplay.engine import house_rules
from lanplay.engine.cards import DECK, JOKER, RANKS, Card, code, of_rank, plural, words
from lanplay.engine.errors import BadRules
from lanplay.engine.game import AnyGame
from lanplay.engine.text.spelling import capital
from lanplay.engine.variants.powers import every_power
from lanplay.games.catalog import GAMES
from lanplay.relay.documents import GamesContent, ListedGame, ListedOption, RulesContent, Section

MAX_NAMED_RULES = 30
_AMOUNTS_OFFERED = 5
_SINGLE_CARDS = "Single cards"

_Dial = tuple[ListedOption, Sequence[Callable[[], AnyGame]]]
"""An option, and the game that each of its choices leads to."""


def list_games(kept_rules: Sequence[AnyGame], named_rules: Sequence[AnyGame]) -> GamesContent:
    """A game that has had house rules at this table is offered with them, and then without."""
    kept = {game.id: game for game in kept_rules}
    listed: list[ListedGame] = []
    for game in GAMES.values():
        if own := kept.get(game.id):
            rules = f"the house rules {own.house_name}" if own.house_name else "house rules"
            listed.append(_listed(own, game.title, f"As last played here, with {rules}."))
        listed.append(_listed(game, f"Standard {game.title}" if own else game.title, game.blurb))
    for game in named_rules[-MAX_NAMED_RULES:]:
        listed.append(_listed(game, game.house_name or game.title, _blurb(game)))
    return GamesContent(tuple(listed))


def _listed(game: AnyGame, title: str, blurb: str) -> ListedGame:
    return ListedGame(title, blurb, game.players, setup_of(game))


def describe_rules(game: AnyGame) -> RulesContent:
    return RulesContent(
        game.full_title,
        setup_of(game),
        (
            Section("In short", tuple(game.words.quick())),
            Section("In full", tuple(game.words.exact())),
        ),
        tuple(house_rules.differences(game)),
        tuple(option for option, _ in _dials(game)),
    )


def with_choice(game: AnyGame, key: str, choice: int) -> AnyGame:
    for option, results in _dials(game):
        if option.key == key and choice < len(results):
            return results[choice]()
    raise BadRules(f"{game.title} has no such house rule. Open its rules again.")


def _blurb(game: AnyGame) -> str:
    return f"House rules for {game.title}." if game.house_name else game.blurb


def _dials(game: AnyGame) -> Iterator[_Dial]:
    for option in game.listed_options():
        key, said = option.key, tuple(map(option.say, option.choices))
        chosen = option.choices.index(option.value)
        yield (
            ListedOption(key, option.words.label, option.words.help, "Options", said, chosen),
            [partial(house_rules.changed, game, key, value) for value in option.choices],
        )
    if game.powers:
        for rank, name in enumerate(RANKS):
            yield _power_dial(game, name, plural(rank), "What the cards do", of_rank(rank))
        if game.has_jokers:
            yield _power_dial(game, code(JOKER), "jokers", "What the cards do", [JOKER])
        for card in DECK:
            yield _power_dial(game, code(card), words(card), _SINGLE_CARDS, [card])


def _power_dial(game: AnyGame, key: str, label: str, group: str, cards: Iterable[Card]) -> _Dial:
    held = list(dict.fromkeys(game.powers[card] for card in cards))
    # A file can set any other. These keep a phone's lists short, and the document in one frame.
    usual = (
        power
        for power in every_power(game.power_kinds)
        if power.amount <= _AMOUNTS_OFFERED and not (power.joined_to and group == _SINGLE_CARDS)
    )
    offered = list(dict.fromkeys([*usual, *held]))
    said = [power.brief(game.power_kinds) for power in offered]
    results: list[Callable[[], AnyGame]] = [
        partial(house_rules.with_power, game, key, power) for power in offered
    ]
    if len(held) > 1:
        said.append(" or ".join(power.brief(game.power_kinds) for power in held))
        results.append(lambda: game)
    chosen = len(offered) if len(held) > 1 else offered.index(held[0])
    option = ListedOption(key, capital(label), "", group, tuple(said), chosen)
    return option, results
