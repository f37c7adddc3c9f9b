"""A table and its clients joined in memory, by the real bytes, on a clock that the test turns."""

import itertools
import random
from collections import deque

import msgspec

from lanplay.client import effects as client_effects
from lanplay.client import news
from lanplay.client.client import Client
from lanplay.engine.bots import choose_move
from lanplay.engine.cards import DECK
from lanplay.engine.events import Private
from lanplay.games.catalog import GAMES
from lanplay.present.standings import standings_of
from lanplay.table import effects
from lanplay.table.peers import Credentials
from lanplay.table.play.live_round import LiveRound
from lanplay.table.state import Settings, TableState
from lanplay.table.table import Table, new_table
from lanplay_protocol import from_guest, from_host
from lanplay_protocol.codec import encode
from lanplay_protocol.identity import Identity


class Person:
    def __init__(self, rig, name):
        self.rig, self.link, self.deaf = rig, None, False
        host_key = rig.table.identity.public
        identity = Identity(rig.rng.randbytes(32))
        self.client = Client(rig.table.shared.id, host_key, identity, name, rig.rng.randbytes)
        self.heard, self.news, self.records = [], [], []
        self.drops = ()
        """Types of message that this person fails to send."""

    def connect(self, watch=None, by_key=True, owner=False, join=None):
        self.link = next(self.rig.ids)
        self.rig.people[self.link] = self
        key = self.client.identity.public if by_key else None
        self.rig.table.connect(self.link, Credentials(key, owner))
        return self.ask(join or self.client.join_request(watch))

    def drop(self):
        link, self.link = self.link, None
        self.rig.perform(self.rig.table.disconnect(link, self.rig.now))

    def ask(self, request):
        """Send a request. Returns the answer if it was a refusal."""
        id, already = next(self.rig.ids), len(self.heard)
        self.send(msgspec.structs.replace(request, id=id))
        self.rig.settle()
        answers = [m for m in self.heard[already:] if getattr(m, "id", None) == id]
        assert len(answers) == 1 or (not answers and isinstance(request, from_guest.Start))
        return answers[0] if answers and getattr(answers[0], "refusal", None) else None

    def does(self, request):
        assert self.ask(request) is None

    def makes(self, typed):
        """Returns the answer if it was a refusal."""
        return self.ask(self.client.move_request(self.client.round.game.read_move(typed)))

    def move(self):
        round = self.client.round
        return choose_move("easy", round.game, round.view, [], self.rig.rng.getrandbits(32))

    def send(self, message):
        if not isinstance(message, self.drops):
            self.rig.inbox.append((self.link, from_guest.READER.read(encode(message))))

    def hear(self, message):
        message = from_host.READER.read(encode(message))
        self.heard.append(message)
        for effect in self.client.receive(message):
            if isinstance(effect, client_effects.Send):
                self.send(effect.message)
            elif isinstance(effect, client_effects.KeepRecord):
                self.records.append(effect.record)
            elif not isinstance(effect, client_effects.Keep):
                self.news.append(effect)

    @property
    def id(self):
        return self.client.player

    @property
    def peer(self):
        return self.rig.table.peers.by_link.get(self.link)

    @property
    def me(self):
        return self.client.me

    @property
    def audits(self):
        return [item for item in self.news if isinstance(item, news.Audited)]

    @property
    def notices(self):
        return self.told_of("")

    def told_of(self, about):
        return [
            each.text
            for each in self.news
            if isinstance(each, news.Noticed) and each.about == about
        ]

    @property
    def standings(self):
        return standings_of(self.client.sheet)

    def score(self, player=None):
        entrants = (each for each in self.client.sheet.entrants if each.id == (player or self.id))
        return next(entrants, from_host.Entrant(0, "", 0, 0, 0, 0, 0, None))


class Rig:
    def __init__(self, game="crazy-eights", bots=0, seed=0, match=None, **settings):
        self.rng, self.now = random.Random(seed), 0.0
        game = GAMES[game] if isinstance(game, str) else game
        state = new_table(
            "Test", game, Settings(**{"pace": 0, "bot_level": "easy"} | settings), bots, match
        )
        state.shared.id, state.shared.code = self.rng.randbytes(16), "42-718-305"
        state.secrets.host_key = b"h" * 32
        self.table = Table(state, self.now, entropy=self.rng.randbytes)
        self.ids, self.people, self.inbox = itertools.count(1), {}, deque()
        self.saved_state, self.saved_moves, self.ended = None, [], False
        self.hung_up, self.departed_for = set(), None
        self.public_moves, self.thinking = {}, None
        """While the bots are slow, what they have been asked."""
        self.tamper = lambda person, message: message
        """What a dishonest host does to a message on its way out."""

    def join(self, *names, watch=False):
        people = [Person(self, name) for name in names]
        for person in people:
            assert person.connect(watch, by_key=False) is None
        return people[0] if len(people) == 1 else people

    def perform(self, todo):
        self._perform(todo)
        self.settle()

    def settle(self):
        for _ in range(100_000):
            if not self.inbox:
                return
            link, message = self.inbox.popleft()
            if isinstance(message, effects.AskBot):
                seed = self.rng.getrandbits(32)
                move = msgspec.structs.replace(message, level="easy").answer(seed)
                self._perform(self.table.bot_moved(message.ticket, move, self.now))
            else:
                self._perform(self.table.receive(link, message, self.now))
        raise AssertionError("the table never came to rest")

    def _perform(self, todo):
        assert not any(isinstance(effect, effects.Save) for effect in todo[1:])
        for effect in todo:
            assert getattr(effect, "link", None) not in self.hung_up
            if isinstance(effect, effects.Hangup):
                self.hung_up.add(effect.link)
            match effect:
                case effects.Save(state, move):
                    self.saved_state = msgspec.msgpack.encode(state) if state else self.saved_state
                    self.saved_moves += [move] if move else []
                case effects.Deliver(link, message) if self.people[link].link == link:
                    self.people[link].hear(self.tamper(self.people[link], message))
                case effects.Hangup(link) if self.people[link].link == link:
                    self.people[link].link = None
                case effects.AskBot() if self.thinking is not None:
                    self.thinking.append(effect)
                case effects.AskBot():
                    self.inbox.append((None, effect))
                case effects.Ended():
                    self.ended = True
                case effects.Departed(successor):
                    self.departed_for = successor

    def wait(self, seconds):
        """Let time pass, waking the table only when it asked to be."""
        end = self.now + seconds
        for _ in range(100_000):
            if self.table.deadline > end:
                break
            self.now = max(self.now, self.table.deadline)
            self.perform(self.table.tick(self.now))
        self.now = end

    def slow_bots(self, slow):
        """Hold back the bots' moves, or let them come at last."""
        asked, self.thinking = self.thinking or [], [] if slow else None
        self.inbox.extend((None, question) for question in asked)
        self.settle()

    def move_to(self, state, moves, expected):
        """Go on with the table that another laptop has opened."""
        self.saved_state, self.saved_moves = msgspec.msgpack.encode(state), list(moves)
        self.crash(expected=expected)

    def all_is_saved(self):
        """Whether reopening now would give the same state and the same rounds."""

        def rounds(table):
            return [(round.seq, round.history) for round in table.dealer.rounds]

        state = msgspec.msgpack.decode(self.saved_state, type=TableState)
        if state != self.table.state:
            return False
        return rounds(Table(state, self.now, self.saved_moves)) == rounds(self.table)

    def backup(self):
        """What has been saved so far, for `crash`."""
        return self.saved_state, list(self.saved_moves)

    def crash(self, backup=None, expected=None):
        """Start again from what was saved, or from an older copy of it."""
        if backup:
            self.saved_state, self.saved_moves = backup[0], list(backup[1])
        state = msgspec.msgpack.decode(self.saved_state, type=TableState)
        self.table = Table(state, self.now, self.saved_moves, self.rng.randbytes)
        if expected is not None:
            self.table.dealer.expect(expected)
        self.departed_for = None
        for person in self.people.values():
            person.link = None
        self.inbox.clear()
        self.thinking = None
        self.perform(self.table.listen_on(state.machine))

    @property
    def mover(self):
        """The connected person whose turn it is."""
        round = self.table.dealer.round
        movers = (p for p in self.people.values() if p.link and round and p.id == round.mover)
        return next(movers, None)

    def play(self, moves=100_000):
        """Make people's moves until the round ends, or waits for someone who is not here."""
        number = self.table.shared.round
        for _ in range(moves):
            if not (person := self.mover) or self.table.shared.round != number:
                return
            person.does(person.client.move_request(person.move()))

    def play_until_turn_of(self, person):
        for _ in range(1000):
            if self.table.dealer.round.mover == person.id:
                return
            self.play(1)
        raise AssertionError("their turn never came")

    @property
    def seats(self):
        return [player.name for player in self.table.shared.seated()]

    @property
    def seq(self):
        return self.table.dealer.rounds[-1].seq


def started(game="crazy-eights", names=("Mum", "Sam"), **options):
    rig = Rig(game, **options)
    people = [rig.join(name) for name in names]
    for _ in range(rig.table.dealer.game.short_of(len(rig.seats))):
        people[0].does(from_guest.AddBot())
    people[0].does(from_guest.Start())
    return rig, *people


def rearrange(round: LiveRound, seat, rng):
    """Shuffle together every card that `seat` may not see, in the present and in the past."""
    engine = round.engine
    places = [hand for other, hand in enumerate(engine.hands) if other != seat] + [engine.stock]
    cards = [card for place in places for card in place]
    rng.shuffle(cards)
    for place in places:
        place[:] = [cards.pop() for _ in place]
    for index, made in enumerate(round._made):
        if made.seat != seat and made.move.public() != made.move:
            other = tuple(rng.sample(DECK, len(made.move.cards)))
            round._made[index] = made._replace(move=msgspec.structs.replace(made.move, cards=other))
    for events in (round._opening, *(made.events for made in round._made)):
        for index, event in enumerate(events):
            if isinstance(event, Private) and event.seat != seat:
                events[index] = type(event)(
                    event.seat, tuple(rng.choices(DECK, k=len(event.cards)))
                )
