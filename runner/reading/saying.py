"""A second look at speech, quoted or bare, and at questions, in which any verb may be a stray."""

import re
from collections.abc import Sequence
from dataclasses import replace

from runner.core.intent import Intent
from runner.reading import Aside, Read, Reading, deeds, english, guesses
from runner.reading.clauses import Clause
from runner.reading.guesses import CERTAIN, CONFIDENT, LIKELY, NO_ACTION, SMALL_TALK, SPOKEN, Hearing
from runner.reading.tokens import Token, content, plain

_FEWEST_TO_SWAY = 4  # words of substance; "Can you help me?" is only talk
_ERRANDS = ("buy", "sell", "give", "take", "drop", "consume")  # restating.py finds what they concern
_INQUIRY = re.compile(r"(?:(?:\w+ ){1,3}, )?(?:who|what|when|where|which|how)\b[^.!]* \?")
_MAY_I = re.compile(
    r"\b(?:can|could|may|do|would|have) (?:i|we)\b(?! (?:still )?(?:have|got) (?:the|my|any)\b)"
    r"|\b(?:i am|we are) \w+ing\b"
)


def with_speech(first: Read, spoken: Sequence[Token], heard: Hearing) -> Read:
    """Words in quotation marks, or after "I say"."""
    only_talk = isinstance(first, Reading) and first.intent.task == "talk" and not first.rest
    return (_as_sway(first, spoken, heard) if only_talk and spoken else None) or first


def without_deeds(first: Read, line: deeds.Line, heard: Hearing) -> Read:
    """Bare speech, a question or a fragment."""
    intent, tokens = first.intent if isinstance(first, Reading) else None, heard.tokens
    if isinstance(first, Reading) and heard.scene.task(first.intent).move == "sway":
        return first if heard.is_aimed(first) else replace(first, rest="")
    if intent and intent.task != "talk":
        terse = not (line.asks or line.addressed or deeds.runs_on(tokens))
        understood = isinstance(first, Reading) and first.sure and not heard.scene.open_handed
        if terse or understood or (intent.task == "refrain" and not line.is_table_talk):
            return first
    if tokens[0].word == "whose" or (tokens[0].word == "where" and not heard.scene.open_handed):
        return first
    best = heard.ranking[0]
    if best.kin in NO_ACTION or (best.label in _ERRANDS and not heard.scene.open_handed):
        return first
    if best.spoken:
        return _as_bare_speech(first, best.score, line, heard)
    if not heard.scene.open_handed and (line.addressed or _hails_someone(tokens, heard)):
        return first
    if intent and guesses.kin_of(intent.variant or intent.task, heard.scene.tables) == best.kin:
        return first
    if not line.asks and not intent and deeds.could_be_a_verb(tokens[0]):
        if not english.is_word(tokens[0], heard.meaning):
            return first
        return heard.offer(best, guesses.as_deed(best.label, Clause(tokens, None), heard), first)
    if guesses.is_risky(guesses.task_of(best.label, heard.scene.tables)) and best.kin != "insight":
        if not _MAY_I.search(plain(tokens)):  # asking how high the cliff is is not climbing it
            weighing = Reading(Intent(task="think", summary="weigh it up"), sure=False)
            aloud = heard.scene.open_handed and not intent and (line.asks or deeds.runs_on(tokens))
            return weighing if aloud else first
    if best.score < (LIKELY if line.asks and not intent else CONFIDENT if line.asks else CERTAIN):
        return first
    return heard.offer(best, guesses.as_gist(best.label, tokens, heard), first)


def _hails_someone(tokens: Sequence[Token], heard: Hearing) -> bool:
    return bool(heard.scene.people_here()) and any(it.word == "," for it in tokens[1:3])


def _as_bare_speech(first: Read, chance: float, line: deeds.Line, heard: Hearing) -> Read:
    scene, intent = heard.scene, first.intent if isinstance(first, Reading) else None
    if not scene.open_handed and (isinstance(first, Aside) or not scene.people_here()):
        return first
    voiced = line.addressed or deeds.has_a_speaker(heard.tokens) or bool(intent and intent.task == "talk")
    if chance < (LIKELY if voiced else CERTAIN):
        return first
    if swaying := _as_sway(first, heard.tokens, heard):
        return swaying
    if intent and scene.task(intent).move == "talk":
        return first
    return Reading(guesses.as_gist(SMALL_TALK, heard.tokens, heard), sure=False)


def _as_sway(first: Read, spoken: Sequence[Token], heard: Hearing) -> Reading | None:
    """A plea, lie or threat, if the words are clearly one. Otherwise they are free talk."""
    if not heard.scene.open_handed and _INQUIRY.fullmatch(plain(spoken)):
        return None
    kinds = heard.impression.kinds  # "I say" may make a lie sound told of, not spoken
    scores = {it: kinds[it] + kinds[it.removeprefix(SPOKEN)] for it in kinds if it.startswith(SPOKEN)}
    label = max(scores, key=scores.__getitem__)
    if label == SMALL_TALK or scores[label] < CERTAIN or len(content(spoken)) < _FEWEST_TO_SWAY:
        return None
    listener = first.intent.target if isinstance(first, Reading) and first.intent.task == "talk" else None
    intent = guesses.as_gist(label, spoken, heard, listener)
    return Reading(intent) if heard.scene.open_handed or intent.target else None
