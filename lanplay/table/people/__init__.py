"""Who is at a table: arriving, names, claims to a seat, chat, and coming back."""
