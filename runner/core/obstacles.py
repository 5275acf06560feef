"""Getting past obstacles, by the author's ways and by ways that the author never listed."""

from runner.core import effects
from runner.core.gates import price_of
from runner.core.intent import Intent, Refusal, Ruling
from runner.core.limits import VERDICTS
from runner.core.play import Play
from runner.core.scene import Scene
from runner.core.vocabulary import DIFFICULTY_OF, hardest
from runner.core.words import capital, lower_first, series


def _hint(scene: Scene, obstacle: str) -> str:
    ways = [lower_first(way.do) for name, way in scene.open_ways().items() if name.startswith(f"{obstacle}.")]
    return f" You might {series(ways[:3], 'or')}." if ways else ""


def in_the_way(scene: Scene, obstacle: str) -> Refusal:
    it = scene.world.obstacles[obstacle]
    if it.at and not it.blocks and not it.guards:
        return Refusal(reason=f"What will you do about {it.name}?{_hint(scene, obstacle)}")
    return Refusal(reason=f"First you must deal with {scene.name_of(obstacle)}.{_hint(scene, obstacle)}")


def not_that_way(scene: Scene, obstacle: str) -> Refusal:
    return Refusal(reason=f"That would not settle {scene.name_of(obstacle)}.{_hint(scene, obstacle)}")


def by_author(scene: Scene, intent: Intent) -> Ruling | None:
    if not intent.way:
        return None
    way, name = scene.way(intent.way), scene.name_of(intent.way.partition(".")[0])
    because = "Nothing is left to chance here."
    if way.grade != "none":
        because = f"The world sets the grade for {name}: this way {VERDICTS[DIFFICULTY_OF[way.grade]]}."
    skill = way.skill or scene.tables.tasks[way.tasks[0]].skill
    return Ruling(difficulty=DIFFICULTY_OF[way.grade], skill=skill, rule="author", because=because)


def tackled(scene: Scene, intent: Intent) -> str | None:
    """The obstacle that this action would clear although its author did not list it."""
    task = scene.task(intent)
    if intent.way or intent.topic or (task.move == "attack" and scene.person_in(intent)):
        return None
    for name, obstacle in scene.standing().items():
        unaimed = obstacle.at is None and intent.target is None and not intent.named
        aimed = intent.target is not None and intent.target in (name, obstacle.person, *obstacle.blocks)
        if (aimed or unaimed) and set(task.beats) & set(obstacle.kinds):
            return name
    return None


def no_easier_than_the_author_meant(scene: Scene, obstacle: str, ruling: Ruling) -> Ruling:
    ways = scene.world.obstacles[obstacle].ways.values()
    plain = [way.grade for way in ways if not (way.when or way.needs or way.pay or way.grade == "impossible")]
    floor = hardest("medium", *(DIFFICULTY_OF[grade] for grade in plain))
    if ruling.rule == "power" or hardest(floor, ruling.difficulty) == ruling.difficulty:
        return ruling
    because = f"{capital(scene.name_of(obstacle))} makes this harder than it would otherwise be."
    return ruling.model_copy(update={"difficulty": floor, "rule": "obstacle", "because": because})


def take_way(play: Play, intent: Intent, name: str) -> None:
    way = play.scene.way(name)
    play.tell(way.success)
    play.pay(price_of(play.scene, intent), play.scene.person_in(intent))
    if way.clears:
        effects.clear(play, obstacle=name.partition(".")[0], first=way.then)
    else:
        effects.apply(play, way.then)


def fail_way(play: Play, name: str) -> None:
    way = play.scene.way(name)
    if not play.tell(way.failure):
        play.say("failure", f"You try to {lower_first(way.do)}, and fail.", do=lower_first(way.do))
    effects.apply(play, way.cost, as_cost=True)


def pass_unlisted(play: Play, intent: Intent, obstacle: str) -> None:
    play.say("success", f"You {intent.summary}, and it works.", do=intent.summary)
    play.pay(intent.offer, play.scene.person_in(intent))
    name = play.scene.name_of(obstacle)
    if not play.tell(play.scene.world.obstacles[obstacle].passed):
        play.say("passed", f"You are past {name}.", what=name)
    effects.clear(play, obstacle=obstacle)
