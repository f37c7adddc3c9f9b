"""The result of checking a round."""

from lanplay.engine.text.spelling import counted
from lanplay_protocol.codec import Message


class Verdict(Message, frozen=True, tag="verdict"):
    """It is never sent, but it is kept in a seat's notes among the messages."""

    ok: bool | None
    """None when the round could not be checked."""
    reason: str = ""
    made_for_you: int = 0
    """How many of this player's moves a bot or the timer made."""

    def sentence(self, redeals: int = 0) -> str:
        if self.ok:
            said = "The deal checked out."
        elif self.ok is None:
            said = f"The deal was not checked: {self.reason}."
        else:
            said = f"THE DEAL FAILED ITS CHECK: {self.reason}."
        if redeals:
            said += f" It was dealt again {'once' if redeals == 1 else f'{redeals} times'}."
        if self.made_for_you:
            said += f" A bot or the timer made {counted(self.made_for_you, 'move')} for you."
        return said


PASSED = Verdict(True)
ONLY_WATCHED = Verdict(None, "you only watched")
LEFT_OUT = Verdict(None, "your secret was left out")
SECRET_UNKNOWN = Verdict(None, "this laptop has no note of the secret that went in as yours")
OTHER_REVISION = Verdict(None, "it was played by another revision of the game's rules")
WENT_BACK = Verdict(None, "the table went back in time")
ABANDONED = Verdict(None, "the round was abandoned")
ENDED_UNSEEN = Verdict(None, "it ended while you were away")
PLAYED_UNSEEN = Verdict(None, "all of it was played for you while you were away")
UNFINISHED = Verdict(None, "the round was never finished")
NEVER_REVEALED = Verdict(None, "the host never revealed its secret")
