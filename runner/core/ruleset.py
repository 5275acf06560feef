"""What the core asks of a ruleset, and the steps that its procedures take.

A procedure is a function from its saved position, and the reply it was waiting for, to its next step.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from pydantic import JsonValue

from runner.core.intent import Intent, Ruling
from runner.core.outcome import Ask, Odds
from runner.core.scene import Scene
from runner.core.state import Data, Frame
from runner.core.views import Piece

if TYPE_CHECKING:
    from runner.core.play import Play


@dataclass(frozen=True)
class Done:
    result: JsonValue = None


@dataclass(frozen=True)
class Call:
    """Run another procedure, then resume at `then` with its result."""

    frame: Frame
    then: Data


@dataclass(frozen=True)
class Wait:
    """Save and stop. When every seat has answered, resume at `then` with the answers by seat."""

    asks: tuple[Ask, ...]
    then: Data


Step = Done | Call | Wait
Procedure = Callable[["Play", Data, JsonValue], Step]

Harm = Literal["wound", "stress", "fatigue", "renown"]
Comfort = Literal["rest", "sleep", "food", "drink", "medicine", "tending"]
Pace = Literal["busy", "walking", "resting"]


class Ruleset(Protocol):
    id: str

    @property
    def procedures(self) -> Mapping[str, Procedure]:
        """Must hold `check`, which takes `intent` and `ruling` and finishes with a Result."""

    def starting_meters(self) -> dict[str, int]: ...

    def odds(self, scene: Scene, intent: Intent, ruling: Ruling) -> Odds: ...

    def charge_failure(self, play: Play, intent: Intent, ruling: Ruling) -> None:
        """Called after every failure. Afterwards it must have cost something."""

    def affect(self, play: Play, harm: Harm, amount: int) -> None:
        """Apply an amount that a world names."""

    def recover(self, play: Play, comfort: Comfort, minutes: int = 0) -> None: ...

    def time_passes(self, play: Play, minutes: int, pace: Pace) -> None: ...

    def needs(self, scene: Scene) -> set[Comfort]:
        """What would do the character real good now."""

    def is_hurt(self, scene: Scene) -> bool: ...

    def condition(self, scene: Scene) -> tuple[str, ...]:
        """How the character is bearing up, in words for a narrator."""

    def sheet(self, scene: Scene) -> tuple[Piece, ...]: ...
