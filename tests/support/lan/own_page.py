"""The real `lanplay --browser`, and a stand-in for its page that speaks to it as the page does."""

import base64
import contextlib
import http.client
import itertools
import queue
import re
import socket
import subprocess
import threading
from urllib.parse import urlsplit

import msgpack
import msgspec

from tests.support.lan.program import PATIENCE


class Started:
    """It is ended when `pc` is switched off."""

    def __init__(self, pc, *arguments, **environment):
        self.process = subprocess.Popen(
            [*pc.enter, *pc.command, *map(str, arguments)],
            env=pc.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        pc.programs.append(self)
        self.link = self.process.stdout.readline().strip()
        assert self.link.startswith("http://127.0.0.1:"), self.link + self.errors
        self.port = urlsplit(self.link).port

    def finish(self):
        return self.process.wait(PATIENCE)

    @property
    def errors(self):
        self.finish()
        return self.process.stderr.read()

    def kill(self):
        self.process.kill()
        self.finish()
        self.process.stdout.close()
        self.process.stderr.close()


def call(port, method, path, body=None, **headers):
    with contextlib.closing(
        http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    ) as caller:
        caller.request(method, path, body, headers)
        response = caller.getresponse()
        return response.status, response.read().decode()


class Tab:
    """Given a link it uses that, and given another tab it has the same browser's storage."""

    def __init__(self, way_in):
        if isinstance(way_in, Tab):
            self.port, self.known = way_in.port, way_in.known
        else:
            self.port = urlsplit(way_in).port
            status, page = call(self.port, "GET", urlsplit(way_in).path)
            assert status == 200, page
            self.known = {"Authorization": f"Bearer {re.search(_PASS, page)[1]}"}
        self.latest, self.heard = {}, []
        """By a message's type, or a document's kind."""
        self._ids, self._arriving = itertools.count(1), queue.SimpleQueue()
        stream = http.client.HTTPConnection("127.0.0.1", self.port)
        stream.request("POST", "/news", headers=self.known)
        self._socket = stream.sock.dup()
        threading.Thread(target=self._read, args=[stream.getresponse()], daemon=True).start()
        self.until(lambda: self.state)

    @property
    def state(self):
        return self.latest.get("laptop")

    @property
    def place(self):
        return self.state["place"]

    @property
    def scene(self):
        return self.latest.get("round", {}).get("scene", {})

    def until(self, condition):
        while not (found := condition()):
            try:
                message = self._arriving.get(timeout=PATIENCE)
            except queue.Empty:
                raise AssertionError(f"Waited in vain, after {self.heard[-3:]}") from None
            kind = message["t"]
            if kind == "document":
                unpacker = msgpack.Unpacker()
                unpacker.feed(b"".join(message["blocks"]))
                kind, message = message["kind"], next(unpacker)
            elif kind == "laptop" and _visit(message) != _visit(self.state):
                self.latest.clear()
            self.latest[kind] = message
            self.heard.append(message)
        return found

    def send(self, t, **fields):
        message = {"t": t, "id": next(self._ids), **fields}
        body = msgspec.msgpack.encode(message)
        assert call(self.port, "POST", "/ask", body, **self.known) == (204, "")
        return message["id"]

    def ask(self, t, **fields):
        """The refusal, if any."""
        id = self.send(t, **fields)
        answers = self.until(
            lambda: [m for m in self.heard if (m.get("t"), m.get("id")) == ("answer", id)]
        )
        return answers[0].get("refusal")

    def asked(self, title):
        return self.until(lambda: (q := self.state["question"]) and title in q["title"] and q)

    def reply(self, title, text):
        question = self.asked(title)
        assert question["field"] or text is None or text in question["answers"], question
        self.send("reply", question=question["id"], text=text)
        self.until(lambda: self.state["question"] != question or "gone" in self.latest)

    def seated(self):
        """The room."""
        self.until(lambda: "lobby" in self.latest)
        return self.latest["room"]

    def offered(self):
        return {action["word"]: action for action in self.latest["lobby"]["actions"]}

    def stick(self):
        """Plays a round of Twenty-One to its verdict, which it returns."""
        self.seated()
        checked = self.place["checked"]
        self.until(lambda: self.scene.get("next_picks") or self.place["checked"] != checked)
        if picks := [pick for pick in self.scene["next_picks"] if "stick" in pick]:
            assert self.ask("pick", seq=self.latest["round"]["seq"], picks=picks) is None
        return self.until(lambda: self.place["checked"] != checked and self.place["checked"])

    def close(self):
        with self._socket:
            self._socket.shutdown(socket.SHUT_RDWR)

    def _read(self, response):
        with contextlib.suppress(OSError), response:
            for line in response:
                self._arriving.put(msgspec.msgpack.decode(base64.b64decode(line)))


_PASS = r'name="pass" content="([^"]+)"'


def _visit(state):
    return state and state["place"].get("visit")
