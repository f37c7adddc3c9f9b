"""A player's side: what this seat knows, and the audit. No I/O."""
