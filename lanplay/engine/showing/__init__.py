"""The parts by which a game shows and explains itself."""
