"""A second look at which task a deed is: the grammar goes by its verb, and the model by all of it."""

from runner.core.intent import Intent
from runner.reading import Read, Reading, deeds, english, grammar, guesses, saying
from runner.reading.clauses import Clause
from runner.reading.guesses import CERTAIN, CONFIDENT, LIKELY, Hearing

_UNHEARD = 0.03  # the chance below which the grammar's task is not what the line sounds like
_WEIGHED = ("lift", "carry", "push", "throw")
_VAGUE = ("use", "gesture", "think", "refrain", "other")  # kinds that no verb's own task gives way to


def with_deeds(first: Read, line: deeds.Line, heard: Hearing) -> Read:
    first = _of_the_deeds(first, line, heard)
    intent, known = first.intent if isinstance(first, Reading) else None, [it for it in line.deeds if it.verb]
    if not known and not english.is_word(line.deeds[-1].tokens[0], heard.meaning):
        return first
    if (said := next((it for it in known if it.tokens[0].stem == "say"), None)) and "then" not in heard.text:
        return saying.with_speech(first, [*said.tokens[1:], *line.other], heard)
    understood = isinstance(first, Reading) and (bool(known) or (first.sure and first.intent.task != "talk"))
    deed = guesses.chief_deed(intent if understood else None, line) or line.deeds[0]
    if not (understood and isinstance(first, Reading)):
        return _by_meaning(first, deed, heard)
    by_the_scene = guesses.is_read_by_the_scene(first.intent, line) and not heard.scene.open_handed
    settled = first.rest or by_the_scene or deed.guessed or guesses.is_spelt_out(deed)
    return first if settled else _behind_the_verb(first, deed, heard)


def claimed(line: deeds.Line, heard: Hearing) -> Reading | None:
    """ "I have the strength of fifty men" declares no deed, but reaches for a marvel all the same."""
    if line.asks or line.addressed or heard.tokens[0].word not in ("i", "my") or deeds.runs_on(heard.tokens):
        return None
    marvel = heard.impression.fair["impossible"] > CONFIDENT and not heard.impression.kind.startswith(
        guesses.SPOKEN
    )
    return Reading(Intent(task="gesture", summary="make it so")) if marvel else None


def _of_the_deeds(first: Read, line: deeds.Line, heard: Hearing) -> Read:
    """The grammar's reading, of the deeds alone if the words around them led it astray."""
    was_read = isinstance(first, Reading) and any(it.task == first.intent.task for it in line.deeds)
    if not (line.other and any(it.verb for it in line.deeds)) or was_read or heard.is_aimed(first):
        return first
    text = ". ".join(" ".join(it.raw for it in (*deed.before, *deed.tokens)) for deed in line.deeds)
    reading = grammar.read(text, heard.scene, heard.recent)
    return reading if isinstance(reading, Reading) else first


def _by_meaning(first: Read, deed: Clause, heard: Hearing) -> Read:
    """For a verb that the catalogue lacks: the nearest task that is as risky as the deed sounds."""
    risky, tables = heard.impression.grade != "none", heard.scene.tables
    best = heard.guess(heard.likeliest(risky=risky))
    intent = guesses.as_deed("other" if risky else "gesture", deed, heard)
    if "kg" in intent.quantities and risky and best.label not in _WEIGHED:
        return Reading(guesses.as_deed("lift", deed, heard), sure=False)
    guess = guesses.as_deed(best.label, deed, heard)
    chore = best.label == "use" and not (guess.thing or guess.way)
    if best.score >= (LIKELY if risky else CONFIDENT) and not chore:
        return heard.offer(best, guess, first)
    if risky and heard.scene.is_person(intent.target) and not heard.scene.open_handed:
        return heard.ask_about(best)  # it may be a blow or a kindness, and they are not to be confused
    skill = guesses.skill_of(best.label, tables) or "athletics"
    return Reading(intent.model_copy(update={"skill": skill}) if risky else intent, sure=False)


def _behind_the_verb(first: Reading, deed: Clause, heard: Hearing) -> Read:
    """To "strike out west" is to go, and to "see if he means it" is to size him up."""
    intent, scene = first.intent, heard.scene
    if heard.support(intent) >= _UNHEARD or scene.task(intent).power or intent.quantities:
        return first
    named, best = heard.names_its_aim(intent), heard.guess(heard.impression.kind)
    if best.score >= CERTAIN and guesses.is_a_deed(best.label) and best.label not in _VAGUE:
        guess = guesses.as_deed(best.label, deed, heard)
        risky = guesses.is_risky(scene.task(guess))
        as_it_sounds = risky == (heard.impression.grade != "none") and not scene.task(guess).power
        if as_it_sounds and (
            not named or (heard.names_its_aim(guess) and not guesses.is_drastic(guess, scene))
        ):
            return heard.offer(best, guess, first)
    return first
