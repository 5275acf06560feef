"""Whether what an action is aimed at is here."""

from runner.core import events
from runner.core.intent import Intent, Refusal
from runner.core.play import Play
from runner.core.scene import UNLISTED, Scene
from runner.core.words import bare, capital, series

MOST_PASSERS_BY = 4  # in one place

# These can be aimed at something far off or absent.
_AT_ANY_DISTANCE = ("go", "look", "search", "examine", "gesture", "wait", "rest", "sleep", "scout", "consume")


def target_must_be_here(scene: Scene, intent: Intent) -> Refusal | None:
    move, target = scene.task(intent).move, intent.target
    if scene.open_handed or move in _AT_ANY_DISTANCE:
        return None
    if target and scene.is_person(target):
        return _person_must_be_here(scene, intent, target)
    if target in scene.state.characters and target not in (scene.actor, *scene.company()):
        return Refusal(reason=f"{scene.name_of(target)} is not here.")
    if target in scene.world.places and target not in (scene.here, *scene.exits()):
        return Refusal(reason=f"You are not at {scene.name_of(target)}.")
    noun = intent.named.rpartition(" ")[2]
    if noun in scene.tables.landmarks | scene.tables.animals and not intent.mentioned and move != "forage":
        return Refusal(reason=f"There is no {intent.named} here.")
    return None


def _person_must_be_here(scene: Scene, intent: Intent, who: str) -> Refusal | None:
    name = scene.person(who).name
    if who in scene.people_here():
        return None
    if who in scene.people_here(down=True):
        if scene.task(intent).move in ("steal", "take", "heal", "attempt", "attack"):
            return None
        return Refusal(reason=f"{capital(name)} is in no state to answer.")
    if who.startswith(UNLISTED):
        crowd = sum(other.startswith(UNLISTED) for other in scene.people_here())
        if (scene.place.busy or intent.mentioned) and crowd < MOST_PASSERS_BY:
            return None
    company = series(scene.person(other).name for other in scene.people_here())
    absent = (
        f"There is no {bare(name)} here." if who.startswith(UNLISTED) else f"{capital(name)} is not here."
    )
    return Refusal(reason=absent + (f" You can see {company}." if company else ""))


def bring_passer_by(play: Play, intent: Intent) -> None:
    """An ordinary person whom play has reached for is here from now on."""
    who = intent.target
    if who and play.scene.is_person(who) and who.startswith(UNLISTED) and who not in play.state.whereabouts:
        if not _person_must_be_here(play.scene, intent, who):
            play.emit(events.Sent(person=who, to=play.scene.here), seen=True)


def needs_someone(scene: Scene, intent: Intent, verb: str) -> Refusal | None:
    if scene.open_handed or scene.person_in(intent):
        return None
    names = [scene.person(who).name for who in scene.people_here()]
    if not names:
        return Refusal(reason=f"There is nobody here to {verb}.")
    return Refusal(reason=f"Who do you want to {verb}: {series(names, 'or')}?")
