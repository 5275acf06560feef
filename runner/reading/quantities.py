"""Numbers in words or digits, with their units: weights, distances, times, speeds and money."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from runner.core.vocabulary import Measure
from runner.reading.tokens import STOP_WORDS, Token, stem, wordset

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES: dict[str, float] = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
    | {"both": 2, "couple": 2, "few": 3, "several": 4, "fourty": 40}
)
_SCALES = {
    "quarter": 0.25, "half": 0.5, "dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6,
    "billion": 1e9, "trillion": 1e12,
}  # fmt: skip
_LARGEST = 1e12
_UNIT_ROWS: tuple[tuple[Measure, float, str], ...] = (
    ("kg", 1, "kg kgs kilo kilogram kilogramme"),
    ("kg", 0.4536, "lb lbs pound"),
    ("kg", 0.001, "gram gramme"),
    ("kg", 0.02835, "oz ounce"),
    ("kg", 1, "litre liter"),  # of water
    ("kg", 4.5, "gallon"),
    ("kg", 50, "hundredweight"),
    ("kg", 1000, "ton tonne"),
    ("m", 1, "m meter metre"),
    ("m", 0.01, "cm centimeter centimetre"),
    ("m", 0.0254, "inch"),
    ("m", 0.3048, "ft foot feet"),
    ("m", 0.9144, "yd yds yard"),
    ("m", 0.76, "pace"),
    ("m", 1.83, "fathom"),
    ("m", 3, "storey story"),
    ("m", 201, "furlong"),
    ("m", 1000, "km kms kilometer kilometre"),
    ("m", 1609, "mile mi"),
    ("m", 4800, "league"),
    ("s", 1, "second sec"),
    ("s", 60, "minute min"),
    ("s", 3600, "hour hr hrs h"),
    ("s", 86_400, "day night"),
    ("s", 604_800, "week"),
    ("s", 1_209_600, "fortnight"),
    ("s", 2_592_000, "month"),
    ("s", 31_536_000, "year"),
    ("s", 315_360_000, "decade"),
    ("s", 3_153_600_000, "century"),
    ("kph", 1, "kph kmh"),
    ("kph", 1.609, "mph"),
)
_UNITS = {stem(word): (measure, size) for measure, size, words in _UNIT_ROWS for word in words.split()}
_STONE = 6.35  # kg
_NOT_AFTER_A = wordset("story foot pace yard second night")  # "tell a story", "in a second"
_WHOLE = wordset("full whole entire solid good mere more further straight")  # "ten full minutes"
_SPELLS = {
    "day": 43_200,
    "night": 28_800,
    "morning": 14_400,
    "afternoon": 14_400,
    "week": 604_800,
}  # "all day"
_SOME = 3  # "for days"
_REPEATS = frozenset(map(stem, wordset("time blow punch kick shot handed")))
_COINS = frozenset(
    map(
        stem,
        wordset("coin gold silver copper penny shilling crown pound dollar buck gp sp ducat florin piece"),
    )
)
_HOURS = {
    "dawn": 5, "sunrise": 5, "daybreak": 5, "morning": 6, "tomorrow": 6, "daylight": 6, "noon": 12,
    "midday": 12, "afternoon": 14, "evening": 18, "dusk": 19, "sunset": 19, "dark": 20, "night": 20,
    "nightfall": 20, "midnight": 0,
}  # fmt: skip


class Number(NamedTuple):
    value: float
    start: int
    end: int  # the index of the word that follows: its unit, or what it counts
    vague: bool  # only "a" or "an"


class Quantity(NamedTuple):
    measure: Measure
    value: float
    start: int
    end: int  # the index after its unit
    vague: bool


def numbers(tokens: Sequence[Token]) -> Iterator[Number]:
    return iter(_all_numbers(tuple(tokens)))


@lru_cache(maxsize=256)
def _all_numbers(tokens: tuple[Token, ...]) -> tuple[Number, ...]:
    return tuple(_numbers(tokens))


def _numbers(tokens: Sequence[Token]) -> Iterator[Number]:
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
            elif seen and _words(tokens, i, 3) == ["and", "a", "half"]:
                part, i = part + 0.5, i + 2
            elif word == "and" and seen and _goes_on(tokens, i):
                pass
            elif word not in ("a", "an") and not (word == "of" and seen):
                break
            seen, i = seen or word not in ("a", "an"), i + 1
        if i > start:
            yield Number(min(total + part, _LARGEST) if seen else 1, start, i, not seen)
        else:
            i += 1


def _words(tokens: Sequence[Token], start: int, most: int) -> list[str]:
    return [it.word for it in tokens[start : start + most]]


def _goes_on(tokens: Sequence[Token], at: int) -> bool:
    """Whether this is the "and" of "two hundred and fifty"."""
    return tokens[at - 1].word in ("hundred", "thousand") and "".join(_words(tokens, at + 1, 1)) in _VALUES


def _unit_at(tokens: Sequence[Token], at: int, number: Number) -> tuple[Measure, float] | None:
    if at >= len(tokens) or tokens[number.start].word == "both":
        return None
    if tokens[at].word == "stone":  # a weight in "a twenty stone man", but not in "two stone walls"
        return ("kg", _STONE) if number.value >= 5 else None
    return None if number.vague and tokens[at].word in _NOT_AFTER_A else _UNITS.get(tokens[at].stem)


def _quantities(tokens: Sequence[Token]) -> Iterator[Quantity]:
    done = 0
    for number in numbers(tokens):
        at = number.end + bool(_WHOLE.intersection(_words(tokens, number.end, 1)))
        if number.start < done or not (unit := _unit_at(tokens, at, number)):
            continue
        (measure, size), value, done = unit, number.value, at + 1
        after = _words(tokens, done, 3)
        if after == ["and", "a", "half"]:
            value, done = value + 0.5, done + 3
        elif measure == "m" and after[:1] == ["h"]:  # "km/h"
            measure, size, done = "kph", size / 1000, done + 1
        elif measure == "m" and after[:2] in (["an", "hour"], ["per", "hour"], ["per", "second"]):
            measure, size, done = "kph", 3.6 * size / _UNITS[stem(after[1])][1], done + 2
        yield Quantity(measure, value * size, number.start, done, number.vague)


def _unnumbered(tokens: Sequence[Token]) -> Iterator[tuple[Measure, float]]:
    """Amounts with no figure: "all night", "for days", "for miles"."""
    for first, second in pairwise(tokens):
        if first.word == "all" and second.word in _SPELLS:
            yield "s", _SPELLS[second.word]
        elif first.word == "for" and second.word in ("hours", "days", "weeks", "months", "years", "miles"):
            measure, size = _UNITS[second.stem]
            yield measure, _SOME * size
    if any(it.word in ("forever", "indefinitely") for it in tokens):
        yield "s", _UNITS["year"][1]


def measures(tokens: Sequence[Token]) -> dict[Measure, float]:
    """The largest amount given in each measure. "Six feet two inches" is one amount."""
    found: dict[Measure, float] = {}
    last: Quantity | None = None
    for it in _quantities(tokens):
        if last and (last.measure, last.end) == (it.measure, it.start) and it.value < last.value:
            it = it._replace(value=last.value + it.value)
        found[it.measure], last = max(found.get(it.measure, 0), it.value), it
    return dict(_unnumbered(tokens)) | found


def is_numeric(typed: Token) -> bool:
    return typed.word[0].isdecimal() or typed.word in _VALUES or typed.word.removesuffix("s") in _SCALES


def without_measures(tokens: Sequence[Token]) -> list[Token]:
    dropped = {i for it in _quantities(tokens) if not it.vague for i in range(it.start, it.end)}
    return [it for i, it in enumerate(tokens) if i not in dropped]


def count(tokens: Sequence[Token]) -> int:
    """How many things are meant. In "hit him five times" that is one."""
    rest = without_measures(tokens)
    counts = (
        it.value
        for it in numbers(rest)
        if not it.vague and not (it.end < len(rest) and rest[it.end].stem in _REPEATS)
    )
    return max(1, int(next(counts, 1)))


def money(tokens: Sequence[Token], coin: Sequence[str], purse: int) -> int:
    coins = _COINS | {stem(name.split()[0].lower()) for name in coin}
    words = [it.word for it in tokens]
    if {"all", "whole"} & set(words) and {"money", "coins", "purse", coin[1]} & set(words):
        return purse
    for number in numbers(tokens):
        unit = tokens[number.end : number.end + 2]
        # "A copper bathtub" and "two pounds of flour" are no money.
        of_a_thing = len(unit) > 1 and (
            unit[1].word == "of" or (words[number.start] in ("a", "an") and _is_a_noun(unit[1], coins))
        )
        named = bool(unit) and unit[0].stem in coins and not of_a_thing
        if named or (number.start and words[number.start - 1] == "$"):
            return int(number.value)
    return 0


def _is_a_noun(following: Token, coins: frozenset[str]) -> bool:
    return (
        following.word.isalpha()
        and following.word not in STOP_WORDS | {"piece", "each", "now"}
        and following.stem not in coins
    )


def until(tokens: Sequence[Token]) -> int | None:
    """The hour named by "until dawn", "for nightfall" or "till 9 pm"."""
    words = [it.word for it in tokens]
    if "overnight" in words or (("the", "night") in pairwise(words) and not {"until", "till"} & set(words)):
        return _HOURS["morning"]
    if not {"until", "till", "til", "for"} & set(words):
        return None
    for number in numbers(tokens):
        suffix = words[number.end] if number.end < len(words) else ""
        if suffix in ("am", "pm") and 1 <= number.value <= 12:
            return int(number.value) % 12 + 12 * (suffix == "pm")
    return next((_HOURS[word] for word in words if word in _HOURS), None)
