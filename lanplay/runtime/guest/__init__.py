"""One player's stay at a table, from joining it to leaving."""
