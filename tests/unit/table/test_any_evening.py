"""Whatever people and their links do, in whatever order, the table keeps its promises.

It is driven by messages and judged by what is sent and saved, so that its insides can change.
"""

import copy
import itertools
from collections import Counter

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from lanplay.client.client import Client, setup_of
from lanplay.client.table_copy import TableCopy
from lanplay.games.catalog import GAMES
from lanplay.scoring.copies import say_as_of
from lanplay.table.effects import Departed
from lanplay.table.limits import MAX_REMEMBERED
from lanplay.table.migration.in_transit import unpack
from lanplay.table.migration.take_over import Gathering
from lanplay.table.peers import Credentials
from lanplay.table.people.names import look_of
from lanplay.table.play.deal_attempt import PATIENCE
from lanplay.table.state import MachineSettings, TableState
from lanplay.table.table import Table
from lanplay_protocol import from_guest as ask
from lanplay_protocol.fair import Setup
from lanplay_protocol.from_host import (
    Answer,
    Bye,
    Chat,
    Claiming,
    Deal,
    Disclosure,
    Room,
    Stage,
    Update,
)
from lanplay_protocol.parcels import Part
from tests.support.rig import Person, Rig
from tests.support.sweeps import sized

NAMES = ("Mum", "Sam", "Ivy", "Rex")  # the last is a bot's name too
OVER_A_MINUTE = 61

FOR_ANYONE = [
    ask.AskRecord(),
    ask.Sit(),
    ask.Watch(),
    ask.Leave(),
    ask.TakeBreak(),
    ask.Rename(""),
    ask.MakeMove(1, ["fly"]),
    ask.Say(""),
    ask.AnswerOffer(True),
]
FOR_ANYONE += [ask.MakePicks(1), ask.AskHint(), ask.AskGames(), ask.AskRules()]  # with no scenes
FOR_THE_LEADER = [
    *(ask.Start(), ask.Abandon(), ask.ResetGuesses(), ask.AddBot(), ask.AddBot("clever")),
    *(ask.SetTimer(5), ask.SetTimer(0), ask.AllowHints(False), ask.Rematch()),
    *(ask.SetMatch(), ask.SetMatch(ask.Goal("wins", 0)), ask.Invite()),
    *(switch(on) for switch in (ask.Pause, ask.Lock) for on in (True, False)),
]
SETUPS = [*map(setup_of, GAMES.values()), Setup("snap", "", {})]
SETUPS += [Setup("crazy-eights", "", {"jokers": 2})]
GOALS = [ask.Goal("wins", 1), ask.Goal("wins", 2), ask.Goal("points", 40)]
REPEATABLE = [
    *map(ask.SetMatch, [*GOALS, None]),
    *map(ask.SetGame, SETUPS),
    *(ask.SetTimer(5), ask.AllowHints(False), ask.Pause(True), ask.Lock(True), ask.Lock(False)),
    *(ask.Rename("Nan"), ask.TakeBreak(), ask.Sit(), ask.Invite()),
]
ABOUT_A_PLAYER = {
    "remove": ask.Remove,
    "lead": ask.GiveLead,
    "stand in": ask.StandIn,
    "mute": lambda player: ask.Mute(player, True),
    "deny": lambda player: ask.AnswerClaim(player, False),
    "seat": lambda player: ask.MoveSeat(player, 1),
}

MISHAPS = ["", "", "declined", "table lost", "receipt lost", "host crashes", "heir cannot save"]

anyone = st.integers(0, len(NAMES) - 1)


class Guest(Person):
    """An honest player on a link that can stall, break, or be left open behind them."""

    def __init__(self, rig, name, owner=False):
        super().__init__(rig, name)
        self.owner = owner
        self.table_copy = TableCopy(self.client)
        self.stalled, self.unsent, self.unheard, self.unanswered = False, [], [], set()

    @property
    def joined(self):
        return bool(self.link) and bool(self.peer and self.peer.player)

    def claim(self):
        self.link = next(self.rig.ids)
        self.rig.people[self.link] = self
        self.rig.table.connect(self.link, Credentials())
        self.request(replace(self.client.join_request(None), claim=True, can_host=True))

    def dial(self, watch=None, by_key=True):
        if self.rig.ended:
            return
        self.stalled, self.unsent, self.unheard, self.unanswered = False, [], [], set()
        join = replace(self.client.join_request(watch), can_host=True)
        self.table_copy.link_lost()
        if self.connect(by_key=by_key, owner=self.owner, join=join):
            self.drop()

    def restart(self, dial=True):
        """With their key, and none of their notes."""
        old = self.client
        self.client = Client(
            old.table, old.host_key, old.identity, old.name, self.rig.rng.randbytes
        )
        self.client.player, self.table_copy = (
            old.player,
            TableCopy(self.client, self.table_copy.charter),
        )
        if dial:
            self.dial()

    def request(self, request):
        self.unanswered.add(id := next(self.rig.ids))
        self.send(replace(request, id=id))
        self.rig.settle()

    def take_turn(self):
        client = self.client
        if can := bool(self.link and client.playing and client.round.view.my_turn):
            self.request(client.move_request(self.move()))
        return can

    def send(self, message):
        if self.stalled:
            self.unsent.append(message)
        else:
            super().send(message)

    def hear(self, message):
        if self.stalled:
            self.unheard.append(message)
            return
        if isinstance(message, Answer):
            assert all(m.id != message.id for m in self.heard[-200:] if isinstance(m, Answer))
            self.unanswered.discard(message.id)
        elif isinstance(message, Update):
            self.unanswered.discard(message.id)
        elif isinstance(message, Part):
            self.table_copy.receive(message)
        super().hear(message)

    def unstall(self):
        unsent, unheard = self.unsent, self.unheard
        self.stalled, self.unsent, self.unheard = False, [], []
        for message in unsent:
            self.send(message)
        for message in unheard:
            self.hear(message)
        self.rig.settle()


class Scorer(Guest):
    """A watcher who misses nothing, and keeps the score apart from the table."""

    def __init__(self, rig):
        super().__init__(rig, "Scorer")
        self.tally = Counter()

    def hear(self, message):
        if isinstance(message, Deal) and self.match:
            self.deal_in(message.terms)
        if isinstance(message, Disclosure):
            round = self.client.round
            if self.match:
                self.score_the_match(round)
            for seat, sitter in enumerate(round.deal.terms.seating):
                self.tally[sitter.id, "played"] += 1
                self.tally[sitter.id, "won"] += seat in round.view.outcome.winners
                self.tally[sitter.id, "lost"] += seat in round.view.outcome.losers
        super().hear(message)

    def pass_on(self, absent, newcomer):
        for (who, what), count in list(self.tally.items()):
            if who == absent:
                self.tally[newcomer, what] = self.tally.pop((who, what))
            elif (who, count) == ("champion", absent):
                self.tally[who, what] = newcomer
            elif who == "last played":
                self.tally[who, what] = [newcomer if id == absent else id for id in count]

    @property
    def match(self):
        """The one being played. At a round's end, the room is still as it was during it."""
        match = self.client.room.match
        return match if match and not self.tally["champion", match.id] else None

    @property
    def totals(self):
        tally, match = self.tally.items(), self.match.id
        return {who: n for (who, of), n in tally if of == match and isinstance(who, int)}

    def deal_in(self, terms):
        match, ids, totals = self.match, [sitter.id for sitter in terms.seating], self.totals
        if terms.setup.game == "spades":  # a total belongs to the side, and so to the seat
            for who in totals:
                del self.tally[who, match.id]
            for seat, id in enumerate(ids):
                self.tally[id, match.id] = self.tally[f"side {seat % 2}", match.id]
        elif (terms.setup.game, match.goal.to) == ("hearts", "points"):
            for id in set(ids) - set(self.tally["last played", match.id] or ids):
                self.tally[id, match.id] = max(totals.values())

    def score_the_match(self, round):
        match, game, to_points = self.match, round.game.id, self.match.goal.to == "points"
        ids = self.tally["last played", match.id] = [sitter.id for sitter in round.seating]
        for seat, id in enumerate(ids):
            won = seat in round.view.outcome.winners
            self.tally[id, match.id] += round.points.by_seat[seat] if to_points else won
            self.tally[f"side {seat % 2}", match.id] = self.tally[id, match.id]
        fewest_wins = to_points and game == "hearts"
        rivals = ids[:2] if game == "spades" else ids if fewest_wins else self.totals
        totals = {id: self.tally[id, match.id] for id in rivals}
        leader, second, *_ = sorted(totals, key=totals.get, reverse=not fewest_wins)
        is_over = max(totals.values()) >= match.goal.target or totals[second] <= -200
        if is_over and totals[leader] != totals[second]:
            self.tally["champion", match.id] = leader


def while_open(machine):
    return not machine.rig.ended


def step(**choices):
    return lambda action: precondition(while_open)(rule(**choices)(action))


class Evening(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(sorted(GAMES)),
        seed=st.integers(0, 999),
        bots=st.integers(0, 2),
        people=st.integers(1, len(NAMES)),
        pace=st.sampled_from([0, 1]),
        rounds_left=st.sampled_from([None, None, 5]),
        starts_at=st.sampled_from([2, 0]),
        served=st.booleans(),
        scored=st.sampled_from([True, True, False]),
        goal=st.sampled_from([None, *GOALS[:2]]),
    )
    def open_the_table(self, game, seed, bots, people, served, scored, goal, **settings):
        self.rig = rig = Rig(game, bots, seed, goal, **settings)
        rig.perform(rig.table.listen_on(MachineSettings(47474)))
        self.scorer = Scorer(rig) if scored else None
        if self.scorer:
            self.scorer.dial(watch=True, by_key=False)
        self.guests = [
            Guest(rig, name, owner=not (number or served)) for number, name in enumerate(NAMES)
        ]
        self.lingering, self.numbers, self.said = [], itertools.count(), []
        self.went_back, self.crowded = False, False
        self.claimants, self.replaced = {}, []
        self.copy_the_folder()
        for guest in self.guests[:people]:
            guest.dial(by_key=False)

    @property
    def room(self):
        return (
            self.rig.table.board._describe_room()
        )  # afresh, or a change that was missed would not show

    @property
    def leader(self):
        leading = (guest for guest in self.guests if guest.link and guest.id == self.room.leader)
        return next(leading, self.guests[0])

    def leave_open(self, guest):
        """They give up on a link, and the table has yet to notice."""
        if guest.link:
            self.lingering.append((guest.link, guest.unsent))
        guest.link = None

    def reopen(self, backup=None):
        self.lingering.clear()
        self.rig.crash(backup)
        if self.scorer:
            self.scorer.restart()

    # Links

    @step(who=anyone, watch=st.sampled_from([None, None, True, False]), forgetful=st.booleans())
    def connect(self, who, watch, forgetful):
        guest = self.guests[who]
        self.leave_open(guest)
        guest.restart() if forgetful and watch is not None else guest.dial(watch)
        if not guest.link:  # the table does not know that key, so they start afresh with the code
            guest = Guest(self.rig, NAMES[who], guest.owner)
            guest.dial(watch, by_key=False)
            if guest.link:
                self.guests[who] = guest

    @step(who=anyone, noticed=st.booleans())
    def drop(self, who, noticed):
        guest = self.guests[who]
        guest.drop() if noticed and guest.link else self.leave_open(guest)

    @step(delivers=st.booleans())
    def end_a_lingering_link(self, delivers):
        if self.lingering:
            link, unsent = self.lingering.pop(0)
            self.rig.inbox.extend((link, message) for message in unsent if delivers)
            self.rig.settle()
            self.rig.perform(self.rig.table.disconnect(link, self.rig.now))

    @step(who=anyone)
    def stall_or_recover(self, who):
        guest = self.guests[who]
        if guest.stalled:
            guest.unstall()
        else:
            guest.stalled = True

    @step(who=anyone, withheld=st.sampled_from([ask.Commit, ask.Reveal]))
    def start_a_slow_deal(self, who, withheld):
        self.guests[who].drops = (withheld,)
        if self.room.phase == "playing":
            self.leader.request(ask.Abandon())
        self.leader.request(ask.Start())
        self.guests[who].drops = ()

    @step()
    def a_crowd_comes_and_goes(self):
        for number in range(0 if self.crowded else MAX_REMEMBERED):
            passer_by = Guest(self.rig, f"Caller {number}")
            passer_by.dial(watch=True, by_key=False)
            passer_by.request(ask.Leave())
        self.crowded = True

    # Requests

    @step(who=anyone, request=st.sampled_from(FOR_ANYONE + FOR_THE_LEADER))
    def someone_asks(self, who, request):
        self.guests[who].request(request)

    @step(who=anyone, request=st.sampled_from(FOR_ANYONE[:4]))
    def someone_sits_or_stands(self, who, request):
        self.guests[who].request(request)

    @step(request=st.sampled_from(FOR_THE_LEADER))
    def the_leader_asks(self, request):
        self.leader.request(request)

    @step(request=st.sampled_from(REPEATABLE))
    def the_leader_asks_twice(self, request):
        leader = self.leader
        self.rig.wait(5)  # for any flood to be forgiven
        leader.request(request)
        if leader is self.leader and self.room.phase != "dealing" and not self.rig.ended:
            once = copy.deepcopy(self.rig.table.shared), len(leader.notices)
            leader.request(request)
            assert (self.rig.table.shared, len(leader.notices)) == once

    @step(setup=st.sampled_from(SETUPS))
    def the_leader_starts_a_game(self, setup):
        self.leader.request(ask.SetGame(setup))
        self.leader.request(ask.Start())

    @step(goal=st.sampled_from(GOALS), rounds=st.sampled_from([2, 1, 3, 0]))
    def the_leader_plays_a_match(self, goal, rounds):
        if self.room.phase == "playing":
            self.leader.request(ask.Abandon())
        self.leader.request(ask.SetMatch(goal))
        for _ in range(3 - len(self.rig.seats)):
            self.leader.request(ask.AddBot())
        for _ in range(rounds):
            self.leader.request(ask.Start())
            for _ in range(100):
                self.play(100)
                if self.room.phase != "playing":
                    break
                self.rig.wait(5)

    @step(what=st.sampled_from(sorted(ABOUT_A_PLAYER)), whom=st.integers(0, 6))
    def the_leader_asks_about_a_player(self, what, whom):
        known = *self.room.members, *self.room.gone
        players = [member.id for member in known if member.name != "Scorer"]
        self.leader.request(ABOUT_A_PLAYER[what](players[whom] if whom < len(players) else 999))

    @step(who=anyone, again=st.booleans())
    def chat(self, who, again):
        if not (again and self.said):
            number = next(self.numbers)
            self.said.append((self.guests[who], ask.Say(f"line {number}", number.to_bytes(2))))
        guest, line = self.said[-1]
        guest.request(line)

    @step(who=anyone, what=st.sampled_from(["flood", "habits", "wrong code", "end"]))
    def something_rare(self, who, what):
        rig, guest = self.rig, self.guests[who]
        if what == "flood":
            for _ in range(130):
                guest.request(ask.MakeMove(0, None))
        elif what == "habits":
            guest.request(ask.SetHabits(ask.Habits(teach=True)))
        elif what == "wrong code":
            rig.perform(rig.table.wrong_code("192.0.2.1", rig.now))
        elif who == len(NAMES) - 1:
            guest.request(ask.End())

    @step(moves=st.sampled_from([1, 3, 10, 100]))
    def play(self, moves):
        for _ in range(moves):
            free = (guest for guest in self.guests if not (guest.unsent or guest.client.held))
            if not any(guest.take_turn() for guest in free):
                return

    # Seats that move

    @step(who=anyone, name=st.sampled_from([*NAMES, "IVY", "Pip", "Nan", "You"]))
    def someone_changes_their_name(self, who, name):
        self.guests[who].request(ask.Rename(name))

    @step(who=anyone, answer=st.sampled_from([True, True, False, None]))
    def another_device_claims_a_seat(self, who, answer):
        guest = self.guests[who]
        player = self.rig.table.shared.player(guest.id)
        if guest.owner or player is None:
            return
        if guest.link:
            guest.drop()
        device = Guest(self.rig, player.name)
        device.claim()
        if device.peer and device.peer.claim:
            self.claimants[who] = device, player.id
        elif device.link:
            device.drop()
        if answer is not None:
            self.a_claim_is_answered(who, answer)

    @step(who=anyone, allowed=st.booleans())
    def a_claim_is_answered(self, who, allowed):
        device, player = self.claimants.get(who, (None, 0))
        answerer = next((g for g in self.guests if g.joined and g.id == self.room.answerer), None)
        if not (device and device.link and answerer) or answerer.stalled:
            return
        answerer.request(ask.AnswerClaim(player, allowed))
        if device.joined:
            assert allowed and device.id == player
            self.replaced.append(self.guests[who].client.identity.public)
            self.guests[who] = device
            del self.claimants[who]

    @step(who=anyone)
    def a_seat_is_given_to_a_newcomer(self, who):
        guest = self.guests[who]
        if guest.owner or guest is self.leader or self.leader.stalled:
            return
        if guest.link:
            guest.drop()
        newcomer = Guest(self.rig, f"New {next(self.numbers)}")
        newcomer.dial(by_key=False)
        if not newcomer.joined:
            return
        absent = self.rig.table.shared.player(guest.id)
        self.leader.request(ask.GiveSeat(guest.id, newcomer.id))
        if absent is None or self.rig.table.shared.player(guest.id):
            newcomer.request(ask.Leave())
            return
        self.replaced.append(absent.key)
        self.guests[who] = newcomer
        if self.scorer:
            self.scorer.pass_on(guest.id, newcomer.id)

    # Time and the host's laptop

    @step(seconds=st.sampled_from([1, 5, PATIENCE, OVER_A_MINUTE]), punctual=st.booleans())
    def time_passes(self, seconds, punctual):
        if punctual:
            self.rig.wait(seconds)
        else:
            self.rig.now += seconds
            self.rig.perform(self.rig.table.tick(self.rig.now))

    @step()
    def the_bots_slow_down_or_answer(self):
        self.rig.slow_bots(self.rig.thinking is None)

    @step(on_purpose=st.booleans(), returning=st.lists(anyone, unique=True))
    def the_table_is_reopened(self, on_purpose, returning):
        if on_purpose:
            self.rig.perform(self.rig.table.close("saved"))
        self.reopen()
        for who in returning:
            self.guests[who].dial()

    @step(returning=st.lists(anyone, unique=True))
    def the_table_is_ended_and_reopened(self, returning):
        rig, sheet = self.rig, self.rig.table.scorekeeper.sheet
        self.leader.request(ask.End())
        if rig.ended and rig.table.shared.settings.rounds_left != 0:
            rig.ended = False
            self.reopen()
            assert rig.table.scorekeeper.sheet.rounds[: len(sheet.rounds)] == sheet.rounds
            for who, guest in enumerate(self.guests):
                guest.restart(dial=who in returning)

    @step(who=anyone, rounds=st.sampled_from([1, 2]))
    def a_laptop_sleeps_through_rounds_and_takes_over(self, who, rounds):
        sleeper = self.guests[who]
        if sleeper.owner or not sleeper.joined or sleeper.stalled or self.went_back:
            return
        sleeper.drop()
        self.the_leader_plays_a_match(ask.Goal("wins", 99), rounds)
        stale = sleeper.table_copy.follower()
        if self.rig.ended or not stale.charter:
            return
        scored = self.rig.table.scorekeeper.sheet.rounds
        gathering = Gathering(stale.charter, sleeper.id, stale.identity, stale.seq)
        for link, guest in enumerate(g for g in self.guests if g is not sleeper):
            follower = guest.table_copy.follower()
            if step := follower.charter and follower.trace(gathering.name, gathering.standing()):
                _, pledge = follower.answer(step)  # as if its later copy came too late
                gathering.take_pledge(link, pledge) if pledge else None
        theirs = Table(gathering.successor(alone=True)[0], 0)
        kept = msgspec.msgpack.decode(self.rig.saved_state, type=TableState)
        effects = Table(kept, 0, self.rig.saved_moves).meet(
            gathering.name.key, theirs.two_hosts.standing(), 0
        )
        if Departed(gathering.name) in effects:
            assert len(theirs.scorekeeper.sheet.rounds) == len(scored)
        assert say_as_of(theirs.scorekeeper.sheet.rounds) in theirs.shared.player(sleeper.id).untold

    @step()
    def copy_the_folder(self):
        self.copy = self.rig.backup(), self.scorer and self.scorer.tally.copy()

    @step(returning=st.lists(anyone, unique=True))
    def the_copy_is_reopened(self, returning):
        backup, tally = self.copy
        if self.scorer:
            self.scorer.tally = tally.copy()
        self.went_back, self.said = True, []
        self.reopen(backup)
        self.copy_the_folder()
        for who in returning:
            self.guests[who].dial()

    # Changing hosts

    def carry_on_at(self, heir, state, moves, expected, returning):
        self.lingering.clear()
        self.rig.move_to(state, moves, expected)
        for guest in self.guests:
            guest.owner = guest is heir
        if self.scorer:
            self.scorer.restart()
        for guest in dict.fromkeys([heir, *(self.guests[who] for who in returning)]):
            guest.dial()
        self.copy_the_folder()

    @step(who=anyone, mishap=st.sampled_from(MISHAPS), returning=st.lists(anyone, unique=True))
    def the_table_is_handed_over(self, who, mishap, returning):
        rig, able = self.rig, [g for g in self.guests if g.joined and not g.stalled]
        host = next((guest for guest in able if guest.owner), None)
        heirs = [guest for guest in able if not guest.owner]
        rig.wait(5)  # for any flood to be forgiven
        if rig.ended or not (host and heirs):
            return
        heir = heirs[who % len(heirs)]
        host.request(ask.HandOver(heir.id))
        heir.table_copy.willing = mishap != "declined"
        heir.request(ask.AnswerOffer(heir.table_copy.willing))
        for _ in range(OVER_A_MINUTE):  # a deal that is under way comes first
            if self.room.heir and not (self.room.given or rig.ended):
                rig.wait(1)
        if rig.ended or not (handover := self.room.given):
            assert rig.ended or not self.room.heir
            return

        parcel, progress = heir.table_copy.take_table(), rig.table.dealer.progress
        if mishap == "host crashes":
            self.reopen()
        elif mishap in ("table lost", "receipt lost"):
            heir.drop()
        for guest in self.guests:
            guest.take_turn()
        rig.wait(1 if mishap in ("", "heir cannot save") else OVER_A_MINUTE)
        assert rig.table.dealer.progress == progress, "it was played on after it was given away"

        if mishap in ("table lost", "heir cannot save"):
            if not heir.link:
                heir.dial()
            heir.send(ask.TableMissing(handover))
            rig.settle()
            assert not self.room.given
            return
        sent = unpack(parcel, heir.client.table_name, heir.id, handover)
        if mishap:
            theirs = Table(copy.deepcopy(sent.state()), rig.now, sent.moves)
            rig.perform(
                rig.table.meet(theirs.identity.public, theirs.two_hosts.standing(), rig.now)
            )
        else:
            heir.send(ask.TableTaken(handover))
            rig.settle()
        assert rig.departed_for == heir.client.table_name
        self.carry_on_at(heir, sent.state(), sent.moves, sent.present, returning)

    @step(who=anyone, reachable=st.lists(anyone, unique=True), late=st.lists(anyone, unique=True))
    def the_table_is_taken_over(self, who, reachable, late):
        rig, old = self.rig, self.rig.table
        # After an older copy is reopened, someone who has not been back has a later charter.
        laptops = [
            guest
            for guest in self.guests
            if guest.table_copy.follower().charter
            and not guest.owner
            and not (self.went_back and (guest.stalled or not guest.joined))
        ]
        if not laptops:
            return
        heir = laptops[who % len(laptops)]
        others = [g for n, g in enumerate(self.guests) if n in reachable and g in laptops]
        others += filter(None, [self.scorer])
        ours = heir.table_copy.follower()
        gathering = Gathering(ours.charter, heir.id, ours.identity, ours.seq, rig.rng.randbytes)
        removed = all(player.key != ours.identity.public for player in old.shared.players)
        for link, guest in enumerate(others):
            follower = guest.table_copy.follower()
            succession = follower.trace(gathering.name, gathering.standing())
            if guest.joined and not guest.stalled:
                assert (succession is None) == removed
            charter, pledge = follower.answer(succession) if succession else (None, None)
            if charter:
                gathering.take_charter(charter)
            if pledge:
                assert gathering.take_pledge(link, pledge)
        if not gathering.carried:
            return

        state, signers = gathering.successor()
        standing = Table(copy.deepcopy(state), 0).two_hosts.standing()
        reopened = Table(
            msgspec.msgpack.decode(rig.saved_state, type=TableState), 0, rig.saved_moves
        )
        gives_way = Departed(gathering.name) in reopened.meet(gathering.name.key, standing, 0)
        if removed:
            assert not gives_way
            return
        if all(guest.joined and not guest.stalled for guest in (heir, *others)):
            assert gives_way
        assert not gives_way or len(state.shared.scored) >= len(old.shared.scored)
        self.went_back |= standing.lineage[-1].roll.serial < old.shared.serial
        self.said = []
        for guest in filter(None, [*self.guests, self.scorer]):
            guest.client.follow(gathering.name)
        self.carry_on_at(heir, state, [], signers, reachable + late)

    # What must hold

    @precondition(lambda self: self.rig.ended)
    @rule()
    def an_ended_table_does_nothing_more(self):
        assert self.rig.table.tick(self.rig.now + OVER_A_MINUTE) == []

    @step(who=anyone)
    def any_one_player_can_see_the_round_to_its_end(self, who):
        rig, guest = self.rig, self.guests[who]
        if self.room.phase not in ("dealing", "playing"):
            return
        rig.slow_bots(False)
        for link in [link for link, _ in self.lingering] + [each.link for each in self.guests]:
            if link:
                rig.people[link].link = None
                rig.perform(rig.table.disconnect(link, rig.now))
        guest.dial()
        if not guest.link:
            return
        guest.request(ask.Sit())
        rig.wait(OVER_A_MINUTE)
        guest.request(ask.Pause(False))
        already = len(guest.heard)
        for _ in range(5000):
            over = any(isinstance(message, Disclosure) for message in guest.heard[already:])
            if over or rig.ended or self.room.phase not in ("dealing", "playing"):
                return
            already = len(guest.heard)
            if not guest.take_turn():
                assert rig.table.deadline <= rig.now + OVER_A_MINUTE, "nothing is due"
                rig.wait(rig.table.deadline - rig.now)
        raise AssertionError("the round never ended")

    @precondition(while_open)
    @invariant()
    def what_is_saved_is_what_is_live(self):
        assert self.rig.all_is_saved()

    @precondition(while_open)
    @invariant()
    def everyone_connected_is_up_to_date_and_answered(self):
        room = self.room
        for guest in self.guests:
            if guest.joined and not guest.stalled:
                told = next(message for message in guest.heard[::-1] if isinstance(message, Room))
                latest = next(m for m in guest.heard[::-1] if isinstance(m, (Room, Stage)))
                told = latest.after(told) if isinstance(latest, Stage) else told
                assert replace(told, turn_left=room.turn_left) == room
                assert room.phase == "dealing" or not guest.unanswered
                if room.phase == "playing" and guest.me.seat is not None:
                    assert guest.client.playing and guest.client.round.seq == self.rig.seq

    @invariant()
    def scores_add_up(self):
        for member in (self.rig.table.shared.player(each.id) for each in self.room.members):
            assert member.won + member.lost <= member.played
            for count in ("played", "won", "lost") if self.scorer else ():
                assert getattr(member, count) == self.scorer.tally[member.id, count]

    @invariant()
    def the_match_adds_up(self):
        sheet = self.scorer.client.sheet if self.scorer else None
        if sheet and (match := self.room.match):
            assert match.champion == self.scorer.tally["champion", match.id]
            for entrant in sheet.entrants:
                assert (entrant.total or 0) == self.scorer.tally[entrant.id, match.id]

    @precondition(while_open)
    @invariant()
    def everyone_connected_has_the_same_sheet_and_can_play_the_game(self):
        here = [guest for guest in self.guests if guest.joined and not guest.stalled]
        for guest in here:
            assert guest.client.sheet == here[0].client.sheet
            assert guest.client.sheet.match == self.room.match
        match = self.room.match
        if match and match.goal.to == "points" and not match.champion:
            assert GAMES[self.room.setup.game].has_points

    @invariant()
    def nobody_honest_is_blamed(self):
        for guest in self.guests:
            assert all(audit.verdict.ok is not False for audit in guest.audits)
            assert self.went_back or not any("older copy" in text for text in guest.notices)

    @invariant()
    def a_claimant_is_shown_nothing_and_a_replaced_key_opens_nothing(self):
        for device, _ in self.claimants.values():
            assert all(isinstance(message, (Claiming, Answer, Bye)) for message in device.heard)
        keys = {player.key for player in self.rig.table.shared.players}
        assert self.went_back or keys.isdisjoint(self.replaced)

    @invariant()
    def no_two_names_look_alike_and_a_break_always_has_its_bot(self):
        known = *self.room.members, *self.room.gone
        assert len({look_of(member.name) for member in known}) == len(known)
        assert all(m.stand_in and m.seat is not None for m in known if m.on_break)

    @invariant()
    def no_line_of_chat_is_heard_twice(self):
        for guest in self.guests:
            lines = [message.text for message in guest.heard if isinstance(message, Chat)]
            assert len(lines) == len(set(lines))


@pytest.mark.timeout(1500)
@sized("evenings", quick=8, soak=120)
def test_the_table_keeps_its_promises(evenings):
    run_state_machine_as_test(
        Evening, settings=settings(max_examples=evenings, stateful_step_count=60)
    )


def test_every_request_is_tried():
    tried = [*FOR_ANYONE, *FOR_THE_LEADER, *(make(1) for make in ABOUT_A_PLAYER.values())]
    by_their_own_steps = {ask.Join, ask.SetHabits, ask.GiveSeat, ask.SetGame, ask.End, ask.HandOver}
    requests = {kind for kind in ask.READER.types.values() if issubclass(kind, ask.Request)}
    assert {*map(type, tried), *by_their_own_steps} == requests
