"""On the host, turns what a seat is told into what to draw, for a guest that knows no rules."""
