"""What the classifier sees of a line: a short gist to embed, and cues from all of its words."""

from collections.abc import Sequence
from itertools import pairwise

from runner.core.tables import Tables
from runner.reading.lexicon import lexicon_for
from runner.reading.tokens import DETERMINERS, STOP_WORDS, Token, wordset

_GIST = 12  # words; embedding takes time in proportion
_CUED = 80  # tokens
_FILLER = wordset(
    "i am going to would like want try can could just okay ok so um uh well and the a an we will all "
    "right please really very actually then"
)
_CLASSES = {
    "<you>": wordset("you your yours"),
    "<we>": wordset("we us our"),
    "<them>": wordset("he she him her his they their"),
    "<quietly>": wordset(
        "quietly silently stealthily sneakily softly quiet unseen unnoticed secretly discreetly"
    ),
    "<past>": wordset("was were had did been"),
}


def gist(tokens: Sequence[Token]) -> str:
    """The line, losing first its filler, then its small words, then its middle, until it is short."""
    words = [it.word[:20] for it in tokens if it.word[0].isalnum()]
    for dropped in (_FILLER, STOP_WORDS):
        if len(words) > _GIST:
            words = [word for word in words if word not in dropped] or words
    return " ".join(words if len(words) <= _GIST else words[: _GIST // 2] + words[-_GIST // 2 :])


def cues(tokens: Sequence[Token], tables: Tables) -> list[str]:
    """Stems, pairs of stems, classes of word, and the catalogue's tasks that any of the words could name."""
    tokens, lexicon = tokens[:_CUED], lexicon_for(tables)
    stems = [it.stem for it in tokens if it.word not in ",.;:!"]
    found = {*stems, *map(" ".join, pairwise(["^", *stems]))}
    found |= {name for name, words in _CLASSES.items() if any(it.word in words for it in tokens)}
    for i in range(len(tokens)):
        if (i == 0 or tokens[i - 1].word not in DETERMINERS) and (verb := lexicon.verb_at(tokens, i)):
            found |= {f"task:{verb.task}", f"skill:{tables.tasks[verb.task].skill}"}
    if sum(it.word in ".!?" for it in tokens[:-1]):
        found.add("<sentences>")
    return sorted(found)
