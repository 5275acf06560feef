"""Grades an intent. The first rule that applies wins, and the ruling names it."""

from collections.abc import Collection

from runner.core import gates, limits, obstacles, plans, precedents
from runner.core.intent import Intent, Refusal, Ruling
from runner.core.moves import move_for
from runner.core.moves.presence import target_must_be_here
from runner.core.scene import Scene
from runner.core.vocabulary import Condition, Skill

# The skills that each condition hinders.
_HINDERED: dict[Condition, tuple[Skill, ...]] = {
    "dark": ("athletics", "acrobatics", "shooting", "survival", "crafting", "medicine"),
    "wet": ("athletics", "acrobatics", "survival"),
    "haste": ("athletics", "acrobatics", "stealth", "sleight_of_hand", "crafting", "medicine", "shooting"),
    "unarmed": ("fighting",),
}
_UNHINDERED = ("swim", "wade", "row", "lift", "push", "force", "run", "flee", "chase")
THREAT = "threat"  # in `Intent.own`: the threat that an action is aimed at


def grade(scene: Scene, intent: Intent) -> Ruling | Refusal:
    """A vote outranks the author and the tables, but not a gate, a certainty or an impossibility."""
    ruling = by_the_rules(scene, intent)
    if isinstance(ruling, Refusal) or ruling.difficulty in ("none", "impossible"):
        return ruling
    return precedents.by_vote(scene, intent, ruling)


def by_the_rules(scene: Scene, intent: Intent) -> Ruling | Refusal:
    return (
        gates.cannot_ask_someone_across_their_line(scene, intent)
        or gates.cannot_claim_a_past_that_never_was(scene, intent)
        or limits.cannot_use_what_the_world_lacks(scene, intent)
        or _way_must_be_open(scene, intent)
        or gates.cannot_offer_money_you_lack(scene, intent)
        or _physically_impossible(scene, intent)
        or plans.by_plan(scene, intent)
        or gates.cannot_use_a_tool_you_lack(scene, intent)
        or obstacles.by_author(scene, intent)
        or target_must_be_here(scene, intent)
        or gates.by_shared_past(scene, intent)
        or _by_tables(scene, intent)
    )


def _way_must_be_open(scene: Scene, intent: Intent) -> Refusal | None:
    if intent.way and intent.way not in scene.open_ways():
        return Refusal(reason="That chance has passed.")
    return None


def _from_tables(scene: Scene, intent: Intent) -> Ruling:
    if intent.task == "other" and intent.estimate and THREAT in intent.own:
        because = f"Pushing back a threat this way {limits.VERDICTS[intent.estimate]}."
        return Ruling(difficulty=intent.estimate, skill=intent.skill, rule=THREAT, because=because)
    if intent.task == "other" and intent.estimate:
        because = f"No table covers this; by the reader's estimate it {limits.VERDICTS[intent.estimate]}."
        return Ruling(difficulty=intent.estimate, skill=intent.skill, rule="estimate", because=because)
    return limits.by_power(scene, intent) or limits.by_catalogue(scene, intent)


def _physically_impossible(scene: Scene, intent: Intent) -> Ruling | None:
    ruling = _from_tables(scene, intent)
    return ruling if ruling.difficulty == "impossible" else None


def _by_tables(scene: Scene, intent: Intent) -> Ruling | Refusal:
    ruling = _from_tables(scene, intent)
    if obstacle := obstacles.tackled(scene, intent):
        ruling = obstacles.no_easier_than_the_author_meant(scene, obstacle, ruling)
    else:
        move = move_for(scene, intent)
        if refusal := move.refuse(scene, intent):
            return refusal
        ruling = precedents.by_precedent(scene, intent, move.grade(scene, intent, ruling))
    if ruling.difficulty == "none":
        return ruling
    present = {*intent.conditions, *ruling.conditions}
    present |= {"dark"} if scene.is_dark else set()
    present |= {"wet"} if scene.place.wet else set()
    return ruling.model_copy(update={"conditions": hindering(present, intent, ruling)})


def hindering(present: Collection[str], intent: Intent, ruling: Ruling) -> tuple[Condition, ...]:
    return tuple(
        condition
        for condition, skills in _HINDERED.items()
        if condition in present and ruling.skill in skills and intent.task not in _UNHINDERED
    )
