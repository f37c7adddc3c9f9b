"""Old Maid, put together from its parts. No choice in it matters, so it needs no bots."""

from lanplay.games.old_maid.coach import OldMaidCoach
from lanplay.games.old_maid.options import OldMaidOptions
from lanplay.games.old_maid.rules import OldMaid
from lanplay.games.old_maid.scene import OldMaidStaging
from lanplay.games.old_maid.words import OldMaidWording

OLD_MAID = OldMaid(
    "old-maid",
    "Old Maid",
    "Take a hidden card, lay pairs, and don't be left with the Ace.",
    OldMaidWording,
    OldMaidStaging,
    nicknames=("Old Maid (Ace of Spades)",),
    rules=OldMaidOptions(),
    coach=OldMaidCoach,
)
