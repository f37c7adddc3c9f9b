"""Cards, ranks, suits, numbers and players, however people type them."""

import re
from collections import deque
from collections.abc import Sequence

from lanplay.engine.cards import (
    JOKER,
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
from lanplay.engine.errors import BadRules, UnreadableMove
from lanplay.engine.text.spelling import folded, listed, quoted

MAX_TEXT = 5000
"""Room for four whole decks, spelled out."""


TYPED_RANKS = {"t": RANKS.index("10")} | {
    spelling: rank
    for rank, word in enumerate(RANK_WORDS)
    for spelling in (RANKS[rank].lower(), word, plural(rank))
}
TYPED_SUITS = {
    spelling: suit
    for suit, word in enumerate(SUIT_WORDS)
    for spelling in (SUITS[suit].lower(), SUIT_SYMBOLS[suit], "♧♢♡♤"[suit], word, word[:-1])
}
TYPED_JOKERS = ("jk", "joker", "jokers", "🃏")
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh"),
    *("eighth", "ninth", "tenth", "eleventh", "twelfth", "thirteenth"),
)
_CARDINALS = (
    *("zero", "one", *RANK_WORDS[1:10], "eleven", "twelve", "thirteen", "fourteen", "fifteen"),
    *("sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
NUMBER_WORDS = {word: number for number, word in enumerate(_CARDINALS)}
_NUMBERS = NUMBER_WORDS | {word: number for number, word in enumerate(_ORDINALS, 1)}

_PIECE = re.compile(r"[0-9]+|[atjqk](?=[cdhs]\b)|[^\W\d_]+|\S")
_FILLERS = ("the", "of", "and", "then", "an")

_CARD_HINT = 'Give a rank and a suit, as in "5H" or "five of hearts".'


def read_cards(text: str) -> list[Card]:
    pieces = card_pieces(typed_words(text))
    cards = []
    while pieces:
        cards.append(pop_card(pieces))
    return cards


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise UnreadableMove(f"{quoted(text)} is not one card. {_CARD_HINT}")
    return cards[0]


def read_rank(text: str) -> Rank:
    """A rank, singular or plural. Where only a rank can be meant, `2s` is twos."""
    word = " ".join(typed_words(text))
    for spelling in (word, re.sub("['’]?s$", "", word)):
        if spelling in TYPED_RANKS:
            return TYPED_RANKS[spelling]
    raise UnreadableMove(f'{quoted(text)} is not a rank. Ranks look like "7", "Q" or "kings".')


def read_suit(text: str) -> Suit:
    word = " ".join(typed_words(text))
    if word not in TYPED_SUITS:
        problem = f"{quoted(text)} is not a suit." if word else "The suit is missing."
        raise UnreadableMove(f'{problem} Name {listed(SUIT_WORDS, "or")}, as in "suit hearts".')
    return TYPED_SUITS[word]


def typed_words(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise UnreadableMove(f'{quoted(text)} is far too long. A move is short, as in "play 5H".')
    words = (word.strip(".!?\"'“”‘’") for word in re.split("[ ,;]", folded(text)))
    return [word for word in words if word]


def card_pieces(words: Sequence[str]) -> deque[str]:
    """Words with ranks and suits set apart, so that `5h`, `5 ♥` and `5 of hearts` read alike."""
    pieces = [piece for piece in _PIECE.findall(" ".join(words)) if piece not in _FILLERS]
    return deque(
        piece
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False)
        if not (piece == "a" and following in (*RANK_WORDS, *TYPED_JOKERS))
    )


def pop_card(pieces: deque[str]) -> Card:
    rank = pieces.popleft()
    if rank in TYPED_JOKERS:
        return JOKER
    suit = pieces.popleft() if pieces else ""
    if rank not in TYPED_RANKS:
        typed = rank + suit if rank.isdigit() and suit in TYPED_SUITS else rank
        raise UnreadableMove(f"{quoted(typed)} is not a card. {_CARD_HINT}")
    if suit not in TYPED_SUITS:
        found = f", not {quoted(suit)}" if suit else ""
        raise UnreadableMove(
            f"The {RANK_WORDS[TYPED_RANKS[rank]]} needs a suit after it{found}. {_CARD_HINT}"
        )
    return card_of(TYPED_RANKS[rank], TYPED_SUITS[suit])


def read_number(text: str) -> int | None:
    found = re.fullmatch("([0-9]{1,4})(st|nd|rd|th)?", text)
    return int(found[1]) if found else _NUMBERS.get(text)


def read_whole_number(typed: object, allowed: Sequence[int]) -> int:
    """A number in house rules, in digits or in words."""
    low, high = min(allowed), max(allowed)
    gaps = len(allowed) <= high - low
    give = listed(map(str, allowed), "or") if gaps else f"a whole number from {low} to {high}"
    text = folded(typed[:100]) if isinstance(typed, str) else quoted(typed)
    found = re.fullmatch(r"([+-]?[0-9]{1,20})(\.0*)?", text)
    number = int(found[1]) if found else NUMBER_WORDS.get(text)
    if number is None or (gaps and number not in allowed):
        raise BadRules(f"{quoted(typed)} will not do. Give {give}.")
    if number not in allowed:
        raise BadRules(
            f"{number} is outside the range {low} to {high}."
            f" The nearest allowed is {min(max(number, low), high)}."
        )
    return number


def read_seat(who: str, names: Sequence[str], example: str) -> Seat:
    """A player by name or by number. `example` is a whole move, with {} where the player goes."""
    spoken = [" ".join(typed_words(name)) for name in names]
    number = read_number(re.sub("^(seat|player) ", "", who))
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
            f' as in "{example.format(seats[0] + 1)}".'
        )
    if not seats:
        raise UnreadableMove(
            f'{quoted(who)} is not a player or a seat here. Give one, as in "{example.format(2)}".'
        )
    return seats[0]
