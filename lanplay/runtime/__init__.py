"""Runs a table or a client: performs its effects in order, and reconnects."""
