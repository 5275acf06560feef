"""Tells English, however badly typed, from gibberish and other languages, which MiniLM would misread."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from runner.core.scene import Scene
from runner.reading import mentions
from runner.reading.lexicon import lexicon_for
from runner.reading.meaning import Meaning
from runner.reading.tokens import STOP_WORDS, Token, token, wordset

# Small words that other languages share, and so prove nothing.
_ALSO_FOREIGN = wordset("a i me no do in so am was an will her on to")
_LETTERS_A_PIECE = 2.6  # English words break into longer pieces of the vocabulary than other strings do
_FIRST_WORD = re.compile(r"\s*(?:[Ii] )?([A-Za-z]{3,12})\b(?!['’])")
# So often typed that a slip is likelier than a rare word, however short.
_EVERYDAY = sorted(
    wordset(
        "look talk speak ask tell head walk take give drop buy sell read search open attack examine climb "
        "listen wait rest sleep drink eat enter leave follow grab check inventory help"
    )
)


def mended(text: str, scene: Scene, meaning: Meaning) -> str:
    """With an everyday verb for a first word that has lost a letter of it, or swapped two: "lok", "aks"."""
    if not (found := _FIRST_WORD.match(text)) or meaning.pieces(word := found[1].lower()) == 1:
        return text
    lexicon, typed = lexicon_for(scene.tables), token(word)
    if typed.stem in lexicon.wordings or typed.stem in lexicon.nouns or mentions.find([typed], scene):
        return text
    for verb in _EVERYDAY:
        slipped = len(word) < len(verb) or sorted(word) == sorted(verb)
        if slipped and word[0] == verb[0] and OSA.distance(word, verb) == 1:
            return text[: found.start(1)] + verb + text[found.end(1) :]
    return text


def _pieces(typed: Token, meaning: Meaning) -> int:
    return min(meaning.pieces(it) for it in {typed.word, typed.stem, typed.word.removeprefix("un") or "un"})


def is_accented(typed: Token) -> bool:
    return any(it.isalpha() and not it.isascii() for it in typed.raw)


def is_word(typed: Token, meaning: Meaning) -> bool:
    if not typed.word.isascii():
        return False
    pieces = _pieces(typed, meaning)
    return (
        pieces == 1 or (pieces == 2 and len(typed.word) > 3) or len(typed.word) / pieces >= _LETTERS_A_PIECE
    )


def is_all_words(tokens: Sequence[Token], scene: Scene, meaning: Meaning) -> bool:
    """Whether each is English, or a name that the scene knows."""
    strange = (it for it in tokens if it.word.isalpha() and not is_word(it, meaning))
    return all(mentions.find([it], scene) for it in strange)


def is_english(tokens: Sequence[Token], meaning: Meaning) -> bool:
    """Names, which are capitalised after the first word, count neither way."""
    words = [it for i, it in enumerate(tokens[:60]) if it.word[0].isalpha() and not (i and it.raw.istitle())]
    rare = [it for it in words if _pieces(it, meaning) > 1]
    strange = sum(not is_word(it, meaning) for it in rare)
    framed = any(it.word in STOP_WORDS - _ALSO_FOREIGN or it.raw == "I" for it in tokens)
    doubtful = strange if framed else len(rare)
    return bool(words) and doubtful <= len(words) / 3
