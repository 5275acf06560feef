"""Goals that players set themselves. Hard-won steps fill a vow's track, and keeping it earns a strength."""

from collections import Counter

from runner.core import events
from runner.core.intent import Intent, Refusal, Ruling
from runner.core.play import Play
from runner.core.scene import Scene
from runner.core.state import Vow
from runner.core.vocabulary import SKILLS, Skill
from runner.core.words import share_a_word

LENGTH = 6  # of the track
MOST_VOWS = 3
RENOWN_FOR_KEEPING = 10
RENOWN_FOR_FORSAKING = -5
_STEPS = {"easy": 1, "medium": 1, "hard": 2, "very_hard": 3, "nearly_impossible": 3}
_FOR_A_GOAL = 3  # that the vow names; any other counts one


def _meant(scene: Scene, intent: Intent) -> Vow | None:
    vows = scene.character.vows
    return max(vows, key=lambda vow: (share_a_word(vow.words, intent.object), vow.progress), default=None)


def refuse(scene: Scene, intent: Intent) -> Refusal | None:
    vows = scene.character.vows
    if intent.task == "vow":
        if not intent.speech or not intent.object:
            return Refusal(reason="What do you swear to do? Say “I vow to ...”.")
        if len(vows) >= MOST_VOWS:
            return Refusal(reason=f"You can hold {MOST_VOWS} vows at once. Fulfil one, or forsake one.")
        if any(vow.text == intent.speech for vow in vows):
            return Refusal(reason="You have sworn that already.")
    elif not (vow := _meant(scene, intent)):
        return None if scene.open_handed else Refusal(reason="You have sworn no vow. Say “I vow to ...”.")
    elif intent.task == "fulfil_vow" and vow.progress < LENGTH:
        return Refusal(
            reason=f"Your vow to {vow.text} stands at {vow.progress} of {LENGTH}. "
            "Risky successes that bear on it fill the track."
        )
    return None


def _set(play: Play, vows: tuple[Vow, ...], strength: Skill | None = None) -> None:
    strengths = play.scene.character.strengths + ((strength,) if strength else ())
    play.emit(events.VowsChanged(who=play.scene.actor, vows=vows, strengths=strengths), seen=True)


def swear_or_end(play: Play, intent: Intent) -> None:
    scene, vows = play.scene, play.scene.character.vows
    if intent.task == "vow":
        _set(play, (*vows, Vow(text=intent.speech, words=intent.object)))
        play.say("vow", f"You swear to {intent.speech}.", vow=intent.speech)
        play.note("goal", f"Vow: {intent.speech}. To count a risk toward it, name it or add “for my vow”.")
    elif vow := _meant(scene, intent):
        kept = intent.task == "fulfil_vow"
        strength = _strength_earned(scene, vow) if kept else None
        _set(play, tuple(other for other in vows if other != vow), strength)
        play.say(
            "vow_kept" if kept else "vow_forsaken",
            f"You {'fulfil' if kept else 'forsake'} your vow to {vow.text}.",
            vow=vow.text,
        )
        with play.unprompted():
            play.ruleset.affect(play, "renown", RENOWN_FOR_KEEPING if kept else RENOWN_FOR_FORSAKING)
        if strength:
            play.note("gain", f"New strength: {strength.replace('_', ' ')}")


def _strength_earned(scene: Scene, vow: Vow) -> Skill | None:
    """The skill that served the vow most, among those that the character lacks."""
    used = [skill for skill, _ in Counter(vow.skills).most_common()]
    return next((skill for skill in (*used, "endurance", *SKILLS) if skill not in scene.skills), None)


def count_success(play: Play, intent: Intent, ruling: Ruling) -> None:
    """A risk counts toward the vow that it bears on: once if routine, and otherwise twice at most."""
    scene, target = play.scene, intent.target
    verbs = (wording for wording in scene.tables.tasks[intent.task].say if " " not in wording)
    about = [
        *f"{intent.summary} {scene.name_of(target) if target else ''} {scene.place.name}".split(),
        *verbs,
    ]
    vow = _meant(scene, intent) if intent.for_vow else _bearing_on(scene, about)
    if vow and (steps := _STEPS.get(ruling.difficulty, 0)):
        before = play.tally("vowed", scene.actor, intent.way or intent.task, target or scene.here)
        if before < (1 if ruling.difficulty == "easy" else 2):
            _advance(play, vow, steps, ruling.skill)
        else:
            play.note("goal", "That has done all it can for your vow. Try something new.")


def count_goal(play: Play, goal: str) -> None:
    if vow := _bearing_on(play.scene, goal.split()):
        _advance(play, vow, _FOR_A_GOAL, None)
    elif unfinished := [vow for vow in play.scene.character.vows if vow.progress < LENGTH]:
        _advance(play, unfinished[-1], 1, None)


def _bearing_on(scene: Scene, words: list[str]) -> Vow | None:
    return next(
        (vow for vow in scene.character.vows if vow.progress < LENGTH and share_a_word(vow.words, words)),
        None,
    )


def _advance(play: Play, vow: Vow, steps: int, skill: Skill | None) -> None:
    if vow.progress < LENGTH:
        progress = min(LENGTH, vow.progress + steps)
        moved = vow.model_copy(
            update={"progress": progress, "skills": vow.skills + ((skill,) if skill else ())}
        )
        _set(play, tuple(moved if other == vow else other for other in play.scene.character.vows))
        play.note("goal", f"Vow {progress}/{LENGTH}: {vow.text}")
