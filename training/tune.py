"""Tunes MiniLM on lessons/, and writes the weights that the built-in reader loads. See README.md."""

import argparse
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.optim.lr_scheduler import LambdaLR

from runner.reading.embeddings import Encoder, load_encoder
from runner.reading.impressions import WORD, as_pieces
from runner.reading.meaning import TUNED
from training import lessons
from training.lessons import LETTERS, Lesson
from training.network import Student

UNKNOWN = -1  # a label that the lesson doesn't give
BATCH = 128  # lines
RATE = 2.2e-3
DOUBT = 0.01  # of each label of a grade, which keeps the model from growing too sure
RESUMED = 0.4  # of that rate, for weights that are only being touched up
SEED = 3


class Example(NamedTuple):
    pieces: Tensor
    kind: Tensor
    fair: Tensor
    ornament: Tensor


def as_example(lesson: Lesson, kinds: list[str], encoder: Encoder) -> Example:
    text = "".join(part for part, _ in lesson.parts())
    adorned = [ornament for part, ornament in lesson.parts() for _ in part]
    words = list(WORD.finditer(text))
    pieces, starts = as_pieces([it[0] for it in words], encoder)
    ornament = [UNKNOWN] * len(pieces)
    for at, start in starts.items():
        ornament[start] = adorned[words[at].start()]
    fair = [UNKNOWN if it in lesson.maybe else it in lesson.fair for it in LETTERS]
    kind = kinds.index(lesson.kind) if lesson.kind else UNKNOWN
    return Example(
        torch.tensor(pieces), torch.tensor([kind]), *(torch.tensor(it).float() for it in (fair, ornament))
    )


def batches(examples: list[Example], random: Random) -> list[Example]:
    """Lines of like length go together, which spares padding."""
    ordered = sorted(examples, key=lambda it: len(it.pieces) + 3 * random.random())
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    random.shuffle(groups)
    return [
        Example(
            *(
                pad_sequence(list(column), batch_first=True, padding_value=UNKNOWN if at else 0)
                for at, column in enumerate(zip(*group, strict=True))
            )
        )
        for group in groups
    ]


def loss_on(batch: Example, student: Student) -> Tensor:
    kinds, fair, ornament = student(batch.pieces)

    def yes_or_no(sums: Tensor, labels: Tensor, doubt: float = 0) -> Tensor:
        known = labels != UNKNOWN
        softened = labels[known] * (1 - 2 * doubt) + doubt
        return functional.binary_cross_entropy_with_logits(sums[known], softened, reduction="sum")

    of_kinds = functional.cross_entropy(
        kinds, batch.kind[:, 0], ignore_index=UNKNOWN, label_smoothing=0.02, reduction="sum"
    )
    return (
        0.7 * of_kinds + yes_or_no(fair, batch.fair, DOUBT) + 0.4 * yes_or_no(ornament, batch.ornament)
    ) / BATCH


def optimizers_for(student: Student) -> list[torch.optim.Optimizer]:
    """In a short trial Muon brought the loss to 4.0, and Adam alone to 6.0."""
    halves = [it for name, it in student.learned.items() if name.endswith((".down", ".up"))]
    rest = [it for name, it in student.learned.items() if not name.endswith((".down", ".up"))]
    return [
        torch.optim.Muon(halves, RATE, weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, RATE / 2, weight_decay=0, fused=True),
    ]


def tune(taught: list[Lesson], rounds: int, path: Path, start_from: Path | None) -> None:
    torch.manual_seed(SEED)
    random, encoder, kinds = Random(SEED), load_encoder(), sorted({it.kind for it in taught if it.kind})
    student, steps = Student(encoder.weights, len(kinds)), rounds * -(-len(taught) // BATCH)
    before = {}  # a touch-up is averaged with what it began from, which reads better than either
    if start_from:
        student.resume(start_from)
        before = {name: it.detach().numpy().copy() for name, it in student.learned.items()}
    pace = RESUMED if start_from else 1
    schedules = [
        LambdaLR(it, lambda at: pace * min((at + 1) / 30, 1 - at / steps)) for it in optimizers_for(student)
    ]
    for number in range(1, rounds + 1):
        start, losses = time.perf_counter(), []
        for batch in batches(
            [as_example(it, kinds, encoder) for it in lessons.varied(taught, random)], random
        ):
            (loss := loss_on(batch, student)).backward()
            torch.nn.utils.clip_grad_norm_(student.learned.values(), 5)
            for schedule in schedules:
                schedule.optimizer.step()
                schedule.optimizer.zero_grad()
                schedule.step()
            losses.append(loss.item())
        now = {name: it.detach().numpy() for name, it in student.learned.items()}
        arrays = {name: ((it + before.get(name, it)) / 2).astype(np.float16) for name, it in now.items()}
        np.savez_compressed(path, digest=lessons.digest(taught), labels=kinds, **arrays)
        print(f"Round {number}: loss {np.mean(losses):.3f}, {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6, help="how many times each lesson is seen")
    parser.add_argument("--to", type=Path, default=TUNED)
    parser.add_argument("--start-from", type=Path, help="weights to touch up, with the same kinds")
    options = parser.parse_args()
    tune(lessons.every(), options.rounds, options.to, options.start_from)
