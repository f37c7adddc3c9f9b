"""The wire protocol that protocol/README.md specifies. No I/O, and it knows no game."""
