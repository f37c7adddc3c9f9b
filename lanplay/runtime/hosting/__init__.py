"""Running a table on this laptop."""
