"""Seeds the draws that decide cards and moves. Python runs this by itself, if it is on the path.

The deal is still the real one, made from everyone's secrets: only where those come from changes.
"""

import os
import secrets
import sys
from random import Random

DECIDING = (
    "lanplay.table.table",  # the table's id, to which each deal is bound
    "lanplay.table.migration.take_over",  # the same, after a takeover
    "lanplay.table.play.dealer",  # the host's secret
    "lanplay.client.own_secrets",  # a player's secret
    "lanplay.runtime.hosting.running",  # a bot's choices
    "lanplay.runtime.guest.session",  # a hint
    "lanplay.relay.relay",  # a hint for a phone
)
_streams = {}


def seed_with(seed):
    """Each module has a stream of its own, so the order in which they draw is no matter."""
    _streams.update({module: Random(f"{seed} {module}") for module in DECIDING})


def _seeded(real, draw):
    def either(size):
        stream = _streams.get(sys._getframe(1).f_globals["__name__"])
        return draw(stream, size) if stream else real(size)

    return either


secrets.token_bytes = _seeded(secrets.token_bytes, Random.randbytes)
secrets.randbits = _seeded(secrets.randbits, Random.getrandbits)
if "TEST_LUCK" in os.environ:
    seed_with(os.environ["TEST_LUCK"])
