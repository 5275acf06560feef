"""What can be done at all: an ordinary person's limits, or a mythic world's, and what a world lacks."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from runner.core.derived import once_for_each
from runner.core.intent import Intent, Ruling
from runner.core.scene import Scene
from runner.core.tables import Tables
from runner.core.vocabulary import DIFFICULTIES, DIFFICULTY_OF, Difficulty, Measure, hardest
from runner.core.words import capital, indefinite, lower_first

DEVICE_USE = "device_use"  # the catalogue's row for working any machine that the world lacks

# These moves can name a device without working it.
_ONLY_MENTIONS = (
    "search",
    "talk",
    "look",
    "gesture",
    "wait",
    "go",
    "sway",
    "browse",
    "take",
    "rest",
    "sleep",
)
_SCREENS = ("computers", "electricity")
_CONVEYED = ("ride", "row", "flee", "fly")  # "escape in a helicopter"

# Which of a thing's sizes each limit is measured against.
_SIZES = {
    "jump": "wide",
    "swim": "wide",
    "row": "wide",
    "underwater": "wide",
    "jump_up": "tall",
    "climb": "tall",
    "fall": "tall",
    "throw.height": "tall",
}
_REACHES = ("jump", "jump_up", "climb", "throw", "shot")  # these fall short of the moon wherever it is named
_SMALLER = {"toy": 0.001, "model": 0.001, "baby": 0.15, "empty": 0.3, "narrow": 0.4, "small": 0.5, "low": 0.3}
_AFTER_THE_NOUN = frozenset((
    "above", "overhead", "aloft", "high", "clean", "clear", "straight", "right", "single", "singlehanded",
    "handed", "barehanded", "uphill", "upstairs", "downstairs", "away", "apart", "aside", "back", "ashore",
    "outside", "forward", "upright", "twice", "time", "underwater", "unaided", "dead", "overnight", "today",
    "ground", "root", "shoulder", "head", "half", "way", "top", "solid", "still", "dust", "powder",
))  # fmt: skip
_MISSILES = frozenset(("arrow", "bolt", "bullet", "round"))  # five of these are not five foes

_OPENINGS = (("door",), ("window",), ("shutter",), ("hatch",))
_PERCHES = frozenset(("finger", "fingertip", "nose", "chin"))

_ON_A_PERCH = 0.15  # of what can be lifted
_NO_BURDEN = 8  # kg
_A_FEW_STEPS = 20  # metres
_BURST = 100  # metres: a pace can be held this far
_TIRING = 0.16  # the power of distance by which it then falls, as running records do
# The heaviest load that costs no distance, and the power of weight by which distance then falls.
_LADEN = {"throw": (1, 0.85), "throw.height": (1, 0.85), "carry.distance": (20, 2)}

_UNITS: dict[Measure, tuple[tuple[float, float, str], ...]] = {  # from what amount, what size, what name
    "kg": ((2000, 1000, "tonnes"), (0, 1, "kg")),
    "m": ((2000, 1000, "km"), (0, 1, "m")),
    "s": ((172_800, 86_400, "days"), (7200, 3600, "hours"), (120, 60, "minutes"), (0, 1, "seconds")),
    "kph": ((0, 1, "km/h"),),
    "foes": ((0, 1, "foes at once"),),
}
_FIGURES = {
    "kg": "weighs about {}",
    "kph": "moves at about {}",
    "foes": "counts as about {}",
    "wide": "is about {} across",
    "tall": "is about {} high",
    "m": "means about {}",
}


class _Amount(NamedTuple):
    value: float
    wording: str = "That is about {}"
    thing: str = ""  # whose typical figure this is, if the player gave none


def cannot_use_what_the_world_lacks(scene: Scene, intent: Intent) -> Ruling | None:
    device = intent.variant == DEVICE_USE
    if intent.task == "think" or not (device or intent.tool or intent.object or intent.context):
        return None
    task = scene.task(intent)
    lighting = intent.tool == "flashlight" and task.move in ("look", "examine", "search")  # any light will do
    used = [
        "" if lighting else intent.tool,
        *([] if task.move in _ONLY_MENTIONS or intent.target else _heads(intent.object)),
    ]
    if task.move == "search" and "check" in intent.summary:  # "check the GPS for an oasis"
        used += [it for it in _heads(intent.object) if scene.tables.technology.get(it) == "computers"]
    if task.move == "sway" and not intent.target:  # "fire up the chainsaw"
        used += _heads(intent.object)
    if intent.task in _CONVEYED:
        used += intent.context
    elif task.move not in ("talk", "gesture", "search"):  # "look it up on the internet"
        named = (*intent.context, *map(" ".join, pairwise((*intent.object, *intent.context))))
        used += [word for word in named if scene.tables.technology.get(word) in _SCREENS]
    owned = (None, *scene.world.technology)
    lacking = next((indefinite(it) for it in used if scene.tables.technology.get(it) not in owned), None)
    if not (lacking or device):
        return None
    because = f"There is no such thing{f' as {lacking}' if lacking else ''} in this world."
    return Ruling(
        difficulty="impossible", skill=intent.skill or task.skill, rule="technology", because=because
    )


def by_power(scene: Scene, intent: Intent) -> Ruling | None:
    task = scene.task(intent)
    if not task.power:
        return None
    grade = scene.world.mythic.powers.get(task.power) if scene.world.mythic else None
    if grade:
        because = f"{task.name} is among this world's powers."
        return Ruling(
            difficulty=DIFFICULTY_OF[grade], skill=intent.skill or task.skill, rule="power", because=because
        )
    because = f"{task.name} is beyond anyone in this world."
    return Ruling(difficulty="impossible", skill=intent.skill or task.skill, rule="power", because=because)


def by_measure(scene: Scene, intent: Intent, listed: str = "") -> Ruling | None:
    """The hardest of the physical limits that the action's weights, distances and numbers touch.

    `listed` is a thing that the task's own row grades, and so knows better than its typical figure does.
    """
    rulings = [
        _against(scene, intent, name, amount)
        for name in _limits_on(scene, intent)
        if (amount := _amount(scene, intent, name)) and not _is_listed(amount, listed)
        if name != "carry.distance" or amount.value > _A_FEW_STEPS
    ]
    return max(rulings, key=lambda ruling: DIFFICULTIES.index(ruling.difficulty), default=None)


@once_for_each
def _unadorned(tables: Tables) -> dict[tuple[str | None, ...], Ruling]:
    return {}


def by_catalogue(scene: Scene, intent: Intent) -> Ruling:
    if intent.heard_as:
        task = scene.task(intent)
        because = f"As you describe it, {lower_first(task.name)} {VERDICTS[intent.heard_as]}."
        skill = intent.skill or task.skill or "athletics"
        return Ruling(difficulty=intent.heard_as, skill=skill, rule="catalogue", because=because)
    words = (*intent.object, *intent.context)
    if not words and not intent.quantities and intent.count == 1:  # as a button is: only its task counts
        known, key = _unadorned(scene.tables), (intent.task, intent.variant, intent.skill)
        return known.get(key) or known.setdefault(key, _as_catalogued(scene, intent))
    ruling = _as_catalogued(scene, intent)
    for hazard in scene.tables.hazards if ruling.difficulty != "none" else ():
        word = next((it for it in words if it in hazard.words), None)
        if (
            word
            and scene.task(intent).skill in hazard.skills
            and hardest(ruling.difficulty, hazard.at_least) != ruling.difficulty
        ):
            because = f"{scene.task(intent).name} ({word}) {VERDICTS[hazard.at_least]}."
            ruling = ruling.model_copy(
                update={"difficulty": hazard.at_least, "rule": "catalogue", "because": because}
            )
    return ruling


def _as_catalogued(scene: Scene, intent: Intent) -> Ruling:
    task = scene.task(intent)
    difficulty, word = _listed(intent, task.by) or _listed_by_family(scene, intent) or (task.base, "")
    if measured := by_measure(scene, intent, word):
        # A figure says how hard a plain task is. Where more than that is known, it can only make it harder.
        plain = not word and task.base in ("very_easy", "easy", "medium") and "foes" not in task.limits
        floor = "easy" if difficulty == "none" else difficulty
        if plain or hardest(measured.difficulty, floor) != floor:
            return measured
    subject = f"{task.name} ({word})" if word else task.name
    if (
        intent.sounds
        and not word
        and difficulty != "none"
        and hardest(intent.sounds, difficulty) != difficulty
    ):
        subject, difficulty = f"As you describe it, {lower_first(task.name)}", intent.sounds
    because = f"{subject} {VERDICTS[difficulty]}."
    return Ruling(difficulty=difficulty, skill=intent.skill or task.skill, rule="catalogue", because=because)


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
    named = _named(intent.object)
    for words in (named, (*intent.object[len(named) :], *intent.context)):
        for word, following in pairwise((*words, "")):
            for phrase in (f"{word} {following}", word):
                material = following and words is named and by.get(phrase) == "impossible"
                # The door of a house is broken as a door is.
                whole = words is not named and named[-1:] in _OPENINGS and by.get(phrase) == "impossible"
                if phrase in by and not whole and not (material and phrase == word):
                    return by[phrase], phrase
    return None


def _listed_by_family(scene: Scene, intent: Intent) -> tuple[Difficulty, str] | None:
    """Who or what a blow, a theft or a plea is aimed at makes every special case of it harder too."""
    task = scene.task(intent)
    if task.by or task.move == "attempt" or task.base == "none":
        return None
    found = _listed(intent, scene.tables.tasks[intent.task].by)
    return found if found and hardest(found[0], task.base) != task.base else None


def _is_listed(amount: _Amount, listed: str) -> bool:
    return bool(amount.thing) and amount.thing == listed


def _limits_on(scene: Scene, intent: Intent) -> Iterator[str]:
    for own in scene.task(intent).limits or (intent.task,):
        if own == "jump" and _is_upright(scene, intent):
            yield "jump_up"
        else:
            yield from (name for name in scene.tables.limits if name.partition(".")[0] == own)


def _is_upright(scene: Scene, intent: Intent) -> bool:
    """Whether what is jumped has height to clear, as a fence has, and not width, as a ditch has."""
    sizes = scene.tables.typical["m"]
    return any(f"tall {head}" in sizes for head in _heads(intent.object))


def _against(scene: Scene, intent: Intent, name: str, amount: _Amount) -> Ruling:
    limit = scene.tables.limits[name]
    handled = name in ("lift", "carry") or (name == "drag" and not intent.variant and amount.thing != "rope")
    if handled and amount.value <= _NO_BURDEN:
        return Ruling(
            difficulty="none", skill=None, rule="limit", because="That is too light to be any risk."
        )
    scale = _heroic_scale(scene, name) * _hindrance(scene, intent, name)
    aid, advantage = _leverage(scene, intent, name)
    scale *= advantage
    passed = sum(amount.value > step * scale for step in limit.steps)
    who = ("a hero" if scene.world.mythic else "an ordinary person") + aid
    figure = amount.wording.format(_in_units(amount.value, limit.measure))
    most = _in_units(limit.steps[-1] * scale, limit.measure).removesuffix(" foes at once")
    difficulty = DIFFICULTIES[passed + 1]
    because = f"{figure}, which{aid} {VERDICTS[difficulty]}."
    if hardest(difficulty, "very_hard") == difficulty:
        because = f"{figure}; {who} can {limit.name} {most} at the utmost."
    skill = intent.skill or scene.task(intent).skill or "athletics"
    return Ruling(difficulty=difficulty, skill=skill, rule="limit", because=because)


def _heroic_scale(scene: Scene, name: str) -> float:
    granted = scene.world.mythic.limits if scene.world.mythic else {}
    kin = "lift" if name == "take" else name.partition(".")[0]
    return next((granted[it] / scene.tables.limits[it].steps[-1] for it in (name, kin) if it in granted), 1)


def _leverage(scene: Scene, intent: Intent, name: str) -> tuple[str, float]:
    """The tool that multiplies a limit, in words, and by how much. Only one that the player names counts."""
    tags = scene.thing(intent.thing).tags if intent.thing in scene.at_hand() else ()
    for tag, tool in scene.tables.tools.items() if name in ("lift", "drag") else ():
        if tool.advantage > 1 and (tag in tags or intent.tool in tool.words):
            return f" with {tool.name}", tool.advantage
    return "", 1


def _hindrance(scene: Scene, intent: Intent, name: str) -> float:
    """The share of a limit that is left: nobody sprints a mile, or throws an anvil as far as a stone."""
    if name.endswith(".pace") and (distance := _distance(scene, intent, name)):
        return float(min(1, _BURST / distance) ** _TIRING)
    if name == "lift" and _PERCHES.intersection(intent.context):
        return _ON_A_PERCH
    if name in _LADEN and (load := _amount(scene, intent, "carry")):
        light, power = _LADEN[name]
        return float((light / max(light, load.value)) ** power)
    return 1


def _distance(scene: Scene, intent: Intent, pace: str) -> float:
    own = pace.partition(".")[0]
    found = _amount(scene, intent, own) if own in scene.tables.limits else None
    return found.value if found else intent.quantities.get("m", 0)


def _amount(scene: Scene, intent: Intent, name: str) -> _Amount | None:
    measure, stated = scene.tables.limits[name].measure, intent.quantities
    if measure in stated and name != "throw.height":
        each = intent.count if measure == "kg" and intent.object else 1
        return _Amount(stated[measure] * each)
    if name.endswith(".pace"):
        distance, time = _distance(scene, intent, name), stated.get("s")
        return _Amount(3.6 * distance / time) if distance and time else None
    # An author knows the real size of an obstacle, and whatever can be owned can be lifted.
    roped = intent.variant == "grapnel"  # it is the line that is thrown, not what it catches
    known = intent.way or (measure == "kg" and (roped or intent.thing in scene.at_hand()))
    usual = None if known or scene.task(intent).base == "none" else _typical(scene, intent, name, measure)
    if measure == "foes" and intent.count > 1 and not _MISSILES.intersection(intent.object[-1:]):
        return _Amount((usual.value if usual else 1) * intent.count)
    if measure == "kg" and usual and intent.count > 1:
        return _Amount(usual.value * intent.count, "Together they weigh about {}")
    return usual


def _typical(scene: Scene, intent: Intent, name: str, measure: Measure) -> _Amount | None:
    typical, size = scene.tables.typical.get(measure, {}), _SIZES.get(name)
    # In "jump onto the roof" the thing follows a preposition, so the action has no object.
    words = intent.object or (intent.context[:2] if name == "jump_up" else ())
    if name == "throw.height":  # the object is what is thrown, not what it must clear
        words = intent.context[:2] if "over" in intent.summary.split() else ()
    keys = [(f"{size} {head}", head, size) for head in _heads(words) if size]
    keys += [(head, head, measure) for head in (*_heads(words), *(intent.context * (name in _REACHES)))]
    for key, thing, kind in keys:
        if key in typical and (kind != "m" or " " not in key):
            smaller = next((word for word in words if word in _SMALLER and word not in thing), None)
            called = f"{smaller} {thing}" if smaller else thing
            value = typical[key] * _SMALLER.get(smaller or "", 1)
            return _Amount(value, f"{_subject(called, kind)} {_FIGURES[kind]}", thing)
    return None


def _subject(thing: str, kind: str) -> str:
    if thing in ("everyone", "everybody", "light", "lightning", "sound", "space", "orbit", "armour", "armor"):
        return capital(thing)
    alone = kind == "m" or thing in ("moon", "sun", "world", "earth", "sea", "ocean", "wind")
    return f"The {thing}" if alone else capital(indefinite(thing))


def _named(words: tuple[str, ...]) -> tuple[str, ...]:
    """A phrase up to its noun: "ox" in "ox overhead"."""
    return (*words[:1], *takewhile(lambda word: word not in _AFTER_THE_NOUN, words[1:]))


def _heads(words: tuple[str, ...]) -> list[str]:
    """What a phrase names: its last two words, then its last."""
    named = _named(words)
    return [" ".join(named[-2:]), *named[-1:]]


def _in_units(amount: float, measure: Measure) -> str:
    size, unit = next((size, unit) for least, size, unit in _UNITS[measure] if amount >= least)
    amount /= size
    if amount >= 1e9:
        return f"a billion {unit} or more"
    return f"{amount:,.0f} {unit}" if amount >= 10 else f"{round(amount, 1 if amount >= 1 else 2):g} {unit}"
