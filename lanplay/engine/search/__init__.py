"""What the `hard` bots share: imagining the hidden cards, and playing them out."""
