"""Cards, notation, the seven games and house rules. No I/O."""
