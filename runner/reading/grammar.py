"""The built-in reader. It needs no model and no download."""

import re
from dataclasses import replace

from runner.core import deals
from runner.core.intent import Intent
from runner.core.scene import Scene
from runner.core.suggestions import way_intent
from runner.reading import (
    NOT_UNDERSTOOD,
    Aside,
    Read,
    Reading,
    Recent,
    Unclear,
    clauses,
    language,
    mentions,
    orders,
    shopping,
    speech,
    verbless,
    ways,
)
from runner.reading.clauses import Clause
from runner.reading.intents import as_said, build
from runner.reading.lexicon import LONG_WORD, lexicon_for
from runner.reading.patterns import ASIDES, LINES, REWORDED
from runner.reading.tokens import (
    QUESTION_WORDS,
    STOP_WORDS,
    Token,
    content,
    content_words,
    is_adverb,
    plain,
    token,
    tokenize,
)

_CORRECTION = re.compile(r"\s*(?:(?:no|sorry|oops)\W+)*I meant\b(?: to\b)?\W*", re.IGNORECASE)
_OUT_OF_CHARACTER = re.compile(
    r"\s*(?:\(\((.*)\)\)|\(?ooc\b\W*([^.!]*?)\)?\.?)\s*", re.DOTALL | re.IGNORECASE
)
_FOR_A_VOW = re.compile(r"\b(?:for|towards?) (?:the sake of )?my (?:vow|oath)\b", re.IGNORECASE)
ONLY_ENGLISH = "Without a model I read only English. Say it in English, or connect a model in the settings."
_SETTING_OUT = ("leave", "set off", "set out", "head off", "head out", "go out", "go outside")
_SMALL_BUSINESS = ("gesture", "think", "look", "refrain")


@mentions.unchanging()
def read(text: str, scene: Scene, recent: Recent) -> Read:
    if not any(letter.isalpha() for letter in text):
        return Unclear("What do you want to do? Say it in words, such as “look around”.", hopeless=True)
    if aside := _OUT_OF_CHARACTER.fullmatch(text):
        return Aside(f"ask {aside[1] or aside[2] or ''}")
    text = _in_first_person(text, scene)
    tokens = tokenize(text)
    words = plain(it for it in tokens if it.word[0].isalnum())
    quoted = bool(clauses.unquote(text)[1]) and bool(scene.people_here())
    if quoted:
        words = ""  # what is said aloud is no command
    elif (
        set(words.split()) - {"back", "to", "the"}
        and (place := verbless.bare_name(tokens, scene, recent))
        and place.target in scene.exits()
    ):
        return Reading(place)  # "back to camp" is a place, though camping is a verb
    if command := next((command for command, pattern in ASIDES.items() if pattern.fullmatch(words)), None):
        return Aside(command)
    if language.is_foreign(tokens):
        return Unclear(ONLY_ENGLISH, foreign=True)
    if meant := _CORRECTION.match(text):
        return Aside(f"meant {text[meant.end() :]}")
    if weighing := LINES["weighing"].fullmatch(words):
        return Aside(f"odds {next(filter(None, weighing.groups()), '')}")
    if LINES["supposing"].match(words) and "so" not in words.split() and not re.search(r"[.!;:] *\w", text):
        return Reading(Intent(task="think", summary="wonder"))
    if (sworn := _FOR_A_VOW.sub(" ", text)) != text:
        reading = read(sworn, scene, recent)
        return (
            replace(reading, intent=reading.intent.model_copy(update={"for_vow": True}))
            if isinstance(reading, Reading)
            else reading
        )
    if paying := _paying_up(words, scene):
        return Reading(paying)
    if LINES["again"].fullmatch(words):
        return (
            Reading(recent.intents[-1])
            if recent.intents
            else Unclear("What do you want to try again?", hopeless=True)
        )
    if way := ways.by_label(tokens, scene):
        return Reading(way_intent(scene, way))
    if trade := shopping.at_a_stall(tokens, scene, recent):
        return Reading(trade, shopping.further_wares(tokens, scene) if trade.task == "buy" else "")
    question = plain(it for it in tokenize(text.partition("?")[0]) if it.word[0].isalnum()) if words else ""
    for rewording, pattern in REWORDED.items():
        if (match := pattern.fullmatch(question)) and _may_reword(rewording, tokens, scene):
            text = match.expand(rewording)
            break
    outside, spoken = clauses.unquote(text)
    reading = _read_clauses(
        clauses.split(outside, scene.tables), tokenize(outside), tokenize(spoken), text, scene, recent
    )
    return orders.left_to_the_player(reading, tokens, scene, recent) or reading


def _in_first_person(text: str, scene: Scene) -> str:
    """Some players write of their character by name."""
    name = scene.character.name
    for called in (name, name.partition(" ")[0]):
        if text.startswith(f"{called} ") and (rest := tokenize(text[len(called) :]))[:1]:
            if rest[0].word.endswith("s") and lexicon_for(scene.tables).verb_at(rest, 0):
                return f"I{text[len(called) :]}"
    return text


def _may_reword(rewording: str, question: list[Token], scene: Scene) -> bool:
    """A question that someone here can answer stays a question, unless it is about their wares."""
    if rewording.startswith("see the wares"):
        trading = {"sale", "sell", "selling", "buy"} & {it.word for it in question}
        return bool(trading or mentions.pick(mentions.find(question, scene), "sold"))
    return not (rewording.startswith("look for") and verbless.is_for_a_person(question, scene))


def _paying_up(words: str, scene: Scene) -> Intent | None:
    """“Deal” meets a price that was named, and “pay up” meets that or a debt."""
    deal = next((deal for deal in deals.open_deals(scene) if deal.person in scene.people_here()), None)
    if not deal or not (
        LINES["payment"].fullmatch(words) or (deal.due is None and LINES["agreement"].fullmatch(words))
    ):
        return None
    summary = f"settle with {scene.name_of(deal.person)}"
    return Intent(task="give", summary=summary, target=deal.person, thing=deal.thing, offer=deal.money)


def _supposed(tokens: list[Token], scene: Scene, recent: Recent) -> Intent | None:
    """ "There's a dog by the gate" asks whether there is one."""
    statement = LINES["statement"].fullmatch(plain(tokens))
    if not statement or {"i", "we"} & {it.word for it in tokens[1:]}:
        return None
    return verbless.supposed(tokenize(statement[1]), scene, recent)


def _read_clauses(
    parts: list[Clause], tokens: list[Token], spoken: list[Token], text: str, scene: Scene, recent: Recent
) -> Read:
    words = [it.word for it in tokens if it.word[0].isalnum()]
    if len(words) > 2 and words[0] in ("wait", "hang", "hmm") and set(words[1:3]) & QUESTION_WORDS:
        return Aside(f"ask {text}")
    if not spoken and (supposed := _supposed(tokens, scene, recent)):
        return Reading(supposed)
    asking = bool(words) and words[0] in QUESTION_WORDS and not spoken and ("," not in text or "?" in text)
    actions = [] if asking else _actions(parts, scene)
    speaks = bool(actions) and scene.tables.tasks[actions[0].task or "other"].move in ("talk", "sway")
    if (
        LINES["order"].match(plain(tokens))
        or (not speaks and speech.claim_in(tokens))
        or _is_addressed(parts, scene)
    ):
        return Reading(as_said([*tokens, *spoken], scene, recent))
    if spoken and (not actions or actions[0].task in _SMALL_BUSINESS):
        return Reading(as_said([*spoken], scene, recent, to=tokens))
    if not actions:
        return verbless.read(parts, tokens, text, scene, recent)
    first, *later = actions
    doubtful = first.guessed and len(first.tokens[0].word) < LONG_WORD
    if doubtful and first.tokens[1:] and not any(_is_familiar(it, scene) for it in first.tokens[1:]):
        return Unclear(NOT_UNDERSTOOD)  # a verb that had to be guessed at, among words that mean nothing
    if later and (plan := _whole_plan(first, tokens, scene, recent)):
        return Reading(plan)
    saved_for_later = (
        any(scene.tables.tasks[it.task or "other"].move in ("talk", "sway") for it in later) and not speaks
    )
    intent = build(first, first.task or "other", scene, recent, () if saved_for_later else spoken)
    if way := _way_led_up_to(intent, later, scene, recent):
        return Reading(way)
    rest = [" ".join(it.raw for it in (*clause.before, *clause.tokens)) for clause in later]
    if more := _more_objects(first, intent, scene):
        rest.insert(0, more)
    if spoken and (saved_for_later or scene.task(intent).move not in ("talk", "sway", "give", "use")):
        rest.append(f'"{" ".join(it.raw for it in spoken)}"')
    if intent.way and later:  # "lean out and study it" is one way, not two actions
        rest = [
            part
            for part, clause in zip(rest[-len(later) :], later, strict=False)
            if not _is_settled_by(intent.way, clause, scene, recent)
        ]
    return Reading(intent, ". ".join(rest), sure=not first.guessed)


def _is_settled_by(way: str, clause: Clause, scene: Scene, recent: Recent) -> bool:
    """Once an obstacle is behind them, more words about getting past it must not fall on the next one."""
    later = build(clause, clause.task or "other", scene, recent)
    same_obstacle = (later.way or "").partition(".")[0] == way.partition(".")[0]
    echoed = {it.stem for it in content(clause.tokens)} & set(content_words(scene.way(way).do))
    same_deed = len(echoed) > 1 and scene.task(later).move == "attempt"
    return later.way == way or same_deed or (same_obstacle and scene.way(way).clears)


def after_an_unknown_deed(text: str, scene: Scene) -> str:
    """The rest of a line that opens with a verb which only a ruleset knows: "skirt the pit and carry on"."""
    first, *later = clauses.split(text, scene.tables) or [Clause((), None)]
    unknown = first.verb is None and len(first.tokens) > 1
    return ". ".join(plain(it.tokens) for it in later if unknown and it.verb and not it.negated)


def _way_led_up_to(first: Intent, later: list[Clause], scene: Scene, recent: Recent) -> Intent | None:
    """ "Slip outside and get in by the window" takes one roll, which is the window's."""
    if len(later) != 1 or first.way or first.thing or first.target not in (None, *scene.exits()):
        return None
    if scene.task(first).move != "attempt":
        return None
    second = build(later[0], later[0].task or "other", scene, recent)
    return second if second.way and first.task in scene.way(second.way).tasks else None


def _is_familiar(word: Token, scene: Scene) -> bool:
    lexicon = lexicon_for(scene.tables)
    listed = word.word in STOP_WORDS or word.stem in lexicon.nouns or word.stem in lexicon.wordings
    return listed or is_adverb(word.word) or bool(mentions.find([word], scene))


def _whole_plan(first: Clause, tokens: list[Token], scene: Scene, recent: Recent) -> Intent | None:
    """ "Fire the hayrick and slip past while he gapes" is one plan, however many verbs it has."""
    start = tokens.index(first.tokens[0]) if first.tokens[0] in tokens else len(tokens)
    whole = build(
        replace(first, tokens=(*first.tokens, *tokens[start + len(first.tokens) :])),
        first.task or "other",
        scene,
        recent,
    )
    return whole if whole.means else None


def _actions(parts: list[Clause], scene: Scene) -> list[Clause]:
    """The clauses that do something, without the stage business around them."""
    found: list[Clause] = []
    preamble: tuple[Token, ...] = ()
    for clause in parts:
        if clause.verb is None or clause.verb.wording == "use":
            clause = clauses.last_resort(clause, scene.tables) or clause
        if clause.verb is None or clause.tokens[0].word == "using":
            preamble = clause.tokens if clause.tokens[0].word in ("with", "using", "in") else ()
        elif not clause.negated:
            _add(found, replace(clause, before=(*preamble, *clause.before)), scene)
            preamble = ()
    for is_minor in (lambda it: it.guessed, _is_participle, lambda it: _is_business(it, scene)):
        found = [it for it in found if not is_minor(it)] or found[-1:]
    return found


def _add(found: list[Clause], clause: Clause, scene: Scene) -> None:
    """Add a clause, unless it only finishes the one before: "throw a stone and hit the bell"."""
    last = found[-1] if found else None
    if last and clause.task == "attack" and last.task in ("throw", "shoot") and clause.verb:
        found[-1] = replace(last, tokens=(*last.tokens, token("at"), *clause.tokens[clause.verb.end :]))
    elif last and clause.task == last.task == "go" and plain(last.tokens) in _SETTING_OUT:
        found[-1] = clause
    elif last and clause.task == last.task and clause.verb and not content(clause.tokens[clause.verb.end :]):
        found[-1] = replace(last, tokens=(*last.tokens, token(","), *clause.tokens))
    else:
        found.append(clause)


def _is_participle(clause: Clause) -> bool:
    return (
        clause.tokens[0].word.endswith("ing")
        and clause.tokens[0].word != clause.tokens[0].stem
        and not clause.before
    )


def _is_business(clause: Clause, scene: Scene) -> bool:
    """Smiling, glancing round, crossing the room: colour when the line holds a real action."""
    if clause.tokens[0].word == "am":
        return True  # what they claim to be
    if clause.task == "go":
        heading = {it.word for it in clause.tokens} & {*mentions.DIRECTIONS, "leave", "exit", "enter"} - {
            "up",
            "down",
            "in",
            "forward",
        }
        boarding = any(it.word in scene.tables.technology for it in clause.tokens)
        return not (heading or boarding) and not mentions.pick(
            mentions.find(clause.tokens, scene), "exit", "place", "far", "obstacle"
        )
    if clause.verb and clause.verb.wording == "take" and not mentions.find(clause.tokens, scene):
        return not {"all", "everything", "it", *scene.tables.concrete} & {
            it.word for it in clause.tokens
        }  # "take a run-up"
    brief = (
        clause.task in ("wait", "rest")
        and clause.verb
        and clause.verb.wording in ("stop", "pause", "sit", "sit down")
    )
    return clause.task in _SMALL_BUSINESS or bool(brief)


def _more_objects(clause: Clause, intent: Intent, scene: Scene) -> str | None:
    """ "Buy bread and rope" leaves "buy rope" still to do. A second look needs a listed thing."""
    if intent.task not in ("take", "buy", "drop", "sell", "examine") or intent.way:
        return None
    at = next((i for i, it in enumerate(clause.tokens) if it.word == "and"), None)
    if at is None:
        return None
    rest = clause.tokens[at + 1 :]
    if intent.task == "examine":
        other = mentions.pick(mentions.find(rest, scene), "feature", "person", "obstacle", *mentions.AT_HAND)
        if other in (None, intent.target):
            return None
    return " ".join([intent.task, *(it.raw for it in rest)])


def _is_addressed(parts: list[Clause], scene: Scene) -> bool:
    """ "Marta, open the door" is said, not done."""
    if len(parts) < 2 or parts[0].verb or len(parts[0].tokens) > 3:
        return False
    return mentions.pick(mentions.find(parts[0].tokens, scene), "person", "absent") is not None
