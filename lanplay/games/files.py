"""Files that name a game: house rules, and positions, which are cards laid out by hand."""

from typing import Any, NamedTuple

from lanplay.engine.cards import Card
from lanplay.engine.errors import BadPosition, BadRules, blaming
from lanplay.engine.game import AnyGame, AnyRound
from lanplay.engine.house_rules import known_keys, read_rules
from lanplay.engine.text.notation import read_cards
from lanplay.engine.text.spelling import loose, quoted
from lanplay.games.catalog import find_game

_KEYS = ("game", "hands", "stock", "moves", "rules")


class Position(NamedTuple):
    game: AnyGame
    hands: list[list[Card]]
    stock: list[Card]
    """The top card is first."""
    moves: list[str]
    """As typed, since a move that cannot be read is that move's fault and not the file's."""

    def begin(self) -> AnyRound:
        """A new round, before any of the moves."""
        return self.game.position(self.hands, self.stock)


def read_rules_file(data: dict[str, Any], source: str) -> AnyGame:
    """The game that a parsed house-rules file describes. `source` names it in errors."""
    typed_base = next((value for key, value in data.items() if loose(key) == "base"), None)
    if typed_base is None:
        raise BadRules(
            f'{source}: `base` is missing. Put a line such as base = "british" at the top,'
            " to say which game these rules change."
        )
    with blaming(source, "base"):
        base = _named_game(typed_base)
    return read_rules(base, data, source)


def read_position(data: dict[str, Any], source: str) -> Position:
    """The position in a parsed file, which is sure to `begin`. `source` names it in errors."""
    with blaming(source, kind=BadPosition):
        fields = known_keys(data, _KEYS)
    game = _game(fields, source)
    with blaming(source, "hands", BadPosition):
        if not isinstance(fields.get("hands"), list):
            raise BadPosition('Give a list of hands, as in hands = ["2C 5H", "JC KS"].')
        hands = [_cards(hand) for hand in fields["hands"]]
    with blaming(source, "stock", BadPosition):
        stock = _cards(fields.get("stock", ""))
    with blaming(source, "moves", BadPosition):
        moves = _moves(fields.get("moves", []))
    position = Position(game, hands, stock, moves)
    try:
        position.begin()
    except BadPosition as error:
        with blaming(source, error.key, BadPosition):
            raise
    return position


def _named_game(value: object) -> AnyGame:
    """`21` may have come without its quotes."""
    return find_game(value if isinstance(value, str) else quoted(value))


def _game(fields: dict[str, Any], source: str) -> AnyGame:
    with blaming(source, "game", BadPosition):
        if "game" not in fields:
            raise BadPosition('No game is named. Put a line such as game = "blackjack" at the top.')
        game = _named_game(fields["game"])
    rules = fields.get("rules", {})
    with blaming(source, "rules", BadPosition):
        if not isinstance(rules, dict):
            raise BadPosition("Write [rules] on a line of its own, with the options below it.")
        for key, value in rules.items():
            if loose(key) in _KEYS:
                raise BadPosition(f"Move {quoted(key)} above the line that says [rules].")
            if loose(key) == "base" and _named_game(value) is not game:
                raise BadPosition(f"`base` is not {game.id}, as `game` is. Leave `base` out.")
    options = {key: value for key, value in rules.items() if loose(key) != "base"}
    return read_rules(game, options, source)


def _cards(typed: object) -> list[Card]:
    parts: list[Any] = typed if isinstance(typed, list) else [typed]
    for part in parts:
        if not isinstance(part, str):
            raise BadPosition(f'Write cards as in "2C 5H 9D", not as {quoted(part)}.')
    return read_cards(" ".join(parts))


def _moves(typed: object) -> list[str]:
    if isinstance(typed, str):
        return [line.strip() for line in typed.splitlines() if line.strip()]
    if isinstance(typed, list) and all(isinstance(move, str) for move in typed):
        return list(typed)
    raise BadPosition('Give a list of moves in quotes, as in moves = ["play 2C", "draw"].')
