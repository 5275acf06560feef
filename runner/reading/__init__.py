"""Text to Intent. A reader says what was meant; it never says what happens."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from runner.core.intent import Intent
from runner.core.vocabulary import Grade

if TYPE_CHECKING:
    from runner.reading.meaning import Meaning


@dataclass(frozen=True)
class Recent:
    """What the player has just been told and been doing, so that "him" and "the scarf" mean something."""

    tellings: tuple[str, ...] = ()
    intents: tuple[Intent, ...] = ()  # oldest first
    others: tuple[tuple[str, Intent], ...] = ()  # likewise, what other seats were seen to do
    addressed: tuple[str, Intent] | None = None  # another seat's words, if this one has done nothing since


@dataclass(frozen=True)
class Sequel:
    """How to read the rest of a line."""

    meaning: Meaning
    ceiling: Grade  # how hard the whole line sounded; a few words alone may sound harder than they are


@dataclass(frozen=True)
class Reading:
    intent: Intent
    rest: str = ""  # the line's later actions, to be read once this one is done
    sure: bool = True
    doubted: bool = False  # the player is asked whether this is what they meant
    otherwise: Reading | None = None  # what is played if it is not
    presumed: bool = True  # whether yes is the default answer
    sequel: Sequel | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Unclear:
    question: str
    hopeless: bool = False  # there are no words in it for a model to read either
    foreign: bool = False


@dataclass(frozen=True)
class Aside:
    """Not an action but a command, worded as people do: "inventory", "wait, who is Marta?"."""

    command: str


Read = Reading | Unclear | Aside

NOT_UNDERSTOOD = (
    "I couldn't tell what you are trying to do. Try a plain verb, such as ask, search, climb or go. "
    "“hint” gives ideas."
)
