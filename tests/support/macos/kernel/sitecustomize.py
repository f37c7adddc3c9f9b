"""Gives this Python's sockets two refusals of macOS, where Linux is lenient.

It is not macOS: nothing else about that system, such as its firewall, is imitated.
"""

import errno
import os
import socket
from ipaddress import ip_interface

import ifaddr


def _refusal(number):
    return OSError(number, os.strerror(number))


def _broadcast_addresses():
    return {
        str(ip_interface((entry.ip, entry.network_prefix)).network.broadcast_address)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4 and entry.network_prefix < 31
    }


class MacSocket(socket.socket):
    _can_send = True

    def setsockopt(self, level, option, *value):
        """An IPv6 socket takes no IPv4 option, and so can join no IPv4 group."""
        if (self.family, level) == (socket.AF_INET6, socket.IPPROTO_IP):
            raise _refusal(errno.EINVAL)
        super().setsockopt(level, option, *value)

    def bind(self, address):
        super().bind(address)
        self._can_send = self.family != socket.AF_INET or address[0] not in _broadcast_addresses()

    def sendto(self, *arguments):
        """A broadcast address can be listened on, but is never a packet's source."""
        if not self._can_send:
            raise _refusal(errno.EADDRNOTAVAIL)
        return super().sendto(*arguments)


socket.socket = MacSocket
