"""Matchup."""
