"""The course of play: seats, deals, the round, and the scores."""
