"""A guest's link, with a `Relay` in it."""

from collections.abc import Callable, Sequence
from typing import Any

from lanplay.engine.game import AnyGame
from lanplay.net.connection import Link, end_for_bug
from lanplay.net.web.invitation import QrCode, browser_link, qr_code
from lanplay.relay.relay import Relay
from lanplay.relay.rounds import PublicMoves
from lanplay_protocol.codec import Message
from lanplay_protocol.from_host import WebPage


class SceneLink:
    """Takes the place of a link that has already been started."""

    def __init__(
        self,
        link: Link,
        table: bytes,
        page: WebPage | None,
        named_rules: Callable[[], Sequence[AnyGame]],
        public: PublicMoves,
    ) -> None:
        self._link, self._page = link, page
        self.start, self.close, self.abort = link.start, link.close, link.abort
        self._relay = Relay(table, self._invitation, named_rules, public)

    def _invitation(self, code: str) -> tuple[str, QrCode]:
        link = browser_link(self._page, code) if self._page else ""
        return link, qr_code(link) if link else ()

    def for_table(self, message: Message) -> Message:
        passed_on, replies = self._relay.from_guest(message)
        if replies:
            self._link.send(*replies)
        return passed_on

    def send(self, *messages: Any) -> None:
        try:
            self._link.send(*self._relay.from_table(messages))
        except Exception as bug:  # the table has others to serve
            end_for_bug(self._link, bug)
