"""A round's result, and the score sheet."""
