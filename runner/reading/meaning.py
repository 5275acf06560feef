"""MiniLM in its two uses: as published, to compare sentences, and as tuned, to judge a line."""

from __future__ import annotations

import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from runner.content.tables import load_tables
from runner.errors import LongOddsError
from runner.reading.embeddings import Encoder, Progress, load_encoder
from runner.reading.impressions import Ear
from runner.reading.lexicon import lexicon_for

if TYPE_CHECKING:
    from runner.reading.embeddings import Vector

WEIGHTS = Path(__file__).parent / "weights"
TUNED = WEIGHTS / "tuned.npz"


class Meaning:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.encode = lru_cache(maxsize=16)(encoder.encode)
        self.hear = Ear(encoder, TUNED).hear
        lexicon_for(load_tables())  # these two build what the first line would otherwise wait for
        self.hear("I wait")

    def embed(self, text: str) -> Vector:
        return self._encoder.embed(text)

    def pieces(self, word: str) -> int:
        """How many pieces of the model's English vocabulary it takes to spell a word."""
        return self._encoder.pieces(word)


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
