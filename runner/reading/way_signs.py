"""The evidence that a line means one of the open ways, or none of them. training/ways.py weighs it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from runner.core.intent import Intent, Refusal, Ruling
from runner.core.scene import Scene
from runner.core.world import Way
from runner.reading import clauses, deeds, guesses, mentions, ways
from runner.reading.lexicon import lexicon_for
from runner.reading.meaning import Meaning
from runner.reading.tokens import (
    DETERMINERS,
    QUESTION_WORDS,
    STOP_WORDS,
    Token,
    content,
    content_words,
    hits,
    key,
    tokenize,
    wordset,
)

if TYPE_CHECKING:
    from runner.reading.embeddings import Encoded, Vector

Signs = dict[str, float]

LIKENESSES = (
    "as a whole",
    "its words found",
    "their words found",
    "best word",
)  # these signs are cosines, which vary little
_MOVES = (
    "attempt",
    "attack",
    "talk",
    "sway",
    "go",
    "look",
    "examine",
    "search",
    "take",
    "use",
    "give",
    "gesture",
    "wait",
    "rest",
    "consume",
)
_IN_COMMON = ("worded", "echoed", "a task", "read task", "its thing", "named")
_FILLER = wordset(
    "i am going to would like want try can could just okay ok so um uh well and the a an we will all "
    "right please really very actually then"
)
_GIST = 20  # words; embedding takes time in proportion
_DOUBTS = wordset("not never no too hate wonder wish")


@dataclass(frozen=True)
class FirstTry:
    """What the rest of the reader made of a line. With no steps, it made nothing of it."""

    steps: Sequence[Intent]
    ruling: Ruling | Refusal | None  # of the first step
    impossible: bool = False  # whether any step is


@dataclass(frozen=True)
class Evidence:
    ways: dict[str, Signs]
    line: Signs  # about the line alone
    vector: Vector


def _gist(tokens: Sequence[Token]) -> str:
    """The line, losing first its filler, then its small words, then its middle, until it is short."""
    words = [it.word[:20] for it in tokens if it.word[0].isalnum()]
    for dropped in (_FILLER, STOP_WORDS):
        if len(words) > _GIST:
            words = [word for word in words if word not in dropped] or words
    return " ".join(words if len(words) <= _GIST else words[: _GIST // 2] + words[-_GIST // 2 :])


@lru_cache(maxsize=512)
def _encoded(meaning: Meaning, text: str) -> Encoded:
    return meaning.encode(_gist(tokenize(text)))


def gather(text: str, first: FirstTry, scene: Scene, meaning: Meaning) -> Evidence:
    tokens = tokenize(clauses.without_ornaments(text))
    said, kinds = meaning.encode(_gist(tokens)), meaning.hear(text).kinds
    by_task: Signs = {}
    for label, chance in kinds.items():
        task = label if label in guesses.NO_ACTION else guesses.verb_of(label, scene.tables).task
        by_task[task] = by_task.get(task, 0) + chance
    signs = {
        name: _by_meaning(said, way, meaning)
        | _by_words(tokens, way, name, first, scene)
        | _by_kind(by_task, way, scene)
        for name, way in scene.open_ways().items()
    }
    return Evidence(signs, _of_the_line(text, tokens, first, by_task, scene), said.whole)


def is_remote(text: str, first: FirstTry, scene: Scene) -> bool:
    """No exit or thing is barred, and the line has no word, task or name in common with any way."""
    if scene.encounter or any(it.blocks or it.guards for it in scene.standing().values()):
        return False
    tokens = tokenize(clauses.without_ornaments(text))
    signs = (_by_words(tokens, way, name, first, scene) for name, way in scene.open_ways().items())
    return not any(of_a_way[sign] for of_a_way in signs for sign in _IN_COMMON)


def _by_meaning(said: Encoded, way: Way, meaning: Meaning) -> Signs:
    other = _encoded(meaning, " ".join((way.do, *way.words)))
    likeness = said.pieces @ other.pieces.T
    cosines = (
        said.whole @ other.whole,
        likeness.max(axis=0).mean(),
        likeness.max(axis=1).mean(),
        likeness.max(),
    )
    return dict(zip(LIKENESSES, map(float, cosines), strict=True))


def _by_words(tokens: Sequence[Token], way: Way, name: str, first: FirstTry, scene: Scene) -> Signs:
    obstacle_id, lexicon = name.partition(".")[0], lexicon_for(scene.tables)
    obstacle, found = scene.world.obstacles[obstacle_id], {it.id for it in mentions.find(tokens, scene)}
    typed, label = {it.stem for it in content(tokens)}, content_words(way.do)
    siblings = {word for it in obstacle.ways.values() if it is not way for word in content_words(it.do)}
    verbs = (
        lexicon.verb_at(tokens, at)
        for at in range(len(tokens))
        if not at or tokens[at - 1].word not in DETERMINERS
    )
    tasks, move = {it.task for it in verbs if it}, scene.tables.tasks[way.tasks[0]].move
    return {
        "read first": any(it.way == name for it in first.steps[:1]),
        "read later": any(it.way == name for it in first.steps[1:]),
        "read and worded": any(it.way == name for it in first.steps) and hits(key(tokens), way.words) > 0,
        "worded": min(2, hits(key(tokens), way.words)) / 2,
        "echoed": len(typed & set(label)) / (len(label) or 1),
        "echoed alone": bool(typed & set(label) - siblings),
        "its verb": bool(typed & set(label[:1])),
        "its task": way.tasks[0] in tasks,
        "a task": bool(tasks & set(way.tasks)),
        "read task": any(it.task in way.tasks for it in first.steps),
        "its thing": any(ways.is_its_thing(it, scene, way) for it in found),
        "thing unnamed": bool(way.needs) and not any(ways.is_its_thing(it, scene, way) for it in found),
        "named": bool(found & {obstacle_id, obstacle.person, *obstacle.blocks}),
        "spoken to": move in ("talk", "sway")
        and any(scene.task(it).move in ("talk", "sway") for it in first.steps),
        "speech for a deed": move not in ("talk", "sway")
        and any(scene.task(it).move == "talk" for it in first.steps),
        "free": way.grade == "none",
    }


def _by_kind(by_task: Signs, way: Way, scene: Scene) -> Signs:
    tasks, skill = scene.tables.tasks, way.skill or scene.tables.tasks[way.tasks[0]].skill
    return {
        "sounds its task": sum(by_task.get(it, 0) for it in way.tasks) ** 0.5,
        "sounds its skill": sum(
            p for it, p in by_task.items() if skill and it in tasks and tasks[it].skill == skill
        )
        ** 0.5,
    }


def _of_the_line(text: str, tokens: Sequence[Token], first: FirstTry, by_task: Signs, scene: Scene) -> Signs:
    intent, ruling, tasks = next(iter(first.steps), None), first.ruling, scene.tables.tasks
    line, words = deeds.take_apart(text, scene.tables), [it.word for it in tokens]
    fine = isinstance(ruling, Ruling)
    elsewhere = (
        intent is not None
        and intent.target is not None
        and not intent.way
        and not any(intent.target in (name, it.person, *it.blocks) for name, it in scene.standing().items())
    )
    signs: Signs = {
        "always": 1,
        "unread": not intent,
        "refused": isinstance(ruling, Refusal),
        "rolled": isinstance(ruling, Ruling)
        and ruling.difficulty != "none"
        and not any(it.way for it in first.steps),
        "a way": any(it.way for it in first.steps),
        "steps": len(first.steps) > 1,
        "aimed elsewhere": fine and elsewhere,
        "a thing": bool(fine and intent and intent.thing and not intent.way),
        "a topic": bool(intent and intent.topic),
        "holds back": bool(intent and intent.task == "refrain"),
        "doubts": bool(_DOUBTS & set(words)),
        "asks": line.asks,
        "inquires": bool(words) and words[0] in QUESTION_WORDS,
        "addressed": line.addressed,
        "no deed": not line.deeds,
        "length": min(len(words), 20) / 20,
        "sounds idle": sum(by_task.get(it, 0) for it in guesses.NO_ACTION),
        "sounds risky": sum(p for it, p in by_task.items() if it in tasks and guesses.is_risky(tasks[it])),
    }
    for move in _MOVES:
        signs[f"read {move}"] = bool(intent and not intent.way and scene.task(intent).move == move)
        signs[f"sounds {move}"] = sum(
            p for it, p in by_task.items() if it in tasks and tasks[it].move == move
        )
    return signs
