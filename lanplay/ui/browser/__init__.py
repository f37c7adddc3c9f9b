"""This laptop's own seat, and a home page, in its own browser."""
