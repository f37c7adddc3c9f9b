"""Pages that open both from the home screen and at a table."""
