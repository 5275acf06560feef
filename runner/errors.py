"""The one kind of error that reaches a user."""


class LongOddsError(Exception):
    """Something the user can put right. The message says what, and is safe to show as it is."""
