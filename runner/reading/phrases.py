"""Takes one clause apart: what is acted on, with what, and in what conditions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from runner.core.tables import Tables
from runner.core.vocabulary import Condition
from runner.reading import quantities
from runner.reading.clauses import Clause
from runner.reading.lexicon import lexicon_for
from runner.reading.tokens import (
    DETERMINERS,
    PREPOSITIONS,
    STOP_WORDS,
    VAUNTS,
    Token,
    content,
    is_adverb,
    plain,
    wordset,
)

# From these on, a clause stops saying what is done and starts saying how well, or with what result.
_COMMENTARY = VAUNTS | wordset("so hoping causing making until while when before without unnoticed unseen")
_SPANNED = wordset(
    "across over to through up down past after for on at from off toward towards along behind under around"
)
_LIMBS = wordset("shoulder weight body")
_PARTS_OF = wordset("side top summit peak end shore bank whole rest width length face breadth")
_WHICH_WAY = re.compile(
    r"\w+(?:wards?|wise|ways)|over(?:land|board)|(?:up|down)(?:stream|river|hill)|inland|ahead"
)
_PRONOUNS = wordset("it him her them me myself us everything all something anything one way")
_FILLER = wordset(
    "round whole entire back forward onward bit while moment little more here there now again too well home "
    "alone else first next quick"
)
_CONDITIONS: dict[Condition, re.Pattern[str]] = {
    "dark": re.compile(
        r"\b(?:in the dark|in darkness|at night|pitch black|blindfolded|eyes (?:closed|shut))\b"
    ),
    "wet": re.compile(r"\b(?:wet|slippery|slick|icy|in the (?:\w+ )?rain)\b"),
    "haste": re.compile(r"\b(?:in a (?:hurry|rush)|hurriedly|hastily|as fast as)\b"),
}
_SECOND_PERSON = {
    "i": "you",
    "me": "you",
    "my": "your",
    "myself": "yourself",
    "am": "are",
    "mine": "yours",
    "we": "you",
    "our": "your",
    "us": "you",
}
_LONGEST_SUMMARY = 14  # words


@dataclass(frozen=True)
class Parts:
    said: tuple[Token, ...]  # everything after the verb's own words
    body: tuple[Token, ...]  # the same, without commentary or the tool
    object: tuple[Token, ...]  # the first noun phrase
    tool: tuple[Token, ...]  # the phrase after "with" or "using"
    conditions: tuple[Condition, ...]


def take_apart(clause: Clause, tables: Tables) -> Parts:
    own = clause.verb.own if clause.verb else ()
    # In "pick the lock" the wording ends in a noun, which is also what is acted on. In "take stock" it isn't.
    nouns = {} if clause.task == "look" else lexicon_for(tables).nouns
    said: list[Token] = []
    for i, it in enumerate(clause.tokens):
        deed = i > 0 and clause.tokens[i - 1].word == "a" and it.word in tables.ideas  # "have a look"
        limb = it.word in _LIMBS and i in own[:-1]  # "put my shoulder to the door" acts on the door
        if i not in own or (
            i > 0 and it.stem in nouns and it.word not in PREPOSITIONS and not (deed or limb)
        ):
            said.append(it)
        elif it.word in PREPOSITIONS and said and i < own[-1]:
            said.append(it)  # it ends the object in "wrestle the bear to the ground"
    body = _before_commentary(said[2:] if plain(said[:2]) == "my way" else said)
    at = next((i for i, it in enumerate(body) if it.word in ("with", "using")), None)
    tool: list[Token] = []
    if at is not None:
        tool = _noun_phrase(body[at + 1 :])
        rest = body[at + 1 + len(tool) :]
        body = body[:at] + ([] if rest and rest[0].word == "of" else rest)
    else:
        ahead = [i for i, it in enumerate(clause.before) if it.stem in ("with", "use", "draw")]
        tool = _noun_phrase(clause.before[ahead[0] + 1 :]) if ahead else []
    whole = plain((*clause.before, *clause.tokens))
    conditions = tuple(name for name, pattern in _CONDITIONS.items() if pattern.search(whole))
    start = next(
        (i for i, it in enumerate(body) if it.word not in _SPANNED and not is_adverb(it.word)), len(body)
    )
    acted_on = _noun_phrase(body[start:])
    after = body[start + len(acted_on) :]
    if acted_on and acted_on[-1].word in _PARTS_OF and after[:1] and after[0].word == "of":
        acted_on = _noun_phrase(after[1:])  # the far side of the river
    return Parts(tuple(said), tuple(body), tuple(acted_on), tuple(tool), conditions)


def _before_commentary(tokens: Sequence[Token]) -> list[Token]:
    end = next((i for i, it in enumerate(tokens) if it.word in _COMMENTARY), len(tokens))
    return list(tokens[:end])


def _noun_phrase(tokens: Sequence[Token]) -> list[Token]:
    for i, it in enumerate(tokens):
        counted = (
            it.word == "of"
            and i > 0
            and (quantities.is_numeric(tokens[i - 1]) or tokens[i - 1].word in ("all", "some", "one"))
        )
        ends = (
            it.word in PREPOSITIONS
            or it.word in ("and", "i", "that", "he", "she")
            or not it.word[0].isalnum()
        )
        ends = ends or (
            i > 1 and it.word == "the" and tokens[0].word == "the" and tokens[i - 1].word != "of"
        )  # the pear the monk gave me
        if ends and not counted and not (it.word == "that" and i == 0):
            return list(tokens[:i])
    return list(tokens)


def nouns_of(tokens: Sequence[Token], tables: Tables, *, owners: bool = False) -> tuple[str, ...]:
    """The words as the tables spell them, without owners, numbers or small words."""
    lexicon = lexicon_for(tables)
    return tuple(
        lexicon.noun(it)
        for it in content(quantities.without_measures(tokens))
        if not (
            (it.possessive and not owners)
            or quantities.is_numeric(it)
            or is_adverb(it.word)
            or _WHICH_WAY.fullmatch(it.word)
            or it.word in _PRONOUNS | _FILLER
        )
    )[:12]


def name_in(parts: Parts, tables: Tables) -> str:
    """What the player calls the object, in at most two words."""
    phrase = parts.object or _noun_phrase([it for it in parts.body if it.word not in PREPOSITIONS])
    return " ".join(word[:30] for word in nouns_of(phrase, tables)[-2:])


def summary(clause: Clause, names: dict[str, str]) -> str:
    """The clause as a plain order, to follow "you": no adverbs, no boasts, no results."""
    wording = [word for word in clause.verb.wording.split() if word != "*"] if clause.verb else []
    own = dict(zip(clause.verb.own, wording, strict=True)) if clause.verb else {}
    words: list[str] = []
    names = dict(names)  # each is given once, and a second "him" stays so
    for i, it in enumerate(clause.tokens):
        following = clause.tokens[i + 1 : i + 2]
        vaunting = it.word == "with" and not (following and following[0].word in ("my", "your", "a", "an"))
        if i not in own and (
            it.word in _COMMENTARY or it.word in ("and", "but") or not it.word[0].isalnum() or vaunting
        ):
            break
        possessive_her = it.word == "her" and following and following[0].word not in STOP_WORDS
        if i in own or not is_adverb(it.word):
            word = own.get(i, it.raw.lower() if it.raw.isupper() else it.raw)[:30]
            words.append(
                _SECOND_PERSON.get(
                    word.lower(), word if possessive_her or it.possessive else names.pop(it.word, word)
                )
            )
    words = ["be" if i == 0 and word == "are" else word for i, word in enumerate(words[:_LONGEST_SUMMARY])]
    while len(words) > 1 and words[-1].lower() in DETERMINERS - {"her", "this", "that"} | {
        "to",
        "of",
        "with",
    }:
        words.pop()
    return " ".join(words)


def in_second_person(tokens: Sequence[Token]) -> str:
    return " ".join(_SECOND_PERSON.get(it.word, it.raw[:30]) for it in tokens)
