"""A verb means different things by what it is done to: picking up an ox is lifting it."""

from runner.core.scene import Scene
from runner.reading.draft import Draft
from runner.reading.mentions import THINGS, pick
from runner.reading.phrases import nouns_of

_HEAVY = 15  # kg: picking up more than this is lifting


def reconsider_task(draft: Draft) -> None:
    scene, found, move, verb = draft.scene, draft.found, draft.move, draft.verb
    nouns = nouns_of(draft.parts.object, scene.tables)
    head, direct = (
        nouns[-1] if nouns else "",
        bool(draft.parts.body) and draft.parts.body[0] in draft.parts.object,
    )
    first = [it for it in found if it.start == found[0].start]
    person, place, thing = pick(first, "person"), pick(found, "exit", "place"), pick(first, *THINGS[:3])
    obstacle = scene.world.obstacles.get(pick(first, "obstacle") or "")
    if (
        move == "look"
        and draft.task == "look"
        and (pick(found, "feature", "person", "obstacle", *THINGS[:3]) or (direct and head))
    ):
        draft.task = "examine"
    elif move == "take" and not thing and scene.tables.typical["kg"].get(head, 0) > _HEAVY:
        draft.task = "lift"
    elif (
        move == "take"
        and not thing
        and place
        and place != scene.here
        and not pick(found, "feature", "obstacle")
    ):
        draft.task = "go"
    elif (
        verb in ("get", "have", "have some", "have a drink")
        and pick(first, "sold")
        and not pick(first, "carried", "loose")
    ):
        draft.task = "buy"
    elif verb in ("read", "open") and thing and scene.thing(thing).uses:
        draft.task = "use"
    elif verb == "leave" and pick(first, "carried"):
        draft.task = "drop"
    elif (
        verb in ("find", "look for", "seek")
        and place
        and place != scene.here
        and not pick(found, "feature", "obstacle")
    ) or (draft.task == "run" and place and not scene.encounter and not scene.barrier(place)):
        draft.task = "go"
    elif draft.task == "run" and scene.encounter and not found and not _some_way_lists(scene, "run"):
        draft.task = "flee"
    elif draft.task == "attack" and not person and _is_inanimate(draft, head):
        draft.task = "force"
    elif (draft.task in ("push", "force", "cut") and person and not obstacle) or (
        draft.task == "throw" and "at" in draft.words and pick(found, "person")
    ):
        draft.task = "attack"
    elif verb.endswith(" food") and move == "forage" and not scene.place.wilds:
        draft.task = "search"
    elif draft.task == "calm_animal" and person and not obstacle:
        draft.task = "give" if verb == "feed" else "charm"
    elif (
        draft.task == "perform" and not scene.people_here() and not scene.place.busy and not scene.standing()
    ):
        draft.task = "gesture"


def _some_way_lists(scene: Scene, task: str) -> bool:
    return any(task in way.tasks for way in scene.open_ways().values())


def _is_inanimate(draft: Draft, head: str) -> bool:
    scene = draft.scene
    if obstacle := pick(draft.found, "obstacle"):
        return "door" in scene.world.obstacles[obstacle].kinds and not _some_way_lists(scene, "attack")
    solid = head in scene.tables.scenery or head in scene.tables.tasks["force"].by
    return solid and head not in scene.tables.typical["foes"] and draft.verb != "kill"
