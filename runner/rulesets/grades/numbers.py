"""Loads numbers.toml."""

import tomllib
from pathlib import Path

from runner.core.vocabulary import Grade, Skill, Value


class Range(Value):
    start: int
    maximum: int


class Numbers(Value):
    chance: dict[Grade, int]
    bounds: dict[str, int]
    meters: dict[str, Range]
    thresholds: dict[str, int]
    points: dict[str, int]
    skills: dict[str, tuple[Skill, ...]]
    edges: dict[str, tuple[Skill, ...]]
    costs: dict[str, dict[Grade, int]]
    overflow: dict[str, int]
    renown: dict[Grade, int]
    comforts: dict[str, dict[str, float]]
    wear: dict[str, float]


NUMBERS = Numbers.model_validate(
    tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
)
