"""What the tuned MiniLM makes of a line, in one pass: its kind of action, its grade and its ornament."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from runner.core.vocabulary import GRADES, Grade
from runner.reading.embeddings import Encoder, Network

if TYPE_CHECKING:
    from runner.reading.embeddings import Vector

Scores = dict[str, float]  # chances by label, summing to 1

WORD = re.compile(r"\w+(?:['’,.]\d+|['’]\w+)*|\S")
_OPENING = re.compile(r"(?:i )?(?:(?:try|attempt|manage) to |try and )?(?=\w)")
LONG_LINE = 15  # words; to hear more than this twice would be slow, and to cut a few changes little
_MOST_PIECES = 42  # of a line; time grows with length
_LONGEST_WORD = 6  # pieces


@dataclass(frozen=True)
class Impression:
    kinds: Scores
    fair: dict[Grade, float]  # for each grade, the chance that a game master could fairly give it
    ornament: tuple[float, ...]  # for each WORD, the chance that it is only a boast, a plea or the like

    @property
    def kind(self) -> str:
        return max(self.kinds, key=self.kinds.__getitem__)

    @property
    def grade(self) -> Grade:
        return max(self.fair, key=self.fair.__getitem__)


def _telling(words: list[str]) -> list[str]:
    """Blanks the words that tell nothing, so that "I try to climb." is heard exactly as "climb" is."""
    said = [it.lower().replace("’", "'") for it in words]
    opening = _OPENING.match(" ".join(said))
    start, end = len(opening[0].split()) if opening else 0, len(said)
    while end > start and said[end - 1] in ".!,":
        end -= 1
    return [it if start <= at < end else "" for at, it in enumerate(said)]


def as_pieces(words: list[str], encoder: Encoder) -> tuple[list[int], dict[int, int]]:
    """The model's input, and where each word begins in it. A long line loses its middle."""
    spelt = [encoder.spell(word[:40])[:_LONGEST_WORD] for word in _telling(words)]
    ends = list(accumulate(map(len, spelt)))
    pieces, starts, half = [encoder.start], {}, _MOST_PIECES // 2
    for at, (own, end) in enumerate(zip(spelt, ends, strict=True)):
        if own and (ends[-1] <= _MOST_PIECES or end <= half or end - len(own) >= ends[-1] - half):
            starts[at] = len(pieces)
            pieces += own
    return [*pieces, encoder.end], starts


class Ear:
    def __init__(self, encoder: Encoder, fitted: Path) -> None:
        import numpy as np

        from runner.reading.tuning import tuned

        with np.load(fitted, allow_pickle=False) as stored:
            learned = dict(stored)
        self._encoder, self._network = encoder, Network(tuned(encoder.weights, learned))
        self._kinds: list[str] = learned["labels"].tolist()
        self._heads = {
            name: (learned[f"{name}.weight"].astype(np.float32), learned[f"{name}.bias"].astype(np.float32))
            for name in ("kinds", "fair", "ornament")
        }
        self._heard = lru_cache(maxsize=32)(self._hear)

    def hear(self, text: str) -> Impression:
        return self._heard(tuple(WORD.findall(text)))

    def _hear(self, words: tuple[str, ...]) -> Impression:
        import numpy as np

        pieces, starts = as_pieces(list(words), self._encoder)
        rows = self._network.rows(pieces)
        whole = np.concatenate([rows[0], rows.mean(axis=0)])
        kinds = self._sums("kinds", whole)
        kinds = np.exp(kinds - kinds.max())
        fair = (1 / (1 + np.exp(-self._sums("fair", whole)))).tolist()
        ornament = (1 / (1 + np.exp(-self._sums("ornament", rows)[:, 0]))).tolist()
        return Impression(
            dict(zip(self._kinds, (kinds / kinds.sum()).tolist(), strict=True)),
            dict(zip(GRADES, fair, strict=True)),
            tuple(ornament[starts[at]] if at in starts else 0.0 for at in range(len(words))),
        )

    def _sums(self, head: str, rows: Vector) -> Vector:
        """einsum, unlike `@`, starts no threads that would cost more than the sum."""
        import numpy as np

        weight, bias = self._heads[head]
        return np.asarray(np.einsum("...d,ld->...l", rows, weight) + bias)
