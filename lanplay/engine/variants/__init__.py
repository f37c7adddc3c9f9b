"""What house rules can change: options, and the powers of cards."""
