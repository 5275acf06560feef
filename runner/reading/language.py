"""Spots a line that is not English, or no language at all, so that its words are never mistaken for ours."""

import re
from collections.abc import Sequence

from runner.reading.tokens import STOP_WORDS, Token, wordset

# Common words of Spanish, French, German, Italian, Portuguese and Dutch that are not also English.
_FOREIGN = wordset(
    "el la los las al del una unos yo que con por para mi su es estoy quiero voy hacia donde y je le les "
    "un une du des au aux avec dans sur pas ne et est vers mon moi ou ich der das den dem ein eine einen "
    "nicht und zu zum zur mit auf ist nach mich mir aus il lo gli io di della nel alla sono voglio verso "
    "eu nao uma ao os com vou ik het een niet naar de en"
)
_AMBIGUOUS = wordset("a no me in so an was her do as on")


def is_foreign(tokens: Sequence[Token]) -> bool:
    words = [it for it in tokens if it.word[0].isalpha()]
    other_script = sum(not it.word.isascii() and ord(it.word[0]) > 0x24F for it in words)
    if other_script * 2 > len(words):
        return True
    names = {i for i, it in enumerate(words) if i and it.raw[0].isupper() and not it.raw.isupper()}
    foreign = sum(
        it.word in _FOREIGN or it.word[:2] in ("j'", "l'", "n'")
        for i, it in enumerate(words)
        if i not in names
    )
    english = sum(it.word in STOP_WORDS and it.word not in _AMBIGUOUS for it in words)
    return len(words) > 1 and foreign > english


_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_RUNS = "|".join(row[i : i + 4] for row in _ROWS for i in range(len(row) - 3) if row[i : i + 4] != "erty")
_UNSAYABLE = re.compile(rf"{_RUNS}|^[^aeiouy]{{3,}}$|[^aeiouy]{{6}}|(.)\1{{3}}")


def is_gibberish(tokens: Sequence[Token]) -> bool:
    """Whether at least half of the words look like a hand dropped on a keyboard."""
    words = [it.word for it in tokens if it.word.isalpha()]
    return 2 * sum(word.isascii() and bool(_UNSAYABLE.search(word)) for word in words) >= len(words)
