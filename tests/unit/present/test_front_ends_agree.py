"""One round, dealt alike, played through the full screen, plain mode and the page's documents."""

import asyncio
import re
from collections import Counter

import pytest

from lanplay.engine.cards import DECK, SUIT_WORDS, code, symbol, words
from lanplay.games.catalog import GAMES
from lanplay.ui.screen.table import shown_table
from lanplay_protocol import fair
from lanplay_protocol import from_guest as ask
from tests.support.front_ends import play
from tests.support.rig import Rig
from tests.support.rig_phone import DONE, phones

SPELLINGS = {spell(card): card for card in DECK for spell in (symbol, words)}
CARD = re.compile("|".join(sorted(SPELLINGS, key=len, reverse=True)))


def cards_in(text):
    return [SPELLINGS[found] for found in CARD.findall(text)]


class Screen:
    def __init__(self, sam):
        self.desk, self.page = sam.desk, sam.desk.shell.pages[0]

    async def playable(self):
        await self.desk.shows("YOUR TURN")
        return {held.card for held in self.page.board.scene.hand if held.playable}

    async def move(self, card):
        if card is None:
            return self.desk.press("d")
        self.desk.lines()
        self.page.board.hand.go_to(self.page.board.hand.cards.index(card))
        self.desk.press("enter")
        asked = self.page.board.controls()
        assert all(button.label in self.desk.text() for button in asked.buttons)
        answers = [button.label for button in asked.buttons]
        if answers:
            asked.buttons[0].action()
        return " ".join(answers) or None

    async def story(self):
        await self.desk.shows("complete")
        return [passage.text for passage in self.page.table.log]

    async def caution(self):
        self.desk.press("q")
        text = self.desk.shell.pages[-1].text
        self.desk.press("escape")
        return text


class Plain:
    def __init__(self, sam):
        self.sam, self.console = sam, sam.seat.console
        self.console.interactive = True

    async def type(self, line, answer):
        """What is asked about the line, if anything."""
        asked = []

        async def read():
            asked.append(self.sam.text().splitlines()[-1])
            return answer

        self.console.read = read
        await self.sam.seat._obey(line)
        return next(iter(asked), None)

    async def playable(self):
        offer = re.search("You can play.*", self.sam.text().rpartition("It is your turn.")[2])
        return set(cards_in(offer[0] if offer else ""))

    async def move(self, card):
        return await self.type("draw" if card is None else f"play {code(card)}", "clubs")

    async def story(self):
        return self.sam.text().splitlines()

    async def caution(self):
        return await self.type("quit", "no")


class Page:
    def __init__(self, phone):
        self.phone = phone

    async def playable(self):
        return {held["card"] for held in self.phone.scene["hand"] if held.get("playable")}

    async def move(self, card):
        self.phone.tap(*([["call", "draw"]] if card is None else [["card", card], DONE]))
        if question := self.phone.scene["question"]:
            self.phone.tap(question["offers"][0]["pick"])
            return " ".join(offer["label"] for offer in question["offers"])
        return None

    async def story(self):
        return self.phone.log

    async def caution(self):
        return self.phone.ask(ask.Leave()).refusal


async def experience(rig, mum, front_end):
    mum.does(ask.Start())
    picks, questions, caution = [], [], None
    for _ in range(300):
        if (round := rig.table.dealer.round) is None:
            break
        if rig.mover is mum:
            seen = mum.client.round
            mum.does(mum.client.move_request(seen.game.moves(seen.view)[0]))
            continue
        seq = round.seq
        picks.append(await front_end.playable())
        caution = caution or await front_end.caution()
        if asked := await front_end.move(min(picks[-1], default=None)):
            questions.append((seq, [suit in asked.lower() for suit in SUIT_WORDS[:4]]))
        for _ in range(1000):
            if round.seq > seq:
                break
            await asyncio.sleep(0.001)
    moves = (re.match(r"(You|Mum) (played|drew)", line) for line in await front_end.story())
    story = [(move[0], cards_in(move.string)) for move in moves if move]
    return story, picks, questions, "A bot will finish your round." in caution, rig.seq - 1


def test_all_three_tell_the_same_story_offer_the_same_picks_and_ask_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(fair, "joint_seed", lambda *_: bytes(32))
    monkeypatch.setattr(shown_table, "BEAT", 0.001)
    found = []
    for name, kind in (("screen", Screen), ("plain", Plain)):
        rig = Rig("crazy-eights")

        async def story(mum, sam, rig=rig, kind=kind):
            found.append(await experience(rig, mum, kind(sam)))

        play(rig, tmp_path / name, name, story)
    rig = Rig("crazy-eights")
    mum, (phone,) = rig.join("Mum"), phones(rig, "Sam")
    story, picks, questions, warned, moves = asyncio.run(experience(rig, mum, Page(phone)))
    assert len(story) == moves > 10 and any(picks) and questions and warned
    assert found == [(story, picks, questions, warned, moves)] * 2


async def tell_each_move(rig, sam, front_end):
    """Plays a round, and returns how often each of the others moved, and was said to have."""
    next(iter(rig.people.values())).does(ask.Start())
    moved = Counter()
    for _ in range(600):
        if not (mover := rig.mover):
            break
        name, seq = mover.me.name, rig.seq
        if isinstance(front_end, Page) and mover is sam:
            sam.does(ask.AskHint())
            sam.tap(*([] if sam.scene["picks"] else [sam.round["ready"]]))
            while rig.seq == seq and rig.mover is sam:
                sam.tap(DONE if DONE in sam.scene["next_picks"] else sam.scene["next_picks"][0])
            continue
        mover.send(mover.client.move_request(mover.client.hint(seq)))
        rig.settle()
        moved[name] += mover is not sam
    assert rig.table.dealer.round is None
    lines = await front_end.story()
    return +moved, Counter(line.split()[0] for line in lines)


@pytest.mark.parametrize("front_end", ["screen", "plain", "page"])
@pytest.mark.parametrize("game", GAMES)
def test_every_move_of_every_other_player_is_put_in_words(tmp_path, monkeypatch, game, front_end):
    monkeypatch.setattr(shown_table, "BEAT", 0.001)
    rig, found = Rig(game), []

    async def story(mum, sam):
        for name in ("Ivy", "Tom")[: GAMES[game].min_seats - 2]:
            rig.join(name)
        kind = {"screen": Screen, "plain": Plain, "page": Page}[front_end]
        found.extend(await tell_each_move(rig, sam, kind(sam)))

    if front_end == "page":
        asyncio.run(story(rig.join("Mum"), *phones(rig, "Sam")))
    else:
        play(rig, tmp_path, front_end, story)
    moved, told = found
    assert moved and not moved - told
