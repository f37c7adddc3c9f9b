"""Guests in a browser: the page, the wire over HTTP, and the link that leads to them."""
