"""A card table for the home network."""

__version__ = "2.0.0"
