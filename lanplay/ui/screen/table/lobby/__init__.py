"""Before a round: the waiting room, and the invitation."""
