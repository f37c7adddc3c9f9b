import msgpack
import pytest

from lanplay_protocol.codec import Fault
from lanplay_protocol.handshake import GuestHandshake, Reject, Rejected, VersionMismatch
from tests.support.protocol.ends import PLAYER, Ends

WAYS = {"code": (Ends.by_code, 6), "key": (Ends.by_key, 4)}


@pytest.mark.parametrize("way", WAYS)
def test_both_ends_get_the_same_channel(way):
    ends = Ends()
    guest = WAYS[way][0](ends)
    assert ends.host.channel.open(guest.seal(b"up")) == b"up"
    assert guest.open(ends.host.channel.seal(b"down")) == b"down"
    assert ends.host.player_key == (PLAYER.public if way == "key" else None)
    assert ends.door.charged == 0 and b"718305" not in b"".join(ends.frames)


def test_one_players_keys_do_not_open_anothers_frames():
    mum, sam = Ends(), Ends()
    mum.by_code()
    with pytest.raises(Fault):
        sam.by_code().open(mum.host.channel.seal(b"a hand"))


def test_a_wrong_code_costs_one_guess_and_opens_nothing():
    ends = Ends()
    with pytest.raises(Rejected, match="wrong-code"):
        ends.by_code("718306")
    assert (ends.door.charged, ends.host.channel, ends.host.failed) == (1, None, True)


def test_the_limit_is_checked_again_at_the_confirmation():
    ends = Ends()
    confirmation = ends.confirmation("718305")
    ends.door.refusal = Reject("too-many-guesses", 9)
    with pytest.raises(Rejected, match="too-many-guesses"):
        ends.guest.finish(ends.exchange(confirmation))


def test_a_code_that_changed_during_the_handshake_no_longer_works():
    ends = Ends()
    confirmation = ends.confirmation("718305")
    ends.door.code = "000000"
    with pytest.raises(Rejected, match="wrong-code"):
        ends.guest.finish(ends.exchange(confirmation))


def test_guess_limits_do_not_touch_a_returning_player():
    ends = Ends()
    ends.door.refusal = Reject("too-many-guesses", 9)
    assert ends.by_key()


@pytest.mark.parametrize(("way", "frame"), [(w, n) for w in WAYS for n in range(WAYS[w][1])])
def test_altering_any_frame_is_noticed(way, frame):
    def relay(number, body):
        if number != frame:
            return body
        if number < 2:  # still well formed, so that only the transcript can tell
            return msgpack.packb(msgpack.unpackb(body) | {"versions": [1, 2]})
        return body[:-1] + bytes([body[-1] ^ 1])

    with pytest.raises((Fault, Rejected)):
        WAYS[way][0](Ends(relay))


def test_a_recorded_return_cannot_be_replayed():
    recorded, again = Ends(), Ends()
    recorded.by_key()
    again.exchange(recorded.frames[0])
    with pytest.raises(Fault, match="signature"):
        again.exchange(recorded.frames[2])


@pytest.mark.parametrize(
    "spake", [b"A" + bytes(32), b"A" + b"\xff" * 32, b"B" * 33, b"A", b"A" * 34]
)
def test_a_bad_spake_message_is_a_fault(spake):
    ends = Ends()
    ends.greet()
    with pytest.raises(Fault):
        ends.exchange(msgpack.packb({"t": "knock", "spake": spake}))
        ends.exchange(msgpack.packb({"t": "confirm", "proof": bytes(32)}))


@pytest.mark.parametrize(("versions", "host_is_newer"), [((1,), True), ((3, 4), False)])
def test_a_version_mismatch_says_which_side_is_older(versions, host_is_newer):
    ends = Ends()
    ends.guest = GuestHandshake(versions=versions)
    with pytest.raises(VersionMismatch) as mismatch:
        ends.by_code()
    assert mismatch.value.host_is_newer == host_is_newer != ends.door.guest_is_newer


def test_a_newer_guest_that_also_speaks_this_version_gets_in():
    ends = Ends()
    ends.guest = GuestHandshake(versions=(2, 3))
    assert ends.by_code()
