"""The shape of a move: refuse, grade, then succeed or fail."""

from collections.abc import Callable
from dataclasses import dataclass

from runner.core.intent import Intent, Refusal, Ruling
from runner.core.play import Play
from runner.core.scene import Scene
from runner.core.vocabulary import Difficulty


def _allow(scene: Scene, intent: Intent) -> Refusal | None:
    return None


def _as_tabled(scene: Scene, intent: Intent, ruling: Ruling) -> Ruling:
    return ruling


def plain_failure(play: Play, intent: Intent) -> None:
    play.say(f"failure.{intent.task}", f"You try to {intent.summary}, and fail.", do=intent.summary)


@dataclass(frozen=True)
class MoveRules:
    succeed: Callable[[Play, Intent], None]
    refuse: Callable[[Scene, Intent], Refusal | None] = _allow
    grade: Callable[[Scene, Intent, Ruling], Ruling] = _as_tabled
    fail: Callable[[Play, Intent], None] = plain_failure
    timed: bool = False  # it spends its own time when it succeeds


def regraded(ruling: Ruling, difficulty: Difficulty, because: str) -> Ruling:
    return ruling.model_copy(update={"difficulty": difficulty, "rule": "situation", "because": because})
