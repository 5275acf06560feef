"""What can be done at all: an ordinary person's limits, or a mythic world's, and what a world lacks."""

from itertools import pairwise

from runner.core.intent import Intent, Ruling
from runner.core.scene import Scene
from runner.core.vocabulary import DIFFICULTIES, DIFFICULTY_OF, Difficulty, Measure, hardest
from runner.core.words import indefinite

_UNITS: dict[Measure, str] = {"kg": "kg", "m": "m", "s": "seconds", "foes": "foes at once", "kph": "km/h"}
_ONLY_MENTIONS = ("search", "talk", "look", "examine", "gesture", "wait", "go", "sway", "browse")


def cannot_use_what_the_world_lacks(scene: Scene, intent: Intent) -> Ruling | None:
    task = scene.task(intent)
    used = [intent.tool, *([] if task.move in _ONLY_MENTIONS or intent.target else _heads(intent.object))]
    for word in used:
        technology = scene.tables.technology.get(word)
        if technology and technology not in scene.world.technology:
            because = f"There is no such thing as {indefinite(word)} in this world."
            return Ruling(difficulty="impossible", skill=task.skill, rule="technology", because=because)
    return None


def by_power(scene: Scene, intent: Intent) -> Ruling | None:
    task = scene.task(intent)
    if not task.power:
        return None
    grade = scene.world.mythic.powers.get(task.power) if scene.world.mythic else None
    if grade:
        because = f"{task.name} is among this world's powers."
        return Ruling(difficulty=DIFFICULTY_OF[grade], skill=task.skill, rule="power", because=because)
    because = f"{task.name} is beyond anyone in this world."
    return Ruling(difficulty="impossible", skill=task.skill, rule="power", because=because)


def by_measure(scene: Scene, intent: Intent) -> Ruling | None:
    """The hardest of the physical limits that the action's weights, distances and numbers touch."""
    task = scene.task(intent)
    rulings = []
    for name in task.limits:
        limit = scene.tables.limits[name]
        if (amount := _amount(scene, intent, limit.measure)) is None:
            continue
        mythic = scene.world.mythic
        most = mythic.limits.get(name, limit.steps[-1]) if mythic else limit.steps[-1]
        passed = sum(amount > step * most / limit.steps[-1] for step in limit.steps)
        unit, who = _UNITS[limit.measure], "a hero" if mythic else "an ordinary person"
        because = (
            f"That is about {_round(amount)} {unit}; {who} can {limit.name} {_round(most)} at the utmost."
        )
        rulings.append(
            Ruling(difficulty=DIFFICULTIES[passed + 1], skill=task.skill, rule="limit", because=because)
        )
    return max(rulings, key=lambda ruling: DIFFICULTIES.index(ruling.difficulty), default=None)


def by_catalogue(scene: Scene, intent: Intent) -> Ruling:
    task = scene.task(intent)
    difficulty, word = _listed(intent, task.by) or (task.base, "")
    measured = by_measure(scene, intent)
    counted = "foes" in task.limits
    if measured and (not (word or counted) or hardest(measured.difficulty, difficulty) != difficulty):
        return measured
    subject = f"{task.name} ({word})" if word else task.name
    because = f"{subject} {VERDICTS[difficulty]}."
    return Ruling(difficulty=difficulty, skill=task.skill or intent.skill, rule="catalogue", because=because)


VERDICTS: dict[Difficulty, str] = {
    "none": "is never risky",
    "very_easy": "is something nearly anyone manages",
    "easy": "is something most people manage",
    "medium": "is a fair chance either way",
    "hard": "needs skill or luck",
    "very_hard": "rarely works",
    "nearly_impossible": "is at the very edge of what can be done",
    "impossible": "is beyond one person",
}


def _listed(intent: Intent, by: dict[str, Difficulty]) -> tuple[Difficulty, str] | None:
    """The first word or pair of words that the task's row lists, looking at the object before the rest."""
    for words in (intent.object, intent.context):
        for word, following in pairwise((*words, "")):
            for phrase in (f"{word} {following}", word):
                material = following and words is intent.object and by.get(phrase) == "impossible"
                if phrase in by and not (material and phrase == word):
                    return by[phrase], phrase
    return None


def _heads(words: tuple[str, ...]) -> list[str]:
    return [" ".join(words[-2:]), *words[-1:]]


def _amount(scene: Scene, intent: Intent, measure: Measure) -> float | None:
    if measure in intent.quantities:
        return intent.quantities[measure]
    typical = scene.tables.typical.get(measure, {})
    each = next((typical[head] for head in _heads(intent.object) if head in typical), None)
    if measure == "foes" and intent.count > 1:
        return (each or 1) * intent.count
    return each * intent.count if each and measure == "kg" else each


def _round(amount: float) -> str:
    return f"{amount:,.0f}" if amount >= 10 else f"{amount:.2g}"
