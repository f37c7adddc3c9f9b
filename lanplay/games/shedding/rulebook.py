"""The rules of a shedding game, written out from the very options that are enforced."""

from collections.abc import Iterator

from lanplay.engine.cards import JACK, Card, rank_of
from lanplay.engine.showing.wording import dealt_each
from lanplay.engine.text.spelling import counted
from lanplay.engine.variants.powers import say_cards, say_powers
from lanplay.games.shedding.round import MAX_RESTOCKS
from lanplay.games.shedding.rules import Shedding

CHAINS = {
    "rank": "the same rank as the one before",
    "match": "the same rank or the same suit as the one before",
    "run": "the same rank as the one before, or the next rank up or down in the same suit",
}


def quick(game: Shedding) -> list[str]:
    rules = game.rules
    lines = [
        "Be the first to get rid of your cards."
        if rules.ends == "first-out"
        else "Get rid of your cards: the first out wins, and the last left holding any loses.",
        "Play a card that matches the top card by suit or rank. If you can't, draw.",
    ]
    if rules.chain != "none":
        lines.append(f"You may add more cards, each {CHAINS[rules.chain]}.")
    if rules.last_card_penalty:
        lines.append(
            f'Call "Last Card" as you go down to one card, or draw {rules.last_card_penalty}.'
        )
    return lines + say_powers(_powered(game), game.powers, game.power_kinds)


def exact(game: Shedding) -> list[str]:
    kinds: set[str] = {kind for kind in game.power_kinds if kind != "none" and _powered(game, kind)}
    paragraphs = [
        _setting_up(game, bool(kinds)),
        _playing(game, kinds),
        _drawing(game),
        say_powers(_powered(game), game.powers, game.power_kinds),
        _using_powers(game, kinds),
        _penalties(game) if "draw" in kinds else (),
        _finishing(game, bool(kinds)),
        _running_out(),
    ]
    return list(filter(None, map(" ".join, paragraphs)))


def _powered(game: Shedding, kind: str = "") -> list[Card]:
    powers = game.powers
    return [c for c in game.matching.cards if (powers[c].has(kind) if kind else powers[c])]


def _has_joined(game: Shedding, kind: str = "") -> bool:
    return any(game.powers[card].joined_to for card in _powered(game, kind))


def _setting_up(game: Shedding, has_powers: bool) -> Iterator[str]:
    rules = game.rules
    jokers = f" and {counted(rules.jokers, 'joker')}" if rules.jokers else ""
    yield f"For {game.players}, with {counted(rules.decks, 'deck')}{jokers}."
    yield dealt_each(rules.hand_size, rules.hand_size_for_two)
    yield "Its top card is turned up to start the pile."
    if has_powers and rules.starter_acts:
        yield "That card acts as though the dealer had just played it."
        if _has_joined(game):
            yield "If it has two powers, the dealer names the suit and then the other one acts."
    elif has_powers:
        yield "That card has no power, and its own suit stands."
    if rules.jokers:
        yield "If it is a joker, the dealer names the suit to follow."


def _playing(game: Shedding, kinds: set[str]) -> Iterator[str]:
    chain = game.rules.chain
    yield "On your turn, play or draw."
    yield "A play starts with a card that matches the top card by suit or by rank."
    if kinds & {"suit", "wild"}:
        yield "A suit that has been named stands in for the top card's own."
    if chain != "none":
        yield f"More cards may follow in the same play, each {CHAINS[chain]}."
        if chain == "run":
            yield "An ace is next to both the king and the two."
        yield "You may stop whenever you like."
    elif "dump" in kinds:
        yield f"Only {say_cards(_powered(game, 'dump'))} can be followed in the same play."
    else:
        yield "You play one card at a time."
    if game.rules.jokers:
        yield "A joker has no suit, and only another joker is of its rank."
        if chain != "none":
            yield "So within a play, a joker goes only next to another joker."


def _drawing(game: Shedding) -> Iterator[str]:
    rules = game.rules
    yield "If you can play, you must." if rules.must_play else "You may draw even if you can play."
    if not rules.play_after_draw:
        yield "To draw is to take one card, which ends your turn."
        return
    if rules.draw_limit == 1:
        yield "To draw is to take one card, and you may then play any card that fits."
    else:
        yield f"You draw one card at a time, up to {rules.draw_limit} in a turn,"
        yield "and may then play any card that fits."
    if rules.must_play:
        yield "When you can neither play nor draw any more, you pass."
    else:
        yield "When you have drawn all that you may, you may pass."


def _using_powers(game: Shedding, kinds: set[str]) -> Iterator[str]:
    chains = game.rules.chain != "none"
    if kinds and (chains or "dump" in kinds):
        yield "Only the last card of a play uses its power."
        if "draw" in kinds and game.rules.stacking != "none":
            yield "But penalty cards at the end of a play add up, as far back as each one stacks"
            yield "on the one before."
        if "skip" in kinds and game.rules.skips_add_up:
            yield "Skips at the end of a play add up, as far back as each card has one."
    if "dump" in kinds and chains:
        yield "Once a play leaves the suit that is being dumped, only the usual cards may follow."
    if "suit" in kinds:
        yield f"To be played, {say_cards(_powered(game, 'suit'))} must match like any other card."
    if "skip" in kinds:
        yield "A skip never passes over its own player: if it covers all the others, they go again."
    if "reverse" in kinds:
        yield "With two players, turning round changes nothing."
    if "cancel" in kinds:
        yield "With no penalty to cancel, a cancelling card is played like any other."


def _penalties(game: Shedding) -> Iterator[str]:
    rules = game.rules
    yield "Facing a penalty, you may always draw all of it, which ends your turn."
    if rules.stacking == "none":
        yield "Penalties do not stack."
    else:
        yield "Or you may stack a penalty card on it, and pass the sum on."
        if rules.stacking == "any":
            yield "Any penalty card stacks on any other."
        elif rules.stacking == "suited-jacks" and JACK in map(rank_of, _powered(game, "draw")):
            yield "A jack stacks only on a penalty card of its own suit; any other,"
            yield "on its own rank."
        else:
            yield "A card stacks only on its own rank."
        if rules.chain != "none":
            yield "More may follow in the same play, if each both stacks on the one before and"
            yield "could follow it in an ordinary play."
    cancellers = list(filter(game.matching.can_cancel, game.matching.cards))
    if cancellers and rules.cancels == "all":
        yield f"One cancelling card ({say_cards(cancellers)}), played alone, wipes out any penalty."
    elif cancellers:
        yield f"One cancelling card ({say_cards(cancellers)}), played alone on a card of its own"
        yield "rank, wipes out what that rank put into the penalty. You draw any that is left, and"
        yield "your turn ends."
    if _has_joined(game, "draw"):
        yield "A penalty card that names a suit answers only where it stacks, which goes by the"
        yield "cards and never by a named suit. That suit still stands once the penalty is drawn."
    yield "Nothing else answers a penalty."


def _finishing(game: Shedding, has_powers: bool) -> Iterator[str]:
    rules = game.rules
    if rules.last_card_penalty:
        yield 'If a play leaves you with one card, call "Last Card" with it, or draw'
        yield f"{counted(rules.last_card_penalty)} at once. A needless call costs nothing."
    if has_powers and rules.finish_on_power:
        yield "You may finish on any card."
    elif has_powers:
        yield "You cannot finish on a card with a power: it still acts, but you draw one card."
    if rules.ends == "first-out":
        yield "The first player with no cards wins, and nobody loses."
    else:
        yield "The first player with no cards wins. The others play on, and the last one left"
        yield "holding cards loses."


def _running_out() -> Iterator[str]:
    yield "When the stock runs out, the pile less its top card is shuffled into a new one."
    yield "If that is still too few, you draw what there is and owe no more."
    yield "With nothing to draw, you must play if you can, and otherwise pass."
    yield f"A round that makes {MAX_RESTOCKS} new stocks is stopped: the first out wins or, if"
    yield "nobody is out, whoever has the fewest cards, and nobody loses."
