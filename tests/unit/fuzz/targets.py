"""Each reader of outside bytes, as a function that must take anything, with samples to start from.

A target may end only in the one error that its callers handle.
"""

import contextlib
import functools
import random
import tempfile
from datetime import UTC, datetime
from ipaddress import ip_address, ip_network
from pathlib import Path

from msgspec.structs import replace
from zeroconf import DNSIncoming, DNSOutgoing, ServiceInfo, Zeroconf

from lanplay.client import news
from lanplay.client.client import setup_of
from lanplay.client.playback import play_position, play_record
from lanplay.engine.errors import BadRules
from lanplay.engine.events import narrate
from lanplay.engine.showing.staging import Story
from lanplay.engine.text.voice import Voice
from lanplay.errors import LanplayError
from lanplay.games.catalog import GAMES
from lanplay.games.files import read_position, read_rules_file
from lanplay.net import advert
from lanplay.net.mdns import Browser
from lanplay.net.network import LocalAddress
from lanplay.present.compose import compose
from lanplay.present.waiting import waiting_for
from lanplay.store.house_rules import SHIPPED
from lanplay.store.records import is_record, parse_record, save_record
from lanplay.store.toml_files import POSITION, parse_toml
from lanplay.ui.lines import json_lines, sentences
from lanplay_protocol import from_guest, from_host
from lanplay_protocol.codec import Fault, encode
from lanplay_protocol.frames import MAX_HOST_FRAME, Splitter, frame
from lanplay_protocol.handshake import Rejected, VersionMismatch
from tests.support.protocol.ends import PLAYER, TABLE, Door, Ends
from tests.support.rig import Person, Rig, started
from tests.unit.fuzz.web import request_samples, requests


def bodies(data):
    splitter = Splitter()
    splitter.limit = MAX_HOST_FRAME
    splitter.feed(data)
    return iter(splitter.next_frame, None)


def stream(parts):
    return b"".join(frame(part if isinstance(part, bytes) else encode(part)) for part in parts)


def seeded_ends():
    return Ends(guest=random.Random(1).randbytes, host=random.Random(2).randbytes)


def frames(data):
    """A stream of bytes, at a host's door and at a guest's."""
    host, guest = seeded_ends().host, seeded_ends().guest
    with contextlib.suppress(Fault):
        for body in bodies(data):
            host.channel.open(body) if host.channel else host.reply(body)
    with contextlib.suppress(Fault, Rejected, VersionMismatch, StopIteration):
        incoming = bodies(data)
        guest.hello()
        guest.read_greeting(next(incoming))
        if len(data) % 2:
            guest.come_back(PLAYER)
        else:
            guest.knock("718305")
            guest.confirm(next(incoming))
        guest.finish(next(incoming)).open(next(incoming))


def frame_samples():
    for way in (Ends.by_code, Ends.by_key):
        ends = seeded_ends()
        sealed = way(ends).seal(b"hello")
        yield stream([*ends.frames[::2], sealed])
        yield from (stream(ends.frames[1::2]) + odd for odd in (b"", b"\0"))


def guest_messages(data):
    """Whatever the player who runs a table sends it, the table goes on."""
    rig, mum, _ = started("blackjack", bots=1)
    with contextlib.suppress(Fault):
        for body in bodies(data):
            rig.perform(rig.table.receive(mum.link, from_guest.READER.read(body), rig.now))
    rig.wait(3)


def guest_message_samples():
    _, mum, sam = started("blackjack", bots=1)
    ask, rules = from_guest, GAMES["british"].with_rules({"decks": 2, "powers": {"A": "wild"}})
    yield stream([mum.client.move_request(mum.move()), ask.Say("tea?"), ask.Mute(sam.id, True)])
    yield stream([ask.Abandon(), ask.SetGame(setup_of(rules)), ask.AddBot("easy"), ask.Start()])
    yield stream([ask.Pause(True), ask.StandIn(sam.id), ask.SetTimer(2), ask.Pause(False)])
    yield stream([ask.Remove(sam.id), ask.Watch(), ask.Abandon(), ask.Sit(), ask.Leave()])
    yield stream([ask.Lock(True), ask.GiveLead(sam.id), mum.client.join_request(None), ask.End()])


def host_messages(data):
    """Whatever a host sends, a client either refuses it or can put it into words."""
    client = Person(Rig(), "Mum").client
    with contextlib.suppress(Fault, BadRules):
        for body in bodies(data):
            message = from_host.READER.read(body)
            for effect in client.receive(message):
                if isinstance(effect, news.Shown):
                    describe(effect)
            waiting_for(client)
            if client.room:
                json_lines.room_line(client.room, client.sheet)


def describe(shown):
    game, voice = shown.round.game, Voice(shown.round.names, shown.round.seat, "words")
    json_lines.view_line(shown)
    narrate(shown.events, voice)
    for words in (game.words.situation, game.words.demand, game.words.facts, game.words.result):
        words(shown.view, voice)
    picks = ()
    for _ in range(4):
        offered = compose(game, shown.view, Story(shown.events), picks, voice).next_picks
        picks += offered[-1:] if picks else offered[:1]


def host_message_samples():
    for game in GAMES:
        rig, mum, *_ = started(game, ["Mum", "Sam", "Ivy"])
        rig.play(6 if game == "twenty-one" else 3)
        mum.connect()
        yield stream(mum.heard)


HOME = [LocalAddress(ip_address("127.0.0.1"), ip_network("127.0.0.0/8"), "lo", 1)]


@functools.cache
def deaf_zeroconf():
    """It has no sockets: packets are handed to it."""
    return Zeroconf(interfaces=[], unicast=True)


def adverts(data):
    """A packet, as multicast DNS and as a broadcast answer. It can only ever lead next door."""
    zeroconf, seen = deaf_zeroconf(), []
    cache = zeroconf.cache
    cache.async_remove_records([r for name in cache.names() for r in cache.entries_with_name(name)])
    browser = Browser(HOME, seen.append)
    zeroconf.async_add_listener(browser, None)
    try:
        if (packet := DNSIncoming(data)).valid and packet.is_response():
            zeroconf.record_manager.async_updates_from_response(packet)
    finally:
        zeroconf.async_remove_listener(browser)
    seen += filter(None, [advert.read_broadcast_answer(data, HOME[0].ip, HOME)])
    for sighting in seen:
        assert len(sighting.table) == 16 and 0 < len(sighting.endpoints) <= advert.MAX_ADDRESSES
        assert all(host.startswith("127.") and port for host, port in sighting.endpoints)
    return seen


def advert_samples():
    info = ServiceInfo(
        advert.SERVICE,
        f"lanplay-1.{advert.SERVICE}",
        port=47474,
        properties=advert.properties(TABLE, Door().listing()),
        server="lanplay-1.local.",
        parsed_addresses=["192.0.2.1", "127.0.0.1"],
    )
    packet = DNSOutgoing(0x8400)
    for record in (info.dns_pointer(), info.dns_service(), info.dns_text(), *info.dns_addresses()):
        packet.add_answer_at_time(record, 0)
    yield from packet.packets()
    yield advert.broadcast_answer(TABLE, 47474)


def files(data):
    """A file, as house rules, a position and a recorded round."""
    with contextlib.suppress(LanplayError):
        fields = parse_toml(data, "file", POSITION)
        with contextlib.suppress(LanplayError):
            read_rules_file(fields, "file").words.exact()
        if is_record(fields):
            playback = play_record(parse_record(data, Path("file")))
        else:
            playback = play_position(read_position(fields, "file"))
        json_lines.playback_line("file", playback)
        sentences.snapshot(playback, len(playback.snapshots) - 1)


def file_samples():
    yield from (path.read_bytes() for path in sorted(SHIPPED.glob("*.toml")))
    for game in GAMES:
        stock = "" if game == "old-maid" else "5C 4H 6C 8D"
        yield (
            f'game = "{game}"\nhands = ["2C 5H 9D", "JC KS 3D", "JH 4S"]\nstock = "{stock}"\n'
            'moves = ["play 2C", "take 1", "ask 2 5"]\n[rules]\n'
        ).encode()
    rig, mum, _ = started("twenty-one")
    rig.play()
    with tempfile.TemporaryDirectory() as home:
        record = replace(mum.records[0], played=datetime(2025, 1, 1, tzinfo=UTC))
        yield save_record(Path(home), record).read_bytes()


TARGETS = {
    "frames": (frames, frame_samples),
    "guest-messages": (guest_messages, guest_message_samples),
    "host-messages": (host_messages, host_message_samples),
    "adverts": (adverts, advert_samples),
    "requests": (requests, request_samples),
    "files": (files, file_samples),
}
