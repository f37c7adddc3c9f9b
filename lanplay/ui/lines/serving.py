"""What a table with nobody sitting at its laptop writes."""

import asyncio
import signal
import sys

from lanplay.client.client import game_of
from lanplay.engine.text.spelling import listed
from lanplay.net.tasks import stop
from lanplay.present.standings import standings_of
from lanplay.runtime.hosting.running import Host
from lanplay.table.actions import claims_for, say_claim
from lanplay.ui.lines import json_lines, sentences
from lanplay.ui.lines.console import Console
from lanplay_protocol.from_host import Member, Notice, Room, Sheet
from lanplay_protocol.text import name_key


async def watch_over(host: Host, console: Console, as_json: bool, plain: bool) -> None:
    """Until the table ends or this is cancelled, which leaves the table for `resume`."""
    said: list[str] = []
    sheet = Sheet()
    pictured = ""
    claims = _Claims(host, console, as_json)

    def report(news: Room | Sheet | Notice) -> None:
        nonlocal said, pictured, sheet
        if isinstance(news, Sheet):
            if news.is_match_news(sheet) and (as_json or standings_of(news).match):
                console.say(
                    json_lines.match_line(news) if as_json else standings_of(news).standing()
                )
            sheet = news
            return
        if isinstance(news, Notice):
            more = {"two_hosts": True} if news.about == "two-hosts" else {}
            as_line = json_lines.line(type="notice", text=news.text, **more)
            console.say(as_line if as_json else news.text)
            return
        lines = [json_lines.room_line(news, sheet)] if as_json else _sentences(host, news, sheet)
        console.say(*(line for line in lines if line not in said))
        said = lines
        claims.review(news)
        if as_json or (host.network and host.network.offline()):
            return
        if (links := host.browser_links()) and links[0] != pictured:
            pictured = links[0]
            console.say(*sentences.other_links(links))
            if not plain:  # a screen reader would read out every block
                console.show_qr_code(pictured)
                # It has pushed the invitation off a small screen.
                console.say(f"Scan that, open {pictured} or join with {news.code}.")

    try:
        if as_json:
            console.say(json_lines.table_line(host))
        host.report_to(report)
        await host.finished.wait()
        if host.successor:
            report(Notice("A guest's laptop took over this table, and play goes on there."))
    finally:
        await stop(claims.reading)
        await host.close()
        if host.ended and (final := standings_of(sheet)).has_scores:
            console.say(*([json_lines.standings_line(final)] if as_json else final.told_finally()))
        if as_json:
            console.say(json_lines.line(type="status", state="closed"))
        elif not (host.failure or host.successor):
            console.say(
                "The table has ended." if host.ended else "The table is saved for `lanplay resume`."
            )
    if host.failure:
        raise host.failure


class _Claims:
    """Asks whoever is at this laptop about the claims that no player is there to answer."""

    def __init__(self, host: Host, console: Console, as_json: bool) -> None:
        self._host, self._console, self._as_json = host, console, as_json
        self._open: list[Member] = []
        self.reading: asyncio.Task[None] | None = None

    def review(self, room: Room) -> None:
        asked, self._open = {member.id for member in self._open}, claims_for(room, 0)
        for name, member in ((m.name, m) for m in self._open if m.id not in asked):
            question = f"{say_claim(member)} Type allow {name} or deny {name}."
            self._console.say(
                json_lines.line(type="claim", name=name) if self._as_json else question
            )
            # Not before, since a script that starts `serve` may have its own use for the input.
            self.reading = self.reading or asyncio.create_task(self._read())

    async def _read(self) -> None:
        if sys.platform != "win32":  # in a shell's background, reading would stop the table
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        with self._console.listening():
            while (line := await self._console.read(outlive_terminal=True)) is not None:
                word, _, name = " ".join(line.split()).partition(" ")
                meant = [m for m in self._open if name_key(name) in ("", name_key(m.name))]
                if word.lower() in ("allow", "deny") and len(meant) == 1:
                    self._host.answer_claim(meant[0].id, word.lower() == "allow")
                elif line:
                    self._refuse()

    def _refuse(self) -> None:
        names = listed((member.name for member in self._open), "or")
        text = f"Type allow or deny, and then {names}." if names else "Nobody is asking for a seat."
        self._console.say(json_lines.line(type="refused", message=text) if self._as_json else text)


def _sentences(host: Host, room: Room, sheet: Sheet) -> list[str]:
    lines = [f"{room.title}: {game_of(room.setup).own_title}. The first to join runs it."]
    lines += [*sentences.invitation(host), sentences.seal(host.seal), sentences.company(room)]
    if room.wrong_codes:
        lines.append(f"Wrong codes tried so far: {room.wrong_codes}.")
    if any(member.has_played for member in room.members):
        lines.append(sentences.scores(room, sheet))
    return lines
