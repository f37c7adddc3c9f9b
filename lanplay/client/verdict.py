"""The result of checking a round."""

from lanplay_protocol.codec import Message


class Verdict(Message, frozen=True, tag="verdict"):
    """It is never sent, but it is kept in a seat's notes among the messages."""

    ok: bool | None
    """None when the round could not be checked."""
    reason: str = ""

    def sentence(self, redeals: int = 0) -> str:
        if self.ok:
            said = "The deal checked out."
        elif self.ok is None:
            said = f"The deal was not checked: {self.reason}."
        else:
            said = f"THE DEAL FAILED ITS CHECK: {self.reason}."
        if redeals:
            said += f" It was dealt again {'once' if redeals == 1 else f'{redeals} times'}."
        return said


PASSED = Verdict(True)
OTHER_REVISION = Verdict(None, "it was played by another revision of the game's rules")


class Mismatch(Exception):
    """What a host showed, or a record holds, is not what the secrets lead to."""
