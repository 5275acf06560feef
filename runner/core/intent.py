"""What a player means to do, with the boasts and asserted results left out."""

from functools import lru_cache
from typing import Literal

from pydantic import Field, JsonValue

from runner.core.outcome import in_company
from runner.core.saving import Plain
from runner.core.vocabulary import Aim, Condition, Difficulty, Measure, Skill, Value

PastKind = Literal["promise", "debt", "acquaintance", "deed"]
Among = Literal["say", "whisper", "confide", "help", "share", "split", "quarrel", "pass"]

SECRET = "@secret"  # the topic that stands for a person's secret
EVERYTHING = "@all"  # the thing that stands for all that lies here


class Claim(Value):
    """Something the player says passed between them and the target."""

    kind: PastKind
    words: tuple[str, ...] = ()


class Intent(Value):
    task: str  # a family in the catalogue
    variant: str | None = None  # the special case of it, if the catalogue has one
    summary: str  # the action, plainly: "climb the mill wall"
    target: str | None = None  # a place, person, character, thing, feature or obstacle
    thing: str | None = None  # what is taken, given, bought, asked for or used
    way: str | None = None  # an authored approach, as `obstacle.way`
    topic: str | None = None
    subject: str | None = None  # a person or place asked about, outside the topics
    gossip: bool = False  # what is asked is what `subject` is like, not where they are
    line: str | None = None  # which of the target's lines it asks them to cross
    claim: Claim | None = None
    offer: int = Field(default=0, ge=0)
    count: int = Field(default=1, ge=1)
    named: str = ""  # what it is aimed at, if the world lists no such thing here
    mentioned: bool = False  # `named` was in a recent telling
    seeking: bool = False  # a search for the target, not of it
    asserted: bool = False  # the player said what the target does, which is not theirs to say
    selling: bool = False  # the price asked is of what the character carries
    far: bool = False  # `named` is what the world calls something elsewhere
    aim: Aim | None = None  # what it is meant to do to an obstacle
    means: str = ""  # what a plan makes use of: a thing, a feature, or an unlisted noun
    favour: Literal["company", "parting", "money"] | None = None  # what is asked for, if not a thing
    amount: int = Field(default=0, ge=0)  # money asked for or promised, not handed over
    for_vow: bool = False
    tool: str = ""  # a tool that the player named and that matches no thing at hand
    object: tuple[str, ...] = ()  # the words for what is lifted, crossed or fought, head noun last
    context: tuple[str, ...] = ()  # the action's other plain words
    quantities: dict[Measure, float] = Field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    until: int | None = Field(default=None, ge=0, le=23)  # the hour to wait or sleep to
    lethal: bool = False
    speech: str = ""
    skill: Skill | None = None  # in place of the catalogue's
    sounds: Difficulty | None = None  # raises a task's usual grade; only recorded scenarios hold it
    # The whole deed's grade, where the tables miss some of it.
    heard_as: Difficulty | None = Field(default=None, exclude_if=lambda value: not value)
    estimate: Difficulty | None = None  # for a task that the catalogue lacks
    own: dict[str, JsonValue] = Field(default_factory=dict)  # the ruleset's: a wager, a maneuver
    among: Among | None = in_company(None)  # something between the players' characters
    fellows: tuple[str, ...] = in_company(())  # which of them it concerns; with none, all who are here
    alone: bool = in_company(False)  # nobody is asked to come along
    secretly: bool = in_company(False)  # the others are not to see it


@lru_cache(maxsize=2048)
def plain_intent(task: str, summary: str, **fields: str | int | None) -> Intent:
    """For suggestions, which come up turn after turn."""
    return Intent.model_validate({"task": task, "summary": summary} | fields)


class Ruling(Value):
    """How hard an action is, before the ruleset weighs who attempts it."""

    difficulty: Difficulty
    skill: Skill | None
    rule: str  # which rule decided
    because: str
    conditions: tuple[Condition, ...] = ()
    own: dict[str, Plain] = Field(default_factory=dict)  # the ruleset's: a target, some dice


class Refusal(Value):
    """The action can't be tried. It costs nothing."""

    reason: str
