"""A view and the public events in, a move out. No I/O."""
