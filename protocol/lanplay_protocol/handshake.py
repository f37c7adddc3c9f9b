"""From a bare connection to a private channel: by the room code, or by a player's key.

    guest: Hello             host: Greeting
    guest: Knock             host: Challenge     a newcomer
    guest: Confirm           host: Accept
    guest: Return            host: Accept        a player coming back

The host may answer a Knock or a Confirm with Reject.
"""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from msgspec import Meta, Struct

from lanplay_protocol.codec import Fault, Message, Reader, encode
from lanplay_protocol.fields import Bytes32, CodeText, Number, Signature, TableId, Word
from lanplay_protocol.frames import Channel, frame
from lanplay_protocol.identity import Identity, signed_by

VERSIONS = (2,)

Entropy = Callable[[int], bytes]
# The spake2 package would accept a short or padded message.
_SpakeMessage = Annotated[bytes, Meta(min_length=33, max_length=33)]
_Versions = Annotated[tuple[Number, ...], Meta(min_length=1, max_length=32)]


class Listing(Struct, frozen=True, omit_defaults=True):
    """What anyone on the network may know of a table."""

    title: str
    game: Word
    number: Annotated[str, Meta(pattern=r"^[0-9]{2}\Z")]
    players: Number
    seats: Number
    code: CodeText | None = None
    """Only an open table gives its code away."""


class Hello(Message, frozen=True, tag="hello"):
    versions: _Versions


class Greeting(Message, frozen=True, tag="greeting"):
    versions: _Versions
    table: TableId
    key: Bytes32
    nonce: Bytes32
    listing: Listing


class Knock(Message, frozen=True, tag="knock"):
    spake: _SpakeMessage


class Challenge(Message, frozen=True, tag="challenge"):
    spake: _SpakeMessage


class Confirm(Message, frozen=True, tag="confirm"):
    proof: Bytes32


class Return(Message, frozen=True, tag="return"):
    key: Bytes32
    ephemeral: Bytes32
    signature: Signature


class Accept(Message, frozen=True, tag="accept"):
    proof: Bytes32
    """The key confirmation for a newcomer; the host's ephemeral key for a returning player."""
    signature: Signature


class Reject(Message, frozen=True, tag="reject"):
    reason: Word
    """`wrong-code`, `too-many-guesses` or `busy`."""
    wait: Number = 0
    """Seconds until another try could succeed."""


class Rejected(Exception):
    def __init__(self, reject: Reject) -> None:
        super().__init__(reject.reason)
        self.reason, self.wait = reject.reason, reject.wait


class VersionMismatch(Exception):
    def __init__(self, host_is_newer: bool) -> None:
        super().__init__("no protocol version in common")
        self.host_is_newer = host_is_newer


class Door(NamedTuple):
    """What a host's handshake asks of its table, about one connection. By default, it is shut."""

    listing: Callable[[], Listing]
    secret: Callable[[], str] = str
    """The room code's six secret digits."""
    refuse_knock: Callable[[], Reject | None] = lambda: Reject("busy", 1)
    refuse_guess: Callable[[], Reject | None] = lambda: Reject("busy", 1)
    charge_guess: Callable[[], None] = lambda: None
    note_other_version: Callable[[bool], None] = lambda is_newer: None


class Keys(NamedTuple):
    from_guest: bytes
    from_host: bytes
    guest_proof: bytes
    host_proof: bytes


def derive_keys(shared: bytes, transcript: bytes) -> Keys:
    material = HKDF(SHA256(), 128, salt=transcript, info=b"lanplay/1 keys").derive(shared)
    return Keys(*(material[start : start + 32] for start in range(0, 128, 32)))


_READER: Reader[Message] = Reader(
    Hello | Greeting | Knock | Challenge | Confirm | Return | Accept | Reject
)
_M = TypeVar("_M", bound=Message)


class _Side:
    """Keeps the transcript. Methods take and give the bodies of frames."""

    def __init__(self, entropy: Entropy) -> None:
        self._entropy = entropy
        self._hash = hashlib.sha256(b"lanplay/1 handshake")

    def _write(self, message: Message) -> bytes:
        body = encode(message)
        self._hash.update(frame(body))
        return body

    def _read(self, body: bytes) -> object:
        self._hash.update(frame(body))
        return _READER.read(body)

    def _begin_spake(self, secret: str, table: bytes, as_guest: bool) -> bytes:
        import spake2  # it works out its groups on import, which would hold up the first screen

        side = spake2.SPAKE2_A if as_guest else spake2.SPAKE2_B
        self._spake = side(secret.encode(), b"lanplay guest", table, entropy_f=self._entropy)
        message: bytes = self._spake.start()
        return message

    def _finish_spake(self, message: bytes, transcript: bytes) -> Keys:
        try:
            return derive_keys(self._spake.finish(message), transcript)
        except Exception as error:  # a bad point raises any of five unrelated types
            raise Fault("not a valid SPAKE2 message") from error

    def _begin_exchange(self) -> bytes:
        self._ephemeral = X25519PrivateKey.from_private_bytes(self._entropy(32))
        return self._ephemeral.public_key().public_bytes_raw()

    def _finish_exchange(self, theirs: bytes, transcript: bytes) -> Keys:
        try:
            shared = self._ephemeral.exchange(X25519PublicKey.from_public_bytes(theirs))
        except ValueError as error:
            raise Fault("not a valid X25519 key") from error
        return derive_keys(shared, transcript)


def _guest_signs(transcript: bytes, key: bytes, ephemeral: bytes) -> bytes:
    return b"lanplay/1 guest" + transcript + key + ephemeral


def _host_signs(transcript: bytes, proof: bytes) -> bytes:
    return b"lanplay/1 host" + transcript + proof


class GuestHandshake(_Side):
    """Call `hello`, `read_greeting`, then `knock` and `confirm` or `come_back`, then `finish`."""

    def __init__(
        self, entropy: Entropy = secrets.token_bytes, versions: tuple[int, ...] = VERSIONS
    ) -> None:
        super().__init__(entropy)
        self._versions = versions
        self._keys: Keys | None = None

    def hello(self) -> bytes:
        return self._write(Hello(self._versions))

    def read_greeting(self, body: bytes) -> Greeting:
        self.greeting = self._expect(Greeting, body)
        return self.greeting

    def knock(self, secret: str) -> bytes:
        self._agree_version()
        return self._write(Knock(self._begin_spake(secret, self.greeting.table, as_guest=True)))

    def confirm(self, body: bytes) -> bytes:
        challenge = self._expect(Challenge, body)
        self._keys = self._finish_spake(challenge.spake, self._hash.digest())
        return self._write(Confirm(self._keys.guest_proof))

    def come_back(self, player: Identity) -> bytes:
        self._agree_version()
        ephemeral = self._begin_exchange()
        signature = player.sign(_guest_signs(self._hash.digest(), player.public, ephemeral))
        return self._write(Return(player.public, ephemeral, signature))

    def finish(self, body: bytes) -> Channel:
        transcript = self._hash.digest()
        accept = self._expect(Accept, body)
        if not signed_by(
            self.greeting.key, accept.signature, _host_signs(transcript, accept.proof)
        ):
            raise Fault("the host's signature is wrong")
        if self._keys and not hmac.compare_digest(accept.proof, self._keys.host_proof):
            raise Fault("the host does not know the room code")
        keys = self._keys or self._finish_exchange(accept.proof, transcript)
        return Channel(keys.from_guest, keys.from_host)

    def _agree_version(self) -> None:
        if not set(self._versions) & set(self.greeting.versions):
            raise VersionMismatch(max(self.greeting.versions) > max(self._versions))

    def _expect(self, kind: type[_M], body: bytes) -> _M:
        message = self._read(body)
        if isinstance(message, Reject) and kind is not Greeting:
            raise Rejected(message)
        if not isinstance(message, kind):
            raise Fault(f"expected {kind.__name__}")
        return message


class HostHandshake(_Side):
    """Answer each frame with `reply`, until there is a `channel` or it has `failed`."""

    def __init__(
        self, table: bytes, host: Identity, door: Door, entropy: Entropy = secrets.token_bytes
    ) -> None:
        super().__init__(entropy)
        self._table, self._host, self._door = table, host, door
        self._expected: dict[type, Callable[[Any], Message]] = {Hello: self._greet}
        self.channel: Channel | None = None
        self.failed = False
        self.player_key: bytes | None = None
        """The key that a returning player proved. A newcomer proved the code instead."""

    def reply(self, body: bytes) -> bytes:
        self._before = self._hash.digest()
        message = self._read(body)
        answer = self._expected.get(type(message))
        if answer is None:
            raise Fault("a handshake message out of order")
        self._expected = {}
        reply = answer(message)
        self.failed = self.channel is None and not self._expected
        return self._write(reply)

    def _greet(self, hello: Hello) -> Message:
        if set(hello.versions) & set(VERSIONS):
            self._expected = {Knock: self._challenge, Return: self._welcome_back}
        else:
            self._door.note_other_version(max(hello.versions) > max(VERSIONS))
        nonce = self._entropy(32)
        return Greeting(VERSIONS, self._table, self._host.public, nonce, self._door.listing())

    def _challenge(self, knock: Knock) -> Message:
        if reject := self._door.refuse_guess() or self._door.refuse_knock():
            return reject
        self._knock, self._secret = knock, self._door.secret()
        self._expected = {Confirm: self._judge}
        return Challenge(self._begin_spake(self._secret, self._table, as_guest=False))

    def _judge(self, confirm: Confirm) -> Message:
        # The guest confirms first, so a guesser learns nothing without spending an attempt.
        if reject := self._door.refuse_guess():
            return reject
        keys = self._finish_spake(self._knock.spake, self._before)
        still_the_code = self._secret == self._door.secret()
        if not (still_the_code and hmac.compare_digest(confirm.proof, keys.guest_proof)):
            self._door.charge_guess()
            return Reject("wrong-code")
        return self._accept(keys, keys.host_proof)

    def _welcome_back(self, back: Return) -> Message:
        signed = _guest_signs(self._before, back.key, back.ephemeral)
        if not signed_by(back.key, back.signature, signed):
            raise Fault("the player's signature is wrong")
        self.player_key = back.key
        ephemeral = self._begin_exchange()
        return self._accept(self._finish_exchange(back.ephemeral, self._hash.digest()), ephemeral)

    def _accept(self, keys: Keys, proof: bytes) -> Accept:
        self.channel = Channel(keys.from_host, keys.from_guest)
        return Accept(proof, self._host.sign(_host_signs(self._hash.digest(), proof)))
