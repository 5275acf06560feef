"""Reads a plan: what is used, against which obstacle, and to what end."""

from collections.abc import Iterator, Sequence
from typing import cast

from runner.core import plans
from runner.core.intent import Intent
from runner.core.scene import Scene
from runner.core.vocabulary import Aim
from runner.reading import mentions
from runner.reading.patterns import AIMS
from runner.reading.phrases import nouns_of
from runner.reading.tokens import Token, plain


def plan_in(intent: Intent, tokens: Sequence[Token], scene: Scene) -> Intent | None:
    """The intent as a plan, if its words make one against an obstacle here."""
    if not (standing := scene.standing()):
        return None
    said, found = plain(tokens), mentions.find(tokens, scene)
    named = {it.id for it in found} | {intent.target}
    aimed_at = [name for name, it in standing.items() if named & {name, it.person or name, *it.blocks}]
    aims: list[Aim | None] = [cast(Aim, aim) for aim, pattern in AIMS.items() if pattern.search(said)]
    purposeful = (
        bool(set(aims) - {"bypass"})
        or intent.task == "burn"
        or (bool(aims) and intent.task in ("use", "drop"))
    )
    for obstacle in aimed_at or (standing if purposeful or scene.encounter else ()):
        for means in _means(intent, tokens, found, scene):
            for aim in (*aims, None):
                plan = intent.model_copy(update={"target": obstacle, "means": means, "aim": aim, "tool": ""})
                if plans.plan_for(scene, plan):
                    return plan.model_copy(update={"named": "", "object": (), "context": ()})
    return None


def _means(
    intent: Intent, tokens: Sequence[Token], found: Sequence[mentions.Mention], scene: Scene
) -> Iterator[str]:
    """Things at hand, then scenery, then whatever other nouns were typed."""
    yield from (it.id for it in found if it.kind in ("carried", "loose"))
    yield from (it.id for it in found if it.kind == "feature")
    taken = {
        i
        for it in found
        if it.kind in ("carried", "loose", "feature", "obstacle", "person")
        for i in range(it.start, it.end)
    }
    yield from nouns_of([it for i, it in enumerate(tokens) if i not in taken and i > 0], scene.tables)
