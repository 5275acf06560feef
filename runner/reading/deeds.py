"""Tells what a player declares that they do from the rest of a line: speech, boasts and thinking aloud."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from runner.core.tables import Tables
from runner.reading import clauses
from runner.reading.clauses import Clause
from runner.reading.patterns import PATTER
from runner.reading.tokens import (
    DETERMINERS,
    PREPOSITIONS,
    SAYING,
    STOP_WORDS,
    VAUNTS,
    Token,
    is_adverb,
    plain,
    token,
    tokenize,
    wordset,
)

_SENTENCE = re.compile(r"(?:[^.!?;—-]|-(?!-)|\.(?=\d))+[.!?]*")
_UNSEEN = re.compile(
    r"\bun(?:seen|noticed)|\b(?:without|not|nobody|no one) (?:\w+ ){0,3}(?:see|notic|look|hear|wak)"
    r"|\bbacks? (?:is |are )?turned|\b(?:while|when) (?:\w+ ){1,3}(?:looks? away|(?:is|are) distracted)"
)
_REPORTED = re.compile(
    r"\b(and|I|(?<!needless )to) (?:says?|shout|yell|whisper|go like|(?<=\bI )go)( to \w+)?[,:] ([^\"“”]+)$",
    re.IGNORECASE,
)
_MOST_SENTENCES = 12
_FIRST_PERSON = wordset("i we")
_AFTER_A_VERB = (DETERMINERS | PREPOSITIONS | wordset("him them it us myself")) - {"of"}
_OPENS_A_PHRASE = (PREPOSITIONS | wordset("out after beyond against without amid despite")) - {"of", "about"}
_BEING = wordset("is are was were has")
_YOU = wordset("you your yours")
_SPEAKER = wordset("i me we us our please")
_LEAD_INS = wordset(
    "i we am are will would can could may like want going to try and just also then now so okay ok well "
    "um uh all right alright go ahead start first"
)
_STATES = wordset(
    "think know mean need hope wish believe promise swear understand feel guess suppose seem have had was "
    "were do did not never always love hate thought came got saw heard found made meant knew thank "
    "apologize apologise assure appreciate agree the a an sorry sure here afraid so no"
)
_INTENDING = wordset("going would will want")
_PAST = wordset("went took gave ran said told spoke fought broke stole bought sold had have")
_QUIETLY = wordset("quietly silently stealthily sneakily softly secretly discreetly subtly surreptitiously")
_ASKING = wordset("is are does do did can could would was were what any anything how have has")


@dataclass(frozen=True)
class Line:
    deeds: tuple[Clause, ...]  # each from its verb on, whether or not the catalogue knows that verb
    words: tuple[Token, ...]  # the deeds and the questions beside them, with no boasts
    other: tuple[Token, ...]  # everything else
    outcome: tuple[Token, ...]  # of that, what is said to follow the last deed in the same sentence
    addressed: bool  # it says "you" to someone
    asks: bool

    @property
    def aloud(self) -> bool:
        """Put as one would to a game master, not as a command."""
        return self.asks or any(_has(it.before, _INTENDING) for it in self.deeds)

    @property
    def is_table_talk(self) -> bool:
        return (
            self.aloud or self.addressed or len(self.other) > 3 or len(self.words) > 12 or len(self.deeds) > 2
        )


def as_written(text: str) -> str:
    """With quotation marks round whatever follows “I say,”."""
    return text if clauses.unquote(text)[1] else _REPORTED.sub(r'\1 say\2 "\3"', text)


def take_apart(text: str, tables: Tables) -> Line:
    text = clauses.without_ornaments(text)
    sentences = [it for it in _SENTENCE.findall(text) if any(map(str.isalpha, it))][:_MOST_SENTENCES]
    tokens = tokenize(text)
    # In a lone command such as "put your hands up", "you" is the player.
    addressed = _has(tokens, _YOU) and (has_a_speaker(tokens) or "?" in text)
    deeds, words, other, outcome = list[Clause](), list[Token](), list[Token](), list[Token]()
    for number, sentence in enumerate(sentences):
        carried_on, asks = False, sentence.endswith("?")
        for clause in (parts := clauses.split_plain(sentence, tables)):
            whole = (*clause.before, *clause.tokens)
            ordering = carried_on or (number == 0 and not other) or bool(deeds and not addressed)
            if deed := _as_deed(
                clause,
                addressed=addressed,
                ordering=ordering,
                first=not (deeds or other or asks or any(it.verb for it in parts)),
            ):
                deeds.append(deed)
                lead = ["can", "i"] if asks and not carried_on else ["and" if carried_on else "i"]
                words += [*map(token, lead), *plainly(deed)]
                carried_on = True
            elif (
                asks and not _has(tokenize(sentence), _YOU) and (not addressed or whole[0].word in _ASKING)
            ) or _has(whole[:2], _QUIETLY):
                words += whole
            else:
                other += whole
                outcome += (token("and"), *whole) if carried_on and " and " in sentence else ()
        if asks and words:
            words.append(token("?"))
    return Line(tuple(deeds), tuple(words), tuple(other), tuple(outcome), addressed, "?" in text)


def _has(tokens: Sequence[Token], words: frozenset[str]) -> bool:
    return any(it.word in words for it in tokens)


def _as_deed(clause: Clause, *, addressed: bool, ordering: bool, first: bool) -> Clause | None:
    """`ordering` is true where a verb with no subject would be the player's own command."""
    own_you = frozenset(("you",) if ordering and not addressed else ())  # as in "You open the door"
    if clause.verb is None:
        start = next(
            (
                i
                for i, it in enumerate(clause.tokens)
                if it.word not in _LEAD_INS | own_you and not is_adverb(it.word)
            ),
            0,
        )
        clause = replace(
            clause, before=(*clause.before, *clause.tokens[:start]), tokens=clause.tokens[start:]
        )
        commanded = first and not clause.before and _takes_an_object(clause.tokens)
        if clause.tokens[0].word in STOP_WORDS or not (
            commanded or _has(clause.before, _FIRST_PERSON | own_you)
        ):
            return None
        if plain(clause.before[-1:]) in ("am", "are") and not clause.tokens[0].word.endswith("ing"):
            return None
    verb, before = clause.tokens[0].word, {it.word for it in clause.before}
    idiom = clause.verb is not None and len(clause.verb.own) > 1
    past = verb in _PAST or (verb.endswith("ed") and verb != clause.tokens[0].stem)
    if (
        clause.negated
        or "you" in before - own_you
        or ((past or (verb in _STATES and "can" not in before)) and not idiom)
    ):
        return None
    if "i" in before and verb in SAYING:
        return clause
    if addressed and (_has(plainly(clause), _YOU) or (not before and len(clause.tokens) == 1)):
        return None
    if before & {"i", "we"}:
        return None if addressed and before & {"we", "will"} else clause
    return clause if ordering and not _has(clause.tokens[:4], _SPEAKER) else None


def _takes_an_object(tokens: Sequence[Token]) -> bool:
    """A word ahead of "the" or a preposition is a verb, known or not: "unhook the lamp"."""
    stating = _has(tokens[1:3], _BEING) or tokens[0].word.endswith("s")
    return could_be_a_verb(tokens[0]) and not stating and _has(tokens[1:4], _AFTER_A_VERB)


def plainly(deed: Clause) -> list[Token]:
    """Without the words that say how well it goes. Doing it quietly is a method, not a boast."""
    end = next(
        (
            i
            for i, it in enumerate(deed.tokens)
            if i > 1
            and deed.tokens[i - 1].stem not in ("look", "seem", "sound")
            and (
                it.word in VAUNTS | {","}
                or (it.word == "with" and not _is_a_tool(deed.tokens[i + 1 : i + 2]))
            )
        ),
        len(deed.tokens),
    )
    kept = [
        it
        for it in without_airs(deed.tokens[:end])
        if not is_adverb(it.word) or it.word in _QUIETLY | {"loudly"}
    ]
    return [*(it for it in deed.before if it.word in _QUIETLY), *kept]


def without_airs(tokens: Sequence[Token]) -> Sequence[Token]:
    """Up to a phrase about the doer's gifts, luck or fame: "at the peak of my powers"."""
    opening = 0
    for i, it in enumerate(tokens):
        if i > 1 and it.word in _OPENS_A_PHRASE and tokens[i - 1].word != "out":
            opening = i
        if opening and PATTER["airs"].match(plain(tokens[i : i + 3])):
            return tokens[:opening]
    return tokens


def _is_a_tool(following: Sequence[Token]) -> bool:
    return _has(following, frozenset(("my", "a", "an", "him", "her", "them", "us", "me")))


def is_unseen(tokens: Sequence[Token]) -> bool:
    return bool(_UNSEEN.search(plain(tokens)))


def runs_on(tokens: Sequence[Token]) -> bool:
    """Whether there is more than one sentence."""
    return any(it.word in ".!?" and following.word[0].isalnum() for it, following in pairwise(tokens))


def has_a_speaker(tokens: Sequence[Token]) -> bool:
    return _has(tokens, _SPEAKER | {"my"}) or runs_on(tokens)


def could_be_a_verb(first: Token) -> bool:
    return first.word.isalpha() and first.word not in STOP_WORDS | _STATES | _LEAD_INS
