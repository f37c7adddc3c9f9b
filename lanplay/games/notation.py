"""Cards and moves as people type them. `str(move)` is the one form that the program writes."""

import re
from collections import deque
from collections.abc import Sequence

from lanplay.errors import LanplayError
from lanplay.games.cards import (
    MAX_SEATS,
    RANK_WORDS,
    RANKS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    SUITS,
    Card,
    Rank,
    Seat,
    Suit,
    card_of,
    plural,
)
from lanplay.games.moves import DRAW, PASS, STICK, TAKE, Ask, Move, NameSuit, Play, Take
from lanplay.games.spelling import folded, listed, quoted

MAX_TEXT = 5000
"""Room for four whole decks, spelled out."""


class UnreadableMove(LanplayError):
    """Text that is not a move or a card at all, or that could be more than one."""


_RANKS = {"t": RANKS.index("10")} | {
    spelling: rank
    for rank, word in enumerate(RANK_WORDS)
    for spelling in (RANKS[rank].lower(), word, plural(rank))
}
_SUITS = {
    spelling: suit
    for suit, word in enumerate(SUIT_WORDS)
    for spelling in (SUITS[suit].lower(), SUIT_SYMBOLS[suit], "♧♢♡♤"[suit], word, word[:-1])
}
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh"),
    *("eighth", "ninth", "tenth", "eleventh", "twelfth", "thirteenth"),
)
_NUMBERS = (
    {"one": 1}
    | {word: number for number, word in enumerate(RANK_WORDS[1:10], 2)}
    | {word: number for number, word in enumerate(_ORDINALS, 1)}
)

_SIMPLE_MOVES: list[tuple[str, Move]] = [
    (r"(draw|pick ?up)( a| one| [0-9]{1,3})?( cards?)?", DRAW),
    (r"pass", PASS),
    (r"take( a card| another( card)?)?|hit( me)?|twist", TAKE),
    (r"stick|stand|stay", STICK),
]
_PIECE = re.compile(r"[0-9]+|[atjqk](?=[cdhs]\b)|[^\W\d_]+|\S")
_FILLERS = ("the", "of", "and", "then", "an")

_CARD_HINT = 'Give a rank and a suit, as in "5H" or "five of hearts".'
_ASK_HINT = 'Give a player and a rank, as in "ask 2 for kings".'


def read_move(text: str, names: Sequence[str] = ()) -> Move:
    """The move that `text` stands for. `names` are the players, in seat order."""
    words = _words(text)
    line = " ".join(words)
    for pattern, move in _SIMPLE_MOVES:
        if re.fullmatch(pattern, line):
            return move
    match words:
        case ["ask", *rest]:
            return _ask(rest, names)
        case ["take", *rest]:
            return _take(rest)
        case ["suit", *rest]:
            return NameSuit(read_suit(" ".join(rest)))
        # A lone letter is more likely short for "draw", "hit" or "stick".
        case [word] if word in _SUITS and word.upper() not in SUITS:
            return NameSuit(_SUITS[word])
        case ["play" | "lay", *rest]:
            return _play(_pieces(rest))
        case ["last"] | ["last", "card"]:
            raise UnreadableMove('Call "Last Card" along with your play, as in "play 5D last".')
    pieces = _pieces(words)
    if pieces and pieces[0] in _RANKS:
        return _play(pieces)
    raise UnreadableMove(
        f'{quoted(text)} is not a move. Moves look like "play 5H", "draw", "pass", "take",'
        ' "stick" or "ask 2 for kings".'
    )


def read_cards(text: str) -> list[Card]:
    pieces = _pieces(_words(text))
    cards = []
    while pieces:
        cards.append(_pop_card(pieces))
    return cards


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise UnreadableMove(f"{quoted(text)} is not one card. {_CARD_HINT}")
    return cards[0]


def read_rank(text: str) -> Rank:
    """A rank, singular or plural. Where only a rank can be meant, `2s` is twos."""
    word = " ".join(_words(text))
    for spelling in (word, re.sub("['’]?s$", "", word)):
        if spelling in _RANKS:
            return _RANKS[spelling]
    raise UnreadableMove(f'{quoted(text)} is not a rank. Ranks look like "7", "Q" or "kings".')


def read_suit(text: str) -> Suit:
    word = " ".join(_words(text))
    if word not in _SUITS:
        problem = f"{quoted(text)} is not a suit." if word else "The suit is missing."
        raise UnreadableMove(f'{problem} Name {listed(SUIT_WORDS, "or")}, as in "suit hearts".')
    return _SUITS[word]


def _words(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise UnreadableMove(f'{quoted(text)} is far too long. A move is short, as in "play 5H".')
    words = (word.strip(".!?\"'“”‘’") for word in re.split("[ ,;]", folded(text)))
    return [word for word in words if word]


def _pieces(words: Sequence[str]) -> deque[str]:
    """Words with ranks and suits set apart, so that `5h`, `5 ♥` and `5 of hearts` read alike."""
    pieces = [piece for piece in _PIECE.findall(" ".join(words)) if piece not in _FILLERS]
    return deque(
        piece
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False)
        if not (piece == "a" and following in RANK_WORDS)
    )


def _pop_card(pieces: deque[str]) -> Card:
    rank = pieces.popleft()
    suit = pieces.popleft() if pieces else ""
    if rank not in _RANKS:
        typed = rank + suit if rank.isdigit() and suit in _SUITS else rank
        raise UnreadableMove(f"{quoted(typed)} is not a card. {_CARD_HINT}")
    if suit not in _SUITS:
        found = f", not {quoted(suit)}" if suit else ""
        raise UnreadableMove(
            f"The {RANK_WORDS[_RANKS[rank]]} needs a suit after it{found}. {_CARD_HINT}"
        )
    return card_of(_RANKS[rank], _SUITS[suit])


def _play(pieces: deque[str]) -> Play:
    cards: list[Card] = []
    suits: list[Suit] = []
    last = False
    while pieces:
        if pieces[0] == "last":
            last = True
            pieces.popleft()
            if pieces and pieces[0] == "card":
                pieces.popleft()
        elif pieces[0] == "suit":
            pieces.popleft()
            suits.append(read_suit(pieces.popleft() if pieces else ""))
        elif cards and pieces[0] in _SUITS:
            suits.append(_SUITS[pieces.popleft()])
        else:
            cards.append(_pop_card(pieces))
            if suits:
                raise UnreadableMove('Name the suit after all the cards, as in "play AH suit S".')
    if not cards:
        raise UnreadableMove('Say which card to play, as in "play 5H" or "play five of hearts".')
    if len(suits) > 1:
        raise UnreadableMove('Name only one suit, as in "play AH suit S".')
    return Play(tuple(cards), suits[0] if suits else None, last)


def _take(words: list[str]) -> Take:
    number = _number(" ".join(word for word in words if word not in ("the", "card", "number")))
    if not number:
        raise UnreadableMove(
            f"{quoted(' '.join(words))} does not say which card to take."
            ' Count from 1, as in "take 3".'
        )
    return Take(number - 1)


def _number(text: str) -> int | None:
    found = re.fullmatch("([0-9]{1,4})(st|nd|rd|th)?", text)
    return int(found[1]) if found else _NUMBERS.get(text)


def _ask(words: list[str], names: Sequence[str]) -> Ask:
    spoken = [" ".join(_words(name)) for name in names]
    # With "Sam" and "Sam 2" at the table, "ask Sam 2" may be a question that is not finished.
    unfinished = " ".join(words) in spoken and not words[0].isdigit() if words else True
    if len(words) < 2 or unfinished or words[-1] == "for":
        raise UnreadableMove(f"That question is not complete. {_ASK_HINT}")
    *who, rank = words
    while len(who) > 1 and who[-1] in ("for", "a", "an", "any") and " ".join(who) not in spoken:
        if who.pop() == "for":
            break
    return Ask(_seat(" ".join(who), names, spoken), read_rank(rank))


def _seat(who: str, names: Sequence[str], spoken: list[str]) -> Seat:
    number = _number(re.sub("^(seat|player) ", "", who))
    # The program writes seats by number, so no player's name may take that meaning away.
    if number and number <= len(names) and re.fullmatch("(seat )?[0-9]+", who):
        return number - 1
    seats = [seat for seat, name in enumerate(spoken) if name == who]
    if not seats and number and number <= MAX_SEATS:
        return number - 1
    seats = seats or [seat for seat, name in enumerate(spoken) if name.startswith(who)]
    if len(seats) > 1:
        could_be = listed((names[seat] for seat in seats), "or")
        raise UnreadableMove(
            f"{quoted(who)} could be {could_be}. Give the whole name or the seat's number,"
            f' as in "ask {seats[0] + 1} for kings".'
        )
    if not seats:
        raise UnreadableMove(f"{quoted(who)} is not a player or a seat here. {_ASK_HINT}")
    return seats[0]
