"""Small helpers for putting names into sentences."""

import re
from collections.abc import Iterable


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def series(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def indefinite(noun: str) -> str:
    return f"{'an' if noun[:1] in tuple('aeiou') else 'a'} {noun}"


def definite(name: str) -> str:
    return re.sub(r"^(an?|some) ", "the ", name)


def bare(name: str) -> str:
    return re.sub(r"^(an?|some|the) ", "", name)


def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]
