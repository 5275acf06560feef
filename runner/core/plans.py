"""Clever plans: using what a thing is like against an obstacle, in a way that its author never listed."""

from runner.core import effects, ordinary
from runner.core.intent import Intent, Refusal, Ruling
from runner.core.play import Play
from runner.core.scene import UNLISTED, Scene
from runner.core.tables import Plan
from runner.core.words import capital, definite

_BURNING = ("burn", "fire")  # whatever the aim, only what is flammable burns


def _listed(scene: Scene, means: str) -> bool:
    return means in scene.world.things or means in scene.features() or means.startswith(UNLISTED)


def _name(scene: Scene, means: str) -> str:
    return definite(scene.name_of(means)) if _listed(scene, means) else f"the {means}"


def properties_of(scene: Scene, means: str) -> set[str]:
    """`means` is a thing, a feature, or the noun for something unlisted."""
    words = {means}
    if _listed(scene, means):
        named = scene.features().get(means) or scene.thing(means)
        words = {ordinary.head(name).removesuffix("s") for name in (named.name, *named.aka)}
        words |= set(getattr(named, "tags", ()))
    return {name for name, nouns in scene.tables.properties.items() if name in words or words & nouns}


def plan_for(scene: Scene, intent: Intent) -> Plan | None:
    obstacle = scene.standing().get(intent.target or "")
    if intent.way or not intent.means or not obstacle:
        return None
    properties = properties_of(scene, intent.means)
    fitting = [
        plan
        for plan in scene.tables.plans
        if plan.property in properties and set(plan.against) & set(obstacle.kinds)
        if intent.task in plan.tasks or (intent.aim in plan.aims and intent.task not in _BURNING)
    ]
    return max(fitting, key=lambda plan: intent.task in plan.tasks, default=None)


def by_plan(scene: Scene, intent: Intent) -> Ruling | Refusal | None:
    if not (plan := plan_for(scene, intent)):
        return None
    means, name = intent.means, _name(scene, intent.means)
    if means in scene.world.things and means not in scene.at_hand():
        return Refusal(reason=f"You don't have {name}.")
    if not _listed(scene, means) and not ordinary.thing_is_here(scene, means, intent.mentioned):
        return Refusal(reason=f"There is no {means} here.")
    because = plan.because.format(Means=capital(name))
    return Ruling(difficulty=plan.difficulty, skill=plan.skill, rule="plan", because=because)


def carry_out(play: Play, intent: Intent, plan: Plan) -> None:
    scene, obstacle = play.scene, intent.target or ""
    play.tell(plan.success.format(means=_name(scene, intent.means)))
    if plan.uses_up and intent.means in scene.carried and not scene.thing(intent.means).key:
        play.part_with(intent.means, as_cost=True)
    play.tell(scene.world.obstacles[obstacle].passed)
    effects.clear(play, obstacle=obstacle)
