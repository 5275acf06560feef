"""Numbers in words or digits, with their units: weights, distances, times and money."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from runner.core.vocabulary import Measure
from runner.reading.tokens import Token, stem, wordset

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES: dict[str, float] = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
    | {"both": 2, "couple": 2, "few": 3, "several": 4}
)
_SCALES = {"half": 0.5, "dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_LARGEST = 1e12
_UNIT_ROWS: tuple[tuple[Measure, float, str], ...] = (
    ("kg", 1, "kg kgs kilo kilogram kilogramme"),
    ("kg", 0.4536, "lb lbs pound"),
    ("kg", 50, "hundredweight"),
    ("kg", 1000, "ton tonne"),
    ("m", 1, "m meter metre"),
    ("m", 0.01, "cm centimeter centimetre"),
    ("m", 0.0254, "inch"),
    ("m", 0.3048, "ft foot feet"),
    ("m", 0.9144, "yd yard"),
    ("m", 0.76, "pace"),
    ("m", 3, "storey story"),
    ("m", 1000, "km kilometer kilometre"),
    ("m", 1609, "mile"),
    ("m", 4800, "league"),
    ("s", 1, "second sec"),
    ("s", 60, "minute min"),
    ("s", 3600, "hour hr h"),
    ("s", 86_400, "day"),
    ("s", 604_800, "week"),
    ("s", 31_536_000, "year"),
)
_UNITS = {stem(word): (measure, size) for measure, size, words in _UNIT_ROWS for word in words.split()}
_COINS = frozenset(
    map(
        stem,
        wordset("coin gold silver copper penny shilling crown pound dollar buck gp sp ducat florin piece"),
    )
)
_HOURS = {
    "dawn": 5, "sunrise": 5, "daybreak": 5, "morning": 6, "tomorrow": 6, "daylight": 6, "noon": 12, "midday": 12,
    "afternoon": 14, "evening": 18, "dusk": 19, "sunset": 19, "dark": 20, "night": 20, "nightfall": 20,
    "midnight": 0,
}  # fmt: skip


class Number(NamedTuple):
    value: float
    start: int
    end: int  # the index of the word that follows: its unit, or what it counts
    vague: bool  # only "a" or "an"


def numbers(tokens: Sequence[Token]) -> Iterator[Number]:
    i = 0
    while i < len(tokens):
        start, total, part, seen = i, 0.0, 0.0, False
        while i < len(tokens):
            word = tokens[i].word
            if word[0].isdecimal() and not seen:
                part = float(word.replace(",", ""))
            elif word in _VALUES:
                part += _VALUES[word]
            elif scale := _SCALES.get(word.removesuffix("s")):
                part = (part or 1) * scale
                total, part = (total + part, 0) if scale >= 1000 else (total, part)
            elif word not in ("a", "an") and not (word == "of" and seen):
                break
            seen, i = seen or word not in ("a", "an"), i + 1
        if i > start:
            yield Number(min(total + part, _LARGEST) if seen else 1, start, i, not seen)
        else:
            i += 1


def measures(tokens: Sequence[Token]) -> dict[Measure, float]:
    found: dict[Measure, float] = {}
    for number in numbers(tokens):
        if number.end < len(tokens) and (unit := _UNITS.get(tokens[number.end].stem)):
            if not (number.vague and tokens[number.end].word in ("story", "foot", "pace", "yard", "second")):
                found[unit[0]] = max(found.get(unit[0], 0), number.value * unit[1])
    return found


def is_numeric(typed: Token) -> bool:
    return typed.word[0].isdecimal() or typed.word in _VALUES or typed.word.removesuffix("s") in _SCALES


def without_measures(tokens: Sequence[Token]) -> list[Token]:
    dropped = {
        i
        for number in numbers(tokens)
        if not number.vague and number.end < len(tokens) and tokens[number.end].stem in _UNITS
        for i in range(number.start, number.end + 1)
    }
    return [it for i, it in enumerate(tokens) if i not in dropped]


def count(tokens: Sequence[Token]) -> int:
    return next((max(1, int(it.value)) for it in numbers(without_measures(tokens)) if not it.vague), 1)


def money(tokens: Sequence[Token], coin: Sequence[str], purse: int) -> int:
    coins = _COINS | {stem(name.split()[0].lower()) for name in coin}
    words = [it.word for it in tokens]
    if {"all", "whole"} & set(words) and {"money", "coins", "purse", coin[1]} & set(words):
        return purse
    for number in numbers(tokens):
        unit = tokens[number.end : number.end + 2]
        named = bool(unit) and unit[0].stem in coins and not (len(unit) > 1 and unit[1].word == "of")
        if named or (number.start and words[number.start - 1] == "$"):
            return int(number.value)
    return 0


def until(tokens: Sequence[Token]) -> int | None:
    """The hour named by "until dawn", "for nightfall" or "till 9 pm"."""
    words = [it.word for it in tokens]
    if not {"until", "till", "til", "for"} & set(words):
        return None
    if "night" in words and "for" in words and "the" in words:
        return _HOURS["morning"]
    for number in numbers(tokens):
        suffix = words[number.end] if number.end < len(words) else ""
        if suffix in ("am", "pm") and 1 <= number.value <= 12:
            return int(number.value) % 12 + 12 * (suffix == "pm")
    return next((_HOURS[word] for word in words if word in _HOURS), None)
