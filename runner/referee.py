"""Takes a typed line through the reader and the rules, one action after another. It saves nothing."""

from dataclasses import replace

from runner.core.game import Game
from runner.core.intent import Intent, Refusal
from runner.core.outcome import Verdict
from runner.core.play import Play
from runner.core.scene import Scene
from runner.core.vocabulary import GRADES
from runner.llm.model import Model, ModelError
from runner.reading import Aside, Reading, Recent, Unclear, grammar
from runner.reading.model import read_with_model

LONGEST_ACTION = 4000  # characters
MOST_STEPS = 4  # in one line


def too_long(text: str) -> Refusal | None:
    if len(text) > LONGEST_ACTION:
        return Refusal(
            reason=f"That is {len(text):,} characters long, and the limit for one action is {LONGEST_ACTION:,}."
        )
    return None


def read(text: str, scene: Scene, recent: Recent, model: Model | None) -> Reading | Unclear | Aside:
    """The built-in reader goes first. A model is asked only about what that one is unsure of."""
    reading = grammar.read(text, scene, recent)
    unsure = (
        not reading.sure
        if isinstance(reading, Reading)
        else isinstance(reading, Unclear) and not reading.hopeless
    )
    if not model or not unsure:
        return reading
    try:
        return read_with_model(model, text, scene, recent) or reading
    except ModelError as error:
        return Unclear(f"{reading.question} ({error})") if isinstance(reading, Unclear) else reading


def play_line(game: Game, play: Play, reading: Reading, recent: Recent) -> tuple[Intent, ...] | Refusal:
    """Resolve a line's actions in order until one fails, and give those that were attempted."""
    if refusal := game.act(play, reading.intent):
        return refusal
    intents = [reading.intent]
    while reading.rest and _can_go_on(play):
        if len(intents) == MOST_STEPS:
            play.paragraph()
            play.say("", f"That is {MOST_STEPS} actions, as many as one turn holds.", private=True)
            break
        following = grammar.read(
            reading.rest, play.scene, replace(recent, intents=(*recent.intents, *intents))
        )
        if not isinstance(following, Reading):
            break
        if refusal := game.act(play, following.intent):
            play.paragraph()
            play.say("", refusal.reason, private=True)
            break
        reading = following
        intents.append(reading.intent)
    return tuple(intents)


def _can_go_on(play: Play) -> bool:
    stopped = play.state.ending or play.scene.character.fallen or play.scene.actor in play.state.pauses
    return not stopped and play.verdicts[-1].result != "failure"


def weigh_line(game: Game, scene: Scene, reading: Reading, recent: Recent) -> Verdict | Refusal:
    """Grade a line without playing it. Of several actions, the hardest speaks for the line."""
    first = game.judge(scene, reading.intent)
    verdicts = [first] if isinstance(first, Verdict) else []
    for _ in range(MOST_STEPS - 1):
        recent = replace(recent, intents=(*recent.intents, reading.intent))
        following = grammar.read(reading.rest, scene, recent) if reading.rest and verdicts else None
        if not isinstance(following, Reading):
            break
        reading = following
        if isinstance(verdict := game.judge(scene, reading.intent), Verdict):
            verdicts.append(verdict)
    return max(verdicts, key=lambda it: GRADES.index(it.odds.grade) if it.odds else 0, default=first)
