"""What a seat may see, in generic pieces that a page can draw without knowing the ruleset."""

from typing import Literal

from runner.core.intent import Intent
from runner.core.outcome import Ask, EndingView, Odds
from runner.core.vocabulary import Value

Tone = Literal["good", "plain", "warning", "danger"]


class Meter(Value):
    name: str
    value: int
    maximum: int
    tone: Tone = "plain"
    note: str = ""  # what it is doing to the odds now
    about: str = ""  # how it works


class Track(Value):
    name: str
    filled: int
    length: int
    tone: Tone = "plain"
    note: str = ""


class Entry(Value):
    label: str
    note: str = ""
    status: Literal["open", "done", "failed"] | None = None


class Listing(Value):
    name: str
    entries: tuple[Entry, ...]


Piece = Meter | Track | Listing


class MapPlace(Value):
    id: str
    name: str
    x: float
    y: float
    visited: bool
    here: bool
    wild: bool


class MapPath(Value):
    start: str
    end: str
    barred: bool


class Suggestion(Value):
    label: str
    intent: Intent
    odds: Odds
    note: str = ""  # the time or money that it takes


class View(Value):
    title: str
    name: str
    background: str
    skills: tuple[str, ...]
    place: str
    time: str  # "Day 1, 4:20 pm"
    watch: str
    sheet: tuple[Piece, ...]  # the ruleset's meters, then peril and clocks
    money: str
    inventory: tuple[Entry, ...]
    goals: tuple[Entry, ...]
    journal: tuple[str, ...]
    people: tuple[Entry, ...]
    acquaintances: tuple[Entry, ...]  # everyone seen so far, and how they looked
    exits: tuple[Entry, ...]
    places: tuple[MapPlace, ...]
    paths: tuple[MapPath, ...]
    suggestions: tuple[Suggestion, ...]
    ask: Ask | None
    ending: EndingView | None
