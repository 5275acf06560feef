"""Takes a typed line through the reader and the rules, one action after another. It saves nothing."""

from dataclasses import replace
from typing import NamedTuple

from runner.core.game import Game, ask_for
from runner.core.gm import disputes, threats
from runner.core.intent import Intent, Refusal, Ruling
from runner.core.outcome import Ask, Cost, Verdict
from runner.core.party import consent, fellowship, roster, turns
from runner.core.play import Play
from runner.core.ruleset import WHOLE_LINE
from runner.core.scene import Scene
from runner.core.vocabulary import GRADES
from runner.llm.model import ModelError
from runner.reading import (
    Read,
    Reading,
    Recent,
    Sequel,
    Unclear,
    builtin,
    english,
    fellow_chat,
    fellow_talk,
    fellows,
    grammar,
    mentions,
    nearest_way,
    patter,
    replies,
    trimming,
)
from runner.reading.fellow_names import Line
from runner.reading.impressions import LONG_LINE
from runner.reading.meaning import Meaning
from runner.reading.model import read_with_model
from runner.reading.way_signs import FirstTry
from runner.voices import Voices

LONGEST_ACTION = 4000  # characters
LONG_SHOT = 0.5  # below this chance, as well as anything graded hard or worse
MOST_STEPS = 4  # in one line


class Weighed(NamedTuple):
    verdict: Verdict
    stakes: tuple[Cost, ...]  # what a failure would cost

    @property
    def is_long_shot(self) -> bool:
        odds = self.verdict.odds
        return odds is not None and (odds.grade in GRADES[3:] or (odds.chance or 1) < LONG_SHOT)


def screen(text: str, secret: str | None) -> tuple[str, Refusal | None]:
    """The text as it may be kept or shown, and the reason if it may not be played."""
    text = text.encode(errors="replace").decode().replace("\0", "")
    if secret and secret in text:
        reason = "That holds your API key, so it was not played or saved."
        return text.replace(secret, "[key]"), Refusal(reason=reason)
    if len(text) > LONGEST_ACTION:
        reason = f"That is {len(text):,} characters, and the limit for one action is {LONGEST_ACTION:,}."
        return text, Refusal(reason=reason)
    return text, None


@mentions.unchanging()
def read(game: Game, text: str, scene: Scene, recent: Recent, voices: Voices) -> Read:
    if roster.is_group(scene.state):
        return fellows.read(text, scene, recent, lambda words: _read(game, words, scene, recent, voices))
    return _read(game, text, scene, recent, voices)


def _read(game: Game, text: str, scene: Scene, recent: Recent, voices: Voices) -> Read:
    """The built-in reader goes first. A model is asked only about what that one can't place."""
    text = plainly(text, scene, voices.meaning)
    reading = first_reading(game, text, scene, recent, voices.meaning)
    if voices.meaning and nearest_way.is_open_to_doubt(text, reading, scene):
        reading = _with_the_ways_in_mind(game, text, scene, recent, reading, voices.meaning)
    model = voices.reader
    if not model or not _needs_a_model(reading):
        return reading
    try:
        second, cause = (
            read_with_model(model, text, scene, recent, voices.meaning),
            "The model could not read it either.",
        )
    except ModelError as error:
        second, cause = None, str(error)
    if second or not isinstance(reading, Unclear):
        return _under_the_rules(game, text, scene, second) if second else reading
    return Unclear(
        f"{cause} Try it in plain English." if reading.foreign else f"{reading.question} ({cause})"
    )


def plainly(text: str, scene: Scene, meaning: Meaning | None) -> str:
    text = patter.without_patter(text, scene.tables)
    return trimming.trimmed(english.mended(text, scene, meaning), scene, meaning) if meaning else text


def first_reading(game: Game, text: str, scene: Scene, recent: Recent, meaning: Meaning | None) -> Read:
    reading = _under_the_rules(game, text, scene, builtin.read(text, scene, recent, meaning))
    if meaning and isinstance(reading, Reading) and reading.rest and len(text.split()) <= LONG_LINE:
        return replace(reading, sequel=Sequel(meaning, meaning.hear(text).grade))
    return reading


def first_try(game: Game, scene: Scene, reading: Read, recent: Recent) -> FirstTry:
    steps = steps_of(game, scene, reading, recent) if isinstance(reading, Reading) else []
    rulings = [game.grade(scene, it) for it in steps]
    impossible = any(isinstance(it, Ruling) and it.difficulty == "impossible" for it in rulings)
    return FirstTry(steps, next(iter(rulings), None), impossible)


def _with_the_ways_in_mind(
    game: Game, text: str, scene: Scene, recent: Recent, reading: Read, meaning: Meaning
) -> Read:
    """What a ruleset has claimed as its own stays so, and "again" means the same again."""
    first = first_try(game, scene, reading, recent)
    if game.ruleset.in_round(scene) or (
        first.steps and any(first.steps[0] is it for it in recent.intents[-1:])
    ):
        return reading
    if isinstance(first.ruling, Ruling) and first.steps[0].task in game.ruleset.tasks():
        return reading
    second = nearest_way.reconsider(text, reading, first, scene, meaning)
    if second is reading or not isinstance(second, Reading):
        return reading
    if second.doubted and isinstance(game.grade(scene, second.intent), Refusal):
        return reading  # a guess is not worth refusing
    return _under_the_rules(game, text, scene, second)


def _needs_a_model(reading: Read) -> bool:
    """A small model reads worse than our own guesses do, so it hears only the lines that gave us none."""
    if isinstance(reading, Reading):
        return not reading.sure and reading.intent.task in ("other", "gesture")
    return isinstance(reading, Unclear) and not reading.hopeless


def _under_the_rules(game: Game, text: str, scene: Scene, reading: Read) -> Read:
    """Lets the ruleset find its own terms in the words."""
    if isinstance(reading, Unclear) and reading.foreign:
        return reading
    before, rest = (reading.intent, reading.rest) if isinstance(reading, Reading) else (None, "")
    intent = threats.aimed(scene, text, game.ruleset.interpret(scene, text, before), rest)
    if intent is None or intent == before:
        return reading
    if before and intent.task != before.task and intent.task in game.ruleset.tasks():
        rest = grammar.after_an_unknown_deed(text, scene) or rest
    rest = "" if intent.own.get(WHOLE_LINE) else rest
    return (
        replace(reading, intent=intent, rest=rest, sure=True)
        if isinstance(reading, Reading)
        else Reading(intent, rest)
    )


def _next_step(
    game: Game, scene: Scene, reading: Reading, recent: Recent, done: list[Intent]
) -> Reading | None:
    recent = replace(recent, intents=(*recent.intents, *done))

    def usual(words: str) -> Read:
        return _under_the_rules(game, words, scene, builtin.read_on(words, scene, recent, reading.sequel))

    in_company = roster.is_group(scene.state)
    following = fellows.read(reading.rest, scene, recent, usual) if in_company else usual(reading.rest)
    if not isinstance(following, Reading):
        return None
    manner = {name: True for name in ("alone", "secretly") if getattr(done[0], name)}
    return replace(following, intent=following.intent.model_copy(update=manner), sequel=reading.sequel)


def answer(game: Game, play: Play, text: str, recent: Recent) -> tuple[Intent, ...] | Refusal | None:
    """A line from a seat that has a question open. In company it may be words for the others instead."""
    scene, waiting = play.scene, ask_for(play.state, play.scene.seat)
    if not waiting or not roster.is_group(play.state):
        return game.answer(play, scene.seat, text)
    line, spoken = Line(text, scene), fellow_talk.talk(text, scene, recent)
    if not spoken and fellow_chat.wonders(line):
        spoken = fellow_chat.said(line, recent)
    if isinstance(spoken, Reading):
        return play_line(game, play, spoken, recent)
    if isinstance(spoken, Unclear):
        return Refusal(reason=spoken.question)
    ask, option = waiting[1], None
    if consenting := ask.about == consent.ABOUT:
        option = replies.option_for(ask, text) or _as_proposed(play, waiting[0], ask, text, recent)
    if not (refusal := game.answer(play, scene.seat, option or text)):
        return None
    if ask.about == disputes.ABOUT and (aye := replies.in_favour(text)) is not None:
        return game.answer(play, scene.seat, "yes" if aye else "no")
    if fellow_chat.while_asked(line):
        return play_line(game, play, fellow_chat.said(line, recent), recent)
    return Refusal(reason=turns.how_to_answer(ask)) if consenting else refusal


def _as_proposed(play: Play, who: str, ask: Ask, text: str, recent: Recent) -> str | None:
    """To set out for the same place is to come along."""
    reading, goal = grammar.read(text, play.scene, recent), consent.destination(play.state, who)
    same = isinstance(reading, Reading) and goal is not None and reading.intent.target == goal
    return consent.COME if same and consent.COME in ask.options else None


def change_of_mind(game: Game, play: Play, text: str) -> Refusal | None:
    """“Never mind” or “I go alone”, from a seat that is waiting for the others' leave."""
    if not (intent := consent.proposal(play.state, play.scene.actor)):
        return Refusal(reason="The others have answered already.")
    if replies.goes_alone(text):
        return turns.act(game, play, intent.model_copy(update={"alone": True}))
    turns.withdraw(play)
    return None


def changes_mind(scene: Scene, text: str) -> bool:
    waiting = consent.proposal(scene.state, scene.actor) is not None
    return waiting and (replies.goes_alone(text) or replies.withdraws(text))


def play_line(
    game: Game, play: Play, reading: Reading, recent: Recent, *, patient: bool = True
) -> tuple[Intent, ...] | Refusal:
    """Resolve a line's actions in order until one fails, and give those that were attempted."""
    if refusal := turns.act(game, play, reading.intent, patient=patient):
        return refusal
    intents = [reading.intent]
    while reading.rest and _can_go_on(play):
        if len(intents) == MOST_STEPS:
            play.paragraph()
            play.say("", f"That is {MOST_STEPS} actions, as many as one turn holds.", private=True)
            break
        if not (following := _next_step(game, play.scene, reading, recent, intents)):
            break
        if refusal := _in_doubt(following) or turns.act(game, play, following.intent, patient=patient):
            play.paragraph()
            play.say("", refusal.reason, private=True)
            break
        reading = following
        intents.append(reading.intent)
    return tuple(intents)


def _in_doubt(step: Reading) -> Refusal | None:
    reason = f"If you also meant to {step.intent.summary}, say so in a line of its own."
    return Refusal(reason=reason) if step.doubted else None


def _can_go_on(play: Play) -> bool:
    stopped = play.state.ending or play.scene.character.fallen or play.scene.actor in play.state.pauses
    return not stopped and all(verdict.result != "failure" for verdict in play.verdicts if verdict.odds)


def steps_of(game: Game, scene: Scene, reading: Reading, recent: Recent) -> list[Intent]:
    """A line's actions, each read as if those before it had changed nothing."""
    intents = [reading.intent]
    while reading.rest and len(intents) < MOST_STEPS:
        if not (following := _next_step(game, scene, reading, recent, intents)):
            break
        reading = following
        intents.append(reading.intent)
    return intents


def weigh_line(game: Game, scene: Scene, reading: Reading, recent: Recent) -> Weighed | Refusal:
    """Grade a line without playing it. Of several actions, the hardest speaks for the line."""
    intents = steps_of(game, scene, reading, recent)
    verdicts = [turns.judge(game, scene, intent) for intent in intents]
    if isinstance(verdicts[0], Refusal):
        return verdicts[0]
    graded = [(it, intent) for it, intent in zip(verdicts, intents, strict=True) if isinstance(it, Verdict)]
    verdict, intent = max(graded, key=lambda pair: GRADES.index(pair[0].odds.grade) if pair[0].odds else 0)
    return Weighed(
        verdict, game.stakes(scene, intent) if verdict.odds and not fellowship.handles(intent) else ()
    )
