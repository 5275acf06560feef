"""Arriving somewhere, and saying what is there."""

from runner.core import events
from runner.core.play import Play
from runner.core.words import series


def arrive(play: Play, place: str, *, passing: bool = False) -> None:
    scene = play.scene
    if place != scene.here:
        play.emit(events.Moved(who=scene.actor, place=place), seen=True)
        play.note_witnesses()
    play.shown = set()
    first = play.mark("visited", scene.seat, place)
    if passing:
        return
    play.paragraph()
    if not play.tell(scene.place.description if first else scene.place.again):
        play.say("return", f"You are back at {scene.place.name}.", place=scene.place.name)
    describe_contents(play)


def describe_contents(play: Play) -> None:
    scene = play.scene
    play.paragraph()
    standing = scene.standing().values()
    in_the_way = {obstacle.person for obstacle in standing}
    for who in scene.people_here():
        person = scene.person(who)
        if who in in_the_way and scene.mark("seen", scene.seat, who):
            continue
        play.mark("seen", scene.seat, who)
        if not play.tell(person.here):
            play.say("present", f"{person.name} is here.", who=person.name)
    for who in scene.people_here(down=True):
        state = "dead" if scene.mark("dead", who) else "senseless"
        play.say("", f"{scene.person(who).name} lies {state} on the ground.")
    for other in scene.company():
        play.say("present", f"{scene.name_of(other)} is here.", who=scene.name_of(other))
    if loose := [scene.thing(thing).name for thing in scene.lying_here if not scene.guard_of(thing)]:
        play.say("loose", f"You can see {series(loose)} here.", things=series(loose))
    play.shown = set()
    show_new_obstacles(play)


def show_new_obstacles(play: Play) -> None:
    standing = play.scene.standing()
    for name, obstacle in standing.items():
        if name not in play.shown:
            play.paragraph()
            play.tell(obstacle.text)
    play.shown = set(standing)
