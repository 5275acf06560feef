"""Vitality, Stress, Renown and Fatigue: harm, mending, and the wear of time."""

from typing import cast

from runner.core import day, events
from runner.core.play import Play
from runner.core.ruleset import Comfort, Harm, Pace
from runner.rulesets.grades.numbers import NUMBERS
from runner.rulesets.grades.odds import signed


def shift(play: Play, meter: str, by: int) -> int:
    """Move a meter as far as its range allows, report it, and give how far it went."""
    scene = play.scene
    now = scene.character.meters[meter]
    by = max(0, min(NUMBERS.meters[meter].maximum, now + by)) - now
    if not by or scene.character.fallen:
        return 0
    play.emit(events.MeterChanged(who=scene.actor, meter=meter, by=by), seen=True)
    label = f"{signed(by)} {meter.title()}"
    if (by > 0) == (meter in ("vitality", "renown")):
        play.note("gain", label)
    else:
        play.cost("wound" if meter == "vitality" else meter, abs(by), label)
    if meter == "vitality" and by < 0:
        play.mark("untended", scene.actor)
        if now + by == 0:
            play.emit(events.Fell(who=scene.actor), seen=True)
    return by


def affect(play: Play, harm: Harm, amount: int) -> None:
    if harm == "wound":
        shift(play, "vitality", -amount)
    else:
        shift(play, harm, amount)


def recover(play: Play, comfort: Comfort, minutes: int) -> None:
    scene = play.scene
    share = minutes / 60 if comfort in ("rest", "sleep") else 1.0
    if comfort == "sleep":
        _note(play, "awake", max(0, _noted(play, "awake") - 4 * minutes))
        if not (scene.place.indoors or scene.has_edge("fire") or scene.has_edge("shelter")):
            share *= NUMBERS.wear["rough_sleep_share"]
    if comfort == "medicine":
        play.mark("untended", scene.actor, value=0)
    for meter, rate in NUMBERS.comforts[comfort].items():
        amount = int(rate * share)
        if meter == "stress":
            amount = min(
                amount, max(0, scene.character.meters["stress"] - int(NUMBERS.wear["calmest_by_rest"]))
            )
        shift(play, meter, amount if meter == "vitality" else -amount)


def time_passes(play: Play, minutes: int, pace: Pace) -> None:
    """Walking in the wilds tires, and so does staying up. Resting never does."""
    if pace == "resting":
        return
    if pace == "walking" and play.scene.place.wilds:
        points, left = divmod(_noted(play, "walked") + minutes, int(NUMBERS.wear["walking_minutes"]))
        _note(play, "walked", left)
        shift(play, "fatigue", points)
    awake, limit = _noted(play, "awake") + minutes, int(NUMBERS.wear["waking_minutes"])
    if awake >= limit + day.WATCH:
        awake -= day.WATCH
        shift(play, "fatigue", 1)
    _note(play, "awake", awake)


def _noted(play: Play, name: str) -> int:
    return cast(int, play.state.notes.get(f"{name}:{play.scene.actor}", 0))


def _note(play: Play, name: str, value: int) -> None:
    play.emit(events.Noted(key=f"{name}:{play.scene.actor}", value=value))
