"""The rounds that this laptop has kept."""
