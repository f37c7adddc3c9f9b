"""The link and the QR code on the full screen. `test_qr_pictures.py` scans real ones."""

import asyncio
import contextlib
import re
from dataclasses import replace

import pytest

from lanplay.games.catalog import GAMES
from lanplay.net.network import Endpoint, Network
from lanplay.net.web.invitation import qr_code
from lanplay.runtime.table_choices import TableChoices
from lanplay.ui.destinations import Hosting, Joining
from lanplay.ui.qr_cells import with_margin
from lanplay.ui.screen.table.lobby import invitation, waiting_room
from lanplay_protocol.from_guest import AddBot, Lock, Remove
from lanplay_protocol.room_code import RoomCode
from tests.support.lan.web import Caller
from tests.support.screen.desk import desk


@pytest.fixture(autouse=True)
def no_blank_code(monkeypatch):
    monkeypatch.setattr(invitation, "_BLANK_SECONDS", 0)


@contextlib.asynccontextmanager
async def hosting(home, unicode=True, web=True, **laptop):
    async with desk(home, "Mum", unicode) as mum:
        user = mum.shell.user
        mum.shell.user = replace(user, laptop=replace(user.laptop, **laptop))
        yield (
            mum,
            (await mum.sit(Hosting(TableChoices(GAMES["twenty-one"], web=web, port=0)))).session,
        )


def modules(at, columns=80, rows=24):
    """The QR code's rows, margin included, as its cells' colours give them."""
    found = []
    for row in at.shell.draw(columns, rows).rows:
        if cells := [cell for cell in row if "qr-" in cell.style]:
            dark = ["qr-dark" in cell.style for cell in cells]
            below = [top != (cell.char == "▄") for top, cell in zip(dark, cells, strict=True)]
            halves = ["".join(str(int(module)) for module in half) for half in (dark, below)]
            found += [halves[0][::2]] if len(cells) > 50 else halves
    return tuple(found[: len(found[0])]) if found else ()


def shown_link(at, *size):
    """The link, once it is sure that the QR code beside it is whole and says the same."""
    link = re.search(r"http://\S+#\d{8}", at.text(*size))[0]
    assert modules(at, *size) == with_margin(qr_code(link))
    return link


def test_the_hosts_code_is_whole_or_absent_at_every_size(home):
    async def scenario(unicode):
        async with hosting(home, unicode) as (mum, session):
            for _ in range(15):
                await session.ask(AddBot())
            (link,), drawn = session.browser_links(), set()
            sizes = [(c, r) for c in (40, 74, 79, 80, 84, 117, 200) for r in (12, 22, 24, 40, 42)]
            for page in ("waiting room", "phones"):
                for size in sizes:
                    if modules(mum, *size):
                        drawn.add((page, *size))
                        assert shown_link(mum, *size) == link
                    elif page == "phones":
                        assert link in mum.text(*size) and "For a QR code" in mum.text(*size)
                mum.press("i")
            return drawn

    assert {("waiting room", 80, 24), ("phones", 40, 22)} <= asyncio.run(scenario(True))
    assert {("waiting room", 117, 42), ("phones", 74, 40)} <= asyncio.run(scenario(False))


def test_a_guest_can_show_the_code_too_and_it_follows_the_rooms(home, tmp_path):
    async def scenario():
        async with hosting(home) as (mum, session), desk(tmp_path / "sam") as sam:
            first, host = shown_link(mum), session.host
            page = await sam.sit(
                Joining(RoomCode.read(host.code), Endpoint("127.0.0.1", host.port))
            )
            sam.press("i")
            assert shown_link(sam) == first
            await session.ask(Remove(page.session.client.player))
            assert first != shown_link(mum) == session.browser_links()[0]
            await session.ask(Lock(True))
            assert not modules(mum)

    asyncio.run(scenario())


def test_the_host_can_switch_between_addresses(home, monkeypatch):
    async def scenario():
        async with hosting(home) as (mum, _):
            assert "another address" not in mum.text()
            (own,) = Network(["127.0.0.1"]).addresses()
            both = [own, replace(own, ip=own.ip + 1)]
            monkeypatch.setattr(Network, "addresses", lambda _: both)
            await mum.shows("A another address")
            for address in ("127.0.0.2", "127.0.0.1"):
                mum.press("a")
                assert f"//{address}:" in shown_link(mum) and f"Address {address}" in mum.text()

    monkeypatch.setattr(invitation, "_ADDRESS_SECONDS", 0)
    asyncio.run(scenario())


def test_mobile_data_is_blamed_only_until_a_browser_has_come(home, monkeypatch):
    async def scenario():
        async with hosting(home) as (mum, session):
            assert "mobile data" not in mum.text()
            monkeypatch.setattr(waiting_room, "LONELY_SECONDS", 0)
            assert "Turn off mobile data" in mum.text() and shown_link(mum)
            with Caller(session.host) as phone:
                await asyncio.to_thread(phone.ask, "GET", "/")
            assert not re.search("mobile data|Nobody can get in", mum.text())

    asyncio.run(scenario())


def test_a_table_with_no_page_says_nothing_of_phones(home):
    async def scenario():
        async with hosting(home, web=False) as (mum, _):
            mum.press("i")
            assert "Address 127.0.0.1" in mum.text()
            assert not re.search("phone|http", mum.text(200, 50))

    asyncio.run(scenario())
