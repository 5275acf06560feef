"""Finds a saved campaign for a command that only reads it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from runner.errors import LongOddsError
from runner.lobby import Lobby
from runner.settings import load_settings
from runner.table import Table

_NAMES_SHOWN = 10


@contextmanager
def open_saved(name: str) -> Iterator[Table]:
    with closing(Lobby(load_settings().db)) as lobby:
        if table := lobby.open(name):
            yield table
            return
        latest = ", ".join(f"“{saved.name}”" for saved in lobby.saved()[:_NAMES_SHOWN])
        others = f"The latest are: {latest}." if latest else f"Nothing is saved in {lobby.location} yet."
        raise LongOddsError(f"There is no campaign called “{name}”. {others}")
