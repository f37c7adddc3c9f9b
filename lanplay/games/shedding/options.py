"""What can differ between one shedding game and another: options, and the powers of cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lanplay.engine.text.spelling import counted
from lanplay.engine.variants.options import (
    ENDS,
    HAND_SIZE,
    HAND_SIZE_FOR_TWO,
    HandSize,
    HandSizeForTwo,
    OptionWords,
)
from lanplay.engine.variants.powers import Power, PowerKind


class ShedOptions(Struct, frozen=True, forbid_unknown_fields=True):
    decks: Annotated[int, Meta(ge=1, le=4)] = 1
    hand_size: HandSize = 7
    hand_size_for_two: HandSizeForTwo = "same"
    jokers: Annotated[int, Meta(ge=0, le=4)] = 0
    max_players: Annotated[int, Meta(ge=2, le=16)] = 4
    chain: Literal["none", "rank", "match", "run"] = "none"
    stacking: Literal["none", "same-rank", "any", "suited-jacks"] = "same-rank"
    cancels: Literal["own-rank", "all"] = "own-rank"
    skips_add_up: bool = False
    must_play: bool = True
    play_after_draw: bool = False
    draw_limit: Annotated[int, Meta(ge=1, le=99)] = 1
    last_card_penalty: Annotated[int, Meta(ge=0, le=20)] = 0
    finish_on_power: bool = True
    ends: Literal["first-out", "last-left"] = "first-out"
    starter_acts: bool = False


OPTION_WORDS = {
    "decks": OptionWords("Decks", "How many decks are shuffled together."),
    "hand_size": HAND_SIZE,
    "hand_size_for_two": HAND_SIZE_FOR_TWO,
    "jokers": OptionWords(
        "Jokers",
        "How many there are in all. A joker is wild, and can be given a second power.",
        lambda count: str(count or "none"),
    ),
    "max_players": OptionWords("Most players", "Fewer sit down if the cards would not go round."),
    "chain": OptionWords(
        "Cards in one play",
        "What may follow a card in the same play.",
        {
            "none": "one at a time",
            "rank": "same rank",
            "match": "same rank or suit",
            "run": "same rank, or a run in suit",
        },
    ),
    "stacking": OptionWords(
        "Penalties stack",
        "Which penalty card may be laid on which, to pass the sum on.",
        {
            "none": "never",
            "same-rank": "on the same rank",
            "any": "on any penalty card",
            "suited-jacks": "by rank, but jacks by suit",
        },
    ),
    "cancels": OptionWords(
        "A cancel wipes out",
        "How much of a penalty a cancelling card removes.",
        {"own-rank": "its own rank's share", "all": "any penalty"},
    ),
    "skips_add_up": OptionWords(
        "Skips add up", "Whether two skipping cards at the end of a play skip two players."
    ),
    "must_play": OptionWords("Must play if able", "If not, a player may draw instead of playing."),
    "play_after_draw": OptionWords(
        "Play after drawing", "Whether the turn goes on after drawing one card."
    ),
    "draw_limit": OptionWords(
        "Most draws in a turn",
        "Counts only when you may play after drawing.",
        counted,
    ),
    "last_card_penalty": OptionWords(
        "Last Card penalty",
        'What you draw for going down to one card without calling "Last Card".',
        lambda count: counted(count) if count else "none",
    ),
    "finish_on_power": OptionWords(
        "Finish on a power card", "If not, whoever empties their hand with a power card draws one."
    ),
    "ends": ENDS._replace(
        values={"first-out": "when someone is out", "last-left": "when one player is left"}
    ),
    "starter_acts": OptionWords(
        "Starting card acts", "Whether the card turned up acts as though the dealer had played it."
    ),
}


def _skips(count: int) -> str:
    return f"the next {'player misses' if count == 1 else f'{count} players miss'} a turn"


_NEXT = "(next (player|person) (must |has to )?)?"
_TURN = "(turn|go)"
_SECOND_POWERS = ("draw", "skip", "reverse")

POWER_KINDS = {
    "none": PowerKind("nothing", "no power", spellings="none|nothing|no power|normal|ordinary"),
    "suit": PowerKind(
        "names the suit",
        "you name the suit to follow",
        spellings="((names?|changes?|chooses?|picks?|calls?) )?suits?|suit change",
        joins=_SECOND_POWERS,
    ),
    "wild": PowerKind(
        "wild",
        "play it on anything, and name the suit to follow",
        spellings="wild( ?card)?|(goes|play|plays) on anything",
        joins=_SECOND_POWERS,
    ),
    "draw": PowerKind(
        "next player draws",
        "the next player draws {}".format,
        usual_amount=2,
        spellings=rf"{_NEXT}((draws?|picks? ?up)( #)?|(picks?|takes?|plus|\+) #|picks? # up)"
        "( cards?)?",
    ),
    "cancel": PowerKind(
        "cancels a penalty",
        "you cancel a penalty",
        spellings="cancels?( penalty| pick ?up)?",
    ),
    "skip": PowerKind(
        "skips",
        _skips,
        usual_amount=1,
        # "Miss 2 turns" is left out: it is not the same as two players missing one.
        spellings=f"{_NEXT}(miss|misses|skips?|loses?)( 1| their)? {_TURN}"
        "|(skips?|jumps?)( next)?( #)?( players?| person| people)?"
        f"|next # (players|people) miss {_TURN}",
    ),
    "reverse": PowerKind(
        "turns play round",
        "the direction of play turns round",
        spellings="reverses?( direction| order| play)?|(changes?|switch)( of)? direction"
        "|turns?( play)? (round|around)",
    ),
    "again": PowerKind(
        "play again",
        "you take another turn",
        spellings=f"((go|play) )?again|((take|have) )?(another|extra) {_TURN}|must be covered",
    ),
    "dump": PowerKind(
        "sheds its suit",
        "when it starts a play, any cards of its suit may follow",
        spellings="dump|(dumps?|sheds?)( its)? suit",
    ),
}


def names_suit(power: Power) -> bool:
    return power.has("suit") or power.has("wild")
