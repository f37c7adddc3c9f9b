"""What any card game is made of. It knows no game, and does no I/O."""
