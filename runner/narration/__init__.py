"""Outcome to prose. Narrators see outcomes, never state."""

from typing import NamedTuple


class Exchange(NamedTuple):
    """An earlier turn, word for word."""

    said: str
    told: str
