"""Fits the weights by which a line is matched to one of an obstacle's ways.

    uv run --group training python -m training.ways

Run it after changing ways/*.jsonl or runner/reading/way_signs.py, and commit the weights that it writes. The
model is a softmax over the open ways and "none of them". Its signs name no way, so it serves any world.
"""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.in_play import recent_in, scenes
from runner import referee
from runner.reading import nearest_way, way_signs
from runner.reading.meaning import load_meaning
from runner.reading.way_signs import Evidence

SAMPLES = sorted((Path(__file__).parent / "ways").glob("*.jsonl"))
# A sign is multiplied by these before the fit, which lets its weight grow further.
LIKENESS, MEANING = 5.0, 2.0

Array = NDArray[np.float64]


def digest() -> str:
    return hashlib.sha256(repr([it.read_text(encoding="utf-8") for it in SAMPLES]).encode()).hexdigest()


def examples() -> Iterator[tuple[Evidence, str]]:
    meaning = load_meaning()
    for path in SAMPLES:
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            game, scene = scenes(row["world"])[row["scene"]]
            text, recent = referee.plainly(row["text"], scene, meaning), recent_in(scene)
            first = referee.first_try(
                game, scene, referee.first_reading(game, text, scene, recent, meaning), recent
            )
            yield way_signs.gather(text, first, scene, meaning), row["means"]


def fit(ways: Array, absent: Array, lines: Array, chosen: list[int]) -> Array:
    """`ways` is by line, way and sign. The choice after the last way is none of them."""
    from scipy.optimize import minimize

    size, every = ways.shape[2], np.arange(len(chosen))

    def loss(weights: Array) -> tuple[float, Array]:
        scores = np.column_stack([ways @ weights[:size] + absent, lines @ weights[size:]])
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        surprise = -np.log(odds[every, chosen]).sum()
        odds[every, chosen] -= 1
        slope = np.concatenate([np.einsum("lw,lws->s", odds[:, :-1], ways), odds[:, -1] @ lines])
        return surprise + weights @ weights / 2, slope + weights

    return np.asarray(minimize(loss, np.zeros(size + lines.shape[1]), jac=True, method="L-BFGS-B").x)


def train() -> None:
    found, labels = zip(*examples(), strict=True)
    most, of_a_way, of_a_line = (
        max(len(it.ways) for it in found),
        [*next(iter(found[0].ways.values()))],
        [*found[0].line],
    )
    ways, absent = np.zeros((len(found), most, len(of_a_way))), np.full((len(found), most), -np.inf)
    for number, it in enumerate(found):
        ways[number, : len(it.ways)] = [[signs[name] for name in of_a_way] for signs in it.ways.values()]
        absent[number, : len(it.ways)] = 0
    scale = np.array([LIKENESS if name in way_signs.LIKENESSES else 1 for name in of_a_way])
    lines = np.array([[*it.line.values(), *MEANING * it.vector] for it in found], dtype=np.float64)
    chosen = [
        [*it.ways].index(label) if label in it.ways else most for it, label in zip(found, labels, strict=True)
    ]
    way, line, meaning = np.split(
        fit(ways * scale, absent, lines, chosen), [len(scale), len(scale) + len(of_a_line)]
    )
    weights = {
        "digest": digest(),
        "way": dict(zip(of_a_way, np.round(way * scale, 3).tolist(), strict=True)),
        "line": dict(zip(of_a_line, np.round(line, 3).tolist(), strict=True)),
        "meaning": np.round(MEANING * meaning, 3).tolist(),
    }
    nearest_way.FITTED.write_text(json.dumps(weights) + "\n", encoding="utf-8")
    print(f"ways: {len(found)} examples")


if __name__ == "__main__":
    train()
