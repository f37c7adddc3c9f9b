"""What a table with nobody sitting at its laptop writes."""

from lanplay.client.client import game_of
from lanplay.runtime.host import Host
from lanplay.scoring.sheet import is_match_news, read_sheet
from lanplay.ui.lines import json_lines, sentences
from lanplay.ui.lines.console import Console
from lanplay_protocol.from_host import Notice, Room, Sheet


async def watch_over(host: Host, console: Console, as_json: bool, plain: bool) -> None:
    """Until the table ends or this is cancelled, which leaves the table for `resume`."""
    said: list[str] = []
    sheet = Sheet()
    pictured = ""

    def report(news: Room | Sheet | Notice) -> None:
        nonlocal said, pictured, sheet
        if isinstance(news, Sheet):
            if is_match_news(sheet, news) and (as_json or read_sheet(news).match):
                console.say(json_lines.match_line(news) if as_json else read_sheet(news).standing())
            sheet = news
            return
        if isinstance(news, Notice):
            more = {"two_hosts": True} if news.about == "two-hosts" else {}
            as_line = json_lines.line(type="notice", text=news.text, **more)
            console.say(as_line if as_json else news.text)
            return
        lines = [json_lines.room_line(news)] if as_json else _sentences(host, news)
        console.say(*(line for line in lines if line not in said))
        said = lines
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
        await host.close()
        if host.ended and (final := read_sheet(sheet)).has_scores:
            console.say(*([json_lines.standings_line(final)] if as_json else final.told_finally()))
        if as_json:
            console.say(json_lines.line(type="status", state="closed"))
        elif not (host.failure or host.successor):
            console.say(
                "The table has ended." if host.ended else "The table is saved for `lanplay resume`."
            )
    if host.failure:
        raise host.failure


def _sentences(host: Host, room: Room) -> list[str]:
    lines = [f"{room.title}: {game_of(room.setup).own_title}. The first to join runs it."]
    lines += [*sentences.invitation(host), sentences.seal(host.seal), sentences.company(room)]
    if room.wrong_codes:
        lines.append(f"Wrong codes tried so far: {room.wrong_codes}.")
    if any(member.played for member in room.members):
        lines.append(sentences.scores(room))
    return lines
