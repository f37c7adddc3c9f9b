"""The one kind of error that people are meant to see."""


class LanplayError(Exception):
    """Something went wrong that its message explains, with the cause and a next step."""
