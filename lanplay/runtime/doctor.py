"""Tries the network as a guest and a host would, and says what to do about what it finds."""

import asyncio
import contextlib
import secrets
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from lanplay.net.datagrams import Sockets
from lanplay.net.mdns import Trouble, announce
from lanplay.net.nearby import Finder, Lead
from lanplay.net.network import Endpoint, LocalAddress, Network, bare, connected, is_virtual
from lanplay.runtime.hosting.awake import can_stay_awake
from lanplay_protocol.handshake import Listing

FIREWALLS = (
    "If the host has Windows, allow Python or lanplay through its firewall with Public ticked as"
    " well as Private, or mark the Wi-Fi as Private: Windows takes every new one to be Public.",
    "If the host has a Mac, allow Python or lanplay under System Settings > Network > Firewall.",
    "If the host has Linux, open TCP 47474, and UDP 5353 and 47474, in its firewall.",
    "On any Mac, a guest's too, allow the terminal under Privacy & Security > Local Network."
    " Apple's own Terminal needs no such permission.",
)
ISOLATION = (
    "Put every laptop on the same Wi-Fi, and not on a guest network: those keep laptops apart."
    " A phone's hotspot works, and needs no mobile data."
)
VPN = "Turn off any VPN while you play, or let it allow the local network."
BY_ADDRESS = "Join by the address on the host's screen: lanplay join CODE --address ADDRESS"


@dataclass(frozen=True)
class Checkup:
    addresses: list[LocalAddress]
    hears_itself: bool
    """Whether an advert sent by multicast was heard on this same laptop."""
    leads: list[Lead]
    stays_awake: bool

    def findings(self) -> Iterator[str]:
        for address in self.addresses:
            yield f"Address {address.ip} on {address.adapter}{_remark(address)}."
        if not connected(self.addresses):
            yield "No network is in use, so only programs on this laptop can play together."
        if any("multicast" in lead.via for lead in self.leads):
            yield "Multicast works: a table was heard by it."
        elif self.leads:
            yield "Multicast is being dropped, but tables are found by broadcast instead."
        elif self.hears_itself:
            yield "Multicast works on this laptop. Only another's table can show that it crosses."
        else:
            yield "Multicast is blocked on this laptop, so tables are sought by broadcast alone."
        for lead in self.leads:
            if lead.nearby:
                yield f"{lead.nearby.listing.title} can be reached, at {lead.nearby.endpoints[0]}."
            elif endpoint := _address_on_our_subnet(lead):
                yield f"A table is advertised at {endpoint}, but can't be reached."
            else:
                yield "A table is advertised, but can't be reached. It may be on another subnet."
        if not self.leads:
            yield "No table was found nearby."
        if not self.stays_awake:
            yield (
                "This laptop can't be kept awake while it hosts. If it falls asleep when left"
                " alone, turn that off in its power settings for the evening."
            )

    def advice(self) -> list[str]:
        if self.leads and all(lead.nearby for lead in self.leads):
            return []
        if any(not (lead.nearby or _address_on_our_subnet(lead)) for lead in self.leads):
            return [BY_ADDRESS, ISOLATION, *FIREWALLS, VPN]
        if self.leads:
            return [*FIREWALLS, ISOLATION, VPN]
        connect = [] if connected(self.addresses) else ["Connect to the Wi-Fi, or plug in a cable."]
        start = "If nobody is hosting yet, run `lanplay host` on one laptop and try this again."
        return [*connect, start, ISOLATION, *FIREWALLS, VPN, BY_ADDRESS]


async def check_up(network: Network) -> Checkup:
    addresses, pretend = network.addresses(), secrets.token_bytes(16)
    async with Finder(network) as finder, Sockets(addresses) as sockets:
        closed_port = sockets.enter_context(socket.socket())
        closed_port.bind(("127.0.0.1", 0))  # ours, so that the advert sends nobody elsewhere
        listing = partial(Listing, "lanplay doctor", "", "00", 0, 0)
        with contextlib.suppress(*Trouble):  # it will then not be heard, which is reported
            await (await announce(sockets, pretend, closed_port.getsockname()[1], listing))()
        while await finder.look_further(enough=3.0):
            pass
        leads = dict(finder.leads)
    hears_itself = leads.pop(pretend, None) is not None
    probed = [lead for lead in leads.values() if lead.probed]
    return Checkup(addresses, hears_itself, probed, await asyncio.to_thread(can_stay_awake))


def _address_on_our_subnet(lead: Lead) -> Endpoint | None:
    """Every fe80:: address looks near, even one that a repeater has brought from another subnet."""
    for endpoint in lead.endpoints:
        if (ip := bare(endpoint.host)).version == 4 or not ip.is_link_local:
            return endpoint
    return None


def _remark(address: LocalAddress) -> str:
    if address.ip.is_loopback:
        return ", which only this laptop can reach"
    if is_virtual(address):
        return ", which looks like a VPN or a virtual machine"
    if address.ip.is_link_local and address.ip.version == 4:
        return ", self-assigned as there is no router, which is fine"
    return ""
