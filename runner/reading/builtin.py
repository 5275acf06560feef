"""The built-in reader: the grammar, and meaning where the grammar runs out."""

from dataclasses import replace

from runner.content.tables import load_tables
from runner.core.intent import Intent
from runner.core.scene import Scene
from runner.core.vocabulary import Grade
from runner.reading import (
    NOT_UNDERSTOOD,
    Aside,
    Read,
    Reading,
    Recent,
    Sequel,
    Unclear,
    addressing,
    clauses,
    deeds,
    doing,
    english,
    grammar,
    restating,
    saying,
    stakes,
)
from runner.reading.guesses import CERTAIN, CONFIDENT, LIKELY, Hearing, is_risky
from runner.reading.meaning import Meaning
from runner.reading.patterns import OUT_OF_CHARACTER
from runner.reading.tokens import plain, tokenize, wordset

_FOR_THE_GAME = wordset("who where when why wait")


def read_on(text: str, scene: Scene, recent: Recent, sequel: Sequel | None) -> Read:
    """The rest of a line, once its first action is done."""
    reading = read(text, scene, recent, sequel.meaning, sequel.ceiling) if sequel else None
    return reading if isinstance(reading, Reading) else grammar.read(text, scene, recent)


def read(
    text: str, scene: Scene, recent: Recent, meaning: Meaning | None, ceiling: Grade = "impossible"
) -> Read:
    text = addressing.punctuated(text, scene)
    if meaning is None:
        return grammar.read(text, scene, recent)
    text = deeds.as_written(text)
    first = grammar.read(text, scene, recent)
    heard = Hearing(text, tuple(tokenize(text)), scene, recent, meaning, ceiling)
    if _is_settled(first, text, scene, recent):
        loose = _is_loose(first, heard)
        return restating.restated(first, deeds.take_apart(text, scene.tables), heard) if loose else first
    if not (isinstance(first, Reading) and first.sure) and not english.is_english(heard.tokens, meaning):
        mended = first.intent.summary if isinstance(first, Reading) and first.intent.task != "talk" else ""
        rare_verb = isinstance(first, Reading) and bool(scene.task(first.intent).power)  # "telport home"
        misspelt = english.is_english(tokenize(mended)[1 if rare_verb else 0 :], meaning)
        return first if misspelt or isinstance(first, Unclear) else Unclear(NOT_UNDERSTOOD)
    if isinstance(first, Unclear) and any(map(english.is_accented, heard.tokens)):
        return first
    outside, quoted = clauses.unquote(text)
    line = deeds.take_apart(outside, scene.tables)
    if isinstance(first, Reading) and first.intent.task == "think" and not first.intent.object:
        return _with_skill(first, heard, spoken=line.is_table_talk)  # a wish is no attempt
    if quoted:
        reading = saying.with_speech(first, tokenize(quoted), heard)
        if line.deeds and isinstance(reading, Reading) and scene.task(reading.intent).move == "attempt":
            unspoken = replace(heard, text=outside, tokens=tuple(tokenize(outside)))
            reading = stakes.weighed(reading, line, unspoken)  # a cry of "hup!" lightens no load
    else:
        reading = stakes.weighed(_with_its_task(first, line, heard), line, heard)
    return _with_skill(reading, heard, spoken=bool(quoted) or line.is_table_talk)


def _with_its_task(first: Read, line: deeds.Line, heard: Hearing) -> Read:
    scene = heard.scene
    if not scene.open_handed and (restated := restating.restated(first, line, heard)) is not first:
        return restated
    if line.deeds and (scene.open_handed or not isinstance(first, Aside)):
        reading = doing.with_deeds(first, line, heard)
    else:
        reading = doing.claimed(line, heard) or saying.without_deeds(first, line, heard)
    return reading if scene.open_handed else restating.unless_peaceable(reading, heard)


def _is_settled(reading: Read, text: str, scene: Scene, recent: Recent) -> bool:
    """Commands, the author's ways, money, claims and measured impossibility are the grammar's alone."""
    if isinstance(reading, Unclear):
        return reading.hopeless or reading.foreign
    if isinstance(reading, Aside):
        first = plain(tokenize(text)[:1])
        for_the_game = text.lstrip().lower().startswith(OUT_OF_CHARACTER) or (
            first in _FOR_THE_GAME and not scene.open_handed
        )
        return for_the_game or not reading.command.startswith("ask ")
    intent = reading.intent
    return bool(
        any((intent.way, intent.claim, intent.line, intent.offer, intent.topic, intent.means, intent.for_vow))
        or any(intent is earlier for earlier in recent.intents[-1:])  # "again"
        or scene.task(intent).move == "vow"
        or _is_a_rulesets_own(intent, scene)
        or (not scene.open_handed and scene.task(intent).move in ("buy", "sell", "browse", "haggle"))
    )


def _is_loose(reading: Read, heard: Hearing) -> bool:
    """Whether one stray word may have settled it: "what's that noise?" holds a topic, but is no question."""
    if not isinstance(reading, Reading) or heard.scene.open_handed or clauses.unquote(heard.text)[1]:
        return False
    intent = reading.intent
    by_a_word = intent.topic or intent.task == "bribe" or (intent.task == "browse" and not intent.thing)
    return (
        bool(by_a_word)
        and not (intent.claim or intent.line)
        and heard.impression.kinds[heard.impression.kind] > CONFIDENT
    )


def _is_a_rulesets_own(intent: Intent, scene: Scene) -> bool:
    return (intent.variant or intent.task) not in load_tables().tasks


def _with_skill(reading: Read, heard: Hearing, *, spoken: bool) -> Read:
    """With no world to say what is going on, the whole line tells what it draws on. This changes no grade."""
    if not isinstance(reading, Reading) or not heard.scene.open_handed:
        return reading
    task = heard.scene.task(reading.intent)
    own = reading.intent.skill or task.skill
    if is_risky(task) and own and not (spoken or reading.rest or reading.intent.variant):
        return reading
    if is_risky(task):
        needed = LIKELY if spoken else CERTAIN
    else:
        needed = 0 if spoken else CONFIDENT if own else LIKELY
    skill = heard.skill(own, needed) or own or ("persuasion" if task.move == "talk" else None)
    return replace(reading, intent=reading.intent.model_copy(update={"skill": skill}))
