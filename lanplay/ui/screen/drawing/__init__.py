"""Cells, colours and cards. Nothing here knows of tables or keys."""
