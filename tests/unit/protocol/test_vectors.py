"""The code gives the pinned bytes, and so does the specification, followed without that code."""

import hashlib
import io
import re

import msgpack
import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import ed25519_basic as curve

from lanplay.engine import wire
from lanplay.engine.events import seen_by
from lanplay.games.catalog import GAMES, build_game
from lanplay_protocol import fair, from_guest, from_host
from lanplay_protocol.codec import Fault, encode
from lanplay_protocol.frames import MAX_GUEST_FRAME, MAX_HOST_FRAME, Channel, Splitter, frame
from tests.support.protocol.ends import Ends
from tests.support.protocol.pinned import SPECIFICATION, as_json, vectors

unhex = bytes.fromhex


def sha256(*parts):
    return hashlib.sha256(b"".join(parts)).digest()


@pytest.mark.parametrize(("name", "way"), [("newcomer", Ends.by_code), ("returning", Ends.by_key)])
def test_the_handshakes(name, way):
    pinned = vectors("handshake")[name]
    guest, host = (io.BytesIO(unhex(pinned[f"{side}_random"])).read for side in ("guest", "host"))
    ends = Ends(guest=guest, host=host)
    channel, ping = way(ends), encode(from_guest.Ping())
    assert as_json(ends.frames) == pinned["bodies"]
    assert channel.seal(ping).hex() == pinned["guest_ping"]
    assert ends.host.channel.seal(ping).hex() == pinned["host_ping"]


def test_a_newcomers_handshake_as_the_specification_tells_it():
    pinned = vectors("handshake")["newcomer"]
    bodies = [unhex(body) for body in pinned["bodies"]]
    _, greeting, knock, challenge, confirm, accept = map(msgpack.unpackb, bodies)

    def transcript(count):
        return sha256(b"lanplay/1 handshake", *(len(b).to_bytes(2) + b for b in bodies[:count]))

    m, n = (curve.bytes_to_element(unhex(SPECIFICATION.split(f"\n{p} = ")[1][:64])) for p in "MN")
    w = int.from_bytes(HKDF(SHA256(), 48, None, b"SPAKE2 pw").derive(b"718305")) % curve.L
    x = int.from_bytes(unhex(pinned["guest_random"])) % curve.L
    ours, theirs = curve.Base.scalarmult(x).add(m.scalarmult(w)).to_bytes(), challenge["spake"][1:]
    k = curve.bytes_to_element(theirs).add(n.scalarmult(-w)).scalarmult(x).to_bytes()
    names = map(sha256, (b"718305", b"lanplay guest", greeting["table"]))
    secret = sha256(*names, ours, theirs, k)
    keys = HKDF(SHA256(), 128, transcript(4), b"lanplay/1 keys").derive(secret)

    assert (knock["spake"], confirm["proof"], accept["proof"]) == (
        b"A" + ours,
        keys[64:96],
        keys[96:],
    )
    signed = b"lanplay/1 host" + transcript(5) + accept["proof"]
    Ed25519PublicKey.from_public_bytes(greeting["key"]).verify(accept["signature"], signed)
    ping = ChaCha20Poly1305(keys[32:64]).decrypt(bytes(12), unhex(pinned["host_ping"]), None)
    assert msgpack.unpackb(ping) == {"t": "ping"}


def test_the_frames():
    pinned = vectors("frames")
    channel = Channel(unhex(pinned["key"]), bytes(32))
    for each in pinned["frames"]:
        assert frame(channel.seal(unhex(each["plain"]))).hex() == each["frame"]


@pytest.mark.parametrize(
    ("side", "reader"), [("from_guest", from_guest.READER), ("from_host", from_host.READER)]
)
def test_every_message_is_pinned(side, reader):
    kinds = set()
    for each in vectors("messages")[side]:
        message = reader.read(unhex(each["bytes"]))
        assert encode(message).hex() == each["bytes"]
        assert as_json(msgpack.unpackb(encode(message))) == each["message"]
        kinds.add(type(message))
    assert kinds == set(reader.types.values())


def test_every_event_is_specified():
    tags = {tag for game in GAMES.values() for tag in game.events_by_name}
    assert "asked-card" in tags and all(f"`{tag}`" in SPECIFICATION for tag in tags)


def test_the_deal():
    pinned = vectors("deal")
    table = unhex(pinned["terms"]["table"])
    terms = msgspec.convert(pinned["terms"] | {"table": table}, fair.Terms)
    secrets = {player: unhex(secret) for player, secret in pinned["secrets"]}
    seed = fair.joint_seed(terms, secrets)
    stream, shuffles = fair.Stream(seed), [sorted(cards) for cards in pinned["shuffles"]]
    for cards in shuffles:
        stream.shuffle(cards)
    worked_out = {
        "digest": terms.digest(),
        "commitments": [(id, fair.commitment(terms, id, secret)) for id, secret in secrets.items()],
        "seed": seed,
        "shuffles": shuffles,
        "summary": fair.round_summary(seed, pinned["moves"]),
        "seal": fair.seal(table, unhex(pinned["host_public_key"])),
    }
    assert as_json(worked_out).items() <= pinned.items()


def test_the_deal_as_the_specification_tells_it():
    pinned = vectors("deal")
    text = (
        '["000102030405060708090a0b0c0d0e0f",3,1,"british","Nan\\u2019s rules",{"chain":"run",'
        '"must_play":false,"powers":{"8":"skip 1","JC":"draw 5"}},1,1,'
        '[[1,"Mum",false],[3,"\\u5c0f\\u660e",false],[5,"Rex",true]]]'
    )
    digest = sha256(b"lanplay/1 terms", text.encode())
    shares = [id.to_bytes(4) + unhex(secret) for id, secret in pinned["secrets"]]
    assert sha256(b"lanplay/1 commit", digest, shares[0]).hex() == pinned["commitments"][0][1]
    seed = sha256(b"lanplay/1 seed", digest, *shares)
    stream, deck = Cipher(ChaCha20(seed, bytes(16)), None).encryptor(), list(range(52))
    for i in range(51, 0, -1):
        j = int.from_bytes(stream.update(bytes(4))) % (i + 1)  # none of these happens to be dropped
        deck[i], deck[j] = deck[j], deck[i]
    assert deck == pinned["shuffles"][0]
    british = vectors("rounds")["british"]["first_view"]
    assert (british[2], british[5]) == (deck[:7], deck[21])


@pytest.mark.parametrize("id", GAMES)
def test_a_round_plays_out_as_pinned_for_its_revision(id):
    check_round(GAMES[id], (vectors("rounds") | vectors("more_rounds"))[id])


@pytest.mark.parametrize("name", vectors("house_rules"))
def test_a_round_under_later_house_rules_plays_out_as_pinned(name):
    pinned = vectors("house_rules")[name]
    check_round(build_game(pinned["game"], pinned["options"]), pinned)


@pytest.mark.parametrize(
    ("name", "deck", "seat_0"),
    [
        ("jokers", [*range(52), *range(52), 52, 52, 52, 52], 7),
        ("odd queen", [*range(44), *range(45, 52)], 12),
        ("joker maid", list(range(53)), 13),
    ],
)
def test_later_decks_are_as_specified(name, deck, seat_0):
    pinned = vectors("house_rules")[name]
    fair.Stream(unhex(vectors("deal")["seed"])).shuffle(deck)
    laid = [
        card for event in pinned["first_events"] if event[:2] == ["laid", 0] for card in event[2]
    ]
    assert sorted(pinned["first_view"][2] + laid) == sorted(deck[:seat_0])


def check_round(game, pinned):
    seed = unhex(vectors("deal")["seed"])
    carry = tuple(pinned.get("carry", ()))
    round = game.deal(pinned["seats"], pinned["first"], fair.Stream(seed).shuffle, carry)

    def shown():
        return as_json(wire.write([round.view(0), seen_by(0, round.events)]))

    assert game.revision == pinned["revision"]
    assert shown() == [pinned["first_view"], pinned["first_events"]]
    for number, move in enumerate(pinned["moves"]):
        seat = pinned["movers"][number] if "movers" in pinned else round.turn
        round.apply(seat, wire.read_move(game, move))
    assert shown() == [pinned["last_view"], pinned["last_events"]]


@pytest.mark.parametrize("pinned", vectors("digests")["terms"], ids=["number keys", "escapes"])
def test_a_digest_is_of_the_pinned_text(pinned):
    table = unhex(pinned["terms"]["table"])
    terms = msgspec.convert(pinned["terms"] | {"table": table}, fair.Terms)
    digest = sha256(b"lanplay/1 terms", pinned["text"].encode("ascii"))
    assert terms.digest() == digest == unhex(pinned["digest"])


@pytest.mark.parametrize("pinned", vectors("hands")["deals"], ids="{0[game]}-{0[seats]}".format)
def test_a_hand_comes_from_as_many_decks_as_specified(pinned):
    id, seats, decks, hand = pinned.values()
    seed = unhex(vectors("deal")["seed"])
    round = GAMES[id].deal(seats, 0, fair.Stream(seed).shuffle)
    assert list(round.view(0).hand) == hand
    assert str(decks) in re.search(rf"\| `{id}` \|([^|]*)", SPECIFICATION)[1]
    if id != "old-maid":  # whose deck is made of pairs
        deck = list(range(52)) * decks
        fair.Stream(seed).shuffle(deck)
        assert deck[: len(hand)] == hand


@pytest.mark.parametrize("pinned", vectors("refused")["points"], ids=lambda each: each["why"])
def test_neither_side_uses_a_bad_point(pinned):
    ends, point = Ends(), unhex(pinned["point"])
    ends.greet()
    ends.guest.knock("718305")
    with pytest.raises(Fault, match="SPAKE2"):
        ends.guest.confirm(msgpack.packb({"t": "challenge", "spake": b"B" + point}))
    ends.exchange(msgpack.packb({"t": "knock", "spake": b"A" + point}))
    with pytest.raises(Fault, match="SPAKE2"):
        ends.exchange(msgpack.packb({"t": "confirm", "proof": bytes(32)}))


@pytest.mark.parametrize("pinned", vectors("refused")["from_guest"], ids=lambda each: each["why"])
def test_a_value_of_the_wrong_type_is_malformed(pinned):
    assert isinstance(from_guest.READER.read(unhex(pinned["mended"])), from_guest.Request)
    with pytest.raises(Fault, match="malformed"):
        from_guest.READER.read(unhex(pinned["bytes"]))


@pytest.mark.parametrize("limit", [MAX_GUEST_FRAME, MAX_HOST_FRAME])
def test_a_frames_limit_counts_its_tag(limit):
    channel, splitter, room = Channel(bytes(32), bytes(32)), Splitter(), limit - 16
    assert f"{limit:,}" in SPECIFICATION and f"{room:,}" in SPECIFICATION
    splitter.limit = limit
    splitter.feed(frame(channel.seal(bytes(room))) + frame(channel.seal(bytes(room + 1))))
    assert splitter.next_frame()
    with pytest.raises(Fault):
        splitter.next_frame()
