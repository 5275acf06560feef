"""Cuts from a line what the tuned model hears as ornament: boasts, modesty, pleas and asserted results."""

import re
from itertools import groupby
from statistics import fmean

from runner.core.scene import Scene
from runner.reading import clauses, deeds, english, language, mentions
from runner.reading.impressions import LONG_LINE, WORD
from runner.reading.meaning import Meaning
from runner.reading.patterns import OUT_OF_CHARACTER
from runner.reading.tokens import SAYING, content, plain, tokenize, wordset

_ORNAMENT = 0.5
_SURELY = 0.75  # the chance at which a word is cut
_ADJOINING = 0.35  # and at which the words beside it go too
_UNMISTAKABLE = 0.95  # for every word of a phrase, which may then name what it likes
_JOINTS = wordset(", . ; : ! ( ) and")
_MANNERS = wordset("never alone secretly quietly")
_FEWEST_WORDS = 3
_LOOSE_MARKS = re.compile(r"^\W+|[\s,;:(—–-]+$|(?<=[,.!;:]) ?[,.!;:]+|^[Ii] (?=[Ii] )")


def trimmed(text: str, scene: Scene, meaning: Meaning) -> str:
    """Speech is left whole, and so is a line that would be left long, or with no deed."""
    words = list(WORD.finditer(text))
    if (
        len(words) < _FEWEST_WORDS
        or deeds.as_written(text) != text
        or text.lstrip().lower().startswith(OUT_OF_CHARACTER)
    ):
        return text
    if language.is_foreign(tokens := tokenize(text)) or not english.is_english(tokens, meaning):
        return text
    chances, kept, end = _evened(words, meaning.hear(text).ornament), [], 0
    for is_ornament, places in groupby(range(len(words)), lambda at: chances[at] > _ADJOINING):
        run = list(places)
        start, stop = words[run[0]].start(), words[run[-1]].end()
        own = [chances[at] for at in run]
        unmistakable = len(run) > _FEWEST_WORDS and min(own) > _UNMISTAKABLE
        if not is_ornament or max(own) <= _SURELY:
            continue
        reported = _is_reported(text[end:start])
        if clauses.unquote(text[start:stop])[1] and (reported or not unmistakable):
            return text
        if unmistakable or not (reported or _matters(text[start:stop], scene)):
            kept.append(text[end:start].strip())
            end = stop
    if not kept:
        return text
    left = _LOOSE_MARKS.sub("", " ".join(filter(None, (*kept, text[end:].strip()))))
    if len(left.split()) > LONG_LINE or clauses.unquote(left)[1] or left.count('"') % 2:
        return text
    return left if deeds.take_apart(left, scene.tables).deeds else text


def _evened(words: list[re.Match[str]], chances: tuple[float, ...]) -> list[float]:
    """A phrase between joints that is nearly all ornament is all ornament, unless it holds the "I"."""
    evened = list(chances)
    for is_mark, places in groupby(range(len(words)), lambda at: words[at][0].lower() in _JOINTS):
        phrase = list(places)
        doing = any(words[at][0].lower() in ("i", "we") and chances[at] < _ORNAMENT for at in phrase)
        if not (is_mark or doing) and phrase[0] and fmean(chances[at] for at in phrase) > _ORNAMENT:
            evened[phrase[0] - 1 : phrase[-1] + 1] = [1.0] * (len(phrase) + 1)
    return evened


def _is_reported(before: str) -> bool:
    return any(it.stem in SAYING or it.stem == "ask" for it in tokenize(before))


def _matters(words: str, scene: Scene) -> bool:
    """The model knows no world and no rules, so it may take a name or a manner for decoration."""
    tokens = tokenize(words)
    if (only := plain(content(tokens))) in _MANNERS or (not only and "not" in plain(tokens).split()):
        return True
    found = mentions.find(tokens, scene)
    return bool(mentions.pick(found, "person", "exit", "obstacle", "sold", *mentions.AT_HAND))
