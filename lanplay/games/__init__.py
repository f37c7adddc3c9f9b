"""A folder for each game, and the one list of them. No I/O."""
