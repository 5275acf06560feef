"""Says which kind of task a line most resembles."""

import threading

from runner.errors import LongOddsError
from runner.reading.embeddings import Encoder, Progress, load_encoder


class Meaning:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder


_loading = threading.Lock()
_loaded: list[Meaning | LongOddsError] = []


def load_meaning(on_progress: Progress | None = None) -> Meaning:
    """Loads once in a process. A failure is remembered too, and raised again as a LongOddsError."""
    with _loading:
        if not _loaded:
            try:
                _loaded.append(Meaning(load_encoder(on_progress)))
            except LongOddsError as error:
                _loaded.append(error)
    if isinstance(_loaded[0], LongOddsError):
        raise LongOddsError(str(_loaded[0]))
    return _loaded[0]
