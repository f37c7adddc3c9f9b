"""A sealed home network: laptops in network namespaces, on one switch, with no default route.

It needs Linux, iproute2 and util-linux, but not root. A slow or lossy link also needs
vde-switch, vde-wirefilter, nftables and the use of /dev/net/tun.
"""

import contextlib
import functools
import shutil
import subprocess
import tempfile

from tests.support.lan.program import Laptop

_UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
_PATH = 'PATH="$PATH:/usr/sbin:/sbin"; '


@functools.cache
def available():
    trial = [*_UNSHARE, "sh", "-c", _PATH + "ip link add br0 type bridge"]
    tools = shutil.which("unshare") and shutil.which("nsenter")
    return bool(tools) and subprocess.run(trial, capture_output=True).returncode == 0


@functools.cache
def can_slow_links():
    tools = "command -v vde_switch && command -v wirefilter && command -v nft"
    trial = [*_UNSHARE, "sh", "-c", f"{_PATH}{tools} && ip tuntap add tap0 mode tap"]
    return available() and subprocess.run(trial, capture_output=True).returncode == 0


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
        self._wiring = contextlib.ExitStack()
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

    def delay(self, round_trip):
        """Add half of so many seconds to each packet, each way. Not every kernel has netem."""
        port, folder = self._port, self._wiring.enter_context(tempfile.TemporaryDirectory())
        self._switch.sh(
            f"ip link add {port}br type bridge mcast_snooping 0;"
            f"ip tuntap add {port}a mode tap; ip tuntap add {port}b mode tap;"
            f"for link in {port}br {port}a {port}b; do"
            " ip link set $link addrgenmode none; ip link set $link up; done;"
            f"ip link set {port} master {port}br; ip link set {port}a master {port}br;"
            f"ip link set {port}b master br0"
        )
        self._wire("vde_switch", "--hub", "--tap", f"{port}a", "--sock", f"{folder}/hub")
        self._wait_until(f"test -S {folder}/hub/ctl")
        self._wire("wirefilter", "-v", f"{folder}/hub:tap://{port}b", "-d", round_trip * 500)
        for tap in "ab":
            self._wait_until(f"bridge link show dev {port}{tap} | grep -q forwarding")

    def lose(self, percent):
        """Lose that share of this laptop's packets, each way, on the wire and whatever they are."""
        self._filter(f"numgen random mod 100 lt {percent} drop")

    def lose_every(self, nth):
        """Loss with no runs of bad luck, for tests that must always pass."""
        self._filter(f"numgen inc mod {nth} eq 0 drop")

    def _filter(self, rule):
        self._switch.sh(
            f"nft 'add table bridge {self._port}; flush table bridge {self._port};"
            f"add chain bridge {self._port} loss {{ type filter hook forward priority 0; }};"
            f"add rule bridge {self._port} loss iifname {self._port} {rule};"
            f"add rule bridge {self._port} loss oifname {self._port} {rule}'"
        )

    def _wire(self, *command):
        """Each of these programs ends when its input does, and so cannot outlive the tests."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [*self._switch.enter, *map(str, command)]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, **quiet)
        self._wiring.enter_context(process)
        self._wiring.callback(process.kill)

    def _wait_until(self, test):
        self._switch.sh(f"for n in $(seq 400); do {test} && exit; sleep 0.05; done; exit 1")

    def switch_off(self):
        try:
            super().switch_off()
        finally:
            self._wiring.close()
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

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(self.switch.close)
            for laptop in self.laptops:
                cleanup.callback(laptop.switch_off)
