"""Splits typing into words, whatever its letter case, accents and contractions."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer  # type: ignore[import-untyped]

Stems = tuple[str, ...]


def wordset(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = wordset("a an the my your his her their our its this that these those some any another")
PREPOSITIONS = wordset(
    "to at on in into onto with from for of about over under across through past behind by near toward "
    "towards up down off out around along against inside using beside upon between"
)
QUESTION_WORDS = wordset("who whose what where when why how which")
SAYING = wordset("say tell shout yell whisper reply answer explain remind promise warn call mention")
VAUNTS = wordset("like as because which since though although despite")  # what follows says how well or why
STOP_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | wordset(
        "i me myself you he him she it we us they them and or but if so is are am was were be been do does "
        "did have has had will would can could should not no what who whom where when why how which there "
        "here then than as just very really please wait know tell again"
    )
)

_WORD = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?|[^\W\d_]+(?:['’][^\W\d_]+)*|[.,;:!?$]")
_SHORT = {
    "cant": "can not", "can't": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "shan't": "will not", "ain't": "am not",
    "dont": "do not", "didnt": "did not", "im": "i am", "ive": "i have", "gonna": "going to",
    "wanna": "want to", "lemme": "let me", "gimme": "give me", "let's": "we", "lets": "we", "u": "you",
    "whats": "what is", "wheres": "where is", "whos": "who is", "teh": "the", "thru": "through",
    "yourself": "myself", "imma": "i am going to", "wat": "what", "wut": "what", "thats": "that is",
    "hows": "how is", "whens": "when is", "theres": "there is", "youre": "you are", "isnt": "is not",
    "lite": "light", "lok": "look", "whatcha": "what are you", "ya": "you", "abt": "about",
    "pls": "please", "plz": "please",
}  # fmt: skip
_ENDINGS = {"n't": "not", "'ll": "will", "'m": "am", "'re": "are", "'ve": "have", "'d": "would"}
_SPELT_OUT = [
    (re.compile(short, re.IGNORECASE), long)
    for short, long in {
        r"(?:(?<=he)|(?<=who))['’]s(?= (?:heard|seen|been|got|had)\b)": " has",
        r"(^|\b(?:swear|promise|vow|word|or|then|so) |, )ill(?= \w)": r"\1I will",
        r"\bid(?= (?:like|love|never|rather|better)\b)": "I would",
    }.items()
]
_IS = wordset("he she it that what where who there how here")
_IRREGULAR = {
    "went": "go", "goes": "go", "took": "take", "gave": "give", "ran": "run", "threw": "throw", "ate": "eat",
    "drank": "drink", "bought": "buy", "sold": "sell", "stole": "steal", "swam": "swim", "hid": "hide",
    "broke": "break", "fought": "fight", "said": "say", "told": "tell", "spoke": "speak", "sat": "sit",
    "slept": "sleep", "crept": "creep", "snuck": "sneak", "leapt": "leap", "flew": "fly", "men": "man",
    "women": "woman", "children": "child", "oxen": "ox", "wolves": "wolf", "knives": "knife",
    "geese": "goose", "pence": "penny",
    "loaves": "loaf", "thieves": "thief", "leaves": "leaf", "watchmen": "watchman",
}  # fmt: skip
_VERBS_IN_LY = wordset("fly rally bully apply reply")
_NOUNS_IN_LY = wordset("telly family belly lily holly gully jelly ally supply assembly")

_stemmer = snowballstemmer.stemmer("english")
_stemming = threading.Lock()  # the stemmer keeps the word it is working on


class Token(NamedTuple):
    raw: str  # as typed
    word: str  # lower case, with no accents or possessive
    stem: str
    possessive: bool = False


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in plain if not unicodedata.combining(letter))


def is_adverb(word: str) -> bool:
    return word.endswith("ly") and word not in _VERBS_IN_LY and word not in _NOUNS_IN_LY


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if is_adverb(word) or word.endswith("ful"):
        return word  # or "lightly" would be "light", and a hatful a hat
    with _stemming:
        return str(_stemmer.stemWord(_IRREGULAR.get(word, word)))


def token(word: str) -> Token:
    return Token(word, word, stem(word))


def tokenize(text: str) -> list[Token]:
    return list(_tokens_in(text))


@lru_cache(maxsize=2048)
def _tokens_in(text: str) -> tuple[Token, ...]:
    text = unicodedata.normalize("NFKC", text)
    for short, long in _SPELT_OUT:
        text = short.sub(long, text)
    return tuple(it for raw in _WORD.findall(text) for it in _tokens_of(raw))


@lru_cache(maxsize=20_000)
def _tokens_of(raw: str) -> tuple[Token, ...]:
    word = fold(raw)
    owner = word.removesuffix("'s")
    if word in _SHORT:
        return tuple(map(token, _SHORT[word].split()))
    if ending := next((ending for ending in _ENDINGS if word.endswith(ending)), None):
        return token(word.removesuffix(ending) or word), token(_ENDINGS[ending])
    if owner != word and owner in _IS:
        return token(owner), token("is")
    return (Token(raw, owner, stem(owner), owner != word),) if owner else ()


def plain(tokens: Iterable[Token]) -> str:
    return " ".join(it.word for it in tokens)


@lru_cache(maxsize=20_000)
def phrase(text: str) -> Stems:
    """A name or phrase as it is matched: stems, without articles or punctuation."""
    return key(tokenize(text))


def key(tokens: Iterable[Token]) -> Stems:
    return tuple(it.stem for it in tokens if it.word not in ("a", "an", "the") and it.word[0].isalnum())


def contains(stems: Sequence[str], part: Stems) -> bool:
    size = len(part)
    if not part or part[0] not in stems:
        return False
    return any(tuple(stems[i : i + size]) == part for i in range(len(stems) - size + 1))


def hits(stems: Sequence[str], phrases: Iterable[str]) -> int:
    """How many words of these phrases the stems hold, counting only whole phrases."""
    return sum(len(part) for part in set(map(phrase, phrases)) if contains(stems, part))


def content(tokens: Iterable[Token]) -> list[Token]:
    return [it for it in tokens if it.word not in STOP_WORDS and it.word[0].isalpha()]


def content_words(text: str) -> list[str]:
    return [it.stem for it in content(tokenize(text))]
