"""The imposed rules do bite, or else the tests that run under them would prove nothing."""

import subprocess
import sys

import pytest

from tests.support.macos.laptop import as_mac

REFUSED = {
    "Invalid argument": "socket(AF_INET6, SOCK_DGRAM).setsockopt(IPPROTO_IP, IP_MULTICAST_TTL, 1)",
    "Cannot assign": "s = socket(AF_INET, SOCK_DGRAM); s.bind(('10.77.0.127', 0));"
    " s.sendto(b'hello', ('10.77.0.1', 9))",
}


@pytest.mark.parametrize("refusal", REFUSED)
def test_what_linux_allows_is_refused(lan, refusal):
    def complaint(pc):
        command = [*pc.enter, sys.executable, "-c", f"from socket import *; {REFUSED[refusal]}"]
        return subprocess.run(command, capture_output=True, text=True).stderr

    pc = lan("10.77.0.{}/25")
    assert complaint(pc) == ""
    assert refusal in complaint(as_mac(pc))
