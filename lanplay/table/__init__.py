"""The host's side: a message and the time in, effects out. No I/O."""
