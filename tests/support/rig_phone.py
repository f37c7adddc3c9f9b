"""A guest in the in-memory rig who, like the page, sees only documents and sends only picks."""

import random

import msgpack
from msgspec.structs import replace

from lanplay.relay.relay import Relay
from lanplay_protocol import from_guest, from_host
from lanplay_protocol.codec import encode
from lanplay_protocol.frames import MAX_HOST_FRAME
from tests.support.rig import Person

DONE = ["done", 0]


def content(document):
    unpacker = msgpack.Unpacker()
    unpacker.feed(b"".join(document.blocks))
    return next(unpacker)


class Phone(Person):
    named_rules = ()

    def connect(self, watch=None, by_key=True):
        self.relay = Relay(
            self.client.table,
            lambda code: (f"http://10.0.0.1:47474/#{code}", ()),
            lambda: self.named_rules,
            self.rig.public_moves,
            random.Random(0).randbytes,
        )
        self.documents, self.log = {}, []
        return super().connect(
            by_key=by_key, join=replace(self.client.join_request(watch), scenes=True)
        )

    def send(self, message):
        passed_on, replies = self.relay.from_guest(from_guest.READER.read(encode(message)))
        for reply in replies:
            self._take(reply)
        super().send(passed_on)

    def hear(self, message):
        for sent in self.relay.from_table([message]):
            self._take(sent)

    def _take(self, message):
        assert len(encode(message)) + 16 <= MAX_HOST_FRAME
        super().hear(message)
        if isinstance(message, from_host.Document):
            self.documents[message.kind] = content(message)
            if message.kind == "move":
                move, own = content(message), {key: self.scene[key] for key in ("seat", "hand")}
                kept = {key: self.round[key] for key in ("number", "players")}
                self.documents["round"] = kept | move | {"scene": move["scene"] | own}
            self.log += (line["text"] for line in content(message).get("lines", ()))

    @property
    def round(self):
        return self.documents["round"]

    @property
    def scene(self):
        return self.round["scene"]

    def tap(self, *picks):
        self.rig.wait(0.1)
        self.does(from_guest.MakePicks(self.round["seq"], [*self.scene["picks"], *picks]))

    def action(self, word):
        return next((a for a in self.documents["lobby"]["actions"] if a["word"] == word), None)

    def press(self, offer, sure=False):
        self.does(request_in(offer, sure))


def request_in(offer, sure=False):
    return from_guest.READER.read(msgpack.packb(offer["request"] | {"sure": sure}))


def phones(rig, *names, watch=False):
    joined = [Phone(rig, name) for name in names]
    for phone in joined:
        assert phone.connect(watch, by_key=False) is None
    return joined
