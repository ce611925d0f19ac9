"""The one kind of error that people are shown."""


class SoupError(Exception):
    """A mistake or mishap, told in plain words: what went wrong and what to do about it."""

    exit_status = 2


class RowError(SoupError):
    """A fault in one row of a pantry. Whoever knows the file and line adds them."""
