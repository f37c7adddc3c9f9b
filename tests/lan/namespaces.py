"""A sealed home network: laptops in network namespaces, on one switch, with no default route.

It needs Linux, iproute2 and util-linux, but not root.
"""

import functools
import shutil
import subprocess

from tests.lan.program import Laptop

_UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
_PATH = 'PATH="$PATH:/usr/sbin:/sbin"; '


@functools.cache
def available():
    trial = [*_UNSHARE, "sh", "-c", _PATH + "ip link add br0 type bridge"]
    tools = shutil.which("unshare") and shutil.which("nsenter")
    return bool(tools) and subprocess.run(trial, capture_output=True).returncode == 0


class _Namespace:
    """It lasts for as long as a process that waits on our pipe, and so cannot outlive the tests."""

    def __init__(self, unshare):
        self._holder = subprocess.Popen(
            [*unshare, "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._holder.stdout.readline(), "the namespace could not be made"
        self.pid = self._holder.pid
        self.enter = ["nsenter", f"-t{self.pid}", "-U", "-n", "-m", "-w", "--preserve-credentials"]

    def sh(self, script):
        command = [*self.enter, "sh", "-ec", _PATH + script]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def close(self):
        self._holder.communicate(timeout=10)


class NetworkLaptop(Laptop):
    def __init__(self, home, switch, number, address, ipv6):
        self._switch, self._port = switch, f"port{number}"
        self._namespace = _Namespace([*switch.enter, "unshare", "--net"])
        super().__init__(home, self._namespace.enter)
        self.sh = self._namespace.sh
        switch.sh(
            f"ip link add {self._port} type veth peer name eth0 netns {self._namespace.pid};"
            f"ip link set {self._port} master br0 up"
        )
        mode = "eui64" if ipv6 else "none"
        self.sh(f"ip link set lo up; ip link set eth0 addrgenmode {mode}; ip link set eth0 up")
        if address:
            self.set_address(address)

    def set_address(self, address):
        self.sh(f"ip -4 address flush dev eth0; ip address add {address} brd + dev eth0")

    def unplug(self):
        self._switch.sh(f"ip link set {self._port} down")

    def plug_in(self):
        self._switch.sh(f"ip link set {self._port} up")

    def drop(self, *kinds):
        """Have the switch withhold `mcast` or `bcast` packets from this laptop."""
        flags = " ".join(f"{kind}_flood off" for kind in kinds)
        self._switch.sh(f"ip link set {self._port} type bridge_slave {flags}")

    def switch_off(self):
        try:
            super().switch_off()
        finally:
            self._namespace.close()


class Lan:
    def __init__(self, folder):
        self._folder, self.laptops = folder, []
        self.switch = _Namespace(_UNSHARE)
        self.switch.sh(
            "ip link add br0 type bridge mcast_snooping 0;"
            "ip link set br0 addrgenmode none; ip link set br0 up"
        )

    def __call__(self, address="10.77.0.{}/24", ipv6=False):
        """A new laptop, whose number fills in the address."""
        number = len(self.laptops) + 1
        home, address = self._folder / f"pc{number}", address and address.format(number)
        self.laptops.append(NetworkLaptop(home, self.switch, number, address, ipv6))
        return self.laptops[-1]
