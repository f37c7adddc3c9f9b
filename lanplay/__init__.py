"""A card table for the home network."""

__version__ = "1.0.0"
