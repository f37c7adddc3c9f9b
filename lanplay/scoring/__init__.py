"""Matches and the score sheet: what they are, and how they are put into words."""
