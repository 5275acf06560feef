"""Checks the tables' grade against how the whole deed sounds, since no catalogue lists every feat or idiom.

The tables' grade stands wherever it is a fair one. The line has lost its ornament, so no boast is heard.
"""

from dataclasses import replace

from runner.core import grading, limits
from runner.core.intent import Intent, Ruling
from runner.core.scene import UNLISTED, Scene
from runner.core.vocabulary import DIFFICULTY_OF, GRADE_OF, GRADES, Grade
from runner.reading import Read, Reading, deeds, grammar, guesses, phrases, quantities
from runner.reading.clauses import Clause
from runner.reading.guesses import CERTAIN, CONFIDENT, DEVICE, LIKELY, Hearing, is_risky
from runner.reading.impressions import Impression
from runner.reading.tokens import content, plain

_AS_FAIR = 0.15  # a grade whose chance is this near the best is as good
_FEW_WORDS, _SURELY = 2, 0.9  # a deed of so few words is impossible only at this chance
_IN_A_WORLD, _UNASKED = 0.75, 0.95  # in play few lines are marvels, so it takes more, or the player is asked

# By how much another grade must be the fairer to overrule the tables.
_USUALLY = 0.35
_WHEN_FREE = 0.4  # for what the tables let pass with no roll
_WHEN_MEASURED = 0.45
_TO_ALLOW = 0.8  # what they forbid, or have weighed
_WHEN_LISTED = 0.85  # for anything done to what the world lists, which can only prove impossible
_NEVER = 1.1

_NEVER_DARING = ("talk", "look", "examine", "search", "vow", "buy", "sell", "browse")


def weighed(reading: Read, line: deeds.Line, heard: Hearing) -> Read:
    if not isinstance(reading, Reading) or not _is_open_to_doubt(reading, line, heard):
        return reading
    intent, scene, fair = reading.intent, heard.scene, heard.impression.fair
    own = _grade_of(intent, ruling := _by_tables(intent, scene))
    if _nearest_fair(own, heard.impression) == own and not (own == "none" and reading.rest):
        return reading
    given = max(own, later := _hardest_in(reading.rest, heard), key=GRADES.index)
    heard_as = _nearest_fair(given, heard.impression)
    if max(fair.values()) - fair[given] < _margin(intent, ruling, given, heard_as, scene):
        return reading
    deed = guesses.chief_deed(intent, line)
    if _is_of_two_minds(given, heard_as, heard) or _only_disputes_the_row(
        intent, given, heard_as, deed, heard
    ):
        return reading
    if heard_as == "impossible":
        if _leads_nowhere(intent, heard) or not _is_a_marvel(heard):
            return reading
        doubted = fair[heard_as] < _UNASKED and not scene.open_handed
        return replace(_as_impossible(reading, heard), doubted=doubted)
    if "none" in (given, heard_as) and _is_the_worlds_to_answer(reading, later, line, heard):
        return reading
    if heard_as == "none":
        intent = intent if own == "none" else _as_harmless(intent, deed, heard)
        return replace(reading, intent=intent, rest=reading.rest if later == "none" else "")
    if later != "none" and (own == "none" or _steps(given, heard_as) < 0):
        return reading  # what is heard may be the later step, which is weighed in its turn
    if deed and (own == "none" or scene.task(intent).power or scene.task(intent).base == "impossible"):
        intent = _as_risky(deed, heard)
    elif _steps(given, heard_as) < 0:  # calling a lock friendly buys nothing
        bare = min(given, _bare_grade(intent, given, deed, heard), key=GRADES.index)
        heard_as = max(heard_as, bare, key=GRADES.index)
    return replace(reading, intent=_sounding(intent, heard_as, scene))


def _is_open_to_doubt(reading: Reading, line: deeds.Line, heard: Hearing) -> bool:
    intent = reading.intent
    if (
        intent.way
        or intent.means
        or intent.task == "suppose"
        or heard.impression.kind.startswith(guesses.SPOKEN)
    ):
        return False
    if limits.cannot_use_what_the_world_lacks(heard.scene, intent):
        return False
    alone = len(line.deeds) == 1 and not line.outcome and line.deeds[0].task == intent.task
    return not (alone and _is_all_in_the_tables(intent, line.deeds[0], heard.scene))


def _is_all_in_the_tables(intent: Intent, deed: Clause, scene: Scene) -> bool:
    """Whether each of its words is the catalogue's wording, a measure, or a thing that its row grades."""
    words = [it for at, it in enumerate(deed.tokens) if deed.verb and at not in deed.verb.own]
    nouns, task = phrases.nouns_of(words, scene.tables), scene.task(intent)
    if guesses.is_spelt_out(deed) and len(nouns) <= is_risky(task):
        return True
    measured = bool(quantities.measures(words)) and limits.by_measure(scene, intent) is not None
    pointed = is_risky(task) and any(it.word == "it" for it in words[:1])  # the model can't see what "it" is
    return bool(nouns or measured or pointed) and all(it in task.by for it in nouns)


def _nearest_fair(grade: Grade, impression: Impression) -> Grade:
    needed = max(impression.fair.values()) - _AS_FAIR
    return min((it for it in GRADES if impression.fair[it] >= needed), key=lambda it: abs(_steps(grade, it)))


def _bare_grade(intent: Intent, given: Grade, deed: Clause | None, heard: Hearing) -> Grade:
    """How the verb and its noun sound, with no other word."""
    if not (deed and deed.verb):
        return given
    verb = plain(deed.tokens[at] for at in deed.verb.own)
    noun = "".join(f" the {it}" for it in (intent.object or intent.context)[-1:] if it not in verb)
    return _nearest_fair(given, heard.meaning.hear(verb + noun))


def _only_disputes_the_row(
    intent: Intent, given: Grade, heard_as: Grade, deed: Clause | None, heard: Hearing
) -> bool:
    """Where the task's row grades the thing, only the line's other words can make it harder."""
    if heard_as == "none" or not set(intent.object[-1:]) & heard.scene.task(intent).by.keys():
        return False
    return _steps(given, heard_as) < 0 or _bare_grade(intent, given, deed, heard) == heard_as


def _steps(grade: Grade, other: Grade) -> int:
    return GRADES.index(other) - GRADES.index(grade)


def _by_tables(intent: Intent, scene: Scene) -> Ruling:
    return limits.by_power(scene, intent) or limits.by_catalogue(scene, intent)


def _grade_of(intent: Intent, ruling: Ruling) -> Grade:
    """With the conditions that the words name, since the model hears those too."""
    grade = GRADE_OF[ruling.difficulty]
    if grade in ("none", "impossible"):
        return grade
    return GRADES[min(GRADES.index(grade) + len(grading.hindering(intent.conditions, intent, ruling)), 4)]


def _hardest_in(rest: str, heard: Hearing) -> Grade:
    reading = grammar.read(rest, heard.scene, heard.recent) if rest else None
    if not isinstance(reading, Reading):
        return "none"
    own = _grade_of(reading.intent, _by_tables(reading.intent, heard.scene))
    shorter = reading.rest if len(reading.rest) < len(rest) else ""
    return max(own, _hardest_in(shorter, heard), key=GRADES.index)


def _is_listed(intent: Intent) -> bool:
    return bool(intent.thing or (intent.target and not intent.target.startswith(UNLISTED)))


def _is_of_two_minds(given: Grade, heard_as: Grade, heard: Hearing) -> bool:
    """Whether the kind that the model hears sides with the tables, against the grade that it hears."""
    task = guesses.task_of(heard.impression.kind, heard.scene.tables)
    if given == "none":
        return heard_as != "impossible" and (
            not is_risky(task) or heard.impression.fair["routine"] > CONFIDENT
        )
    if heard_as == "none" and given != "routine" and is_risky(task):
        return heard.impression.fair["none"] < CERTAIN
    return given == "impossible" and bool(task.power)


def _is_a_marvel(heard: Hearing) -> bool:
    """To be told wrongly that a deed is impossible is the worst ruling, so a plain short one needs more."""
    kind = heard.impression.kind
    wondrous = kind == DEVICE or guesses.task_of(kind, heard.scene.tables).power
    needed = 0 if wondrous else _SURELY if len(content(heard.tokens)) <= _FEW_WORDS else CONFIDENT
    return heard.impression.fair["impossible"] > max(needed, 0 if heard.scene.open_handed else _IN_A_WORLD)


def _leads_nowhere(intent: Intent, heard: Hearing) -> bool:
    """A journey to a place that the world lacks is refused, at no cost."""
    bound = intent.task == "go" and intent.named and not heard.scene.open_handed
    return bool(bound) and heard.impression.kind in ("go", "ride", "row", "run")


def _is_the_worlds_to_answer(reading: Reading, later: Grade, line: deeds.Line, heard: Hearing) -> bool:
    """A blow with no foe, or a walk to nowhere, is refused with a reason, which a new grade would hide."""
    if heard.scene.open_handed:
        return False
    intent = reading.intent
    aimed = heard.scene.task(intent).move in ("attack", "steal", "sway", "go")
    if later != "none" or (aimed and heard.support(intent) > LIKELY):
        return True
    return guesses.is_read_by_the_scene(intent, line)


def _margin(intent: Intent, ruling: Ruling, given: Grade, heard_as: Grade, scene: Scene) -> float:
    """The more the tables or the world know of a deed, the more it takes to overrule them."""
    harder = _steps(given, heard_as) > 0
    if given == heard_as or (scene.world.mythic and ruling.rule in ("power", "limit") and heard_as != "none"):
        return _NEVER  # the model knows only ordinary people
    if _is_listed(intent):
        return _WHEN_LISTED if heard_as == "impossible" and intent.target not in scene.exits() else _NEVER
    if given == "none":
        chatting = scene.task(intent).move in _NEVER_DARING and heard_as != "impossible"
        return _NEVER if chatting else _WHEN_FREE
    if ruling.rule == "limit":
        return _WHEN_MEASURED if harder else _NEVER if intent.quantities else _TO_ALLOW
    return _TO_ALLOW if given == "impossible" else _USUALLY


def _as_impossible(reading: Reading, heard: Hearing) -> Reading:
    """A mythic world may still grant a marvel, as it may any power."""
    intent, scene, kind = reading.intent, heard.scene, heard.impression.kind
    if kind == DEVICE:
        modern = set(scene.world.technology) - {"gunpowder", "steam"}
        return (
            reading
            if modern or intent.thing or intent.task == "think"
            else Reading(Intent(task="other", variant=limits.DEVICE_USE, summary=intent.summary))
        )
    power = kind not in guesses.NO_ACTION and guesses.task_of(kind, scene.tables).power
    if power or scene.world.mythic or not is_risky(scene.task(intent)):
        return Reading(Intent(task=kind if power else "superhuman", summary=intent.summary))
    return Reading(intent.model_copy(update={"heard_as": "impossible"}))


def _as_harmless(intent: Intent, deed: Clause | None, heard: Hearing) -> Intent:
    label = heard.likeliest(risky=False)
    guess = guesses.as_deed(label, deed, heard) if deed and label != "use" else None
    free = guess and not guess.way and _by_tables(guess, heard.scene).difficulty == "none"
    return guess if guess and free else Intent(task="gesture", summary=intent.summary)


def _as_risky(deed: Clause, heard: Hearing) -> Intent:
    """A guess never starts a fight or a theft in a world."""
    label = heard.likeliest(risky=True)
    guess, task = guesses.as_deed(label, deed, heard), guesses.task_of(label, heard.scene.tables)
    fitting = is_risky(heard.scene.task(guess)) and not heard.scene.task(guess).power
    if fitting and (heard.scene.open_handed or task.move == "attempt"):
        return guess
    return guesses.as_deed("other", deed, heard).model_copy(update={"skill": task.skill or "athletics"})


def _sounding(intent: Intent, grade: Grade, scene: Scene) -> Intent:
    """The conditions are added again when it is ruled on."""
    ruling = _by_tables(intent, scene)
    if _is_listed(intent) or intent.way or _grade_of(intent, ruling) == grade:
        return intent
    hindered = len(grading.hindering(intent.conditions, intent, ruling))
    return intent.model_copy(
        update={"heard_as": DIFFICULTY_OF[GRADES[max(1, GRADES.index(grade) - hindered)]]}
    )
