"""A scene: all that a front end draws of a round, as plain data, and what may be picked next."""

from typing import Literal

from msgspec import Struct

from lanplay.engine.cards import Card, Seat, Suit
from lanplay.engine.picks import Pick


class Data(Struct, frozen=True, omit_defaults=True):
    """Plain data, which can be sent to a front end as it is."""


class _Part(Data, frozen=True, tag_field="part", tag=str.lower):
    """Something in the middle of the table."""


class Stock(_Part, frozen=True):
    count: int
    pick: Pick | None = None
    """What pointing at it means."""


class Pile(_Part, frozen=True):
    cards: tuple[Card, ...]
    """The top one is last."""
    depth: int = 1
    """The most cards that it ever shows."""
    named_suit: Suit | None = None
    penalty: int = 0
    """The cards that the player to move must draw, unless they answer."""
    spread: bool = False
    """Its cards were played together, so every one must show."""
    face_down: int = 0
    """How many cards it has, if none of them shows."""
    pick: Pick | None = None
    """What pointing at it means, if that is not `DONE`."""


class Trick(_Part, frozen=True):
    """A card from each player in turn."""

    plays: tuple[tuple[Seat, Card], ...]
    best: Seat | None = None
    """Whose card takes it, so far."""
    taken: bool = False
    """It is over, and is shown until the next is led."""


class Melds(_Part, frozen=True):
    """Cards laid face up in groups. The nth is the pick `meld` n, and people count them from 1."""

    melds: tuple[tuple[Card, ...], ...]


class CardRow(_Part, frozen=True):
    label: str
    cards: tuple[Card, ...]


class Fan(_Part, frozen=True):
    """Another player's cards, face down. The nth is the pick `hidden` n."""

    owner: Seat
    count: int
    label: str = ""


class Sets(_Part, frozen=True):
    label: str
    laid: tuple[tuple[Seat, tuple[Card, ...]], ...]
    by_seat: bool = False
    """Whether it matters whose they are. If not, they are in the order laid."""


class Grid(_Part, frozen=True):
    """The deck by suit and rank, with these cards marked."""

    label: str
    cards: tuple[Card, ...]


class Caption(_Part, frozen=True):
    text: str
    urgent: bool = False


class Total(_Part, frozen=True):
    """A number to be read at a glance."""

    number: int
    text: str


class Recent(_Part, frozen=True):
    """What a player should remember, with the newest last."""

    lines: tuple[str, ...]


Part = Stock | Pile | Trick | Melds | CardRow | Fan | Sets | Grid | Caption | Total | Recent
HandOrder = Literal["any", "rank", "dealt"]


class SceneSeat(Data, frozen=True):
    name: str
    cards: int
    note: str = ""
    aimed_at: bool = False
    """The move being made is aimed at this seat."""
    side: int | None = None
    """Partners have the same."""
    awaited: bool = False
    """Play is waiting for this seat, though the turn is another's."""


class HandCard(Data, frozen=True):
    card: Card
    pick: Pick | None = None
    """What pointing at it means, in a game where that means anything."""
    playable: bool | None = None
    """None when that is not the question."""
    place: int = 0
    """From 1, its place among the cards picked."""
    new: bool = False
    power: str = ""
    badge: str = ""
    """Its power in five letters or fewer: "+2", "skip"."""
    instead: bool = False
    """It cannot follow the cards that are picked, but could be played in their place."""


class PowerInForce(Data, frozen=True):
    cards: str
    """Which have it: "2", "J♣ J♠"."""
    badge: str
    meaning: str


class Moment(Data, frozen=True):
    """Something in the latest move that the whole table would remark on."""

    shout: str
    """Capitals, digits and "+": "SKIP"."""
    text: str


class Offer(Data, frozen=True):
    """A pick that is shown as a button."""

    pick: Pick
    label: str
    key: str = ""
    """Its letter on a keyboard."""
    answers: tuple[str, ...] = ()
    """What may be typed for it, in answer to a question."""
    interrupts: bool = False
    """It may be called in another's turn, and with no sight of the hand."""


class Question(Data, frozen=True):
    """It must be answered before the move is whole."""

    heading: str
    spoken: str
    offers: tuple[Offer, ...]
    likely: int = 0
    """The offer to begin on."""
    unprompted: Pick | None = None
    """Set if the player is meant to think of it unaided: the answer that saying nothing gives."""


class Finisher(Data, frozen=True):
    seat: Seat
    won: bool
    words: str
    cards: tuple[Card, ...] = ()
    points: int | None = None
    """What the seat scored, where the round's points are known."""
    worth: int = 0
    """What its left-over cards gave the winner."""
    lost: bool = False


class Result(Data, frozen=True):
    headline: str
    order: tuple[Finisher, ...]
    reason: str = ""
    """Why the order is what it is."""


class Scene(Data, frozen=True, kw_only=True):
    seat: Seat | None
    turn: Seat | None
    seats: tuple[SceneSeat, ...]
    direction: int
    middle: tuple[Part, ...]
    hand: tuple[HandCard, ...]
    hand_order: HandOrder
    prompt: str
    preview: str
    """What the move so far would do."""
    picks: tuple[Pick, ...]
    next_picks: tuple[Pick, ...]
    """Empty unless it is this seat's turn. Chains are never listed whole."""
    chains: bool
    """Whether, by these rules, a move can have several cards."""
    calls: tuple[Offer, ...]
    """Every call of the game, whether or not it can be made now."""
    free_calls: tuple[Pick, ...]
    """Those of them that add to a move, and so can be made at any point of it."""
    verb: str
    """What `DONE` does: "Play"."""
    named_move: str
    """The move that `DONE` would make now, if any: "Play 5♥ 6♥"."""
    question: Question | None
    result: Result | None
    powers: tuple[PowerInForce, ...] = ()
    moment: Moment | None = None
    any_order: bool = False
    """Putting a card back leaves those that were picked after it."""
