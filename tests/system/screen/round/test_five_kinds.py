"""What passing and doubting ask of the full screen."""

from tests.support.screen.playing import guest, host
from tests.support.screen.terminal import Terminal


def test_enter_picks_the_three_cards_to_pass_and_anothers_pass_leaves_them_picked(tmp_path):
    with (
        host(tmp_path / "mum", "hearts", "--bots", 1) as mum,
        guest(tmp_path / "sam", mum) as sam,
    ):
        mum.wait_for("Sam")
        mum.press("enter")
        sam.wait_for("YOUR TURN")
        sam.press("enter", "enter")
        sam.wait_for("Choose 1 more card")
        mum.wait_for("YOUR TURN")
        mum.press("h")
        mum.wait_for("Hint:")
        mum.press("enter")
        sam.wait_for(r"Mum passed 3[\s\S]*Choose 1 more card")
        sam.press("enter")
        sam.wait_for("Ready to pass")
        sam.press("enter")
        sam.wait_for("You got|passed \\w+[♣♦♥♠].*\\s+.*to you|lowest club|Follow clubs")


def test_a_claim_can_be_doubted_in_anothers_turn(home):
    with Terminal(home, "solo", "cheat", "--bot-level", "easy", "--name", "Sam") as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.press("h")
        terminal.wait_for("Hint:")
        terminal.press("enter")
        terminal.wait_for(r"\[ Cheat! \]")
        terminal.press("x")
        terminal.wait_for('You called "Cheat"')
