"""Sitting at a table: the waiting room, a round, and its result."""
