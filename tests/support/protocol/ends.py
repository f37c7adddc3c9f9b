"""The two ends of a handshake, joined in memory."""

import secrets

from lanplay_protocol.handshake import GuestHandshake, HostHandshake, Listing
from lanplay_protocol.identity import Identity

TABLE = bytes(range(16))
HOST = Identity(b"h" * 32)
PLAYER = Identity(b"p" * 32)


class Door:
    def __init__(self):
        self.code, self.charged, self.refusal = "718305", 0, None

    def listing(self):
        return Listing("Mum's table", "blackjack", "42", 1, 8)

    def secret(self):
        return self.code

    def refuse_knock(self):
        return None

    def refuse_guess(self):
        return self.refusal

    def charge_guess(self):
        self.charged += 1

    def note_other_version(self, newer):
        self.guest_is_newer = newer


class Ends:
    """`relay` may alter each frame on its way. `frames` has them all, in order."""

    def __init__(
        self, relay=lambda n, body: body, guest=secrets.token_bytes, host=secrets.token_bytes
    ):
        self.door, self.frames, self.relay = Door(), [], relay
        self.guest, self.host = GuestHandshake(guest), HostHandshake(TABLE, HOST, self.door, host)

    def exchange(self, body):
        return self._carry(self.host.reply(self._carry(body)))

    def greet(self):
        self.guest.read_greeting(self.exchange(self.guest.hello()))

    def confirmation(self, secret):
        self.greet()
        return self.guest.confirm(self.exchange(self.guest.knock(secret)))

    def by_code(self, secret="718305"):
        return self.guest.finish(self.exchange(self.confirmation(secret)))

    def by_key(self):
        self.greet()
        return self.guest.finish(self.exchange(self.guest.come_back(PLAYER)))

    def _carry(self, body):
        self.frames.append(self.relay(len(self.frames), body))
        return self.frames[-1]
