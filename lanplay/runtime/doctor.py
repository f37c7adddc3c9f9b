"""Tries the network as a guest and a host would, and says what to do about what it finds."""

import asyncio
import secrets
import socket
from collections.abc import Iterator
from dataclasses import dataclass

from lanplay.net.mdns import Announcer
from lanplay.net.nearby import Finder, Lead
from lanplay.net.network import LocalAddress, Network, is_virtual
from lanplay_protocol.handshake import Listing

FIREWALL = (
    "Let lanplay through the firewall on the host's laptop. On Windows, allow Python on private"
    " networks. On macOS, allow the terminal under Privacy & Security, Local Network."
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

    @property
    def connected(self) -> bool:
        return any(not (a.ip.is_loopback or is_virtual(a)) for a in self.addresses)

    def findings(self) -> Iterator[str]:
        for address in self.addresses:
            yield f"Address {address.ip} on {address.adapter}{_remark(address)}."
        if not self.connected:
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
            else:
                yield f"A table is advertised at {lead.endpoints[0]}, but can't be reached."
        if not self.leads:
            yield "No table was found nearby."

    def advice(self) -> list[str]:
        if self.leads and all(lead.nearby for lead in self.leads):
            return []
        connect = [] if self.connected else ["Connect to the Wi-Fi, or plug in a cable."]
        if self.leads:
            return [FIREWALL, ISOLATION, VPN]
        start = "If nobody is hosting yet, run `lanplay host` on one laptop and try this again."
        return [*connect, start, ISOLATION, FIREWALL, VPN, BY_ADDRESS]


async def check_up(network: Network, seconds: float = 3.0) -> Checkup:
    addresses, pretend = network.addresses(), secrets.token_bytes(16)
    async with Finder(network) as finder:
        with socket.socket() as closed_port:  # ours, so that the advert sends nobody elsewhere
            closed_port.bind(("127.0.0.1", 0))
            announcer = await Announcer.open(addresses, pretend, closed_port.getsockname()[1])
            try:
                if announcer:
                    await announcer.announce(Listing("lanplay doctor", "", "00", 0, 0))
                await asyncio.sleep(seconds)
            finally:
                if announcer:
                    await announcer.close()
        leads = dict(finder.leads)
    hears_itself = leads.pop(pretend, None) is not None
    return Checkup(addresses, hears_itself, [lead for lead in leads.values() if lead.probed])


def _remark(address: LocalAddress) -> str:
    if address.ip.is_loopback:
        return ", which only this laptop can reach"
    if is_virtual(address):
        return ", which looks like a VPN or a virtual machine"
    if address.ip.is_link_local and address.ip.version == 4:
        return ", self-assigned as there is no router, which is fine"
    return ""
