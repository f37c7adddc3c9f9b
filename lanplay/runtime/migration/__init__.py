"""Keeping a player with a table that is lost, or that changes laptops."""
